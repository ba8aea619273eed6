// Boards, routes and links as people paste them.

import { inflateSync } from "node:zlib";

import { expect, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { MIDDLE, openBoard } from "./support/solo";

const SMALL = "1 2 3/4 0 6/7 5 8";
const NEARLY = "1 2 3 4/5 6 7 8/9 10 0 12/13 14 11 15";

async function paste(phone: Phone, text: string) {
  await phone.page.goto("/paste");
  await phone.page.getByLabel("Board").fill(text);
  await phone.press("Play it");
}

const expectBoard = (phone: Phone, board: string) => expect(phone.ownBoard).toHaveAttribute("data-board", board);

test("a table with a title and an empty cell is played, and so is a link of ours", async ({ ada }) => {
  await paste(ada, "Heat 2\n1\t2\t3\n4\t\t6\n7\t5\t8\n");
  await expectBoard(ada, SMALL);
  await paste(ada, `Try this: https://race.example/b/${MIDDLE.replace(/[ /]/g, "-")}.`);
  await expectBoard(ada, MIDDLE);
  await paste(ada, "https://race.example/g/34679CDFGHJKMNPR");
  await expect(ada.page).toHaveURL(/\/g\/34679CDFGHJKMNPR$/);
});

test("a scramble asks for its size", async ({ ada }) => {
  await paste(ada, "R D");
  await expect(ada.page.getByText("These moves fit a 3×3 at the smallest.")).toBeVisible();
  await ada.press("4×4");
  await expectBoard(ada, NEARLY);
});

test("a board for the gap-first goal says so, and plays once that is chosen", async ({ ada }) => {
  await paste(ada, "1 5 2 3 4 0 6 7 8 9 10 11 12 13 14 15");
  await expect(ada.page.getByRole("alert")).toContainText("gap-first");
  await ada.page.getByLabel("Gap first").check();
  await ada.press("Play it");
  await expectBoard(ada, NEARLY);
});

test("with no worker, a plain board still plays and any other text gets a reason", async ({ ada }) => {
  await ada.page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor() {
        super("/no-such-worker.js");
      }
    };
  });
  await paste(ada, "1 2 3/4 x 6/7 5 8");
  await expect(ada.page.getByRole("alert")).toContainText("“x” is not a tile number. Only plain rows");
  await paste(ada, SMALL);
  await expectBoard(ada, SMALL);
});

test("Replay's slidysim link holds the solve, and pastes back in", async ({ ada }) => {
  await openBoard(ada, SMALL);
  await ada.play(["U", "L"]);
  await ada.follow("Review");
  await ada.follow("Replay");
  const anchor = ada.page.getByRole("link", { name: "Open in slidysim" }).last();
  await expect(anchor).toHaveAttribute("href", /^https:\/\/slidysim\.github\.io\/replay\?r=/);
  const link = (await anchor.getAttribute("href"))!;
  const packed = Buffer.from(new URL(link).searchParams.get("r")!, "base64");
  const [solution, , board, times] = JSON.parse(inflateSync(packed).toString());
  expect([solution, board, times.length]).toEqual(["UL", SMALL, 2]);
  await paste(ada, link);
  await expect(ada.page).toHaveURL(/\/b\/1-2-3-4-0-6-7-5-8$/);
});
