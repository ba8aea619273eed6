// You, and the finish of a solve, with a short journal and with a long one, and the CPU slowed four times.

import { execFileSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";

import { BINARY, spread, withRig } from "./rig.js";

const LENGTHS = [200, 20_000];
const CPU_SLOWDOWN = 4;
const OPENINGS = 5;
const FINISHES = 21;
/** All that follows a finish is over by then, but for the confetti of a best. */
const SETTLING_MS = 700;
const ALPHABET = "34679CDFGHJKMNPRTVWXY";
/** @type {Record<string, string>} */
const KEY_FOR_TILE = { U: "ArrowDown", D: "ArrowUp", L: "ArrowRight", R: "ArrowLeft" };

/**
 * A journal's file of solves of 98 moves, all in one session at one kind of board. The first is too fast to beat.
 * @param {number} length @returns {Buffer}
 */
function journalOf(length) {
  /** @param {number} nth @returns {object} */
  const entry = (nth) => {
    const gaps = Array.from({ length: 98 }, (_, move) => Math.sign(nth) * Math.sign(move) * (80 + ((nth * move * 31) % 97)));
    const id = [...nth.toString(ALPHABET.length).padStart(18, "0")].map((digit) => ALPHABET[parseInt(digit, ALPHABET.length)]);
    const play = { board: "1 2 3/4 5 6/0 7 8", route: `${"DU".repeat(48)}L2`, gaps: gaps.join(" "), moves: 98, claim: 2 };
    const time = gaps.reduce((sum, gap) => sum + gap);
    return { version: 1, id: id.join(""), at: 1.7e12 + nth * 60_000, mode: "alone", size: 3, shuffle: "quick", time_ms: time, ...play };
  };
  return Buffer.from(JSON.stringify({ journal_version: 1, entries: Array.from({ length }, (_, nth) => entry(nth)) }));
}

/**
 * Runs in the page. It clicks the link to a path, if one is given, and waits until what is awaited has been painted.
 * @param {{ path?: string, awaited: string }} step @returns {Promise<number>} The time since the click or the load.
 */
async function timeToShow({ path, awaited }) {
  const start = path ? performance.now() : 0;
  /** @type {HTMLElement | null} */ (document.querySelector(`a[href="${path}"]`))?.click();
  while (!document.querySelector(awaited)) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

/**
 * Plays a board to its end, and gives the time in which the page's scripts ran from the last move on.
 * @param {import("@playwright/test").Page} page @param {import("@playwright/test").CDPSession} devtools
 * @returns {Promise<number>}
 */
async function finish(page, devtools) {
  const scriptMs = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN);
  };
  const board = (await page.locator(".playable .board").getAttribute("data-board")) ?? "";
  /** @type {string} */
  const route = JSON.parse(execFileSync(BINARY, ["solve", "--json", board], { encoding: "utf8" })).route;
  const keys = [...route.replace(/(\D)(\d)/g, (_, way, count) => way.repeat(count))].map((way) => KEY_FOR_TILE[way]);
  for (const key of keys.slice(0, -1)) await page.keyboard.press(key);
  await pause(200);
  const before = await scriptMs();
  await page.keyboard.press(keys[keys.length - 1]);
  await pause(SETTLING_MS);
  const spent = (await scriptMs()) - before;
  await page.locator(".finished").waitFor();
  await page.keyboard.press("Space");
  await page.getByText("0 moves", { exact: true }).waitFor();
  return spent;
}

/** @param {string} url @param {import("@playwright/test").Browser} browser @param {number} length */
async function measure(url, browser, length) {
  const page = await browser.newPage({ baseURL: url, viewport: { width: 1280, height: 720 } });
  await page.goto("/you");
  await page.locator(".keeping").waitFor();
  const began = Date.now();
  await page.locator("input[type=file]").setInputFiles({ name: "solves.json", mimeType: "application/json", buffer: journalOf(length) });
  await page.getByText(`${length} solves imported`).waitFor({ timeout: 120_000 });
  const importMs = Date.now() - began;

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  /** @type {Record<string, number[]>} */
  const times = { tapped: [], loaded: [], finish: [] };
  for (let nth = 0; nth < OPENINGS; nth++) {
    await page.goto("/");
    await page.waitForResponse("**/api/get_keeping");
    times.tapped.push(await page.evaluate(timeToShow, { path: "/you", awaited: ".solves li" }));
    await page.goto("/statistics", { waitUntil: "commit" });
    times.loaded.push(await page.evaluate(timeToShow, { awaited: ".averages" }));
  }
  await page.goto("/solo/3/quick");
  await page.locator(".session tbody tr").first().waitFor();
  for (let nth = 0; nth < FINISHES; nth++) times.finish.push(await finish(page, devtools));
  await page.context().close();
  const [open, load, end] = [times.tapped, times.loaded, times.finish].map((values) => spread(values).median);
  return { solves: length, open_ms: open, load_with_all_figures_ms: load, finish_ms: end, import_ms: importMs };
}

await withRig([], async (url, browser) => {
  const [short, long] = [await measure(url, browser, LENGTHS[0]), await measure(url, browser, LENGTHS[1])];
  return { ...long, finish_ratio: Math.round((100 * long.finish_ms) / short.finish_ms) / 100, short };
});
