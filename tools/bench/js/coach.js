// The coach in the app's own worker: a hint at every size, a 4×4's review by stages, and the memory that they take.

import { execFileSync } from "node:child_process";

import { BINARY, spread, withRig } from "./rig.js";

const SIDES = [3, 4, 5, 6];
const BOARDS = 10;
const SEED = "c".repeat(32);

/** @param {string[]} args @returns {string} */
const tilerace = (args) => execFileSync(BINARY, args, { encoding: "utf8" }).trim();

/**
 * Runs in the page. It follows the hints to done on each board, and reviews the 4×4s in a worker that is still cold.
 * @param {{ script: string, boards: string[] }} job
 * @returns {Promise<{ hints: number[], reviews: number[] }>}
 */
async function play({ script, boards }) {
  /** @param {Worker} worker @returns {Promise<string>} */
  const reply = (worker) => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  /** @param {Worker} worker @param {object} errand @returns {Promise<string>} */
  const ask = (worker, errand) => (worker.postMessage(JSON.stringify(errand)), reply(worker));
  const coach = new Worker(script);
  await reply(coach);
  const [hints, reviews] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (const board of boards) {
    const tiles = board.split(/\D/);
    const side = Math.sqrt(tiles.length);
    /** @type {Record<string, number>} */
    const source = { U: side, D: -side, L: 1, R: -1 };
    let route = "";
    for (;;) {
      const began = performance.now();
      const advice = JSON.parse(await ask(coach, { Advise: tiles.join(" ") }));
      if (!advice) break;
      hints.push(performance.now() - began);
      const gap = tiles.indexOf("0");
      [tiles[gap], tiles[gap + source[advice.tap[0]]]] = [tiles[gap + source[advice.tap[0]]], "0"];
      route += advice.tap[0];
    }
    const errand = { Appraise: [board, route, [...route].map((_, nth) => 300 * nth)] };
    await ask(coach, errand);
    if (side !== 4) continue;
    const began = performance.now();
    const cold = new Worker(script);
    await reply(cold);
    await ask(cold, errand);
    reviews.push(performance.now() - began);
    cold.terminate();
  }
  return { hints, reviews };
}

await withRig([], async (url, browser) => {
  const page = await browser.newPage();
  const solver = page.waitForEvent("worker");
  await page.goto(`${url}/solo/3/quick`);
  const script = (await solver).url();
  await page.goto(`${url}/help`);
  const boards = SIDES.flatMap((side) => tilerace(["deal", `--size=${side}`, `--count=${BOARDS}`, `--seed=${SEED}`]).split("\n"));
  const coach = page.waitForEvent("worker");
  const { hints, reviews } = await page.evaluate(play, { script, boards });
  // A module's memory never shrinks, so this is the most that it has held, with its own data and its stack.
  const bytes = Number(await (await coach).evaluate("wasm_bindgen.initSync().memory.buffer.byteLength"));
  return { hints: hints.length, hint_ms: spread(hints), review_ms: spread(reviews), memory_mib: Math.ceil(bytes / 2 ** 20) };
});
