import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { movesOf } from "./puzzle";

const binary = fileURLToPath(new URL("../../target/release/tilerace", import.meta.url));
if (!existsSync(binary)) throw new Error("The browser tests need the built binary: run scripts/build.");

export const tilerace = (...args: string[]) => execFileSync(binary, args, { encoding: "utf8" }).trim();

export const solve = (board: string) => movesOf(JSON.parse(tilerace("solve", "--json", "--tables", "small", board)).route);

export async function serve(listen = "127.0.0.1:0") {
  const server = spawn(binary, ["serve", "--listen", listen, "--tables", "small"], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface({ input: server.stdout }), "line");
  const stop = async () => {
    if (server.exitCode === null && server.signalCode === null && server.kill()) await once(server, "exit");
  };
  return { url: /http:\S+/.exec(line)![0], stop };
}
