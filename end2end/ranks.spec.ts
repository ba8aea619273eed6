// The Ranks tab, and what the profile says of past races.

import AxeBuilder from "@axe-core/playwright";

import { solve } from "./support/binary";
import { expect, giveUp, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { call, dailyAttempt, madeUpRow, ratedRace } from "./support/ranks";

const MIDNIGHT = Date.UTC(2030, 1, 1);
const DAY = 86_400_000;
const at = (instant: number) => ["--pretend-now", `${instant}`, "--allowance-ms", "10000"];

test.use({ serving: { flags: at(MIDNIGHT - 600_000) } });

async function audit({ page }: Phone) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`))).toEqual([]);
}

const rows = (phone: Phone) => phone.page.locator(".ranking tbody tr");

test("a best time is judged, watched and raced under its public name, until its player is deleted", async ({ ada, ben, phone }) => {
  test.slow();
  const { race, board } = await ratedRace(ada, ben);
  const route = solve(board);
  await call(ada, "publish_name", { name: "<b>Countess" });
  const cy = await phone("Cy", { colorScheme: "dark", reducedMotion: "reduce" });
  await cy.page.goto("/");
  await cy.follow("Ranks");
  await cy.page.getByLabel("3×3").check();
  await expect(rows(cy).locator("th small")).toHaveText(["31 Jan 2030"]);
  await audit(cy);
  await cy.follow(`1.509 ${route.length} moves Fewest ${route.length}`);
  await expect(cy.page.getByRole("heading")).toHaveText("<b>Countess");
  await expect(cy.page.locator(".time")).toHaveText("1.50 s");
  await expect(cy.page.locator("[data-board]")).toHaveCount(0);
  await audit(cy);
  const link = cy.page.url();

  await cy.follow("Watch");
  await expect(cy.page.locator(".rival .name")).toHaveText([`Fewest ${route.length}`, "<b>Countess"]);
  await expect(cy.page.locator(".rival .board").last()).toHaveAttribute("data-board", board);
  await cy.press("Play");
  await expect(cy.page.locator(".rival .board.done")).toHaveCount(2);
  expect(await cy.page.locator("body").innerHTML()).not.toMatch(new RegExp(`${race}|\\bAda\\b|\\bBen\\b|your pace`));

  await cy.follow("Race this solve");
  await cy.press("Race this solve");
  expect(await cy.board()).toBe(board);
  await giveUp(cy);
  expect((await cy.standings())[0][1]).toContain("<b>Countess");
  await cy.follow("Try again");
  await expect(cy.page).toHaveURL(link);

  await call(ada, "delete_player", {});
  await cy.press("Race this solve");
  await expect(cy.page.getByRole("alert")).not.toBeEmpty();
  await cy.page.reload();
  await expect(cy.page.getByRole("heading")).toHaveText("That solve is not open");
});

test("a leaderboard says why this player is not on it, and keeps the choices between its pages", async ({ ada, ben, server }) => {
  await dailyAttempt(ben, 1_200);
  await ben.page.goto("/leaderboard/3/time");
  await expect(ben.page.locator(".empty")).toHaveText(/^Nobody is here yet\. You have no 3×3 full time from a rated race\. Dailies/);

  await ratedRace(ada, ben);
  await server.restart(at(MIDNIGHT));
  await ada.page.goto("/leaderboard/3/time");
  await expect(ada.page.locator(".own")).toContainText("You, 31 Jan 2030");
  await expect(ada.page.locator(".tag")).toBeHidden();
  await ada.page.getByText("How this works").tap();
  await expect(ada.page.locator(".tag")).toHaveText((await call(ada, "get_profile", {})).tag, { useInnerText: true });
  await expect(ada.page.locator(".tag")).toBeVisible();
  await ada.page.getByLabel("When").selectOption("Today");
  await expect(ada.page.locator(".empty")).toContainText("You have a time under All time, but none today.");
  await ada.page.getByLabel("When").selectOption("This week");
  await ada.follow("Ratings");
  await expect(ada.page).toHaveURL(/3\/full\/rating\/week$/);
  await expect(rows(ada).locator("b")).toHaveText(["New", "New"]);
  await audit(ada);
});

test("a rating that rests on enough races shows, and a time that is closed is no link", async ({ ada }) => {
  const top = [madeUpRow(1, 1_069, { day: 20_836, moves: 104, claim: { kind: "par", moves: 106 } })];
  await ada.page.route("**/api/get_ranks", (route) => route.fulfill({ json: { top } }));
  await ada.page.goto("/leaderboard/5/time");
  await expect(rows(ada).locator("td").last()).toHaveText("1.069 104 moves Par 106");
  await expect(rows(ada).locator(".fewest, a[href]")).toHaveCount(0);
  await ada.follow("Ratings");
  await expect(rows(ada).locator("b")).toHaveText("1069");
});

test("a past daily has its final ranking in the calendar, and practice changes nothing in it", async ({ ada, ben, server }) => {
  test.slow();
  const [board] = await Promise.all([dailyAttempt(ada, 1_509), dailyAttempt(ben, 1_200)]);
  await ada.page.goto("/dailies/3/2030-01-31");
  await expect(ada.page).toHaveURL(/\/daily\/3$/);
  await expect(ada.page.locator(".own-result")).toContainText("2nd so far1.50 s");
  await audit(ada);

  await server.restart(at(MIDNIGHT + 2 * DAY));
  await ada.page.reload();
  await ada.page.getByRole("link", { name: "Past boards" }).tap();
  await expect(ada.page.locator(".empty")).toContainText("There was no 3×3 board on 2 Feb 2030");
  await expect(ada.page.locator(".days button")).toHaveCount(0);
  await expect(ada.page.getByRole("link", { name: "3 Feb 2030, today" })).toHaveAttribute("href", "/daily/3");
  await expect(ada.button("The month after")).toBeDisabled();
  await ada.press("The month before");
  await expect(ada.button("31 Jan 2030, finished")).toHaveAttribute("aria-pressed", "true");
  await expect(ada.button("The month before")).toBeDisabled();
  await ada.page.reload();
  await expect(ada.page.getByRole("link", { name: "You came 2nd, in 1.50 s." })).toBeVisible();
  await expect(ada.page.locator(".claim")).toHaveText(`Fewest ${solve(board).length}`);
  await expect(rows(ada).locator("b")).toHaveText(["1.200", "1.509"]);
  await audit(ada);

  await ada.follow("Practise");
  expect(await ada.board()).toBe(board);
  await ada.play(solve(board));
  await expect(ada.page.locator(".solo.finished")).toBeVisible();
  await ada.page.goBack();
  await expect(rows(ada).locator("b")).toHaveText(["1.200", "1.509"]);
});

test("an attempt that runs over midnight can be gone back to, and ends in its own day's ranking", async ({ ada, server }) => {
  await server.restart(at(MIDNIGHT - 30_000));
  await call(ada, "play_daily", { size: 3 });
  await server.restart(at(MIDNIGHT + 1_000));
  await ada.page.goto("/daily/3");
  await ada.page.getByRole("link", { name: "Yesterday: Your attempt is under way." }).tap();
  await ada.follow("Your attempt is under way.");
  await ada.finish(solve(await ada.board()));
  await ada.follow("That day’s ranking");
  await expect(ada.page.getByRole("heading", { name: "31 Jan 2030" })).toBeVisible();
  await expect(ada.page.locator(".ranking .own")).toBeVisible();
  await ada.follow("Today’s board");
  await expect(ada.page.locator(".past-boards")).toContainText("Yesterday: You came 1st");
});

test("the profile's rows say their kind and a true place", async ({ ada, ben, phone }) => {
  test.slow();
  const cy = await phone("Cy");
  await Promise.all([dailyAttempt(ada, 1_509), dailyAttempt(ben, 1_200), dailyAttempt(cy, "gave_up")]);
  await dailyAttempt(ada, 1_000);
  await ratedRace(ada, ben);
  await ada.page.goto("/profile");
  await expect(ada.page.locator(".solves li")).toHaveText([
    /^3×3 with friends\s*1st of 2,/,
    /^3×3 daily board\s*Practice,/,
    /^3×3 daily board\s*2nd of 2,/,
  ]);
  await expect(ada.page.getByText("1138")).toHaveCount(2);
  await expect(ada.page.getByText("1138").filter({ visible: true })).toHaveCount(0);
  await ada.page.getByText("Your 3×3 rating shows after five races").tap();
  await expect(ada.page.getByText("So far it is 1138")).toBeVisible();
  await cy.page.goto("/profile");
  await expect(cy.page.locator(".solves li")).toHaveText([/^3×3 daily board\s*Not finished,/]);
});

test("a race against the computer is in the profile, which also sets the token", async ({ ada }) => {
  await ada.page.goto("/now/3/beginner");
  await ada.board();
  await giveUp(ada);
  const standings = await ada.standings();
  await ada.page.goto("/profile");
  await expect(ada.page.locator(".solves li")).toHaveText([/^3×3 against the computer\s*2nd of 2,/]);

  await ada.press("Change token");
  for (const animal of ["Fox", "Bee", "Owl"]) await ada.page.getByLabel(animal, { exact: true }).check();
  await expect.poll(async () => JSON.parse(await call(ada, "export_player", {})).token?.animal).toBe("owl");
  await ada.page.reload();
  await expect(ada.page.locator(".face .token")).toHaveAttribute("data-animal", "🦉");
  await ada.page.locator(".solves a").tap();
  await ada.follow("Result");
  expect(await ada.standings()).toEqual(standings);
});

test("the ranks fit every window, and text at twice its size", async ({ ada, ben, server }) => {
  test.slow();
  await ratedRace(ada, ben);
  await dailyAttempt(ada, 1_509);
  await call(ada, "publish_name", { name: "Wolfeschlegelsteinhausenbergerdorff" });
  await server.restart(at(MIDNIGHT));
  const { top } = await call(ada, "get_ranks", { board: { size: 3, shuffle: "full", by: "time", period: "all" } });
  const pages = { "/leaderboard/3/time": ".own", "/dailies/3": ".own", "/daily/3": ".past-boards", [`/best/${top[0].solve}`]: ".time", "/profile": ".solves li" };
  for (const [path, selector] of Object.entries(pages)) {
    await ada.page.goto(path);
    await ada.page.locator(selector).first().waitFor();
    for (const [width, height, text] of [[320, 568, 100], [568, 320, 100], [1920, 1080, 100], [320, 568, 200]]) {
      await ada.page.setViewportSize({ width, height });
      await ada.page.evaluate((text) => (document.documentElement.style.fontSize = `${text}%`), text);
      await test.step(`${path} at ${width}×${height}, ${text}%`, () => ada.expectToFit());
    }
  }
});
