// Who sits at the table, with every phone on a slow link.

import { solve } from "./support/binary";
import { expect, fillTable, gather, giveUp, start, test } from "./support/fixtures";
import { Phone } from "./support/phone";
import { lowerBound, tilesOf } from "./support/puzzle";

test.use({ lag: 60 });

test("whoever comes late watches, and gets a seat in the rematch", async ({ ada, ben, phone }) => {
  const [link, cy] = [await gather(ada, ben), await phone("Cy")];
  const route = solve(await start(ada, ben));
  await cy.open(link);
  await expect(cy.page.getByText("The race had started, so you are watching.")).toBeVisible();
  await ada.play(route.slice(0, 3));
  await expect(cy.page.locator(".rival .board").first()).toHaveAttribute("data-board", await ada.board());
  for (const player of [ada, ben]) await giveUp(player);

  await Promise.all([ada, ben, cy].map((player) => player.press("Rematch")));
  await start(cy, ben, ada);
  await expect(cy.page.locator(".lane:not(.own)")).toHaveCount(2);
});

test("an old link shows its result, and is one tap from a new race however many came since", async ({ ada, ben, phone }) => {
  const tableLink = await gather(ada, ben);
  const link = ada.page.url();
  for (const isLast of [false, true]) {
    await start(ada, ben);
    for (const player of [ada, ben]) await giveUp(player);
    if (!isLast) for (const player of [ada, ben]) await player.press("Rematch");
  }
  await ben.open(link);
  expect(await ben.standings()).toHaveLength(2);
  await expect(ben.page.getByText("This group has raced again since.")).toBeVisible();
  await ben.press("Rematch");
  await expect(ben.button("Ready")).toBeVisible();

  // The table's own link leads straight to its lobby, and the first race's says that one is open.
  const cy = await phone("Cy");
  await cy.open(link);
  await expect(cy.page.getByText(/wants a rematch|next race is open/)).toBeVisible();
  await expect(cy.button("Join the group")).toBeVisible();
  await cy.open(tableLink);
  await expect(cy.button("Ready")).toBeVisible();
});

test("the host removes a seat, watches, and starts with those who are ready", async ({ ada, ben, phone }) => {
  const [cy, dee] = [await phone("Cy"), await phone("Dee")];
  await gather(ada, ben, cy, dee);
  await ada.openSettings();
  await ada.press("Remove Dee");
  await ada.press("Remove?");
  await ada.press("Close");
  await expect(dee.page.getByText("The host took you out of the race")).toBeVisible();
  await dee.press("Join the race");
  await expect(dee.button("Ready")).toBeVisible();
  await ada.watch();
  await ben.press("Ready");
  await ben.press("Undo ready");
  await ben.press("Ready");
  await cy.press("Ready");
  await ada.press("Start now");

  await expect(ben.ownBoard).toBeVisible();
  await expect(ada.page.locator(".rival")).toHaveCount(2);
  await expect(dee.page.getByText("The race started before you were ready")).toBeVisible();
});

test("a second tab takes the seat, and the first can take it back", async ({ ada }) => {
  const link = await gather(ada);
  const newer = new Phone(await ada.page.context().newPage(), "Ada", "touch");
  await newer.page.goto(link);
  await ada.press("Play here");
  await expect(newer.page.getByRole("heading")).toHaveText("Open in another tab");
  await expect(ada.page.locator(".seats li")).toHaveCount(1);
});

test("two players press Rematch at once, race after race, and always meet at one new board", async ({ ada, ben }) => {
  await gather(ada, ben);
  const [boards, seeds] = [new Set(), new Set()];
  for (let race = 0; race < 3; race++) {
    const board = await start(ada, ben);
    expect(lowerBound(tilesOf(board))).toBeGreaterThanOrEqual(10);
    boards.add(board);
    await Promise.all([ada, ben].map(giveUp));
    seeds.add(await ada.page.locator(".seed").textContent());
    await ada.button("Rematch").tap({ trial: true });
    await Promise.all([ada, ben].map((player) => player.press("Rematch")));
    for (const player of [ada, ben]) await expect(player.page.locator(".seats li")).toHaveCount(2);
  }
  expect([boards.size, seeds.size]).toEqual([3, 3]);
});

test("somebody who finds the table full watches, is told why, and gets the next seat that is free", async ({ ada, ben }) => {
  const link = await gather(ada);
  await fillTable(ada, 39);
  await ben.open(link);
  await expect(ben.page.getByText("The race was full, so you are watching.")).toBeVisible();
  await expect(ben.page.getByText("You are 1st in line to play.")).toBeVisible();
  await expect(ben.button("Join the race")).toBeHidden();
  await ada.watch();
  await expect(ben.button("Ready")).toBeVisible();
});

test("a seat left in a chat's own browser shows as away, and the table starts without it", async ({ ada, ben, phone }) => {
  const inChat = await phone("Ben in a chat");
  await gather(ada, inChat, ben);
  await inChat.page.close();
  await expect(ada.page.locator(".seats li", { hasText: "in a chat" })).toContainText("Away");
  for (const player of [ada, ben]) await player.press("Ready");
  await ada.press("Start now");
  await expect(ben.page.locator(".lane:not(.own) .name")).toHaveText(["Ada"]);
});

test("a host who walks away holds the start for a minute, and the role passes on", async ({ ada, ben, phone }) => {
  test.slow();
  const cy = await phone("Cy");
  await gather(ada, ben, cy);
  await ada.page.close();
  await ben.press("Ready");
  await expect(ben.page.getByText("you, host")).toBeVisible({ timeout: 90_000 });
  await cy.press("Ready");
  await expect(ben.page.locator(".lane:not(.own) .name")).toHaveText(["Cy"]);
});

test("two players with one awkward name are told apart, and it stays text on every page", async ({ phone }) => {
  const name = "<b>سارة</b> 🧩 WWWWWWWWWWWWWWWWWWWWWWWW";
  const [one, two] = [await phone(name, { viewport: { width: 320, height: 568 } }), await phone(name)];
  await gather(one, two);
  const route = solve(await start(one, two));
  await giveUp(two);
  await one.finish(route);
  expect((await one.standings()).map((row) => row[1])).toEqual([name, `(2) ${name}`]);
  await one.expectToFit();
  for (const page of ["Replay", "Review"]) {
    await one.follow(page);
    await expect(one.page.locator(".story .name", { hasText: `(2) ${name}` }).first()).toBeVisible();
    await one.expectToFit();
  }
  await one.page.goto("/profile");
  await one.press("Show in public");
  await expect(one.page.locator(".shown-as")).toHaveText(name);
  await one.expectToFit();
  await one.page.goto("/leaderboard");
  await expect(one.page.locator(".own .name")).toHaveText(name);
  await one.expectToFit();
});
