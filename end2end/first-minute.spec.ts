// What a host and a guest meet before their first countdown, in any window.

import AxeBuilder from "@axe-core/playwright";

import { solve } from "./support/binary";
import { expect, fillTable, gather, start, test } from "./support/fixtures";
import type { Phone } from "./support/phone";

const WINDOWS = [[320, 568], [568, 320], [390, 844], [844, 390], [768, 1024], [1920, 1080]];

async function doubleTap(phone: Phone, name: string) {
  const { x, y, width, height } = (await phone.button(name).boundingBox())!;
  for (let tap = 0; tap < 2; tap++) await phone.page.touchscreen.tap(x + width / 2, y + height / 2);
}

test("a newcomer's race is a 3×3, and somebody who has solved a larger board is offered a 4×4", async ({ ben }) => {
  await ben.page.goto("/");
  await ben.press("Race your friends");
  await expect(ben.page.locator(".race-line")).toContainText("3×3 · 2 min");
  await ben.page.goto("/solo/4/quick");
  await ben.play(solve(await ben.board()));
  await ben.follow("Home");
  await ben.press("Race your friends");
  await expect(ben.page.locator(".race-line")).toContainText("4×4 · 5 min");
});

test("a guest is told who invites them, sees the goal, and warms up, with at most seven controls", async ({ ada, phone }) => {
  const guest = await phone("Guest");
  await guest.open(await gather(ada));
  await expect(guest.page.getByRole("heading", { level: 1 })).toHaveText(/^.Ada. invites you to a race$/);
  await expect(guest.page.locator(".race-line .board")).toHaveAttribute("data-board", "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0");
  expect(await guest.countControls()).toBeLessThanOrEqual(7);
  await guest.expectToFit({ vertically: true });
  await guest.tapWarmUp(5);
  await guest.press("Ready");
  await guest.tapWarmUp(8);
  await expect(guest.page.getByText("In order!")).toBeVisible();
  await start(ada);
  await expect(guest.page.locator(".warm-up")).toHaveCount(0);
});

test("the hash is under Fair play, and a guest finds the invitation in the same sheet", async ({ ada, ben }) => {
  const link = await gather(ada, ben);
  const hash = ben.page.locator(".commitment");
  await ben.openSettings();
  await expect(ben.sheet.locator(".link")).toHaveText(link);
  await expect(hash).toHaveText(/^[0-9a-f]{64}$/);
  await expect(hash).toBeHidden();
  await ben.sheet.getByText("Fair play").click();
  await expect(hash).toBeVisible();
});

test("whoever joins drops in, with a sound and an announcement, and keeps still if motion is reduced", async ({ ada, ben }) => {
  await ada.page.addInitScript("window.notes = 0; OscillatorNode.prototype.start = () => void notes++");
  const link = await gather(ada);
  expect(await ada.page.evaluate("notes")).toBe(0);
  await ben.open(link);
  await expect(ada.page.locator("#announcer")).toHaveText(/ has joined\.$/);
  await expect.poll(() => ada.page.evaluate("notes")).toBeGreaterThan(0);
  const token = ada.page.locator(".seats li:not(.own) .token");
  await expect(token).toHaveCSS("animation-name", "token-drop");
  await ada.page.emulateMedia({ reducedMotion: "reduce" });
  await expect(token).toHaveCSS("animation-name", "none");
});

test("a player changes their token in the lobby, and the others see it", async ({ ada, ben }) => {
  await gather(ada, ben);
  const own = ben.page.locator(".seats .own .token");
  const before = (await own.getAttribute("data-animal"))!;
  await ben.press("Change your token");
  await ben.sheet.locator("[name=animal]:enabled:not(:checked)").last().click();
  await expect(own).not.toHaveAttribute("data-animal", before);
  await expect(ada.page.locator(".seats li:not(.own) .token")).toHaveAttribute("data-animal", (await own.getAttribute("data-animal"))!);
});

test("a double tap on Ready leaves the player ready, and a later tap takes it back", async ({ ada, ben }) => {
  await gather(ada, ben);
  // The second tap comes just as the button has changed, which is when it would do harm.
  await ada.button("Ready").evaluate((button: HTMLElement) => {
    const second = new MutationObserver(() => {
      if (button.textContent !== "Undo ready") return;
      second.disconnect();
      setTimeout(() => button.click());
    });
    second.observe(button, { characterData: true, childList: true, subtree: true });
  });
  await ada.press("Ready");
  await expect(ada.button("Undo ready")).toBeEnabled();
  await expect(ben.page.getByText("Everybody else is ready.")).toBeVisible();
  await ada.press("Undo ready");
  await expect(ben.page.getByText("0 of 2 ready")).toBeVisible();
});

test("a sheet outlasts a double tap, and closes at a tap outside it", async ({ ada }) => {
  await ada.page.goto("/");
  await ada.button("Play alone").waitFor();
  // The first moment is made to last, so that a slow machine's second tap is within it too.
  const devtools = await ada.page.context().newCDPSession(ada.page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await doubleTap(ada, "Play alone");
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await ada.button("Close").tap({ trial: true });
  await expect(ada.page).toHaveURL("/");
  await ada.page.touchscreen.tap(180, 20);
  await expect(ada.sheet).toHaveCount(0);
});

test("computers are named for how good they are, and two of one kind are told apart", async ({ ada }) => {
  await gather(ada);
  for (const count of [2, 3]) {
    await ada.press("Add a computer");
    await ada.press("Fast Bot about 0:18");
    await expect(ada.page.locator(".seats li")).toHaveCount(count);
  }
  await expect(ada.page.locator(".seats .name")).toHaveText(["Ada", "Fast Bot", "(2) Fast Bot"]);
});

test("home and both lobbies fit every window, with the main button in view, and with text at 200%", async ({ ada, ben, phone }) => {
  const home = await phone("Home");
  await home.page.goto("/");
  await gather(ada, ben);
  await fillTable(ada, 1);
  for (const [player, main] of [[home, "Race your friends"], [ada, "Ready"], [ben, "Ready"]] as const) {
    for (const [width, height] of WINDOWS) {
      await player.page.setViewportSize({ width, height });
      await expect(player.button(main)).toBeInViewport({ ratio: 1 });
      await player.expectToFit({ vertically: height > 600 });
    }
    await player.page.setViewportSize({ width: 320, height: 568 });
    await player.page.evaluate("document.documentElement.style.fontSize = '200%'");
    await player.expectToFit();
  }
});

test("axe finds nothing in any sheet", async ({ ada }) => {
  const audit = async (opener: string) => {
    await ada.press(opener);
    await ada.sheet.waitFor();
    for (const colorScheme of ["light", "dark"] as const) {
      await ada.page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      const { violations } = await new AxeBuilder({ page: ada.page }).analyze();
      expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), `${opener}, ${colorScheme}`).toEqual([]);
    }
    await ada.closeSheet();
  };
  await ada.page.goto("/");
  for (const opener of ["Have a code?", "Play alone"]) await audit(opener);
  await ada.press("Race your friends");
  for (const opener of ["Change your token", "Add a computer", "Change"]) await audit(opener);
});
