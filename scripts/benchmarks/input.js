// How soon a move is painted at 6×6 on a CPU throttled four times, and how soon the worker proves.

import { execFileSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";

import { BINARY, spread, withRig } from "./rig.js";

/** @typedef {import("@playwright/test").Page} Page */

const MOVES = 500;
/** Faster than all but the fastest people keep up, and out of step with the frames. */
const MOVE_EVERY_MS = 71;
const FRAME_MS = 1000 / 60;
/** The gap goes round the rim of this square, so that the board is never finished. */
const LAP = [
  ["ArrowRight", 15],
  ["ArrowDown", 21],
  ["ArrowLeft", 20],
  ["ArrowUp", 14],
];

/** Runs in the page. A move's frame is the first that starts after it, and ends when that is painted. */
function watch() {
  /** @type {{ moves: { latency: number, busy: number, isShown: boolean }[], longTasks: number[] }} */
  const seen = { moves: [], longTasks: [] };
  const position = () => document.querySelector(".playable .squares")?.innerHTML;
  let shown = position();
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, (input) => {
      const channel = new MessageChannel();
      let handled = 0;
      const mark = new MessageChannel();
      mark.port1.onmessage = () => (handled ||= performance.now());
      mark.port2.postMessage(null);
      requestAnimationFrame(() => {
        const began = performance.now();
        const idle = handled ? began - handled : 0;
        const [before, now] = [shown, (shown = position())];
        channel.port1.onmessage = () => {
          const latency = performance.now() - input.timeStamp;
          seen.moves.push({ latency, busy: latency - idle, isShown: now !== before });
        };
        channel.port2.postMessage(null);
      });
    });
  }
  new PerformanceObserver((tasks) => seen.longTasks.push(...tasks.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  return seen;
}

/** @param {Page} page @param {"keys" | "touch"} hand @returns {Promise<object>} */
async function play(page, hand) {
  const box = await page.locator(".playable .squares").boundingBox();
  if (!box) throw new Error("There is no board.");
  /** @param {number} square @returns {{ x: number, y: number }} */
  const middle = (square) => ({ x: box.x + (((square % 6) + 0.5) * box.width) / 6, y: box.y + ((Math.floor(square / 6) + 0.5) * box.height) / 6 });
  const gap = ((await page.locator(".playable .board").getAttribute("data-board")) ?? "").split(/[ /]/).indexOf("0");
  for (const square of [gap - (gap % 6) + 2, 14]) await page.touchscreen.tap(middle(square).x, middle(square).y);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const seen = await page.evaluateHandle(watch);
  for (let move = 0; move < MOVES; move++) {
    const [key, square] = LAP[move % LAP.length];
    const { x, y } = middle(Number(square));
    await Promise.all([hand === "keys" ? page.keyboard.press(String(key)) : page.touchscreen.tap(x, y), pause(MOVE_EVERY_MS)]);
  }
  const { moves, longTasks } = await seen.jsonValue();
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  /** @param {(move: (typeof moves)[number]) => boolean} holds @returns {number} */
  const percent = (holds) => Math.round((1000 * moves.filter(holds).length) / MOVES) / 10;
  return {
    in_next_frame_percent: percent((move) => move.isShown),
    within_a_frame_percent: percent((move) => move.isShown && move.busy <= FRAME_MS),
    busy_ms: spread(moves.map((move) => move.busy)),
    latency_ms: spread(moves.map((move) => move.latency)),
    tasks_over_50_ms: longTasks.length,
  };
}

/** Runs in the page. @param {string[]} boards @returns {Promise<number[]>} From asking to the answer. */
async function prove(boards) {
  const worker = new Worker(`/${document.documentElement.dataset.build}/solver_loader.js`);
  const answer = () => new Promise((resolve) => (worker.onmessage = resolve));
  await answer();
  const times = [];
  for (const board of boards) {
    const asked = performance.now();
    worker.postMessage(JSON.stringify([{ board }]));
    await answer();
    times.push(performance.now() - asked);
  }
  return times;
}

await withRig([], async (url, browser) => {
  const device = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true, baseURL: url };
  /** @type {Record<string, object | number>} */
  const figures = {};
  for (const hand of /** @type {const} */ (["touch", "keys"])) {
    console.error(`Playing ${MOVES} moves by ${hand}`);
    const page = await browser.newPage(device);
    await page.goto("/solo/6/full");
    await page.getByText(/^Par \d+$/).waitFor();
    // The server is still dealing its first boards, on the same cores.
    await pause(3_000);
    figures[hand] = await play(page, hand);
    await page.close();
  }

  console.error("Proving 1,000 quick 4×4 boards");
  const page = await browser.newPage(device);
  await page.goto("/");
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const boards = execFileSync(BINARY, ["deal", "--shuffle", "quick", "--count", "1001"], { encoding: "utf8" });
  const [first, ...rest] = await page.evaluate(prove, boards.trim().split("\n"));
  return { ...figures, tables_ms: Math.round(first), proof_ms: spread(rest) };
});
