import { solve } from "./support/binary";
import { expect, gather, giveUp, start, test } from "./support/fixtures";
import { savedRatings } from "./support/results";
import { challenge } from "./support/share";

/** A time of the table, as a headline has it. */
const inSeconds = (time: string) => `${time.slice(0, -1)} s`;

test("a solve alone is raced from the first move, sent back, and its sender sees who tried", async ({ ada, ben }) => {
  await ada.page.goto("/solo/3/full");
  const board = await ada.board();
  const route = solve(board);
  await ada.play(route.slice(0, 1));
  await ada.finish(route.slice(1));
  const time = await ada.page.locator(".finished .clock").textContent();
  const link = await challenge(ada);
  const sender = await ada.page.getByLabel("Your name").inputValue();

  await ben.open(link);
  await expect(ben.page.locator(".ghost .clock")).toHaveText(inSeconds(time!));
  await expect(ben.page.getByText("This solve was practice")).toHaveCount(0);
  await ben.page.getByLabel("Your name").fill("Ben");
  await ben.press("Race this solve");
  await expect(ben.page.locator(".countdown")).toBeVisible();
  expect(await ben.board()).toBe(board);
  await expect(ben.page.getByText("Both clocks start with your first move.")).toBeVisible();
  await expect(ben.page.locator(".rival small")).toHaveText("0 moves");
  await ben.play(route.slice(0, 1));
  await expect(ben.page.locator(".rival small")).toHaveText(time!);
  await ben.finish(route.slice(1));
  const [ghost, own] = await ben.standings();
  expect([ghost[1], ghost[2], own[1]]).toEqual([sender, time, "Ben"]);
  expect(await savedRatings(ben)).toEqual([]);

  await ada.page.reload();
  await expect(ada.page.locator(".ghost .entries li")).toHaveText([new RegExp(`Ben.*came second.*${own[2]}`)]);
  await ada.open(await challenge(ben));
  await expect(ada.page.getByRole("heading")).toContainText("Ben");
  await expect(ada.page.locator(".ghost .clock")).toHaveText(inSeconds(own[2]));
});

test("a player's solve in a race is replayed from GO", async ({ ada, ben, phone }) => {
  await gather(ada, ben);
  const route = solve(await start(ada, ben));
  await giveUp(ada);
  await ben.finish(route);
  const [[, , time]] = await ben.standings();

  const cy = await phone("Cy");
  await cy.open(await challenge(ben));
  await cy.press("Race this solve");
  await expect(cy.page.locator(".rival small")).toHaveText(time);
  await giveUp(cy);
  expect((await cy.standings())[0]).toEqual(["1", "Ben", time, `${route.length}`, "0"]);
});

test("a solve that had help is marked as practice, and a wrong link says so", async ({ ada, ben }) => {
  await ada.page.goto("/solo/3/quick");
  await ada.press("Hint");
  await ada.play(solve(await ada.board()));
  await ben.open(await challenge(ada));
  await expect(ben.page.getByText("This solve was practice: it was made with help.")).toBeVisible();
  await ben.page.goto("/g/3333333333333333");
  await expect(ben.page.getByText("There is no such challenge.")).toBeVisible();
});
