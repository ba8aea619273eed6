// How soon a move is painted at 6×6 on a CPU throttled four times, alone and in a race of eight, and how soon the worker proves.

import { execFileSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";

import { BINARY, call, spread, withRig } from "./rig.js";

/** @typedef {import("@playwright/test").Page} Page */

const MOVES = 300;
/** An expert's pace, and out of step with the frames. */
const MOVE_EVERY_MS = 103;
const FRAME_MS = 1000 / 60;
/** The gap goes round the rim of this square, so that the board is never finished. */
const LAP = [
  ["ArrowRight", 15],
  ["ArrowDown", 21],
  ["ArrowLeft", 20],
  ["ArrowUp", 14],
];

/** Their tokens move and their rows are told all through the measurement, which the wait outlasts. */
const RIVALS = ["expert", "expert", "fast", "fast", "fast", "steady", "steady"];
const RACE = { size: 6, shuffle: "full", time_limit_ms: 900_000, wait_ms: 300_000 };

/** The least that a page can do for a move, to show what the browser and the throttle cost alone. */
const FLOOR = `<meta name="viewport" content="width=device-width"><div class="playable" style="touch-action: none">
  <div class="board" data-board="0"><div class="squares" style="height: 330px">
  <div id="tile" style="width: 50px; height: 50px; background: red; transition: transform 90ms"></div></div></div></div>
  <script>let moves = 0; for (const type of ["keydown", "pointerdown"])
  document.addEventListener(type, () => (tile.style.transform = "translateX(" + (++moves % 2) * 50 + "px)"));</script>`;

/** Runs in the page. A move's frame is the first that starts after it, and ends when that is painted. */
function watch() {
  /** @type {{ moves: { latency: number, work: number, isShown: boolean }[], longTasks: number[] }} */
  const seen = { moves: [], longTasks: [] };
  let tilesMoved = 0;
  const tiles = /** @type {Element} */ (document.querySelector(".playable .squares"));
  new MutationObserver(() => tilesMoved++).observe(tiles, { subtree: true, attributeFilter: ["style"] });
  let counted = 0;
  for (const type of ["keydown", "pointerdown"]) {
    let handled = 0;
    // This one runs before the app's, so its frame and its message come before any that the app asks for.
    const receive = (/** @type {Event} */ input) => {
      const received = performance.now();
      requestAnimationFrame(() => {
        const [waited, isShown, painted] = [performance.now() - handled, tilesMoved > counted, new MessageChannel()];
        counted = tilesMoved;
        painted.port1.onmessage = () => {
          const now = performance.now();
          seen.moves.push({ latency: now - input.timeStamp, work: now - received - waited, isShown });
        };
        painted.port2.postMessage(null);
      });
    };
    addEventListener(type, receive, { capture: true });
    addEventListener(type, () => (handled = performance.now()));
  }
  new PerformanceObserver((tasks) => seen.longTasks.push(...tasks.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  return seen;
}

/** @param {Page} page @param {"keys" | "touch"} hand */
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
    for (const isDown of [true, false]) {
      const sent =
        hand === "keys"
          ? devtools.send("Input.dispatchKeyEvent", { type: isDown ? "rawKeyDown" : "keyUp", key: `${key}`, code: `${key}` })
          : devtools.send("Input.dispatchTouchEvent", { type: isDown ? "touchStart" : "touchEnd", touchPoints: isDown ? [{ x, y }] : [] });
      await Promise.all([sent, pause(MOVE_EVERY_MS / 2)]);
    }
  }
  const { moves, longTasks } = await seen.jsonValue();
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  /** @param {(move: (typeof moves)[number]) => boolean} holds @returns {number} */
  const percent = (holds) => Math.round((1000 * moves.filter(holds).length) / MOVES) / 10;
  return {
    in_next_frame_percent: percent((move) => move.isShown),
    work_within_a_frame_percent: percent((move) => move.isShown && move.work <= FRAME_MS),
    work_ms: spread(moves.map((move) => move.work)),
    latency_ms: spread(moves.map((move) => move.latency)),
    tasks_over_50_ms: longTasks.length,
  };
}

/** @param {Page} page */
async function openAlone(page) {
  await page.goto("/solo/6/full");
  await page.getByText(/^Par \d+$/).waitFor();
  // The server is still dealing its first boards, on the same cores.
  await pause(3_000);
}

/** The server plays the seven rivals, so their moves come down the socket as people's do. @param {Page} page */
async function openRace(page) {
  const race = (await call(page, "make_race", { settings: RACE })).view.id;
  await call(page, "change_race", { race, change: { pacers: RIVALS } });
  await page.goto(`/r/${race}`);
  await page.getByRole("button", { name: "Ready", exact: true }).tap();
  await page.locator(".racing .playable").waitFor();
  await pause(3_000);
}

/** @param {Page} page */
const openFloor = (page) => page.setContent(FLOOR);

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
    /** @param {(page: Page) => Promise<void>} open */
    const measure = async (open) => {
      console.error(`Playing ${MOVES} moves by ${hand}: ${open.name}`);
      const page = await browser.newPage(device);
      await open(page);
      const played = await play(page, hand);
      await page.close();
      return played;
    };
    const [alone, floor, race] = [await measure(openAlone), await measure(openFloor), await measure(openRace)];
    /** @param {typeof floor} played */
    const beside = (played) => ({ ...played, times_the_floor: Math.round((10 * played.work_ms.median) / floor.work_ms.median) / 10 });
    Object.assign(figures, { [hand]: beside(alone), [`${hand}_floor`]: floor, [`${hand}_race`]: beside(race) });
  }

  console.error("Proving 1,000 quick 4×4 boards");
  const page = await browser.newPage(device);
  await page.goto("/");
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const boards = execFileSync(BINARY, ["deal", "--shuffle", "quick", "--count", "1001"], { encoding: "utf8" });
  const [first, ...rest] = await page.evaluate(prove, boards.trim().split("\n"));
  return { ...figures, tables_ms: Math.round(first), proof_ms: spread(rest) };
});
