// A first visit to a race's link, on slow 4G with the CPU slowed four times, until Ready can be pressed.
// It is made in every language, and the figures are those of the slowest.

import { randomBytes } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";

import { spread, withRig } from "./rig.js";

const VISITS = 5;
const CPU_SLOWDOWN = 4;
/** These are Lighthouse's figures for slow 4G: 150 ms a round trip, 1.6 Mbit/s down and 750 kbit/s up. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: (1.6 * 1024 * 1024) / 8,
  uploadThroughput: (750 * 1024) / 8,
};
const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
const LOCALES = new URL("../../../locales/", import.meta.url);

/**
 * Makes a race, and waits until its board is dealt, so that the server is at rest during the visit.
 * @param {string} url
 * @returns {Promise<string>} The race's link.
 */
async function makeRace(url) {
  // Each race has a host of its own, since one player may have only so many waiting.
  const headers = { "content-type": "application/json", cookie: `tilerace=1.${randomBytes(16).toString("hex")}` };
  /** @param {string} name @param {object} args */
  const call = async (name, args) => {
    const response = await fetch(`${url}/api/${name}`, { method: "POST", headers, body: JSON.stringify(args) });
    if (!response.ok) throw new Error(`${name} failed: ${await response.text()}`);
    return response.json();
  };
  const made = await call("make_race", {});
  for (let tries = 0; tries < 240; tries++) {
    const { view } = await call("join_race", { race: made.view.id });
    if (view.commitment) return made.invite.url;
    await pause(250);
  }
  throw new Error("The server dealt no board.");
}

/**
 * Counts what the page receives, as it is on the wire: with headers, and compressed.
 * @param {import("@playwright/test").CDPSession} devtools
 * @returns {() => number} It gives the bytes so far, with those of unfinished downloads.
 */
function countBytes(devtools) {
  /** @type {Map<string, number>} */
  const byRequest = new Map();
  /** @param {string} request @param {number} bytes */
  const add = (request, bytes) => byRequest.set(request, (byRequest.get(request) ?? 0) + bytes);
  devtools.on("Network.dataReceived", (data) => add(data.requestId, data.encodedDataLength));
  devtools.on("Network.loadingFinished", (end) => byRequest.set(end.requestId, end.encodedDataLength));
  devtools.on("Network.webSocketFrameReceived", (frame) => {
    add(frame.requestId, Buffer.byteLength(frame.response.payloadData));
  });
  return () => [...byRequest.values()].reduce((sum, bytes) => sum + bytes, 0);
}

/** @param {string} language @param {string} key @returns {string} */
const lobbyWord = (language, key) =>
  `${new RegExp(`^${key} = (.*)`, "m").exec(readFileSync(new URL(`${language}/lobby.ftl`, LOCALES), "utf8"))?.[1]}`;

/**
 * Runs in the page.
 * @param {string} words What the button says.
 * @returns {number | false} The time since the link was opened, once Ready can be pressed.
 */
function readyAt(words) {
  const buttons = [...document.querySelectorAll("button")];
  const ready = buttons.find((button) => button.textContent?.trim() === words);
  return ready !== undefined && !ready.disabled && ready.checkVisibility() && performance.now();
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} link
 * @param {string} language
 * @returns {Promise<{ ms: number, invitedMs: number, bytes: number }>}
 */
async function visit(browser, link, language) {
  // A new context has no cache, no cookie and no service worker.
  const context = await browser.newContext({ ...PHONE, locale: language });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const bytesSoFar = countBytes(devtools);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });

  await page.goto(link, { waitUntil: "commit" });
  const ready = await page.waitForFunction(readyAt, lobbyWord(language, "lobby_ready"));
  const bytes = bytesSoFar();
  const ms = Number(await ready.jsonValue());
  const invitedMs = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);

  // The time counts only if the button works.
  await page.getByRole("button", { name: lobbyWord(language, "lobby_ready"), exact: true }).tap();
  await page.getByRole("button", { name: lobbyWord(language, "lobby_undo_ready") }).waitFor();
  await context.close();
  return { ms, invitedMs, bytes };
}

/** @param {string} url @param {import("@playwright/test").Browser} browser @param {string} language */
async function measure(url, browser, language) {
  const visits = [];
  for (let nth = 1; nth <= VISITS; nth++) {
    const visited = await visit(browser, await makeRace(url), language);
    console.error(`${language}, visit ${nth} of ${VISITS}: Ready after ${Math.round(visited.ms)} ms and ${visited.bytes} bytes`);
    visits.push(visited);
  }
  const times = spread(visits.map(({ ms }) => Math.round(ms)));
  const invited = spread(visits.map(({ invitedMs }) => Math.round(invitedMs)));
  const sizes = spread(visits.map(({ bytes }) => bytes));
  return { ready_ms: times.median, bytes: sizes.median, worst_ms: times.worst, invited_ms: invited.median, language };
}

const everyLanguage = readdirSync(LOCALES).filter((name) => !name.includes("."));
const languages = process.env.TILERACE_LANGUAGES?.split(" ") ?? everyLanguage;

await withRig([], async (url, browser) => {
  const figures = [];
  for (const language of languages) figures.push(await measure(url, browser, language));
  const slowest = figures.reduce((most, each) => (each.ready_ms > most.ready_ms ? each : most));
  return { ...slowest, visits: VISITS, languages: Object.fromEntries(figures.map((each) => [each.language, each.ready_ms])) };
});
