import { solve } from "./support/binary";
import { expect, gather, giveUp, start, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { after, movesOf, tilesOf } from "./support/puzzle";
import { MIDDLE, choose, expectMoves, fingers, openBoard } from "./support/solo";

async function expectPlayed(phone: Phone, route: string) {
  await expectMoves(phone, movesOf(route).length);
  expect(tilesOf(await phone.board())).toEqual(after(tilesOf(MIDDLE), movesOf(route)));
}

async function ready(phone: Phone) {
  await openBoard(phone, MIDDLE);
  return { squares: await phone.squares(), ...(await fingers(phone)) };
}

const zoom = (phone: Phone) => phone.page.evaluate(() => visualViewport!.scale);

test("a tap slides its run as the finger lands, and any other tap is free", async ({ ada }) => {
  const { squares, press, lift } = await ready(ada);
  for (const idle of [0, 5, 15]) await ada.page.touchscreen.tap(squares[idle].x, squares[idle].y);
  await press(squares[13]);
  await expectPlayed(ada, "U2");
  await lift();
  await expectPlayed(ada, "U2");
});

test("fast taps are all read while tiles still slide, and only a pinch off the board zooms", async ({ ada }) => {
  await choose(ada, ["Glide", "Slow"]);
  const { squares, press, lift, devtools } = await ready(ada);
  await Promise.all([6, 6, 7, 6, 2].flatMap((square) => [press(squares[square]), lift()]));
  await expectPlayed(ada, "L2RD");
  await devtools.send("Input.synthesizeTapGesture", { ...squares[2], tapCount: 2, gestureSourceType: "touch" });
  expect(await zoom(ada)).toBe(1);

  const { press: put, lift: raise, devtools: touch } = await fingers(ada);
  await put({ x: 170, y: 190 }, 0);
  await put({ x: 190, y: 190 }, 1);
  for (let apart = 20; apart <= 140; apart += 20) {
    const touchPoints = [-apart, apart].map((offset, id) => ({ id, x: 180 + offset, y: 190 }));
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
  }
  await Promise.all([raise(0), raise(1)]);
  await expect.poll(() => zoom(ada)).toBeGreaterThan(1);
});

test("a swipe down moves a tile, and does not scroll the page", async ({ ada }) => {
  await ada.page.goto("/settings");
  // The shell is too short to scroll, so the page must be drawn first.
  await expect(ada.ownBoard).toBeVisible();
  await ada.page.evaluate(() => scrollTo(0, 40));
  const [squares, { swipe }] = [await ada.squares(), await fingers(ada)];
  await swipe(squares[0], squares[12]);
  await expect(ada.ownBoard).toHaveAttribute("data-board", "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12");
  expect(await ada.page.evaluate(() => scrollY)).toBe(40);
});

test("one gesture is a tap, a swipe or a drag of the gap, and never two of them", async ({ ada }) => {
  const { squares, swipe } = await ready(ada);
  await swipe(squares[6], squares[4]);
  await expectPlayed(ada, "L");
  await swipe(squares[12], squares[0]);
  await expectPlayed(ada, "LU");
  await swipe(squares[10], squares[8], squares[0]);
  await expectPlayed(ada, "LUR2D2");
  await swipe(squares[1], squares[3], squares[2]);
  await expectPlayed(ada, "LUR2D2L3");
});

test("set to swipe first, a tile pushed along the line takes its run, and a tap acts on lifting", async ({ ada }) => {
  await choose(ada, ["Touch", "Swipe first"]);
  const { squares, swipe, press, lift } = await ready(ada);
  await swipe(squares[7], squares[11]);
  await expectPlayed(ada, "D");
  await swipe(squares[13], squares[9]);
  await expectPlayed(ada, "DU3");
  await press(squares[12]);
  await expectPlayed(ada, "DU3");
  await lift();
  await expectPlayed(ada, "DU3R");
});

test("a second thumb that lands before the first has lifted counts, in order", async ({ ada }) => {
  const { squares, press, lift } = await ready(ada);
  await press(squares[4], 0);
  await press(squares[12], 1);
  await lift(0);
  await press(squares[14], 0);
  await Promise.all([lift(1), lift(0)]);
  await expectPlayed(ada, "RU2L2");
});

test("a mouse clicks, and hovers only if that is turned on", async ({ phone }) => {
  const desk = await phone("Desk", { isMobile: false, hasTouch: false, viewport: { width: 1280, height: 720 } });
  let { squares } = await ready(desk);
  await desk.page.mouse.move(squares[6].x, squares[6].y);
  await desk.page.mouse.click(squares[9].x, squares[9].y, { button: "right" });
  await desk.page.mouse.click(squares[4].x, squares[4].y);
  await expectPlayed(desk, "R");
  await desk.page.mouse.move(0, 0);
  await desk.button("Restart").click();
  await choose(desk, ["Mouse", "Hover"]);
  ({ squares } = await ready(desk));
  for (const square of [7, 15]) await desk.page.mouse.move(squares[square].x, squares[square].y);
  await expectPlayed(desk, "L2U2");
});

test("a held key is one move, Alt+Left is the browser's, and neither scrolls", async ({ ben }) => {
  await ready(ben);
  const taken = await ben.page.evaluateHandle(() => {
    const taken: boolean[] = [];
    addEventListener("keydown", (key) => key.key !== "Alt" && taken.push(key.defaultPrevented));
    return taken;
  });
  for (let repeat = 0; repeat < 3; repeat++) await ben.page.keyboard.down("ArrowDown");
  await ben.page.keyboard.up("ArrowDown");
  await ben.page.keyboard.press("Alt+ArrowLeft");
  await expectPlayed(ben, "U");
  expect(await taken.jsonValue()).toEqual([true, true, true, false]);
});

test("keys in a field are the field's, not the board's", async ({ ben }) => {
  await ben.page.goto("/settings");
  await ben.page.getByLabel("Normal").press("ArrowLeft");
  await expect(ben.page.getByLabel("Fast")).toBeChecked();
  await expect(ben.ownBoard).toHaveAttribute("data-board", /15 0$/);
  await gather(ben);
  await ben.page.getByLabel("Your name").fill("");
  await ben.page.keyboard.type("wad");
  await ben.page.keyboard.press("ArrowLeft");
  await ben.page.keyboard.type(" s");
  await expect(ben.page.getByLabel("Your name")).toHaveValue("wa sd");
});

test("WASD works, keys can be bound anew, and arrows can move the tile", async ({ ben }) => {
  await ready(ben);
  await ben.page.keyboard.type("wdSa");
  await expectPlayed(ben, "DLUR");
  await ben.press("Restart");
  await choose(ben, ["Arrows move", "The tile"]);
  for (const [button, key] of [["Up: W", "Space"], ["Up: W", "i"], ["Left: A", "d"]]) {
    await ben.button(button).click();
    await ben.page.keyboard.press(key);
    if (key === "Space") await expect(ben.page.locator(".keys + [role=alert]")).toContainText("That key has a job already.");
  }
  await ready(ben);
  for (const key of ["w", "i", "d", "ArrowDown", "a"]) await ben.page.keyboard.press(key);
  await expectPlayed(ben, "ULDR");
});

test("every tile of a run glides, and none changes its place in the page", async ({ ada }) => {
  const { squares } = await ready(ada);
  const glided = await ada.page.evaluateHandle(() => {
    const tiles: string[] = [];
    addEventListener("transitionrun", (glide) => tiles.push((glide.target as Element).textContent!));
    return tiles;
  });
  await ada.page.touchscreen.tap(squares[13].x, squares[13].y);
  await expect.poll(async () => (await glided.jsonValue()).sort()).toEqual(["14", "6"]);
  await expect(ada.page.locator(".tile")).toHaveText(Array.from({ length: 15 }, (_, index) => `${index + 1}`));
});

test("Back and Forward in a race return to the same seat and position", async ({ ada, ben }) => {
  await gather(ada, ben);
  await ada.play(solve(await start(ada, ben)).slice(0, 6));
  const reached = await ada.board();
  await ada.page.goBack();
  await expect(ada.button("Race your friends")).toBeVisible();
  await ada.page.goForward();
  await expect(ada.ownBoard).toHaveAttribute("data-board", reached);
  await expectMoves(ada, 6);
});

test("fingers that run on after the last move change nothing and press nothing", async ({ ada, ben }) => {
  const { squares, press, lift } = await ready(ada);
  await Promise.all([9, 10, 14, 15, 14, 10, 11].flatMap((square) => [press(squares[square]), lift()]));
  await expectPlayed(ada, "ULUL");

  await gather(ada, ben);
  const route = solve(await start(ada, ben));
  await giveUp(ben);
  const hitAtFirst = ada.page.evaluate(async () => {
    while (!document.querySelector(".results")) await new Promise(requestAnimationFrame);
    const { x, y } = document.querySelector(".results .primary")!.getBoundingClientRect();
    return document.elementFromPoint(x + 20, y + 20)?.closest("button, a")?.textContent;
  });
  await ada.finish(route);
  expect(await hitAtFirst).toBeUndefined();
});
