// No game is lost, and none can be dodged.

import { solve } from "./support/binary";
import { expect, gather, giveUp, start, test } from "./support/fixtures";
import { DESK, halfPlay, solveAlone, solves, total } from "./support/journal";
import { Phone } from "./support/phone";
import { MIDDLE, choose, expectMoves, openBoard } from "./support/solo";

const HOUR = 3_600_000;

test("Back, another size, a friend's link and a second tab all leave a half-played game as it was", async ({ ben }) => {
  const { page } = ben;
  await page.goto("/solo/3/full");
  await ben.follow("Home");
  await ben.playAlone("3×3 easy");
  const reached = await halfPlay(ben);
  await page.goBack();
  await page.goBack();
  await expectMoves(ben, 0);
  await page.goto("/solo/4/quick");
  await expectMoves(ben, 0);

  // New deals a fresh board of the same kind, and "Play on" goes back to the one that is half-played.
  await openBoard(ben, "1 2 3/4 5 6/0 7 8");
  await ben.press("New");
  await expect(page).toHaveURL(/solo\/3\/quick$/);
  await expectMoves(ben, 0);
  await openBoard(ben, "1 2 3/4 5 6/0 7 8");
  await solveAlone(ben);
  await ben.follow("Review");
  await ben.follow("Play on");
  await expect(ben.ownBoard).toHaveAttribute("data-board", reached);

  const tab = new Phone(await page.context().newPage(), "Tab", "keys");
  await tab.page.goto("/solo/3/full");
  await solveAlone(tab);
  await tab.page.goto("/solo/3/quick");
  await expect(tab.ownBoard).toHaveAttribute("data-board", reached);
  const time = await solveAlone(tab);
  await expect(page.locator(".finished .clock")).toHaveText(time);
  await page.goto("/statistics");
  await expect(total(ben, "Finished")).toHaveText("1 of 1");
  await expect(solves(ben)).toHaveText([/3×3 full, alone/, /3×3, alone.*Practice/, /3×3 easy, alone/]);
});

test("Back finds the very game that a page showed, and a deletion ends it in every tab", async ({ ben }) => {
  const { page } = ben;
  await page.goto("/solo/3/quick");
  const first = await halfPlay(ben);
  await openBoard(ben, "1 2 3/4 5 6/0 7 8");
  await ben.press("New");
  await halfPlay(ben, 2);
  await page.goBack();
  await page.goBack();
  await expect(ben.ownBoard).toHaveAttribute("data-board", first);
  await page.reload();
  await expect(ben.ownBoard).toHaveAttribute("data-board", first);

  const tab = new Phone(await page.context().newPage(), "Tab", "keys");
  await tab.page.goto("/you");
  await tab.press("Delete my data");
  await tab.page.getByRole("button", { name: "Delete for good?" }).click();
  await expectMoves(ben, 0);
});

test("a game that is left for nine hours, on show or not, is not finished and has no time", async ({ ben }) => {
  await ben.page.clock.install();
  await ben.page.goto("/solo/3/full");
  await halfPlay(ben);
  await ben.follow("Home");
  await ben.playAlone("3×3 easy");
  await halfPlay(ben, 5);
  await ben.page.clock.fastForward(9 * HOUR);
  await ben.page.locator(".paused").getByRole("button", { name: "Resume" }).press("Enter");
  expect(await solveAlone(ben)).toMatch(/^\d+\.\d+$/);
  await ben.follow("Home");
  await ben.follow("You");
  await ben.page.getByText("All figures").click();
  await expect(total(ben, "Finished")).toHaveText("0 of 1");
  await ben.page.getByLabel("Full").check();
  await expect(total(ben, "Finished")).toHaveText("0 of 1");
});

test("a finish outlasts a reload, and its review has an address of its own", async ({ ben }) => {
  await ben.page.goto("/solo/3/full");
  await solveAlone(ben);
  await ben.follow("Review");
  await ben.follow("Play on");
  const moves = solve(await ben.board()).length;
  const time = await solveAlone(ben);
  await ben.page.reload();
  await expect(ben.page.locator(".finished .clock")).toHaveText(time);
  const review = (await ben.page.getByRole("link", { name: "Review" }).getAttribute("href"))!;

  const tab = await ben.page.context().newPage();
  await tab.goto(review);
  await expect(tab.locator("h1")).toHaveText("Review");
  await tab.goto(review.replace("/review", ""));
  await expect(tab.locator("h1")).toHaveText(`${time.slice(0, -1)} s`);
  await expect(tab.locator(".effort")).toContainText(`${moves} moves`);
  await tab.goto("/solve/34679CDFGHJKMNPRTV");
  await expect(tab.locator("h1")).toHaveText("No such solve here");
});

test("a board that is pasted again starts again, and the first try is kept", async ({ ben }) => {
  for (let round = 0; round < 2; round++) {
    await ben.page.goto("/paste");
    await ben.page.getByLabel("Board").fill(MIDDLE);
    await ben.press("Play it");
    await expect(ben.ownBoard).toHaveAttribute("data-board", MIDDLE);
    await expect(ben.page.locator(".clock")).toHaveText("0:00.0");
    await ben.play(["U"]);
    await expectMoves(ben, 1);
  }
  await ben.page.goto("/you");
  await expect(solves(ben)).toHaveText([/Not over yet/, /Practice/]);
  await solves(ben).first().click();
  await expectMoves(ben, 1);
});

test("a race is in the list with its own replay and challenge, and a daily board stays sealed", async ({ ada, ben }) => {
  await gather(ada, ben);
  await ada.set("Size", "3×3");
  await expect(ben.page.locator(".race-line")).toContainText("3×3");
  await ada.finish(solve(await start(ada, ben)));
  await giveUp(ben);
  await ada.standings();
  await ada.page.goto("/daily/3");
  await ada.press("Play today’s board");
  await ada.finish(solve(await ada.board()));
  await ada.standings();

  await ada.page.goto("/you");
  await expect(solves(ada)).toHaveText([/3×3 daily board/, /3×3 with friends.*1st of 2/]);
  await solves(ada).first().click();
  await expect(ada.page.getByText("This board may still be in a race")).toBeVisible();
  await expect(ada.page.locator(".board")).toHaveCount(0);
  await ada.page.goto(`${ada.page.url()}/replay`);
  await expect(ada.page.getByText("This board may still be in a race")).toBeVisible();

  await ada.page.goto("/you");
  await solves(ada).last().click();
  await ada.press("Challenge a friend");
  await expect(ada.page.locator(".sent-text")).toContainText("/g/");
  await ada.closeSheet();
  await ada.page.route("**/api/**", (route) => route.abort());
  await ada.follow("Replay");
  await expect(ada.page.locator(".rival .name")).toHaveText([/Fewest/, "You"]);
});

test("at a desk, a session's solves stand beside the board with their averages and bests", async ({ phone }) => {
  const desk = await phone("Desk", DESK);
  const { page } = desk;
  const rows = page.locator(".session tbody tr");
  const column = (nth: number) => rows.locator(`td:nth-of-type(${nth})`);
  await page.goto("/solo/3/quick");
  const times: number[] = [];
  for (let nth = 1; nth <= 6; nth++) {
    times.push(Math.round(1000 * Number(await solveAlone(desk))));
    await expect(rows).toHaveCount(nth);
    await page.keyboard.press("Space");
    await expectMoves(desk, 0);
  }
  const shown = (ms: number) => (Math.floor(ms) / 1000).toFixed(3);
  const average = (five: number[]) => shown(five.toSorted((a, b) => a - b).slice(1, 4).reduce((a, b) => a + b) / 3);
  const marked = times.map((time, nth) => shown(time) + (nth > 0 && time < Math.min(...times.slice(0, nth)) ? " new best" : ""));
  await expect(column(1)).toHaveText(marked.toReversed());
  await expect(column(2)).toContainText([average(times.slice(1)), average(times.slice(0, 5)), "–"]);
  await desk.expectToFit({ vertically: true });

  await column(1).first().getByRole("link").click();
  await desk.press("Strike from my statistics");
  await page.goBack();
  await expect(rows.first()).toHaveClass("struck");
  await expect(column(2).first()).toHaveText("–");

  await halfPlay(desk);
  await page.getByRole("button", { name: "New session" }).click();
  await expect(rows).toHaveCount(0);
  await solveAlone(desk);
  await page.reload();
  await expect(rows).toHaveCount(1);
  await page.getByLabel("Session").selectOption({ index: 1 });
  await expect(rows).toHaveCount(6);
  await page.keyboard.press("Space");
  await expectMoves(desk, 0);
});

test("the board takes the size that is set, and Ctrl suspends sliding on hover", async ({ phone }) => {
  const desk = await phone("Desk", DESK);
  await openBoard(desk, MIDDLE);
  const whole = (await desk.ownBoard.boundingBox())!.width;
  await choose(desk, ["Board size", "55%"], ["Mouse", "Hover"]);
  await openBoard(desk, MIDDLE);
  expect((await desk.ownBoard.boundingBox())!.width).toBeCloseTo(0.55 * whole, 0);
  const squares = await desk.squares();
  await desk.page.keyboard.down("Control");
  await desk.page.mouse.move(squares[6].x, squares[6].y);
  await desk.page.keyboard.up("Control");
  await desk.page.mouse.move(squares[6].x + 2, squares[6].y);
  await desk.page.mouse.move(squares[9].x, squares[9].y);
  await expectMoves(desk, 1);
  await expect(desk.ownBoard).toHaveAttribute("data-board", "1 2 3 4/5 6 7 8/9 0 10 12/13 14 11 15");
});

for (const [state, spoil] of Object.entries({
  missing: "Object.defineProperty(window, 'indexedDB', { value: undefined })",
  full: "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }",
})) {
  test(`a store that is ${state} is said so, play goes on, and the solve is filed once it can be`, async ({ ben }) => {
    await ben.page.addInitScript(spoil);
    await ben.page.goto("/solo/3/quick");
    await solveAlone(ben);
    await expect(ben.page.getByText("Storage is full or blocked")).toBeVisible();
    await ben.follow("Review");
    await expect(ben.page.locator("h1")).toHaveText("Review");

    const mended = await ben.page.context().newPage();
    await mended.addInitScript("navigator.storage.persist = async () => (window.isAsked = true)");
    await mended.goto("/you");
    await expect(mended.locator(".solves li")).toHaveCount(1);
    await expect.poll(() => mended.evaluate(() => Object.keys(localStorage).join())).not.toContain("unfiled");
    expect(await mended.evaluate("window.isAsked")).toBe(true);
    await expect(mended.getByText("Storage is full or blocked")).toHaveCount(0);
  });
}

test.describe(() => {
  test.use({ serving: { flags: [] } });

  test("in Los Angeles, two mornings and an evening are a streak of three", async ({ phone, server }) => {
    const ada = await phone("Ada", { timezoneId: "America/Los_Angeles" });
    for (const instant of ["2027-01-18T08:00-08:00", "2027-01-19T08:00-08:00", "2027-01-20T19:00-08:00"]) {
      await server.restart([`--pretend-now=${Date.parse(instant)}`]);
      await ada.page.goto("/daily/3");
      await ada.press("Play today’s board");
      await ada.finish(solve(await ada.board()));
      await expect(ada.page.locator(".saving:not(.unsaved)")).toBeAttached();
    }
    for (const path of ["/", "/daily/3", "/you"]) {
      await ada.page.goto(path);
      await expect(ada.page.getByText(/3.day/)).toBeVisible();
    }
  });
});
