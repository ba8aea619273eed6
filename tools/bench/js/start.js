// A server's first start, with an empty cache: how soon it answers, how soon it has a proven board,
// and the most memory that it has had by the time that a race is saved, a 5×5 is dealt and its large tables are built.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";

import { BINARY } from "./rig.js";

/** @typedef {{ id: string, commitment: string | null, stage: { ended?: { saved: boolean } } }} View */

/** @param {string} what @param {() => Promise<unknown> | unknown} holds @returns {Promise<number>} */
async function until(what, holds) {
  for (let tries = 0; !(await holds()); tries++) {
    if (tries === 4_000) throw new Error(`${what} never came.`);
    await pause(25);
  }
  return Math.round(performance.now() - began);
}

const cache = mkdtempSync(`${tmpdir()}/tilerace-`);
const began = performance.now();
const server = spawn(BINARY, ["serve", "--listen", "127.0.0.1:0", "--cache-dir", cache, "--database", `${cache}/races.db`], { stdio: ["ignore", "pipe", "ignore"] });
try {
  const [line] = await once(createInterface({ input: server.stdout }), "line");
  /** @param {number} seat @param {string} name @param {object} args @returns {Promise<{ view: View, refusal?: string }>} */
  const call = async (seat, name, args) => {
    const headers = { "content-type": "application/json", cookie: `tilerace=1.${`${seat}`.repeat(32)}` };
    return (await fetch(`${line.slice(line.indexOf("http"))}/api/${name}`, { method: "POST", headers, body: JSON.stringify(args) })).json();
  };
  const race = (await call(0, "make_race", {})).view.id;
  const answered = Math.round(performance.now() - began);
  /** @returns {Promise<View>} */
  const view = async () => (await call(1, "join_race", { race })).view;
  const dealt = await until("A board", async () => (await view()).commitment);

  for (const seat of [0, 1]) await call(seat, "ready_race", { race, ready: true });
  for (const seat of [0, 1]) {
    const report = { seat, from: 0, moves: { route: "", times: [] }, declares: "gave_up" };
    await until("GO", async () => !(await call(seat, "submit_result", { race, report })).refusal);
  }
  await until("The result", async () => (await view()).stage.ended?.saved);
  const large = (await call(0, "make_race", { settings: { size: 5, shuffle: "full", time_limit_ms: 60_000 } })).view.id;
  await until("A Par", async () => (await call(0, "join_race", { race: large })).view.commitment);
  const built = await until("The tables", () => readdirSync(cache).some((name) => name.startsWith("tables")));
  const peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1]);
  console.log(JSON.stringify({ answered_ms: answered, dealt_ms: dealt, tables_ms: built, peak_mib: Math.round(peak / 1024) }));
} finally {
  server.kill();
  rmSync(cache, { recursive: true, force: true });
}
