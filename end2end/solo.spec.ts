import { solve, tilerace } from "./support/binary";
import { expect, test } from "./support/fixtures";
import { after, movesOf, opposite, shortest, tilesOf } from "./support/puzzle";
import { MIDDLE, expectMoves, openBoard } from "./support/solo";

test("every size and shuffle is on home’s sheet, with Fewest in green or Par not", async ({ ada }) => {
  for (const [side, shuffle] of [3, 4, 5, 6].flatMap((side) => ["quick", "full"].map((shuffle) => [side, shuffle] as const))) {
    await ada.page.goto("/");
    await ada.playAlone(`${side}×${side} ${shuffle === "quick" ? "easy" : shuffle}`);
    const [board, claim] = [await ada.board(), ada.page.locator(".claim")];
    const seed = (await ada.page.getByRole("link", { name: "Share" }).getAttribute("href"))!.split("/").at(-1)!;
    expect(tilerace("deal", "--size", `${side}`, "--shuffle", shuffle, "--seed", seed)).toBe(board);
    await expect(claim).toHaveText(side < 5 ? `Fewest ${solve(board).length}` : /^Par \d+$/);
    await expect(ada.page.locator(".claim.fewest")).toHaveCount(side < 5 ? 1 : 0);
  }
});

test("the clock starts on the first move, and the finish compares the moves", async ({ ben }) => {
  await ben.page.goto("/solo/3/full");
  const route = shortest(tilesOf(await ben.board()));
  await expect(ben.page.locator(".claim")).toHaveText(`Fewest ${route.length}`);
  await expect(ben.page.locator(".clock")).toHaveText("0:00.0");
  await ben.play([route[0], opposite[route[0]]]);
  await expect(ben.page.locator(".clock")).not.toHaveText("0:00.0");
  await ben.play(route);
  await expect(ben.page.locator(".headline")).toHaveText("2 moves over Fewest");
  const milliseconds = Math.round(Number(await ben.page.locator(".clock").textContent()) * 1000);
  const pace = (Math.floor(((route.length + 2) * 100_000) / milliseconds) / 100).toFixed(2);
  await expect(ben.page.locator(".message")).toContainText(`${pace} moves a second`);

  await ben.press("Restart");
  await ben.play(route);
  await expect(ben.page.locator(".feat .headline")).toHaveText("Perfect! No route is shorter.");
  await expect(ben.page.locator(".message")).toContainText("only the first attempt counts");
  await ben.page.keyboard.press("Space");
  await expectMoves(ben, 0);
  expect(shortest(tilesOf(await ben.board()))).not.toEqual(route);
});

test("a route that beats Par is celebrated, and kept beside it", async ({ ben }) => {
  // With more effort than a Par gets, the command does better on some boards.
  for (let seed = 1; ; seed++) {
    await ben.page.goto(`/b/6/full/${`${seed}`.padStart(32, "0")}`);
    const route = movesOf(JSON.parse(tilerace("solve", "--json", "--effort=300", await ben.board())).route);
    const par = Number((await ben.page.getByText(/^Par \d+$/).textContent())!.slice(4));
    if (par <= route.length) continue;
    await ben.play(route);
    await expect(ben.page.locator(".feat .headline")).toHaveText(`You beat Par by ${par - route.length}!`);
    await ben.page.reload();
    return expect(ben.page.locator(".claim")).toHaveText(`Par ${par}, yours ${route.length}`);
  }
});

test("a pause hides the board and stops the clock, through a reload too", async ({ ben }) => {
  await ben.page.goto("/solo/4/full");
  await ben.play(solve(await ben.board()).slice(0, 3));
  const reached = await ben.board();
  await ben.press("Pause");
  await expect(ben.page.locator(".tile, [data-board]")).toHaveCount(0);
  const clock = await ben.page.locator(".clock").textContent();
  for (const key of ["ArrowUp", "ArrowDown"]) await ben.page.keyboard.press(key);
  await ben.page.reload();
  await expect(ben.page.locator(".clock")).toHaveText(clock!);
  await ben.page.locator(".paused").getByRole("button", { name: "Resume" }).press("Enter");
  await expect(ben.ownBoard).toHaveAttribute("data-board", reached);
  await expectMoves(ben, 3);
});

test("a game survives a reload and a visit home, with its clock running", async ({ ada }) => {
  await ada.page.goto("/solo/5/quick");
  await ada.play(solve(await ada.board()).slice(0, 5));
  const reached = await ada.board();
  await expect(ada.page.locator(".clock")).not.toHaveText(/^0:00/);
  await ada.page.reload();
  expect(await ada.page.locator(".clock").textContent()).not.toMatch(/^0:00/);
  await ada.page.getByRole("link", { name: "Home" }).tap();
  await ada.follow("Back to your game 5×5 easy");
  await expect(ada.ownBoard).toHaveAttribute("data-board", reached);
  await expectMoves(ada, 5);
});

test("hints give their reason and lead home by the method, even after a wrong turn", async ({ ben }) => {
  await openBoard(ben, "1 0 2/4 5 3/7 8 6");
  await ben.play(["U"]);
  for (const reason of ["The 2 slides in, and the 3 follows.", "The 2 slides in", "One move puts the 2 and the 3 home", "Three to go"]) {
    await ben.press("Hint");
    await expect(ben.page.locator(".reason")).toContainText(reason);
    const way = (await ben.page.locator(".pointer").getAttribute("data-way"))!;
    const [tiles, move] = [tilesOf(await ben.board()), way[0].toUpperCase()];
    await expect(ben.page.locator(".message")).toContainText(`Slide ${after(tiles, [move])[tiles.indexOf(0)]} ${way}.`);
    await ben.play([move]);
  }
  await expect(ben.page.locator(".headline")).toHaveText("2 moves over Fewest");
});

test("Show me plays a route to done, and then gives the player's own board back", async ({ ada }) => {
  await openBoard(ada, MIDDLE);
  await ada.play(["R"]);
  const reached = await ada.board();
  await ada.press("Show me");
  await expect.poll(() => ada.board(), { intervals: [50] }).toBe("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0");
  await expect(ada.button("Show me")).toBeVisible();
  await expect(ada.ownBoard).toHaveAttribute("data-board", reached);
  await expectMoves(ada, 1);
});

test("a pasted board is played, or refused with the reason", async ({ ada }) => {
  await ada.page.goto("/");
  await ada.playAlone("Paste a board");
  for (const [text, reason] of [
    ["1 2 3/4 5 7/7 8 0", "Tile 7 is there twice."],
    ["1 2 3/4 5 6/8 7 0", "This arrangement cannot be solved."],
    ["1 2 3/4 5 6/7 8 0", "This board is in order already."],
  ]) {
    await ada.page.getByLabel("Board").fill(text);
    await ada.press("Play it");
    await expect(ada.page.getByRole("alert")).toHaveText(reason);
    await expect(ada.page.getByLabel("Board")).toHaveValue(text);
  }
  await ada.page.getByLabel("Board").fill("7\t1\t_\t3\n5\t9\t2\t8\n13\t6\t11\t4\n10\t14\t15\t12\n");
  await ada.press("Play it");
  await expect(ada.page.locator(".fewest")).toHaveText("Fewest 26");
});

test("Share hands the share sheet a link that opens the same board", async ({ ada, ben }) => {
  await ada.page.addInitScript(() => {
    navigator.share = async (data) => void Object.assign(window, { shared: data!.url });
  });
  await ada.page.goto("/solo/4/quick");
  await ada.page.getByRole("link", { name: "Share" }).tap();
  await expect.poll(() => ada.page.evaluate("window.shared")).toBeDefined();
  await ben.page.goto(await ada.page.evaluate<string>("window.shared"));
  await expect(ben.ownBoard).toHaveAttribute("data-board", await ada.board());
});

test("a board is playable before its proof, and the next is proven meanwhile", async ({ ben }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await ben.page.context().route("**/solver_loader.js", (request) => released.then(() => request.continue()));
  await ben.page.addInitScript(() => {
    const answers: string[] = [];
    Object.assign(window, { answers });
    window.Worker = class extends Worker {
      constructor(url: string) {
        super(url);
        this.addEventListener("message", ({ data }) => data === "null" || answers.push(data));
      }
    };
  });
  await ben.page.goto("/solo/4/full");
  const route = solve(await ben.board());
  await ben.play(route.slice(0, 4));
  await expectMoves(ben, 4);
  await expect(ben.page.locator(".claim")).toHaveText("Working…");
  release();
  await expect(ben.page.locator(".claim")).toHaveText(`Fewest ${route.length}`);
  await expect.poll(() => ben.page.evaluate("answers.length")).toBe(2);
  const next = JSON.parse(await ben.page.evaluate<string>("answers[1]"));
  await ben.page.keyboard.press("Space");
  await expect(ben.ownBoard).toHaveAttribute("data-board", next.board);
});

test("without its solver the game says so, and plays on", async ({ ben }) => {
  await ben.page.context().route("**/solver_loader.js", (request) => request.abort());
  await openBoard(ben, MIDDLE);
  await expect(ben.page.locator(".message")).toContainText("The solver did not load.");
  await ben.play([..."ULUL"]);
  await expect(ben.page.locator(".headline")).toHaveText("Done!");
  await ben.page.context().unrouteAll();
  await ben.press("New");
  await expect(ben.page.locator(".fewest")).toBeVisible();
});

test("time asleep counts once, and a board dealt from a link's page survives a reload", async ({ ben }) => {
  await ben.page.goto("/solo/3/full");
  await ben.page.goto((await ben.page.getByRole("link", { name: "Share" }).getAttribute("href"))!);
  await ben.press("New");
  await ben.play(shortest(tilesOf(await ben.board())).slice(0, 2));
  await ben.page.reload();
  await expectMoves(ben, 2);
  await ben.page.goto("/");
  await ben.button("Play alone").waitFor();
  await ben.page.evaluate(() => {
    const date = Date.now;
    Date.now = () => date() + 600_000;
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await ben.page.getByRole("link", { name: "Back to your game" }).click();
  await expect(ben.page.locator(".clock")).toHaveText(/^10:/);
});

test("two tabs share a game: help in one makes practice of it in the other, and both go on to the next", async ({ ben }) => {
  const other = await ben.page.context().newPage();
  await ben.page.goto("/solo/3/full");
  await ben.board();
  await other.goto("/solo/3/full");
  await other.getByRole("button", { name: "Hint" }).click();
  await expect(ben.page.locator(".message")).toContainText("a game with help does not count");
  await ben.press("New");
  await expect(ben.page.locator(".message")).toContainText("The clock starts");
  await expect(other.locator(".playable .board")).toHaveAttribute("data-board", await ben.board());
});
