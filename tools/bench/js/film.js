// Films two phones in a real race against each other and two computers, for the README. It needs ImageMagick.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as pause } from "node:timers/promises";

import { BINARY, call, withRig } from "./rig.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ at: number, png: string }} Frame */

const PICTURE = "docs/race.gif";
const FRAME_MS = 100;
/** @type {Record<string, string>} An arrow moves the gap, and so the tile the other way. */
const KEYS = { U: "ArrowDown", D: "ArrowUp", L: "ArrowRight", R: "ArrowLeft" };

/** @param {Page} page @returns {Promise<Frame[]>} It fills as the page paints. */
async function record(page) {
  /** @type {Frame[]} */
  const frames = [];
  const devtools = await page.context().newCDPSession(page);
  devtools.on("Page.screencastFrame", ({ data, sessionId }) => {
    frames.push({ at: Date.now(), png: data });
    devtools.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await devtools.send("Page.startScreencast", { format: "png" });
  return frames;
}

/** @param {Page} page @param {number} moveMs */
async function solve(page, moveMs) {
  const board = (await page.locator(".racing .playable .board").getAttribute("data-board")) ?? "";
  const { route } = JSON.parse(execFileSync(BINARY, ["solve", "--json", "--tables", "small", board], { encoding: "utf8" }));
  for (const [, letter, count] of route.matchAll(/([UDLR])(\d*)/g)) {
    for (let made = 0; made < Number(count || 1); made++) await Promise.all([page.keyboard.press(KEYS[letter]), pause(moveMs)]);
  }
}

/** Puts the phones side by side, as each was at every tick. @param {Frame[][]} phones @param {number} from @param {number} to */
function develop(phones, from, to) {
  const folder = mkdtempSync(`${tmpdir()}/tilerace-film-`);
  const stills = [];
  for (let at = from; at < to; at += FRAME_MS) {
    const files = phones.map((frames, nth) => {
      const file = `${folder}/${at}-${nth}.png`;
      writeFileSync(file, (frames.findLast((frame) => frame.at <= at) ?? frames[0]).png, "base64");
      return file;
    });
    stills.push("(", ...files, "-bordercolor", "#3a3552", "-border", "6", "+append", "+repage", ")");
  }
  // Colours that differ by little count as unchanged, which makes the file far smaller.
  const squeeze = ["-fuzz", "1.5%", "+dither", "-colors", "96", "-layers", "Optimize"];
  execFileSync("convert", ["-delay", `${FRAME_MS / 10}`, ...stills, ...squeeze, PICTURE]);
  rmSync(folder, { recursive: true });
}

await withRig([], async (url, browser) => {
  const device = { viewport: { width: 320, height: 600 }, isMobile: true, hasTouch: true, baseURL: url };
  const pages = [await browser.newPage({ ...device, colorScheme: "dark" }), await browser.newPage(device)];
  const [host, guest] = pages;
  const settings = { size: 3, shuffle: "full", time_limit_ms: 120_000, wait_ms: 30_000 };
  const race = (await call(host, "make_race", { settings, name: "Ada" })).view.id;
  await call(guest, "join_race", { race, name: "Ben" });
  await call(host, "change_race", { race, change: { pacers: ["steady", "casual"] } });
  for (const page of pages) await page.goto(`/r/${race}`);
  const phones = await Promise.all(pages.map(record));
  for (const page of pages) await page.getByRole("button", { name: "Ready", exact: true }).tap();
  await host.locator(".countdown").waitFor();
  const from = Date.now() + 500;
  await Promise.all([solve(host, 210), solve(guest, 290)]);
  await guest.locator(".podium").waitFor();
  await pause(2_500);
  develop(phones, from, Date.now());
  return { picture: PICTURE };
});
