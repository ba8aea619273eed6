// What a phone gives only on its own terms: sound, the wake lock, vibration, files and its bars' colour.

import { solve } from "./support/binary";
import { expect, gather, test } from "./support/fixtures";
import { MIDDLE, choose, expectMoves, fingers, openBoard } from "./support/solo";

/** Gives sound and the wake lock as WebKit does: only when asked within a lifted touch, a click or a key. */
function likeWebKit() {
  const granted: string[] = [];
  Object.assign(window, { granted });
  const isInTap = () => ["pointerup", "touchend", "click", "keydown", "keyup"].includes(window.event?.type ?? "");
  navigator.wakeLock.request = async () => {
    if (!isInTap()) throw new DOMException("", "NotAllowedError");
    granted.push("wake lock");
    return { released: false, release: async () => {} } as WakeLockSentinel;
  };
  Object.defineProperty(AudioContext.prototype, "state", { get: () => (granted.includes("audio") ? "running" : "suspended") });
  AudioContext.prototype.resume = async () => void (isInTap() && granted.push("audio"));
  OscillatorNode.prototype.start = () => void granted.push("note");
}

test("a guest's first tap gets the sound and the wake lock, before the first countdown", async ({ ada, phone }) => {
  const guest = await phone("Guest");
  await guest.page.addInitScript(likeWebKit);
  await guest.open(await gather(ada));
  await guest.press("Ready");
  await expect.poll(() => guest.page.evaluate("[...new Set(granted)].sort()")).toEqual(["audio", "wake lock"]);
  await ada.press("Ready");
  await guest.board();
  await expect.poll(() => guest.page.evaluate("granted.filter((what) => what === 'note').length")).toBe(4);
});

test("vibration is offered only where there is any", async ({ ada, ben }) => {
  await ben.page.addInitScript("delete Navigator.prototype.vibrate");
  for (const [{ page }, count] of [[ada, 1], [ben, 0]] as const) {
    await page.goto("/settings");
    await page.getByRole("radiogroup", { name: "Sound" }).waitFor();
    await expect(page.getByRole("radiogroup", { name: "Vibration" })).toHaveCount(count);
  }
});

test("a file goes through the share sheet, or else comes with a word and can be copied", async ({ phone }) => {
  const ada = await phone("Ada", { hand: "keys", permissions: ["clipboard-read", "clipboard-write"] });
  await ada.page.goto("/solo/3/quick");
  await ada.play(solve(await ada.board()));
  await ada.page.goto("/statistics");
  await ada.press("Export as CSV");
  await expect(ada.page.locator(".toast")).toContainText("If nothing comes");
  await ada.press("Copy the text");
  await expect.poll(() => ada.page.evaluate(() => navigator.clipboard.readText())).toMatch(/^date,size,shuffle/);

  await ada.page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => void Object.assign(window, { shared: data!.files![0].name });
  });
  await ada.press("Export as CSV");
  await expect.poll(() => ada.page.evaluate("window.shared")).toBe("tilerace-3x3-quick.csv");
});

test("the browser's bars take the colour of the chosen theme", async ({ ada }) => {
  const colour = () =>
    ada.page.evaluate(() => {
      const metas = [...document.querySelectorAll<HTMLMetaElement>("meta[name=theme-color]")];
      return metas.find((meta) => matchMedia(meta.media).matches)!.content;
    });
  await choose(ada, ["Theme", "Dark"]);
  await expect.poll(colour).toBe("#15131f");
  await choose(ada, ["Theme", "Auto"]);
  await expect.poll(colour).toBe("#f7f2e8");
});

test("the trial board takes the keys after a setting is chosen or a key is bound", async ({ ben }) => {
  await choose(ben, ["Arrows move", "The tile"]);
  await ben.page.keyboard.press("ArrowRight");
  await expect(ben.ownBoard).toHaveAttribute("data-board", /13 14 0 15$/);
  await expect(ben.page.getByLabel("The tile")).toBeChecked();
  await ben.button("Right: D").click();
  for (let press = 0; press < 2; press++) await ben.page.keyboard.press("l");
  await expect(ben.ownBoard).toHaveAttribute("data-board", /13 0 14 15$/);
});

test("a tap just after a flick on the board is not lost", async ({ ada }) => {
  await openBoard(ada, MIDDLE);
  const [squares, { devtools }] = [await ada.squares(), await fingers(ada)];
  const { x, y } = (await ada.button("Restart").boundingBox())!;
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", timestamp: number, ...touchPoints: { x: number; y: number }[]) =>
    devtools.send("Input.dispatchTouchEvent", { type, timestamp, touchPoints });
  // The events carry their own times, so that the flick is as fast on any machine.
  const began = Date.now() / 1000;
  await touch("touchStart", began, squares[12]);
  for (let step = 1; step <= 6; step++) await touch("touchMove", began + step * 0.008, { x: squares[12].x + step * 35, y: squares[12].y });
  await touch("touchEnd", began + 0.05);
  await expectMoves(ada, 1);
  await ada.page.touchscreen.tap(x + 20, y + 20);
  await expectMoves(ada, 0);
});
