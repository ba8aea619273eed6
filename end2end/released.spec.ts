// What a released app left in a browser must open whole in today's app.
//
// `fixtures/storage-1.json` holds every key that the release wrote while one player used it, the date, and what its
// screens showed then. `fixtures/statistics-1.csv` is what it exported. Add to these files, and never change them.

import { readFileSync } from "node:fs";

import { solve } from "./support/binary";
import { test as base, expect } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { tilesOf } from "./support/puzzle";
import { checkRace } from "./support/results";
import { expectMoves } from "./support/solo";

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const { date, localStorage: stored, shown } = JSON.parse(fixture("storage-1.json"));

const boardPath = (board: string) => `/b/${board.replace(/[ /]/g, "-")}`;
const rivals = (phone: Phone) => phone.page.locator(".lane:not(.own) .name");
const LEVELS = ["Beginner", "Casual", "Steady", "Fast", "Expert"];
/** The release showed a computer by its level's number. */
const renamed = (text: string) => text.replace(/^Computer (\d)$/, (_, level) => `${LEVELS[level - 1]} Bot`);

/** The player comes back a moment later, to an app that has been updated. */
const test = base.extend<{ returning: Phone }>({
  returning: async ({ phone, url }, use) => {
    const localStorage = Object.entries<string>(stored).map(([name, value]) => ({ name, value }));
    const returning = await phone("Ada", { storageState: { cookies: [], origins: [{ origin: url, localStorage }] } });
    await returning.page.clock.setSystemTime(date);
    await use(returning);
  },
});

test("the player's name is at the next table", async ({ returning }) => {
  await returning.page.goto("/");
  await returning.press("Race your friends");
  await expect(returning.page.getByLabel("Your name")).toHaveValue("Ada");
});

test("every setting is as it was chosen", async ({ returning }) => {
  await returning.page.goto("/settings");
  for (const [name, choice] of Object.entries({
    Theme: "Dark",
    Colours: "By fringe",
    Glide: "Slow",
    Sound: "Off",
    Vibration: "Off",
    Touch: "Swipe first",
    Mouse: "Hover",
    "Arrows move": "The tile",
  })) {
    await expect(returning.page.getByRole("radiogroup", { name }).getByLabel(choice)).toBeChecked();
  }
  for (const key of ["Up: I", "Down: S", "Left: A", "Right: D"]) await expect(returning.button(key)).toBeVisible();
});

test("a paused game goes on from its position, its moves and its clock", async ({ returning }) => {
  const { page } = returning;
  await page.goto("/");
  await returning.playAlone("4×4 full go on");
  await expect(page.locator(".clock")).toHaveText(shown.game.clock);
  await expect(page.locator(".claim")).toHaveText(shown.game.claim);
  await page.locator(".paused").getByRole("button", { name: "Resume" }).tap();
  await expect(returning.ownBoard).toHaveAttribute("data-board", shown.game.position);
  await expectMoves(returning, shown.game.moves);
});

test("a game from a link goes on", async ({ returning }) => {
  await returning.page.goto(boardPath(shown.knownGame.board));
  await expect(returning.ownBoard).toHaveAttribute("data-board", shown.knownGame.position);
  await expectMoves(returning, shown.knownGame.moves);
});

test("the game that was under review is reviewed alike", async ({ returning }) => {
  await returning.page.goto("/solo/review");
  // The words have changed, and the figure has not.
  await expect(returning.page.locator(".lost")).toContainText(/\d+ moves/.exec(shown.reviewed.verdict)![0]);
  const chosen = returning.page.getByRole("region", { name: "The chosen position" });
  await expect(chosen.getByRole("img", { name: shown.reviewed.position })).toBeVisible();
});

test("the statistics show the same figures, and export the same columns", async ({ returning }) => {
  const { page } = returning;
  await page.goto("/statistics");
  await page.getByLabel("3×3").check();
  await page.getByLabel("Easy").check();
  await expect(page.getByRole("row", { name: "Time" }).getByRole("cell")).toHaveText(shown.statistics.times);
  await expect(page.locator(".totals dd")).toHaveText(shown.statistics.totals);

  const downloading = page.waitForEvent("download");
  await returning.press("Export as CSV");
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("tilerace-3x3-quick.csv");
  expect(readFileSync(await download.path(), "utf8")).toBe(fixture("statistics-1.csv").replaceAll("\r\n", ",,\r\n").replace("seed,,", "seed,route,session"));
});

test("its attempts come in once and offer no replay, and an old tab that is still open loses nothing", async ({ returning }) => {
  const { page } = returning;
  const key = "tilerace.attempts.3.quick.1";
  const attempts = stored[key].trim().split("\n").length;
  const alone = page.locator(".solves li", { hasText: "3×3 easy, alone" });
  await page.goto("/you");
  await expect(alone).toHaveCount(attempts);
  await expect(page.locator(".solves li", { hasText: "against the computer" })).not.toHaveCount(0);

  const oldTab = await page.context().newPage();
  await oldTab.goto("/icon.svg");
  const line = JSON.stringify({ at: new Date(date).getTime() + 1, seed: "7".repeat(32), time_ms: 4_321, moves: 30, claim: 20 });
  await oldTab.evaluate(([key, line]) => localStorage.setItem(key, `${localStorage.getItem(key)}${line}\n`), [key, line]);
  await expect(alone).toHaveCount(attempts + 1);
  await page.reload();
  await expect(alone).toHaveCount(attempts + 1);
  await alone.first().click();
  await expect(page.locator("h1")).toHaveText("4.32 s");
  await expect(page.getByText("it has no replay")).toBeVisible();
  for (const own of [key, "tilerace.game.1"]) expect(await page.evaluate((key) => localStorage.getItem(key), own)).toContain(stored[own]);
});

test("a race with a friend goes on from this device's own copy while the server is away", async ({ returning }) => {
  const { page } = returning;
  await page.route("**/api/**", (request) => request.abort());
  await page.routeWebSocket("**/socket/**", (socket) => socket.close());
  await page.goto(shown.race.path);
  await expect(returning.ownBoard).toHaveAttribute("data-board", shown.race.position);
  await expectMoves(returning, shown.race.moves);
  await expect(rivals(returning)).toHaveText(shown.race.rivals);
});

test("a finished race against a pacer has its result, and the hash that was seen before it", async ({ returning }) => {
  const { page } = returning;
  await page.goto(shown.endedLocalRace.path);
  expect(await returning.standings()).toEqual(shown.endedLocalRace.standings.map((row: string[]) => row.map(renamed)));
  await expect(page.locator(".seed")).toHaveText(shown.endedLocalRace.seed);
  await checkRace(returning);
  await expect(page.getByText("This race checks out.")).toBeVisible();
  await expect(page.getByText("gives the hash that your lobby showed")).toBeVisible();
});

test("an unfinished race against a pacer can be played to its end", async ({ returning }) => {
  await returning.page.goto(shown.runningLocalRace.path);
  await expect(returning.ownBoard).toHaveAttribute("data-board", shown.runningLocalRace.board);
  await expect(rivals(returning)).toHaveText(shown.runningLocalRace.rivals.map(renamed));
  await returning.finish(solve(shown.runningLocalRace.board));
  expect((await returning.standings()).map((row) => row[1])).toContain("Ada");
});

test("Race now still suits the player", async ({ returning }) => {
  await returning.page.goto("/now");
  expect(tilesOf(await returning.board())).toHaveLength(shown.raceNow.side ** 2);
  await expect(rivals(returning)).toHaveText(shown.raceNow.rivals.map(renamed));
});

test("the daily board that was played stays sealed", async ({ returning }) => {
  await returning.page.goto(boardPath(shown.dailyBoard));
  await expect(returning.page.getByRole("heading")).toHaveText("Sealed until midnight UTC");
});
