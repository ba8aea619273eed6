import { expect, test } from "./support/fixtures";
import { download, total } from "./support/journal";
import type { Phone } from "./support/phone";
import { movesOf, shortest, tilesOf } from "./support/puzzle";
import { MIDDLE, expectMoves, openBoard } from "./support/solo";

const row = (phone: Phone, name: string) => phone.page.getByRole("row", { name }).getByRole("cell");

/** Plays the board on show, or its first moves, and does `midway` after the first. */
async function attempt(phone: Phone, { moves = Infinity, midway = [] as string[] } = {}) {
  await expectMoves(phone, 0);
  const route = shortest(tilesOf(await phone.board())).slice(0, moves);
  await expect(phone.page.locator(".fewest")).toBeVisible();
  await phone.play(route.slice(0, 1));
  for (const name of midway) await phone.pressKeyOn(phone.page.locator(".controls").getByRole("button", { name }));
  await phone.play(route.slice(1));
  return route.length;
}

test("only a first, unaided, unpaused attempt counts, and one that is dropped, aided or paused is not finished", async ({ ben }) => {
  await ben.page.goto("/solo/3/quick");
  const board = await ben.board();
  const moves = await attempt(ben);
  const time = (await ben.page.locator(".finished .clock").textContent())!;
  await ben.press("Restart");
  await attempt(ben);
  await ben.press("New");
  for (const how of [{ midway: ["Hint"] }, { midway: ["Pause", "Resume"] }, { midway: ["Show me", "Stop"] }, { moves: 2 }]) {
    await ben.press("New");
    await attempt(ben, how);
  }
  await ben.press("New");
  // This one stays in hand, and so is no attempt yet.
  await attempt(ben, { moves: 3 });
  await ben.page.goto("/solo/3/full");
  await expectMoves(ben, 0);
  await openBoard(ben, board);
  await attempt(ben);

  await ben.page.goto("/statistics");
  await expect(total(ben, "Finished")).toHaveText("1 of 5");
  await expect(row(ben, "Time")).toHaveText(["DNF", time]);
  const rows = (await download(ben, "Export as CSV")).trim().split("\r\n").map((line) => line.split(","));
  expect(rows.map((cells) => cells[3])).toEqual(["finished", "true", "false", "false", "false", "false"]);
  expect(movesOf(rows[1][10])).toEqual(shortest(tilesOf(board)));
  expect(rows[1].slice(1, 9)).toEqual(["3", "quick", "true", `${Number(time.replace(".", ""))}`, `${moves}`, `${moves}`, "", board]);
  expect(Math.abs(Date.parse(rows[1][0]) - Date.now())).toBeLessThan(600_000);
});

test("the figures agree with a second reckoning", async ({ ada }) => {
  const attempts = Array.from({ length: 130 }, (_, n) => ({
    at: 1_800_000_000_000 + n,
    seed: `${n}`.padStart(32, "0"),
    time_ms: n % 37 === 5 ? null : 9_000 + ((n * 7_919) % 30_011),
    moves: 60 + ((n * 31) % 47),
    claim: 30 + (n % 7),
  }));
  await ada.page.goto("/icon.svg");
  const stored = attempts.map((attempt) => `${JSON.stringify(attempt)}\n`).join("") + "a line from some later release\n";
  await ada.page.evaluate((stored) => localStorage.setItem("tilerace.attempts.4.quick.1", stored), stored);
  await ada.page.goto("/statistics");

  const sum = (values: number[]) => values.reduce((sum, value) => sum + value, 0);
  const cut = (value: number, digits: number) => (Math.floor(value) / 10 ** digits).toFixed(digits);
  const times = attempts.map((attempt) => attempt.time_ms ?? Infinity);
  for (const [count, dropped] of [[5, 1], [12, 1], [50, 3], [100, 5]]) {
    const averages = times.slice(count - 1).map((_, start) => {
      const kept = times.slice(start, start + count).sort((a, b) => a - b).slice(dropped, -dropped);
      return sum(kept) / kept.length;
    });
    await expect(row(ada, `Average of ${count} `).nth(0)).toHaveText(cut(averages.at(-1)!, 3));
    await expect(row(ada, `Average of ${count} `).nth(1)).toHaveText(cut(Math.min(...averages), 3));
  }
  const finished = attempts.filter((attempt) => attempt.time_ms);
  const [moves, time, fewest] = (["moves", "time_ms", "claim"] as const).map((field) => sum(finished.map((one) => one[field]!)));
  await expect(total(ada, "Least moves")).toHaveText(`${Math.min(...finished.map((one) => one.moves))}`);
  await expect(total(ada, "Moves a second")).toHaveText(cut((moves * 100_000) / time, 2));
  await expect(total(ada, "Moves over Fewest")).toHaveText(cut(((moves - fewest) * 100) / finished.length, 2));
  expect((await ada.page.locator(".chart .dots").getAttribute("d"))!.match(/M/g)).toHaveLength(finished.length);
});

for (const [state, spoil] of Object.entries({
  full: "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
  blocked: "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
})) {
  test(`storage that is ${state} stops no play, and the game says so`, async ({ ben }) => {
    await ben.page.addInitScript(spoil);
    await openBoard(ben, MIDDLE);
    await expect(ben.page.getByText("Storage is full or blocked")).toBeVisible();
    await ben.page.goto("/solo/3/quick");
    await attempt(ben);
    await ben.page.getByRole("link", { name: "Home" }).tap();
    await ben.follow("You");
    await ben.page.getByText("All figures").click();
    await expect(total(ben, "Finished")).toHaveText("1 of 1");
    await expect(ben.page.getByText("Storage is full or blocked")).toBeVisible();
  });
}
