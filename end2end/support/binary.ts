import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";

import { movesOf } from "./puzzle";

export const binary = process.env.TILERACE_BINARY ?? fileURLToPath(new URL("../../target/release/tilerace", import.meta.url));
if (!existsSync(binary)) throw new Error("The browser tests need the built binary: run scripts/build.");

// Tests share their cores, so a server may lag with no load of its own.
const QUIET = ["--max-lag-ms=60000", "--log-level=warn"];

export const tilerace = (...args: string[]) => execFileSync(binary, args, { encoding: "utf8" }).trim();

export const solve = (board: string) => movesOf(JSON.parse(tilerace("solve", "--json", "--tables", "small", board)).route);

export type Server = Awaited<ReturnType<typeof serve>>;

export const serve = (...flags: string[]) => serveBinary(binary, ...flags);

/** A binary on a database of its own. Its port is below those that the system hands out, so it can restart on it. */
export async function serveBinary(path: string, ...flags: string[]) {
  const folder = mkdtempSync(`${tmpdir()}/tilerace-`);
  let [port, child] = [0, undefined as ChildProcess | undefined];
  const start = async () => {
    const args = ["serve", "--listen", `127.0.0.1:${port}`, "--database", `${folder}/races.db`, "--tables", "small", ...QUIET, ...flags];
    // With this signal ignored, a limit on the size of files is a full disk and not a crash.
    child = spawn("sh", ["-c", `trap '' XFSZ; exec "$0" "$@"`, path, ...args], { stdio: ["ignore", "pipe", "pipe"] });
    child.stderr!.on("data", (line) => process.stderr.write(line));
    return Promise.race([once(child.stdout!, "data").then(() => true), once(child, "exit").then(() => false)]);
  };
  const kill = async (signal: NodeJS.Signals = "SIGKILL") => {
    if (child?.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, "exit");
  };
  for (let tries = 0; tries === 0 || !(await start()); tries++) {
    if (tries === 20) throw new Error("The server did not start.");
    port = randomInt(10_000, 30_000);
  }
  return {
    url: `http://127.0.0.1:${port}`,
    kill,
    restart: async (newFlags = flags) => {
      flags = newFlags;
      await kill();
      if (!(await start())) throw new Error("The server did not start again.");
    },
    setDiskFull: (isFull: boolean) => execFileSync("prlimit", [`--pid=${child!.pid}`, `--fsize=${isFull ? 0 : "unlimited"}:`]),
    stop: async () => {
      await kill();
      rmSync(folder, { recursive: true });
    },
  };
}
