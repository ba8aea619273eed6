import { execFile } from "node:child_process";
import { randomInt } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { solve } from "./support/binary";
import { expect, gather, start, test } from "./support/fixtures";
import { savedRatings } from "./support/results";

const script = fileURLToPath(new URL("../scripts/cluster", import.meta.url));

test("two browsers on different nodes race on while the node that owns their race is killed", async ({ phone }) => {
  const folder = mkdtempSync("/tmp/tilerace-");
  const cluster = (verb: string, ...args: string[]) => promisify(execFile)(script, [verb, folder, ...args]);
  try {
    let port = 0;
    await expect(async () => {
      port = randomInt(2_000, 6_000) * 5;
      await cluster("up", `${port}`, "--tables=small", "--max-lag-ms=60000", "--log-level=debug");
    }).toPass({ timeout: 60_000 });
    const on = (name: string, node: number) => phone(name, { baseURL: `http://127.0.0.1:${port + node}` });
    const [host, ada, ben] = [await on("Host", 1), await on("Ada", 2), await on("Ben", 3)];
    await gather(host, ada, ben);
    await host.watch();
    const route = solve(await start(ada, ben));
    const seesRival = async () => expect(ben.page.locator(".rival .board")).toHaveAttribute("data-board", await ada.board());
    await ada.play(route.slice(0, 5));
    await seesRival();

    await cluster("signal", "node1", "KILL");
    await ada.play(route.slice(5, 10));
    await seesRival();
    await ada.finish(route.slice(10));
    await ben.finish(route);
    const standings = await ada.standings();
    expect(standings.map((row) => [row[1], row[3]])).toEqual(["Ada", "Ben"].map((name) => [name, `${route.length}`]));
    expect(await ben.standings()).toEqual(standings);
    expect(await savedRatings(ada)).toEqual([1138, 927]);
    expect([2, 3].map((node) => readFileSync(`${folder}/node${node}.log`, "utf8")).join()).toContain("taken over");
  } finally {
    await cluster("down");
    rmSync(folder, { recursive: true });
  }
});
