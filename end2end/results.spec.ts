// What is left of a race: its page, its story, its record, and its players' ratings.

import { readFileSync } from "node:fs";

import { solve, tilerace } from "./support/binary";
import { configure, expect, gather, giveUp, start, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { after, lowerBound, movesOf, opposite, shortest, tilesOf } from "./support/puzzle";
import { madeUpRow } from "./support/ranks";
import { checkRace, savedRatings } from "./support/results";
import { MIDDLE, openBoard } from "./support/solo";

/** Ben starts well and stops. Ada goes two moves back on her way, and finishes. */
async function race(ada: Phone, ben: Phone, size = 3) {
  await gather(ada, ben);
  await configure(ada, { size });
  await expect(ben.page.getByLabel("Size")).toHaveValue(`${size}×${size}`);
  const board = await start(ada, ben);
  const best = solve(board);
  const played = [...best.slice(0, 5), opposite[best[4]], opposite[best[3]], ...best.slice(3)];
  await ben.play(best.slice(0, 6));
  await giveUp(ben);
  await ada.finish(played);
  await ada.standings();
  return { board, best, played };
}

async function downloaded(phone: Phone, text: string) {
  const download = phone.page.waitForEvent("download");
  await phone.page.getByText(text, { exact: true }).tap();
  return (await download).path();
}

/** The distances that a line of the chart passes through, read back from its drawing. */
async function charted(phone: Phone, line: number) {
  const top = Number(await phone.page.locator(".progress small").first().textContent());
  const path = await phone.page.locator(`.progress [data-line="${line}"] .way`).getAttribute("d");
  return [...path!.matchAll(/(?:M0 |V)(\d+)/g)].map(([, y]) => Math.round(((150 - Number(y)) * top) / 150));
}

const along = (board: string, moves: string[]) => [0, ...moves].map((_, made) => after(tilesOf(board), moves.slice(0, made)));

test.describe("on a server of its own", () => {
  test.use({ serving: { flags: [] } });

  test("after a restart the result, the replay, the ratings and the leaderboard are whole", async ({ ada, ben, phone, server }) => {
    const { board, best, played } = await race(ada, ben);
    expect(await savedRatings(ada)).toEqual([1138, 927]);
    const [standings, link, cy] = [await ada.standings(), ada.page.url(), await phone("Cy")];
    await server.restart();

    await cy.page.goto(link);
    expect(await cy.standings()).toEqual(standings);
    expect(await savedRatings(cy)).toEqual([1138, 927]);
    await cy.follow("Replay");
    await expect(cy.page.locator(".rival .name")).toHaveText([`Fewest ${best.length}`, "Ada", "Ben"]);
    await cy.page.getByText("4×", { exact: true }).tap();
    await cy.press("Play");
    await expect(cy.page.locator(".rival small")).toHaveText([`✓ ${best.length} moves`, `✓ ${played.length} moves`, "6 moves"]);
    await expect(cy.page.locator(".clock")).toHaveText(standings[0][2]);
    expect(tilesOf((await cy.page.locator(".rival .board").nth(2).getAttribute("data-board"))!)).toEqual(after(tilesOf(board), best.slice(0, 6)));

    await ben.page.goto("/leaderboard/3/full/rating/all");
    await expect(ben.page.locator(".ranking td")).toHaveText(["1", "New", "2", "New"]);
    await expect(ben.page.locator(".ranking .own .rank")).toHaveText("2");
    await expect(ben.page.locator(".ranking")).not.toContainText(/Ada|Ben/);
    await expect(ben.page.getByText("Nothing stops a solver")).toBeVisible();
    await ben.follow("Times");
    await ben.page.getByLabel("When").selectOption("Today");
    await ben.page.reload();
    await expect(ben.page.locator(".ranking :is(.rank, b)")).toHaveText(["1", standings[0][2]]);
    await ada.page.goto("/profile");
    await expect(ada.page.locator(".rating")).toContainText(/3×3 rating.*So far it is 1138/);
    await expect(ada.page.locator(".bests")).toHaveText(`3×3 full${standings[0][2]}`);
    await ada.page.getByRole("link", { name: "1st of 2" }).tap();
    await ada.follow("Result");
    expect(await ada.standings()).toEqual(standings);
  });

  test("while the disk is full the race ends as not saved yet, and is saved when there is room", async ({ ada, ben, server }) => {
    test.skip(process.platform !== "linux", "A FULL DISK IS NOT TESTED: it needs Linux's prlimit");
    server.setDiskFull(true);
    await race(ada, ben);
    await expect(ben.page.locator(".saving")).toContainText("not saved yet");
    server.setDiskFull(false);
    expect(await savedRatings(ben)).toEqual([1138, 927]);
  });
});

test("a replay steps and scrubs on one clock, and its boards and routes copy out", async ({ ben, phone }) => {
  const ada = await phone("Ada", { permissions: ["clipboard-read", "clipboard-write"] });
  const { board, played } = await race(ada, ben);
  const { seats } = await (await ada.call("get_record", {})).json();
  await ada.follow("Replay");
  const copy = async (what: string) => {
    await ada.button(what).nth(1).tap();
    await ada.button("Copied").waitFor();
    await ada.button("Copied").waitFor({ state: "detached" });
    return ada.page.evaluate(() => navigator.clipboard.readText());
  };
  expect([await copy("Copy board"), movesOf(await copy("Copy route"))]).toEqual([board, played]);

  const own = ada.page.locator(".rival .board").nth(1);
  const last = seats[0].times.at(-1);
  await ada.page.getByLabel("Time").fill(`${last - 1}`);
  const made = seats[0].times.filter((time: number) => time < last).length;
  await expect(own).toHaveAttribute("data-board", new RegExp(`^${after(tilesOf(board), played.slice(0, made)).join(".")}$`));
  await ada.press("Step on");
  await expect(own).toHaveAttribute("data-board", "1 2 3/4 5 6/7 8 0");
  await ada.press("Step back");
  await expect(ada.page.locator(".rival small").nth(1)).toHaveText(`${made} moves`);
  await ben.press("Rematch");
  await ada.follow("Ben wants a rematch.");
  await ada.standings();
});

test("the review charts true distances, the lead and the losses, and a tap shows a better move", async ({ ada, ben }) => {
  const { board, best, played } = await race(ada, ben);
  await ben.follow("Review");
  await expect(ben.page.locator(".lost")).toHaveText("You lost no moves.");
  await expect(ben.page.locator(".leads")).toHaveText("The lead changed once:");
  const positions = along(board, played);
  expect(await charted(ben, 0)).toEqual(positions.map((tiles) => shortest(tiles).length));
  expect(await charted(ben, 1)).toEqual(best.slice(0, 7).map((_, made) => best.length - made));

  const mark = ben.page.locator('[data-line="0"] .marks');
  const { x, y, width, height } = (await mark.boundingBox())!;
  await ben.page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(ben.page.locator(".moment")).toContainText(/Ada.’s move 6, at .*and 1 more the wrong way, which lost 4 moves/);
  expect(tilesOf((await ben.page.locator(".moment .board").getAttribute("data-board"))!)).toEqual(positions[5]);
  const way = (await ben.page.locator(".moment .pointer").getAttribute("data-way"))!;
  expect(shortest(after(positions[5], [way[0].toUpperCase()]))).toHaveLength(best.length - 6);
  await expect(ben.page.locator(".better")).toHaveText(new RegExp(`^Better: slide tile \\d ${way}\\.$`));
  const firstRow = positions.findIndex((tiles) => tiles.slice(0, 3).join() === "1,2,3");
  await expect(ben.page.locator(".splits tbody tr").first().locator("small")).toHaveText([new RegExp(`^${firstRow} move`), `${played.length} moves`]);
});

test("above 4×4 the review is labelled a bound", async ({ ada, ben }) => {
  const { board, played } = await race(ada, ben, 5);
  await ada.follow("Review");
  await expect(ada.page.locator(".lost")).toHaveText("4 moves only led back to where they began:");
  await expect(ada.page.locator(".progress")).toContainText("Moves from done, at least");
  await expect(ada.page.locator(".moment")).toContainText(/At least \d+ from done.*was back here after 4 moves/);
  expect(await charted(ada, 0)).toEqual(along(board, played).map(lowerBound));
});

test("a game alone has the same review and replay, with no server", async ({ ada }) => {
  await openBoard(ada, MIDDLE);
  await expect(ada.page.locator(".claim")).toHaveText("Fewest 4");
  await ada.page.context().setOffline(true);
  await ada.play([..."DUULUL"]);
  await ada.follow("Review");
  await expect(ada.page.locator(".lost")).toHaveText(/would save 2 moves/);
  await expect(ada.page.locator(".better")).toHaveText("Better: slide tile 6 up.");
  expect(await charted(ada, 0)).toEqual([4, 5, 4, 3, 2, 1, 0]);
  await ada.follow("Replay");
  await expect(ada.page.locator(".rival small")).toHaveText(["0 moves", "0 moves"]);
});

test("Back from a review finds the finished game, and Play on deals the next", async ({ ben }) => {
  for (const path of ["/b/1-2-3-4-5-6-0-7-8", "/solo/3/quick"]) {
    await ben.page.goto(path);
    await ben.play(shortest(tilesOf(await ben.board())));
    await ben.follow("Review");
    await ben.page.goBack();
    await expect(ben.page.locator(".headline")).toContainText("Perfect!");
  }
  await ben.follow("Review");
  await ben.follow("Play on");
  await expect(ben.page.locator(".moves")).toHaveText("0 moves");
});

test("a race checks out in the browser, its record verifies, and a false one is caught", async ({ ada, ben }) => {
  await race(ada, ben, 4);
  await checkRace(ada);
  await expect(ada.page.locator(".check")).toContainText(/checks out.*the hash that your lobby showed.*proven again/);
  expect(tilerace("verify", "--tables", "small", await downloaded(ada, "Download record"))).toContain("The record holds");

  // A server that deals another board than it sealed can make all agree, but for the hash that was seen.
  await ben.page.evaluate(() => (localStorage["tilerace.seals.1"] = localStorage["tilerace.seals.1"].replace(/[0-9a-f]{64}/, "0".repeat(64))));
  await checkRace(ben);
  await expect(ben.page.locator(".check")).toContainText("does not check out!The seed does not give the hash that your lobby showed.");
  await ada.page.route("**/api/get_record", async (route) => {
    const json = await (await route.fetch()).json();
    json.seats[1].place = 1;
    await route.fulfill({ json });
  });
  await ada.press("Check this race");
  await expect(ada.page.locator(".check")).toContainText(/does not check out!.*is given place 1/);
});

test("a player moves to another device by a code, and there downloads and deletes their data", async ({ ada, ben, phone }) => {
  const { played } = await race(ada, ben);
  await ada.page.goto("/profile");
  await ada.press("Get a code");
  const [code, tablet] = [(await ada.page.locator(".carrying .code").textContent())!, await phone("Tablet")];
  await tablet.page.goto("/");
  await tablet.press("Have a code?");
  await tablet.page.getByLabel("Race code").fill(code.toLowerCase());
  await tablet.press("Join");
  await tablet.press("Use code");
  await expect(tablet.page.locator(".rating")).toContainText(/3×3 rating.*So far it is 1138/);

  const { server } = JSON.parse(readFileSync(await downloaded(tablet, "Download"), "utf8"));
  expect(movesOf(server.races[0].seat.route)).toEqual(played);
  await tablet.press("Delete my data");
  await tablet.press("Delete for good?");
  await expect(tablet.page.getByText("Nothing yet. Every game")).toBeVisible();
  await expect(ben.page.locator(".standings .name")).toHaveText(["a former player", "Ben"]);

  await ben.page.goto(`/carry/${code}`);
  await expect(ben.page.getByText("This device has races of its own")).toBeVisible();
  await ben.press("Use code");
  await expect(ben.page.getByRole("alert")).toContainText("wrong, used or out of date");
});

test("a player's own row is in view however far down it is", async ({ ada }) => {
  const row = (rank: number) => madeUpRow(rank, 3_000 - rank);
  const top = Array.from({ length: 50 }, (_, nth) => row(nth + 1));
  for (const own of [row(40), row(1_080)]) {
    await ada.page.route("**/api/get_ranks", (route) => route.fulfill({ json: { top, own } }));
    await ada.page.goto("/leaderboard");
    await expect(ada.page.locator(".own")).toContainText(own.row.name);
    await expect(ada.page.locator(".own")).toBeInViewport({ ratio: 0.9 });
    await expect(ada.page.getByText("Player 39", { exact: true })).not.toBeInViewport();
  }
});
