import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures";
import { atHome, shortest, tilesOf } from "./support/puzzle";

test("known seeds give the same boards in the browser as natively", async ({ ada }) => {
  const known = readFileSync(new URL("../crates/puzzle/tests/known_seeds.tsv", import.meta.url), "utf8");
  const lines = known.split("\n").filter((line) => /^[0-9a-f]/.test(line));
  expect(lines).toHaveLength(16);
  for (const [seed, size, shuffle, board] of lines.map((line) => line.split("\t"))) {
    await ada.page.goto(`/b/${size}/${shuffle}/${seed}`);
    await expect(ada.ownBoard).toHaveAttribute("data-board", board);
  }
});

test("an unknown race, page or board says so, and shows a way on", async ({ ada }) => {
  await ada.page.goto("/b/1-2-3-4-5-6-8-7-0");
  await expect(ada.page.getByText("This arrangement cannot be solved.")).toBeVisible();
  await ada.page.goto("/nowhere");
  await expect(ada.page.getByRole("heading")).toHaveText("No such page");
  for (const path of ["/r/333333333333333333", "/r/33333333", "/r/cut"]) {
    await ada.page.goto(path);
    await expect(ada.page.getByRole("heading")).toHaveText("No such race");
  }
  await ada.press("Race your friends");
  await expect(ada.button("Ready")).toBeVisible();
});

test("the help page's tidy and messy boards are as far from done as it says", async ({ ada }) => {
  await ada.page.goto("/");
  for (const link of ["Learn", "Help"]) await ada.follow(link);
  await expect(ada.page.locator(".pair figure")).toHaveCount(2);
  for (const figure of await ada.page.locator(".pair figure").all()) {
    const tiles = tilesOf((await figure.locator(".board").getAttribute("data-board"))!);
    const caption = `${atHome(tiles)} tiles at home, ${shortest(tiles).length} moves from done`;
    await expect(figure.locator("figcaption")).toHaveText(caption);
  }
  await ada.expectToFit();
});

test("the help page's lessons play out as it says", async ({ ada }) => {
  await ada.page.goto("/help");
  const ends = [/^1 2 /, /^1 2 3 4\//, /12\/13 14 15 0$/, /12\/13 14 15 0$/];
  const reached = ends.map((end, index) => {
    const board = ada.page.locator(".demo .board").nth(index);
    return expect.poll(() => board.getAttribute("data-board"), { intervals: [100] }).toMatch(end);
  });
  await Promise.all(reached);
});

test.describe(() => {
  test.use({ serving: { flags: ["--keep-days=30", "--contact=<b>Ms Li</b>, room 4"] } });

  test("the privacy page has this server's own settings, and leads to deleting", async ({ ada }) => {
    await ada.page.goto("/help");
    await ada.follow("Privacy");
    await expect(ada.page.locator("dd")).toContainText(["For 30 days.", "For 30 days after its last race."]);
    await expect(ada.page.locator(".contact")).toHaveText("<b>Ms Li</b>, room 4");
    await ada.follow("You");
    await expect(ada.button("Delete my data")).toBeVisible();
  });
});
