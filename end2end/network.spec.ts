// Bad networks, bad clocks and dying servers. Every phone has a link of its own.

import { request } from "@playwright/test";

import { solve } from "./support/binary";
import { expect, gather, giveUp, start, test } from "./support/fixtures";
import { KEY_FOR_TILE, type Phone } from "./support/phone";
import { after, tilesOf } from "./support/puzzle";
import { savedRatings } from "./support/results";
import { expectMoves } from "./support/solo";

test.use({ lag: 40 });

const seconds = (clock: string) => clock.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
const clockOf = async (phone: Phone) => seconds((await phone.page.locator(".clock").textContent())!);
const rivalOf = (phone: Phone) => phone.page.locator(".rival .board");

/** The phone's clock lies between two readings of the other's, give or take their ticks. */
const expectSameClock = (phone: Phone, other: Phone) =>
  expect(async () => {
    const [before, own, later] = [await clockOf(other), await clockOf(phone), await clockOf(other)];
    expect(own).toBeGreaterThan(before - 0.3);
    expect(own).toBeLessThan(later + 0.3);
  }).toPass({ timeout: 20_000 });

/** Lets a test move the page's two clocks, by `shift.steady` and `shift.date`. */
const withFalseClocks = (phone: Phone, date = 0) =>
  phone.page.addInitScript((date) => {
    const [shift, steady, today] = [{ steady: 0, date }, performance.now.bind(performance), Date.now];
    Object.assign(window, { shift });
    performance.now = () => steady() + shift.steady;
    Date.now = () => today() + shift.date;
  }, date);

/** Plays all the moves in one task, after running `first`. Gives the true time of that. */
const burst = (phone: Phone, moves: string[], first = "") =>
  phone.page.evaluate<number>(`(() => {
    ${first};
    for (const key of ${JSON.stringify(moves.map((move) => KEY_FOR_TILE[move]))}) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
    }
    return new Date().getTime();
  })()`);

async function recordOf(phone: Phone) {
  await phone.standings();
  return (await phone.call("get_record", {})).json();
}

test.describe("on a server that soon forgets", () => {
  test.use({ serving: { flags: ["--idle-ms", "300", "--max-races", "1"] } });

  test("a host whose phone drops the socket finds the race and the seat on return", async ({ ada, ben, url }) => {
    const link = await gather(ada);
    const hash = await ada.page.locator(".commitment:not(:empty)").textContent();
    ada.link.state.isRefusing = true;
    ada.link.cut();
    await expect(ada.connection).toHaveText("Reconnecting…");
    // There is room for another race only once this one has left memory.
    const stranger = await request.newContext();
    await expect.poll(async () => (await stranger.post(`${url}/api/make_race`, { data: {} })).status()).toBe(200);
    ada.link.state.isRefusing = false;
    await expect(ada.connection).toHaveAttribute("data-state", "up");
    await ben.open(link);
    await expect(ben.page.locator(".seats li").last()).toContainText("Adahost");
    await expect(ben.page.locator(".commitment")).toHaveText(hash!);
    await start(ada, ben);
  });
});

test("a link that dies silently is shown, play goes on, and it catches up", async ({ ada, ben }) => {
  await gather(ada, ben);
  const board = await start(ada, ben);
  const route = solve(board);
  await expect(ada.connection).toHaveAttribute("data-state", "up");
  ada.link.state.isSilent = true;
  await ada.play(route.slice(0, 4));
  await expect(ada.connection).toHaveText("Reconnecting…");
  await ada.play(route.slice(4, 9));
  expect(tilesOf(await ada.board())).toEqual(after(tilesOf(board), route.slice(0, 9)));
  await expect(rivalOf(ben)).toHaveAttribute("data-board", board);
  ada.link.state.isSilent = false;
  await expect(rivalOf(ben)).toHaveAttribute("data-board", await ada.board());
  await expect(ada.connection).toHaveAttribute("data-state", "up");
});

test("a reload keeps the seat, the clock and moves that the server never had", async ({ ada, ben }) => {
  await gather(ada, ben);
  const route = solve(await start(ada, ben));
  await ada.play(route.slice(0, 3));
  await expect(ben.page.locator(".rival")).toContainText("3 moves");
  ada.link.state.isSilent = true;
  await ada.play(route.slice(3, 7));
  const reached = await ada.board();
  await ada.page.goto("about:blank");
  ada.link.cut();
  ada.link.state.isSilent = false;
  await ada.open(ben.page.url());
  await expect(ada.ownBoard).toHaveAttribute("data-board", reached);
  await expectMoves(ada, 7);
  await expect(ben.page.locator(".rival")).toContainText("7 moves");
  await expectSameClock(ada, ben);
});

test("a reload with no connection does not stop the race", async ({ ada, phone }) => {
  const ben = await phone("Ben", { hand: "keys", serviceWorkers: "allow" });
  await gather(ada, ben);
  await ben.page.waitForFunction(() => navigator.serviceWorker.controller);
  const route = solve(await start(ada, ben));
  await ben.play(route.slice(0, 3));
  ben.link.state.isRefusing = true;
  ben.link.cut();
  await ben.page.reload();
  await ben.play(route.slice(3, 6));
  await expectMoves(ben, 6);
  await expectSameClock(ben, ada);
  ben.link.state.isRefusing = false;
  await expect(rivalOf(ada)).toHaveAttribute("data-board", await ben.board());
});

test("time that a locked phone's clock stood still is no gain", async ({ ada, ben }) => {
  await withFalseClocks(ben);
  await gather(ada, ben);
  const route = solve(await start(ada, ben));
  await expect(ben.page.locator(".clock")).toHaveText(/^0:0[3-9]/);
  // The page is held for 1.5 s, which is less than the allowance, and its steady clock misses them.
  const lock = "const until = new Date().getTime() + 1500; while (new Date().getTime() < until); shift.steady -= 1500";
  await burst(ben, route.slice(0, 2), lock);
  await expectSameClock(ben, ada);
  const finishedAt = await burst(ben, route.slice(2), lock);
  await giveUp(ada);
  const { go, seats } = await recordOf(ada);
  expect(seats[0]).toMatchObject({ name: "Ben", finish: { charged_ms: 0 } });
  expect(Math.abs(go + seats[0].finish.time_ms - finishedAt)).toBeLessThan(700);
});

test("a date that is hours off, or changes in mid-race, moves neither GO nor any time", async ({ ada, ben }) => {
  await withFalseClocks(ben, -7 * 3_600_000);
  await gather(ada, ben);
  const route = solve(await start(ada, ben));
  await expect(ben.page.locator(".clock")).toHaveText(/^0:0[2-9]/);
  await burst(ben, route.slice(0, 2), "shift.date += 30 * 3_600_000");
  await expectSameClock(ben, ada);
  const finishedAt = await burst(ben, route.slice(2), "shift.date -= 3_600_000");
  await giveUp(ada);
  const { go, seats } = await recordOf(ada);
  expect(Math.abs(go + seats[0].finish.time_ms - finishedAt)).toBeLessThan(700);
});

test("moves that come in one burst after a freeze all count, and the seat is rated", async ({ ada, ben }) => {
  await gather(ada, ben);
  const route = solve(await start(ada, ben));
  await burst(ben, route, "const until = performance.now() + 2000; while (performance.now() < until)");
  await giveUp(ada);
  expect((await ada.standings())[0]).toEqual(["1", "Ben", expect.any(String), `${route.length}`, "0"]);
  expect(await savedRatings(ben)).toEqual([1138, 927]);
});

test("a hand that is 50 ms faster wins against a link that is 300 ms faster", async ({ ada, phone }) => {
  const far = await phone("Far", { lag: 340 });
  await Promise.all([ada, far].map((player) => withFalseClocks(player)));
  await gather(ada, far);
  const route = solve(await start(ada, far));
  await Promise.all([ada, far].map((player) => burst(player, route.slice(0, -1))));
  const { view } = await (await ada.call("join_race", {})).json();
  // No timer fires to the millisecond, so for its one key each page's clocks read the instant that was meant.
  const finishAt = (player: Phone, instant: number) =>
    player.page.evaluate(
      async ([instant, key]) => {
        await new Promise((resolve) => setTimeout(resolve, instant - Date.now()));
        const [steady, late] = [performance.now, Date.now() - instant];
        const then = steady() - late;
        performance.now = () => then;
        Date.now = () => instant;
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
        [performance.now, Date.now] = [steady, () => new Date().getTime()];
      },
      [instant, KEY_FOR_TILE[route.at(-1)!]] as const,
    );
  const instant = Math.max(Date.now() + 1_000, view.stage.racing.go + 6_000);
  await Promise.all([finishAt(far, instant), finishAt(ada, instant + 50)]);
  expect((await ada.standings()).map(([place, name]) => [place, name])).toEqual([["1", "Far"], ["2", "Ada"]]);
});

test("where a proxy blocks sockets, the race runs and ends over server functions", async ({ ada, ben }) => {
  for (const player of [ada, ben]) player.link.state.blocksSockets = true;
  await gather(ada, ben);
  await expect(ada.connection).toHaveText("Slow link");
  const route = solve(await start(ada, ben));
  await ada.play(route.slice(0, 5));
  await expect(rivalOf(ben)).toHaveAttribute("data-board", await ada.board());
  await ben.finish(route);
  await ada.finish(route.slice(5));
  expect((await ada.standings()).map(([, name, , moves]) => [name, Number(moves)])).toEqual([["Ben", route.length], ["Ada", route.length]]);
  expect(await ben.standings()).toEqual(await ada.standings());
});

test("a finish that takes longer than the allowance to arrive is charged, and its player is told", async ({ ada, ben }) => {
  await gather(ada, ben);
  const route = solve(await start(ada, ben));
  await ben.play(route.slice(0, -1));
  ben.link.state.isRefusing = true;
  ben.link.cut();
  await ben.finish(route.slice(-1));
  const finishedAt = parseFloat((await ben.page.locator(".own-finish .clock").textContent())!);
  await expect.poll(() => clockOf(ada)).toBeGreaterThan(finishedAt + 3);
  ben.link.state.isRefusing = false;
  await giveUp(ada);
  await expect(ben.page.getByText("Your finish was slow to reach the server")).toBeVisible();
  expect(seconds((await ben.standings())[0][2])).toBeGreaterThan(finishedAt + 0.8);
});

test("a page that the server can no longer serve is told to reload, and keeps its seat", async ({ ada }) => {
  await ada.page.addInitScript(() => {
    const Real = WebSocket;
    const asOld = (url: string) => (sessionStorage.isNew ? url : url.replace("/socket/2/", "/socket/0/"));
    window.WebSocket = new Proxy(Real, { construct: (_, [url]) => new Real(asOld(url)) });
  });
  await ada.page.goto("/");
  await ada.press("Race your friends");
  await expect(ada.page.getByRole("heading", { name: "Tilerace has been updated" })).toBeVisible();
  await ada.page.evaluate("sessionStorage.isNew = true");
  await ada.press("Reload");
  await expect(ada.page.getByText("you, host")).toBeVisible();
});

test.describe("on a server that dies", () => {
  test.use({ serving: { flags: [] } });

  test("a race finishes across a kill -9, and the outage costs nobody a move or a moment", async ({ ada, ben, server }) => {
    await gather(ada, ben);
    await server.kill("SIGTERM");
    await expect(ada.connection).toHaveText("Reconnecting…");
    await server.restart();
    for (const player of [ada, ben]) await expect(player.connection).toHaveAttribute("data-state", "up");
    const route = solve(await start(ada, ben));
    await ada.play(route.slice(0, 6));
    await expect(rivalOf(ben)).toHaveAttribute("data-board", await ada.board());

    await server.kill();
    await ada.play(route.slice(6, 9));
    await ben.finish(route);
    const time = (await ben.page.locator(".own-finish .clock").textContent())!.replace(" s", "");
    await expect.poll(() => clockOf(ada)).toBeGreaterThan(seconds(time) + 4);
    await server.restart();
    await expect(rivalOf(ben)).toHaveAttribute("data-board", await ada.board());
    await ada.play(route.slice(9));

    const standings = await ada.standings();
    expect(standings).toEqual([["1", "Ben", expect.stringMatching(`^${time}\\d$`), `${route.length}`, "0"], ["2", "Ada", expect.any(String), `${route.length}`, "0"]]);
    expect(await ben.standings()).toEqual(standings);
  });
});
