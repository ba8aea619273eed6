// The course, the drills, and the review by stages.

import { solve, tilerace } from "./support/binary";
import { expect, gather, giveUp, start, test } from "./support/fixtures";
import { solves } from "./support/journal";
import type { Phone } from "./support/phone";
import { after, fewestHome, movesOf, shortest, tilesOf } from "./support/puzzle";
import { openBoard } from "./support/solo";

const TANGLED = "3 5 1/8 2 7/0 6 4";

/** Asks for the next move, and taps the tile that is named. */
async function takeAdvice(phone: Phone) {
  const [board, squares] = [await phone.board(), await phone.squares()];
  await phone.press("Next move");
  const cue = await phone.page.locator(".cue", { hasText: "Tap the" }).textContent();
  const { x, y } = squares[tilesOf(board).indexOf(Number(/\d+/.exec(cue!)![0]))];
  await phone.page.touchscreen.tap(x, y);
  await expect(phone.ownBoard).not.toHaveAttribute("data-board", board);
}

async function followTheCoach(phone: Phone) {
  while (!(await phone.page.locator(".finished").count())) await takeAdvice(phone);
}

test("help comes by degrees, a lesson outlasts a reload, and the course ends in a race", async ({ ada }) => {
  const { page } = ada;
  await page.goto("/lesson");
  await expect(page).toHaveURL(/learn\/1$/);
  await ada.play([..."LL"]);
  await ada.press("Next");
  await expect(page.locator(".reason")).toContainText("That is a run");
  await followTheCoach(ada);
  await page.goto("/learn");
  await expect(page.locator(".learn li")).toHaveText([/Done$/, /home$/, /two$/, /rows$/, /3×3$/, /4×4$/]);

  await ada.follow("Go on with lesson 2");
  const start = await ada.board();
  await expect(page.locator(".in-hand, .goes-to, .pointer")).toHaveCount(0);
  await ada.press("Which tile?");
  await expect(page.locator(".in-hand, .goes-to")).toHaveCount(2);
  await ada.press("Show step");
  await expect(ada.ownBoard).toHaveAttribute("data-board", /^1 /);
  await expect(ada.ownBoard).toHaveAttribute("data-board", start);
  await takeAdvice(ada);
  const reached = await ada.board();
  await page.reload();
  await expect(ada.ownBoard).toHaveAttribute("data-board", reached);
  await ada.expectToFit({ vertically: true });

  await page.goto("/learn/6");
  await ada.play(solve(await ada.board()));
  await ada.press("Race the computer");
  await ada.finish(solve(await ada.board()));
  expect((await ada.standings()).map((row) => row[1])).toEqual(["You", "Beginner Bot"]);
});

test("a review measures each stage, names one to try again, and You suggests its drill, which is in no list", async ({ ben }) => {
  const { page } = ben;
  const [row, rest] = JSON.parse(tilerace("coach", "--json", TANGLED)).stages.map(({ route }: { route: string }) => movesOf(route));
  await openBoard(ben, TANGLED);
  await ben.play([...row, ...rest]);
  await ben.follow("Review");
  await expect(page.locator(".stages")).toContainText(`You followed the method well: ${row.length + rest.length} moves`);

  await page.goBack();
  await ben.press("Restart");
  await ben.play([..."DU".repeat(15), ...row, ...rest]);
  await expect(page.locator(".headline")).toHaveText("Done!");
  await ben.follow("Review");
  const cells = (nth: number) => page.locator(".stages tbody tr").nth(nth).locator("td");
  const [target, restTarget] = [fewestHome(tilesOf(TANGLED), 0, 3), fewestHome(after(tilesOf(TANGLED), row), 3, 8)];
  await expect(cells(0)).toHaveText([`${row.length + 30}`, `${target}`, / s$/, / s$/]);
  await expect(cells(1)).toHaveText([`${rest.length}`, `${restTarget}`, / s$/, / s$/]);
  await expect(page.locator(".focus")).toContainText(`To work on: Row 1 It took ${row.length + 30} moves`);

  await ben.follow("Try this part again");
  await expect(ben.ownBoard).toHaveAttribute("data-board", TANGLED);
  await ben.play([...row]);
  await expect(page.locator(".count")).toHaveText(`${row.length} moves · shortest ${target}`);
  await ben.press("Show shortest");
  await expect(ben.ownBoard).not.toHaveAttribute("data-board", /^1 2 3/);
  await ben.press("Next position");
  await expect(page.locator(".count")).toHaveText(/^0 moves · shortest \d+$/);

  await page.goto("/you");
  await expect(solves(ben)).toHaveCount(2);
  await page.getByLabel("3×3").check();
  await expect(page.locator(".weakest")).toContainText("Row 1");
});

test("the coach finishes a board only once its race has ended for everybody", async ({ ada, ben }) => {
  await gather(ada, ben);
  await ada.set("Size", "3×3");
  await expect(ben.page.locator(".race-line")).toContainText("3×3");
  const route = shortest(tilesOf(await start(ada, ben)));
  await ben.play(route.slice(0, -4));
  const reached = await ben.board();
  await giveUp(ben);
  await expect(ben.page.getByText("coach")).toHaveCount(0);
  await ada.finish(route);
  await ada.standings();
  await expect(ada.page.getByText("coach")).toHaveCount(0);
  await ben.follow("Finish it with the coach");
  await expect(ben.ownBoard).toHaveAttribute("data-board", reached);
  await followTheCoach(ben);
  await expect(ben.page.locator(".reason")).toContainText("You finished it!");
  await ada.press("Rematch");
  await ben.follow("Ada wants a rematch.");
  await ben.standings();
});

test("a large board has the same Par on the device as on the server", async ({ ada }) => {
  const seed = "0123456789abcdef0123456789abcde1";
  const moves = solve(tilerace("deal", "--size", "6", "--seed", seed)).length;
  await ada.page.goto(`/b/6/full/${seed}`);
  await expect(ada.page.locator(".claim")).toHaveText(`Par ${moves}`);
});
