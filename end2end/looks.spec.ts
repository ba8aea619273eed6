import type { Page } from "@playwright/test";

import { configure, expect, fillTable, gather, start, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { MIDDLE, choose, expectMoves, openBoard } from "./support/solo";

const SCREENS = [[320, 568], [568, 320], [360, 640], [844, 390], [768, 1024], [1024, 768], [1920, 1080]];

/** Everything is on the screen and clear of any notch, nothing overlaps, and the board is large. */
async function expectWholeGame(phone: Phone) {
  const devtools = await phone.page.context().newCDPSession(phone.page);
  for (const [width, height] of SCREENS) {
    await phone.page.setViewportSize({ width, height });
    const insets = { left: width === 844 ? 47 : 0, right: width === 844 ? 47 : 0, top: width === 360 ? 30 : 0, bottom: 0 };
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    const faults = () =>
      phone.page.evaluate(({ left, right, top }) => {
        const parts = [...document.querySelectorAll(".live :is(button, a, h1, .playable, .rival, .lane, .score > * > *, .message p, .news > *, .own-finish p)")]
          .map((part) => ({
            name: part.className || part.textContent,
            box: part.getBoundingClientRect(),
            spills: part.matches(".controls *, .score *") && part.scrollWidth > part.clientWidth + 1,
          }))
          .filter(({ box }) => box.width > 1 && box.height > 1);
        const overlap = (a: DOMRect, b: DOMRect) =>
          Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
        return parts.flatMap(({ name, box, spills }, index) => [
          ...(spills ? [`the text of ${name} spills`] : []),
          ...(box.left < left - 8 || box.top < top || box.right > innerWidth - right + 8 || box.bottom > innerHeight ? [`${name} is cut`] : []),
          ...(name === "playable" && box.width < 0.65 * Math.min(innerWidth, innerHeight) ? ["the board is small"] : []),
          ...parts.slice(0, index).filter((other) => overlap(box, other.box)).map((other) => `${name} covers ${other.name}`),
        ]);
      }, insets);
    await expect.poll(faults, { message: `${width}×${height}`, timeout: 5_000 }).toEqual([]);
    await phone.expectToFit({ vertically: true });
  }
}

test("a 6×6 alone fits every screen", async ({ ada }) => {
  await ada.page.goto("/b/6/full/00000000000000000000000000000000");
  await expect(ada.page.locator(".claim")).toContainText("Par");
  await expectWholeGame(ada);
  await openBoard(ada, MIDDLE);
  await ada.play([..."ULUL"]);
  await expect(ada.page.locator(".headline")).toContainText("Perfect!");
  await expectWholeGame(ada);
});

test("a hint with its reason, and a lesson, fit every screen", async ({ ada }) => {
  await openBoard(ada, "1 2 4 3/7 14 0 6/9 5 8 10/12 15 13 11");
  await ada.press("Hint");
  await expect(ada.page.locator(".reason")).toContainText("shut in");
  await expectWholeGame(ada);
  await ada.page.goto("/learn/4");
  await expect(ada.page.locator(".teaching")).toBeVisible();
  await expectWholeGame(ada);
});

test("a 6×6 race at a full table fits every screen, and a phone pages through the leaders", async ({ ada }) => {
  await gather(ada);
  await configure(ada, { size: 6 });
  await fillTable(ada, 39);
  await ada.page.setViewportSize({ width: 320, height: 568 });
  await expect(ada.page.locator(".seats li")).toHaveCount(40);
  await ada.expectToFit();
  await start(ada);
  await expectWholeGame(ada);
  await ada.page.setViewportSize({ width: 320, height: 568 });
  await ada.press("Boards");
  await expect(ada.page.locator(".rival .name")).toHaveText([/ 1$/, / 2$/, / 3$/]);
  await ada.page.getByRole("button", { name: /more rival/ }).tap();
  await expect(ada.page.locator(".rival .name").first()).toHaveText(/ 4$/);
  await expectWholeGame(ada);
});

test("no page is wider than the narrowest phone", async ({ phone }) => {
  const small = await phone("Small", { viewport: { width: 320, height: 568 } });
  for (const path of ["/", "/settings", "/statistics", "/paste", "/help", "/leaderboard", "/you", "/carry", "/recover", "/learn"]) {
    await small.page.goto(path);
    await expect(small.page.getByRole("link", { name: /^(Help|Learn)$/ }).first()).toBeVisible();
    await expect(small.page.getByText("One moment…")).toHaveCount(0);
    await small.expectToFit();
  }
});

const glide = (page: Page) => page.locator(".tile").first().evaluate((tile) => getComputedStyle(tile).transitionDuration);
const faces = (page: Page) =>
  page.locator(".tile span").evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile).backgroundColor));
const groups = (colours: string[]) => colours.map((colour) => [...new Set(colours)].indexOf(colour)).join("");

test("glide, colours and theme are as chosen, and reduced motion stops the glide", async ({ ada }) => {
  await openBoard(ada, MIDDLE);
  expect([await glide(ada.page), groups(await faces(ada.page))]).toEqual(["0.09s", "000011112222333"]);
  await ada.page.emulateMedia({ reducedMotion: "reduce" });
  expect(await glide(ada.page)).toBe("0s");
  await ada.page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(ada.page.locator("html")).toHaveCSS("background-color", "rgb(247, 242, 232)");
  await choose(ada, ["Glide", "Off"], ["Colours", "By fringe"], ["Theme", "Dark"]);
  await openBoard(ada, MIDDLE);
  expect([await glide(ada.page), groups(await faces(ada.page))]).toEqual(["0s", "000001110122012"]);
  await expect(ada.page.locator("html")).toHaveCSS("background-color", "rgb(21, 19, 31)");
});

test("all six row colours stay apart for colour-blind players", async ({ ada }) => {
  await ada.page.goto("/solo/6/quick");
  await ada.board();
  const linear = (value: number) => ((value / 255 + 0.055) / 1.055) ** 2.4;
  const colours = [...new Set(await faces(ada.page))].map((colour) => colour.match(/\d+/g)!.map(Number).map(linear));
  const times = (matrix: number[][], rgb: number[]) => matrix.map((row) => row.reduce((sum, k, i) => sum + k * rgb[i], 0));
  // Machado, Oliveira and Fernandes (2009), at full severity.
  const sights = {
    protanopia: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    deuteranopia: [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    tritanopia: [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
  };
  const lab = (rgb: number[]) => {
    const [x, y, z] = times([[0.434, 0.376, 0.19], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]], rgb).map(Math.cbrt);
    return [116 * y, 500 * (x - y), 200 * (y - z)];
  };
  expect(colours).toHaveLength(6);
  for (const [sight, matrix] of Object.entries(sights)) {
    const seen = colours.map((colour) => lab(times(matrix, colour)));
    for (const [a, b] of seen.flatMap((_, a) => seen.slice(0, a).map((_, b) => [a, b]))) {
      const difference = Math.hypot(...seen[a].map((value, axis) => value - seen[b][axis]));
      expect.soft(difference, `${sight}: rows ${b} and ${a}`).toBeGreaterThan(15);
    }
  }
});

test("moves sound and vibrate until that is turned off, and a game keeps the screen awake", async ({ ada }) => {
  await ada.page.addInitScript(() => {
    const seen = { notes: 0, buzzes: 0, locks: 0 };
    Object.assign(window, { seen });
    OscillatorNode.prototype.start = () => void seen.notes++;
    navigator.vibrate = () => ++seen.buzzes > 0;
    navigator.wakeLock.request = async () => (seen.locks++, { release: async () => void seen.locks-- }) as WakeLockSentinel;
  });
  await openBoard(ada, MIDDLE);
  await expect(async () => {
    await ada.play([..."DU"]);
    expect(await ada.page.evaluate("[seen.notes > 0, seen.buzzes > 0, seen.locks]")).toEqual([true, true, 1]);
  }).toPass();
  await ada.press("Restart");
  await ada.page.getByRole("link", { name: "Home" }).tap();
  await expect.poll(() => ada.page.evaluate("seen.locks")).toBe(0);
  await choose(ada, ["Sound", "Off"], ["Vibration", "Off"]);
  await openBoard(ada, MIDDLE);
  await ada.play([..."DUDUDU"]);
  await expectMoves(ada, 6);
  expect(await ada.page.evaluate("seen")).toEqual({ notes: 0, buzzes: 0, locks: 1 });
});
