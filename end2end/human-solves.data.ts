// Record solves by people, played in at their own pace: `scripts/check-data FOLDER`.

import { readFileSync } from "node:fs";
import { setTimeout as until } from "node:timers/promises";

import { expect, test } from "./support/fixtures";
import { KEY_FOR_TILE } from "./support/phone";
import { after, movesOf, source, tilesOf } from "./support/puzzle";
import { expectMoves, fingers, openBoard } from "./support/solo";

const lines = readFileSync(`${process.env.TILERACE_DATA}/human_solves.tsv`, "utf8").split("\n");
const solves = lines.map((line) => line.split("\t")).filter(([size, , , , , times]) => /^\d$/.test(size) && times);

for (const hand of ["keys", "touch"] as const) {
  test(`every timed solve ends solved with its exact count, by ${hand}`, async ({ ada }) => {
    test.slow();
    expect(solves.length).toBeGreaterThan(0);
    const { press, lift, devtools } = await fingers(ada);
    const strike = (key: string) =>
      (["rawKeyDown", "keyUp"] as const).map((type) => devtools.send("Input.dispatchKeyEvent", { type, key, code: key }));
    for (const [, board, solution, count, , recorded] of solves) {
      await openBoard(ada, board);
      const [squares, times, sent] = [await ada.squares(), recorded.split(",").map(Number), [] as Promise<unknown>[]];
      let tiles = tilesOf(board);
      const began = performance.now();
      // No event waits for the page to take the one before, just as no finger does.
      for (const [index, move] of movesOf(solution).entries()) {
        await until(Math.max(0, began + times[index] - performance.now()));
        sent.push(...(hand === "keys" ? strike(KEY_FOR_TILE[move]) : [press(squares[source(tiles, move)]), lift()]));
        tiles = after(tiles, [move]);
      }
      await Promise.all(sent);
      await expect(ada.page.locator(".finished .board.done")).toBeVisible();
      await expectMoves(ada, Number(count));
    }
  });
}
