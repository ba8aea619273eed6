import { createHash } from "node:crypto";

import { solve, tilerace } from "./support/binary";
import { configure, expect, gather, giveUp, start, test } from "./support/fixtures";
import { after, atHome, lowerBound, movesOf, opposite, passingDone, reversed, shortest, tilesOf } from "./support/puzzle";

const TIME = expect.stringMatching(/^\d+\.\d{3}$/);

test("two phones race from one link to the end screen, and on to a rematch", async ({ ada, ben }) => {
  await gather(ada, ben);
  await expect(ada.page.getByRole("list", { name: "Players" })).toContainText("Ben");
  const hash = await ben.page.locator(".commitment").textContent();
  const watchCountdown = () => {
    const digits: string[] = [];
    new MutationObserver(() => {
      const digit = document.querySelector(".countdown")?.textContent;
      if (digit && digit !== digits.at(-1)) digits.push(digit);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return digits;
  };
  const counted = await Promise.all([ada, ben].map(({ page }) => page.evaluateHandle(watchCountdown)));
  const board = await start(ada, ben);
  for (const digits of counted) expect(await digits.jsonValue()).toEqual(["3", "2", "1"]);
  await ada.expectToFit({ vertically: true });

  const route = solve(board);
  await ada.play(route.slice(0, 5));
  await ben.play([route[0], opposite[route[0]], ...route.slice(0, 2)]);
  await expect(ben.page.locator(".rival .board")).toHaveAttribute("data-board", await ada.board());
  await expect(ada.page.locator(".rival .board")).toHaveAttribute("data-board", await ben.board());
  await expect(ada.page.locator(".rival")).toContainText("4 moves");
  await ada.finish(route.slice(5));
  await expect(ben.page.getByText("has finished")).toBeVisible();
  await ben.finish(route.slice(2));

  const standings = await ada.standings();
  expect(standings).toEqual([
    ["1", "Ada", TIME, `${route.length}`, "0"],
    ["2", "Ben", TIME, `${route.length + 2}`, "0"],
  ]);
  expect(await ben.standings()).toEqual(standings);
  await expect(ada.page.getByRole("heading")).toHaveText("You win!");
  await expect(ben.page.getByRole("heading")).toHaveText(/^2nd, by [\d.]+ s$/);
  await expect(ben.page.locator(".fewest")).toHaveText(`Fewest ${route.length}`);
  const seed = (await ben.page.locator(".seed").textContent())!;
  expect(createHash("sha256").update(`tilerace commitment 1 ${seed} 4 full`).digest("hex")).toBe(hash);
  expect(tilerace("deal", "--seed", seed)).toBe(board);

  const ended = ada.page.url();
  await ada.press("Rematch");
  await expect(ben.page.getByText("wants a rematch")).toBeVisible();
  await ben.press("Rematch");
  expect(await start(ada, ben)).not.toBe(board);
  expect(ben.page.url()).toBe(ada.page.url());
  expect(ben.page.url()).not.toBe(ended);
});

test("the wait ends a race, and the figures agree with a second solver", async ({ ada, ben }) => {
  await gather(ada, ben);
  await ada.set("Size", "3×3");
  await expect(ada.page.getByLabel("Time limit")).toHaveValue("2 min");
  await ada.set("Time for the others", "5 s");
  await expect(ben.page.getByLabel("Time for the others")).toHaveValue("5 s");
  await expect(ben.page.getByLabel("Time for the others")).toBeDisabled();
  const route = shortest(tilesOf(await start(ada, ben)));
  await ada.play(route.slice(0, 3));
  await ben.finish(route);
  await expect(ada.page.locator(".news")).toContainText(/0:0[1-5] left/);

  expect(await ada.standings()).toEqual([
    ["1", "Ben", TIME, `${route.length}`, "0"],
    ["2", "Ada", "–", "3", `${route.length - 3}`],
  ]);
  await expect(ada.page.getByText("The time for the others to finish ran out.")).toBeVisible();
  await expect(ada.page.locator(".fewest")).toHaveText(`Fewest ${route.length}`);
  await ada.page.getByRole("link", { name: "Finish it with the coach" }).tap();
  await ada.play(route.slice(3));
  await expect(ada.ownBoard).toHaveAttribute("data-board", "1 2 3/4 5 6/7 8 0");
});

test("at the time limit the board with more tiles at home can place second", async ({ ada, ben }) => {
  await gather(ada, ben);
  await configure(ada, { time_limit_ms: 15_000 });
  await expect(ben.page.getByLabel("Time limit")).toHaveValue("15 s");
  const board = await start(ada, ben);
  const solution = solve(board);
  const tidy = passingDone(solution, reversed(shortest(tilesOf("1 2 3 4/5 6 7 8/9 10 11 12/14 15 13 0"))));
  const messy = passingDone(solution, movesOf("R3DL3DR3DL3"));
  await Promise.all([ada.play(tidy), ben.play(messy)]);

  expect([tidy, messy].map((moves) => atHome(after(tilesOf(board), moves)))).toEqual([12, 0]);
  await expect(ada.page.locator(".endnotes")).toHaveText(/^The time limit ended the race\. Unfinished boards are placed by how far from done/);
  expect(await ada.standings()).toEqual([
    ["1", "Ben", "–", `${messy.length}`, "15"],
    ["2", "Ada", "–", `${tidy.length}`, "18"],
  ]);
});

test("equal seats share a place, and the next is skipped", async ({ ada, ben, phone }) => {
  const cy = await phone("Cy");
  await gather(ada, ben, cy);
  const route = solve(await start(ada, ben, cy));
  for (const player of [ada, ben]) await player.play(route.slice(0, 4));
  for (const player of [ada, ben, cy]) await giveUp(player);

  expect(await cy.standings()).toEqual([
    ["1", "Ada", "gave up", "4", `${route.length - 4}`],
    ["1", "Ben", "gave up", "4", `${route.length - 4}`],
    ["3", "Cy", "gave up", "0", `${route.length}`],
  ]);
  await expect(ben.page.getByRole("heading")).toHaveText("You share first place");
});

test("a scripted instant finish is unrated, and the other seats' results stand", async ({ ada, ben, phone }) => {
  const bot = await phone("Bot");
  await gather(ada, ben, bot);
  for (const player of [ada, ben, bot]) await player.press("Ready");
  await bot.page.locator(".live").waitFor();
  const { you, view } = await (await bot.call("join_race", {})).json();
  const route = solve(view.stage.racing.board);
  const report = { seat: you, from: 0, moves: { route: route.join(""), times: route.map(() => 7) }, declares: "finished" };
  const submit = async () => (await bot.call("submit_result", { report })).status();
  await expect.poll(submit, { intervals: [50] }).toBe(200);
  await ben.finish(route);
  await ada.finish(route);

  expect(await ada.standings()).toEqual([
    ["1", "Ben", TIME, `${route.length}`, "0"],
    ["2", "Ada", TIME, `${route.length}`, "0"],
  ]);
  await expect(ada.page.locator(".unrated")).toHaveText(
    new RegExp(`^Bot is unrated: ${route.length} moves in 0\\.00\\d s is over the speed limit of 60 moves a second\\.$`),
  );
});

for (const side of [5, 6]) {
  test(`a ${side}×${side} race ends with a Par that is not green, and with bounds`, async ({ ada, ben }) => {
    await gather(ada, ben);
    await ada.set("Size", `${side}×${side}`);
    await expect(ben.page.getByLabel("Time limit")).toHaveValue(side === 5 ? "10 min" : "15 min");
    const board = await start(ada, ben);
    const route = solve(board);
    await ada.expectToFit({ vertically: true });
    await ada.play(route.slice(0, 6));
    await giveUp(ada);
    await expect(ben.page.locator(".clock")).not.toHaveText(/^0:0[0-3]/);
    await ben.play(route);

    expect(await ada.standings()).toEqual([
      ["1", "Ben", TIME, `${route.length}`, "0"],
      ["2", "Ada", "gave up", "6", `at least ${lowerBound(after(tilesOf(board), route.slice(0, 6)))}`],
    ]);
    await expect(ada.page.locator(".claim:not(.fewest)")).toHaveText(`Par ${route.length}`);
    await expect(ada.page.getByText("Fewest")).toHaveCount(0);
  });
}

test("a route that beats Par is celebrated beside it", async ({ ada, ben }) => {
  // No person can be counted on to beat the real Par, so this phone is told of a longer one.
  const padded = (text: string) => text.replace('"par":{"route":"', '"par":{"route":"UD');
  await ada.page.routeWebSocket("**/socket/**", (socket) => {
    socket.connectToServer().onMessage((message) => socket.send(padded(String(message))));
  });
  await gather(ada, ben);
  await configure(ada, { size: 5 });
  await expect(ben.page.getByLabel("Size")).toHaveValue("5×5");
  const route = solve(await start(ada, ben));
  await giveUp(ada);
  await expect(ben.page.locator(".rival")).toContainText("gave up");
  await ben.finish(route);
  await expect(ada.page.locator(".reveal")).toContainText(`Par ${route.length + 2}Ben beat Par, with ${route.length}!`);
});
