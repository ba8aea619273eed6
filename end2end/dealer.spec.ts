import { expect, test } from "@playwright/test";
import { tilerace } from "./support/binary";
import { deal } from "./support/dealer";

const FIRST_SEED = "0123456789abcdef0123456789abcdef";
const SEEDS = 1000;

for (const side of [3, 4, 5, 6]) {
  for (const shuffle of ["full", "quick"] as const) {
    test.describe(`side ${side}, ${shuffle}`, () => {
      test("a dealer written from the docs agrees on 1,000 seeds", () => {
        const options = ["--size", `${side}`, "--shuffle", shuffle, "--seed", FIRST_SEED, "--count", `${SEEDS}`];
        const lines = tilerace("deal", ...options, "--json").split("\n");
        expect(lines).toHaveLength(SEEDS);
        for (const [index, line] of lines.entries()) {
          // Counted here, so that a binary which repeats one seed cannot pass.
          const seed = (BigInt(`0x${FIRST_SEED}`) + BigInt(index)).toString(16).padStart(32, "0");
          expect(JSON.parse(line)).toEqual({ seed, board: deal(seed, side, shuffle) });
        }
      });
    });
  }
}
