// Home: a board to try, one main button, and whatever concerns this player now.

import { solve } from "./support/binary";
import { configure, expect, gather, giveUp, start, test } from "./support/fixtures";

test("a first visit has at most ten controls, and teaches a move, a run and the goal by doing", async ({ ada }) => {
  await ada.page.goto("/");
  const advice = ada.page.locator(".warm-up > p");
  await expect(advice).toHaveText("Try it: tap the 5");
  expect(await ada.countControls()).toBeLessThanOrEqual(10);
  await expect(ada.page.locator("main .primary")).toHaveText(["Race your friends"]);
  for (const [tile, next] of [
    [6, "Now the 6"],
    [6, "Now the 5"],
    [5, "Now the 8"],
    [8, "In order! That wins a race."],
  ] as const) {
    await ada.tapWarmUp(tile);
    await expect(advice).toHaveText(next);
  }
  await expect(advice).toHaveText("Tap the 4 to slide two at once");
  await ada.tapWarmUp(4);
  await expect(ada.page.locator(".warm-up .board")).toHaveAttribute("data-board", "1 2 3/4 5 6/0 7 8");
});

test("the keys play home's board, but not while a code is being typed", async ({ ben }) => {
  await ben.page.goto("/");
  const board = ben.page.locator(".warm-up .board");
  await ben.press("Have a code?");
  await expect(ben.page.getByLabel("Race code")).toBeFocused();
  await ben.page.keyboard.type("wasd");
  await expect(ben.page.getByLabel("Race code")).toHaveValue("wasd");
  await ben.closeSheet();
  await expect(ben.button("Have a code?")).toBeFocused();
  await ben.page.keyboard.press("ArrowDown");
  await expect(board).toHaveAttribute("data-board", "1 2 3/4 5 6/7 0 8");
});

test("the tabs lead to every page that is not a way to play", async ({ ada }) => {
  await ada.page.goto("/");
  for (const [link, path] of [
    ["Learn", /\/learn$/],
    ["Ranks", /\/leaderboard/],
    ["Dailies", /\/dailies/],
    ["Today’s board", /\/daily\//],
    ["You", /\/you$/],
    ["Settings", /\/settings$/],
  ] as const) {
    await ada.follow(link);
    await expect(ada.page).toHaveURL(path);
  }
  await expect(ada.page.locator(".app-tabs [aria-current]")).toHaveText("You");
  await ada.follow("Play");
  await expect(ada.button("Race your friends")).toBeVisible();
});

test("home, the statistics and the settings need no answer from the server", async ({ ada }) => {
  await ada.page.route("**/api/*", () => {});
  await ada.page.goto("/");
  await expect(ada.page.getByRole("link", { name: "Today’s board" })).toBeVisible();
  await ada.follow("You");
  await expect(ada.page.getByText("Nothing yet at this size")).toBeVisible();
  await ada.follow("Settings");
  await expect(ada.page.getByRole("radiogroup", { name: "Sound" })).toBeVisible();
});

test("an app that is opened anew leads back to its lobby, then to its race, and not once that has ended", async ({ ada, ben }) => {
  await gather(ada, ben);
  const back = ada.page.getByRole("link", { name: "Back to your race" });
  await ada.page.goto("/");
  await back.tap();
  await expect(ada.page.getByText("you, host")).toBeVisible();

  await ada.play(solve(await start(ada, ben)).slice(0, 4));
  const reached = await ada.board();
  await ada.page.goto("/");
  await expect(back).toContainText("Your 4×4 has started");
  await back.tap();
  await expect(ada.ownBoard).toHaveAttribute("data-board", reached);

  for (const player of [ada, ben]) await giveUp(player);
  await ada.standings();
  await ada.page.goto("/");
  await ada.button("Race your friends").waitFor();
  await expect(back).toHaveCount(0);
});

test("the way back to a race goes when its time runs out", async ({ ada, ben }) => {
  await gather(ada, ben);
  await configure(ada, { time_limit_ms: 60_000 });
  await start(ada, ben);
  await ada.page.goto("/");
  const back = ada.page.getByRole("link", { name: "Back to your race" });
  await expect(back).toBeVisible();
  await ada.page.clock.setSystemTime(Date.now() + 61_000);
  await expect(back).toHaveCount(0);
});

test("home leads back to a race against the computer", async ({ ada }) => {
  await ada.page.goto("/now/3/beginner");
  const board = await ada.board();
  await ada.page.goto("/");
  await ada.page.getByRole("link", { name: "Back to your race" }).tap();
  await expect(ada.ownBoard).toHaveAttribute("data-board", board);
});

test.describe(() => {
  test.use({ serving: { flags: [] } });

  test("quick match is put forward only while somebody is waiting, and moves no button", async ({ ada, ben }) => {
    const asked = ada.page.waitForResponse("**/api/get_home");
    await ada.page.goto("/");
    await asked;
    const offer = ada.page.getByRole("link", { name: "Quick match" });
    await expect(offer).toHaveCount(0);
    const place = await ada.button("Race your friends").boundingBox();

    await ben.page.goto("/quick/3");
    await expect(offer).toContainText("1 waiting at 3×3");
    expect(await ada.button("Race your friends").boundingBox()).toEqual(place);
    expect(await ada.countControls()).toBeLessThanOrEqual(10);
    await offer.tap();
    expect(await ada.board()).toBe(await ben.board());
  });

  test("today's board shows the streak once it is finished", async ({ ada }) => {
    await ada.page.goto("/daily/3");
    await ada.press("Play today’s board");
    await ada.finish(solve(await ada.board()));
    await ada.standings();
    await ada.page.goto("/");
    await expect(ada.page.getByRole("link", { name: "Today’s board" })).toContainText(/Done\..*1 day$/);
  });
});
