// Keeps one whole build in the player's language, so that the app starts offline and never mixes two releases.
// The build fills in its name and its files.

const BUILD = "__BUILD__";
const FILES = "__FILES__".split(" ");
const CACHE = `tilerace-${BUILD}`;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The page's loader keeps the words that it last loaded. @returns {Promise<string>} This build's file of them. */
async function ownWords() {
  const [kept] = await (await caches.open("tilerace.words")).keys();
  return `/${BUILD}/languages/${kept?.url.split("/").pop() ?? "en.json"}`;
}

/** All of it or none: the browser tries again later. @returns {Promise<void>} */
async function keepBuild() {
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll([...FILES, await ownWords()]);
    const page = await (await cache.match("/index.html"))?.text();
    if (!page?.includes(BUILD)) throw new Error("The server has moved on to another build.");
  } catch (fault) {
    await caches.delete(CACHE);
    throw fault;
  }
}

/** The two builds before this one stay, for a tab that is still in a game. @returns {Promise<void>} */
async function takeOver() {
  const names = (await caches.keys()).filter((name) => name.startsWith("tilerace-"));
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE) - 2));
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request @returns {Promise<Response>} */
async function answer(request) {
  const path = new URL(request.url).pathname;
  const isPage = request.mode === "navigate" && !/\.\w+$/.test(path);
  const kept = await caches.match(isPage ? "/index.html" : path, { cacheName: CACHE, ignoreVary: true });
  return kept ?? (isPage ? undefined : await caches.match(path, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// A new build waits until a page says that it is between games.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && !new URL(event.request.url).pathname.startsWith("/api/")) event.respondWith(answer(event.request));
});
