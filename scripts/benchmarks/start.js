// How soon a server with an empty cache answers, and how soon it has a proven board for a race.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";

import { BINARY } from "./rig.js";

const cache = mkdtempSync(`${tmpdir()}/tilerace-`);
const began = performance.now();
const server = spawn(BINARY, ["serve", "--listen", "127.0.0.1:0", "--cache-dir", cache, "--database", `${cache}/races.db`], { stdio: ["ignore", "pipe", "ignore"] });
try {
  const [line] = await once(createInterface({ input: server.stdout }), "line");
  /** @param {string} name @param {object} args @returns {Promise<{ view: { id: string, commitment: string | null } }>} */
  const call = async (name, args) => {
    const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(args) };
    return (await fetch(`${line.slice(line.indexOf("http"))}/api/${name}`, request)).json();
  };
  let { view } = await call("make_race", {});
  const answered = performance.now();
  for (let tries = 0; !view.commitment; tries++) {
    if (tries === 400) throw new Error("No board was dealt.");
    await pause(25);
    ({ view } = await call("join_race", { race: view.id }));
  }
  console.log(JSON.stringify({ answered_ms: Math.round(answered - began), dealt_ms: Math.round(performance.now() - began) }));
} finally {
  server.kill();
  rmSync(cache, { recursive: true, force: true });
}
