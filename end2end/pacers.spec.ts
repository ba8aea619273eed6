import { solve } from "./support/binary";
import { expect, gather, start, test } from "./support/fixtures";
import { after, movesOf, tilesOf } from "./support/puzzle";
import { checkRace, savedRatings } from "./support/results";

test("a first race against the computer is a 3×3 against the slowest pacer, and the next suits the player", async ({ ada }) => {
  await ada.page.goto("/");
  await ada.follow("Race the computer");
  const route = solve(await ada.board());
  expect(tilesOf(await ada.board())).toHaveLength(9);
  await expect(ada.page.locator(".lane:not(.own) .name")).toHaveText(["Beginner Bot"]);
  await ada.play(route.slice(0, 4));
  const position = await ada.board();
  await ada.page.reload();
  await expect(ada.ownBoard).toHaveAttribute("data-board", position);

  await ada.finish(route.slice(4));
  const [own, pacer] = await ada.standings();
  expect([own[1], own[3], pacer[1], pacer[4]]).toEqual(["You", `${route.length}`, "Beginner Bot", "0"]);
  await checkRace(ada);
  await expect(ada.page.getByText("This race checks out.")).toBeVisible();
  await ada.follow("Review");
  await expect(ada.page.locator(".story .name", { hasText: "Beginner Bot" }).first()).toBeVisible();

  await ada.page.goto("/now");
  await expect(ada.page.locator(".lane:not(.own) .name", { hasText: /(Steady|Fast|Expert) Bot/ }).first()).toBeVisible();
});

test.describe(() => {
  test.use({ serving: { flags: [] } });

  test("a host's pacer goes on across a restart, and is in no rating or leaderboard", async ({ ada, server }) => {
    await gather(ada);
    await ada.press("Add a computer");
    await ada.press("Steady Bot about 0:40");
    await expect(ada.page.locator(".seats li", { hasText: "Steady Bot" })).toContainText("Ready");
    const board = await start(ada);
    const moves = async () => parseInt((await ada.page.locator(".rival small").textContent())!);
    await expect.poll(moves).toBeGreaterThan(0);
    await server.restart();
    const before = await moves();
    await expect.poll(moves).toBeGreaterThan(before);

    await ada.finish(solve(board));
    expect(await ada.standings()).toHaveLength(2);
    expect(await savedRatings(ada)).toEqual([]);
    const { seats } = await (await ada.call("get_record", {})).json();
    expect(after(tilesOf(board), movesOf(seats.find((seat: { person: boolean }) => !seat.person).route)).join(" ")).toBe("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0");
    expect((await (await ada.page.request.get("/api/v1/leaderboard?by=time")).json()).rows).toEqual([]);
  });
});
