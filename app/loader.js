// Starts the app in the player's language, or says why it cannot. The build puts it inside the page, so it runs whatever
// else fails to arrive. Its syntax is older than the app needs, since it must also run in a browser that is too old.

const SLOW_MS = 15000;
const ENGLISH = "en";
/** Settings stores the player's choice of language under this key. */
const CHOICE_KEY = "tilerace.preferences.language.1";
/** This cache holds the words that were last loaded. The service worker answers from it, and follows it at an update. */
const WORDS_CACHE = "tilerace.words";

/** @typedef {{ tag: string, text: string, shell: Record<string, string> }} Words */

const root = document.documentElement;
const offered = `${root.dataset.languages}`.split(" ");

/**
 * This script comes before the styles and the body, so that the download is under way while they are read.
 * @type {Promise<HTMLElement>}
 */
const shell = new Promise((resolve) => {
  document.addEventListener("DOMContentLoaded", () => resolve(/** @type {HTMLElement} */ (document.getElementById("shell"))));
});
const files = /** @type {HTMLElement} */ (document.currentScript).dataset;

/** Shows the shell's paragraph of that name. @param {string} trouble @returns {Promise<void>} */
async function say(trouble) {
  (await shell).dataset.trouble = trouble;
}

/** The board is sized in these two units, which came with Chrome 108 and Safari 16. @returns {boolean} */
function canDrawBoard() {
  return CSS.supports("width", "1cqw") && CSS.supports("height", "1dvh");
}

/** @returns {string[]} The language that was chosen in Settings, if one was and storage is not blocked. */
function chosenLanguages() {
  try {
    return [JSON.parse(`${localStorage.getItem(CHOICE_KEY)}`)].filter((tag) => offered.includes(tag));
  } catch {
    return [];
  }
}

/** @returns {string} The first wanted language that is offered, for that very region or else for any. */
function chooseLanguage() {
  /** @param {string} tag */
  const withoutRegion = (tag) => tag.split("-")[0];
  for (const wanted of [...chosenLanguages(), ...navigator.languages]) {
    const related = offered.filter((tag) => withoutRegion(tag) === withoutRegion(wanted));
    // A tag with no region comes before one of another region, so that en-GB does not get the made-up en-XA.
    const found = [wanted, withoutRegion(wanted), ...related].find((tag) => related.includes(tag));
    if (found) return found;
  }
  return ENGLISH;
}

/** @param {string} tag @returns {string} */
const fileOf = (tag) => `/${root.dataset.build}/languages/${tag}.json`;

/** @param {string} tag @returns {Promise<Words>} */
async function fetchWords(tag) {
  const text = await (await fetch(fileOf(tag))).text();
  return { tag, text, shell: JSON.parse(text).shell };
}

/** @returns {Promise<string>} A language that this device has offline. */
async function keptLanguage() {
  for (const tag of offered) {
    if (await caches.match(fileOf(tag), { ignoreVary: true })) return tag;
  }
  return ENGLISH;
}

/** @param {Words} words @returns {Promise<void>} */
async function keep({ tag, text }) {
  const cache = await caches.open(WORDS_CACHE);
  await cache.put(fileOf(tag), new Response(text));
  const others = (await cache.keys()).filter((request) => !request.url.endsWith(fileOf(tag)));
  await Promise.all(others.map((request) => cache.delete(request)));
}

/** The page may be in another language, since neither the server nor its copy knows of Settings. @param {Words} words */
function reword({ tag, shell: said }) {
  root.lang = tag;
  root.dir = said.shell_direction;
  for (const element of document.querySelectorAll("#invitation, [data-words]")) {
    element.textContent = said[`${element.getAttribute("data-words")}`] || "";
  }
}

/** Leaves the words in the page for the app. Over plain HTTP there are no caches. @returns {Promise<void>} */
async function loadWords() {
  const words = await fetchWords(chooseLanguage()).catch(async () => fetchWords(await keptLanguage().catch(() => ENGLISH)));
  keep(words).catch(() => {});
  await shell;
  if (words.tag !== root.lang) reword(words);
  /** @type {HTMLDataElement} */ (document.getElementById("words")).value = words.text;
}

/** @returns {Promise<void>} */
async function start() {
  // The module is fetched here, and not by a preload link, which Safari would not use and would fetch again.
  const [bindings, module] = await Promise.all([import(`${files.jsSrc}`), fetch(`${files.wasmSrc}`), loadWords()]);
  await bindings.default({ module_or_path: module });
}

shell.then((page) => {
  /** @type {HTMLElement} */ (page.querySelector("button")).addEventListener("click", () => location.reload());
});
if (!canDrawBoard()) {
  say("old-browser");
} else if (typeof WebAssembly === "undefined") {
  say("no-wasm");
} else {
  const slow = setTimeout(() => say("slow"), SLOW_MS);
  start().catch((fault) => {
    clearTimeout(slow);
    say("failed");
    console.error(fault);
  });
}
