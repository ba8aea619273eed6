// Two taps where one was meant, and two tabs where one was expected.

import type { Locator } from "@playwright/test";

import { solve } from "./support/binary";
import { expect, gather, start, test } from "./support/fixtures";
import { Phone } from "./support/phone";
import { MIDDLE, choose, openBoard } from "./support/solo";

async function middleOf(target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await target.boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

test("a double tap or a double Enter does not give up", async ({ ada, ben }) => {
  await gather(ada, ben);
  const route = solve(await start(ada, ben));
  const spot = await middleOf(ada.button("Give up"));
  for (let tap = 0; tap < 2; tap++) await ada.page.touchscreen.tap(...spot);
  await ada.press("Cancel");
  await ben.press("Give up");
  await expect(ben.button("Cancel")).toBeFocused();
  await ben.page.keyboard.press("Enter");
  await expect(ben.page.getByRole("dialog")).toHaveCount(0);
  await Promise.all([ada, ben].map((player) => player.finish(route)));
  expect((await ada.standings()).map((row) => row[4])).toEqual(["0", "0"]);
});

test("the answer to a question takes no tap at first, and deleting says that it has", async ({ ada }) => {
  await ada.page.goto("/profile");
  await ada.button("Delete my data").waitFor();
  const hitAtFirst = ada.page.evaluate(async () => {
    while (!document.querySelector("dialog[open]")) await new Promise(requestAnimationFrame);
    const { x, y } = document.querySelector("dialog[open] .primary")!.getBoundingClientRect();
    return document.elementFromPoint(x + 20, y + 20)?.closest("button")?.textContent;
  });
  await ada.press("Delete my data");
  expect(await hitAtFirst).toBeUndefined();
  await ada.press("Delete for good?");
  await expect(ada.page.locator(".toast")).toContainText("Your data is deleted.");
});

test("a question stays open while the lobby changes", async ({ ada, ben }) => {
  await gather(ada, ben);
  await ada.openSettings();
  await ada.press("Remove Ben");
  await ben.press("Ready");
  await expect(ada.page.locator(".seats [data-state=ready]")).toHaveCount(1);
  await ada.press("Remove?");
  await expect(ben.page.getByText("The host took you out of the race")).toBeVisible();
});

test("a button that is tapped twice on a stalled link calls the server once", async ({ ada, ben }) => {
  await ada.page.goto("/profile");
  const tag = await ada.page.locator(".profile code").textContent();
  await ada.press("Get a code");
  await ben.page.goto(`/carry/${await ada.page.locator(".carrying .code").textContent()}`);
  let [calls, release] = [0, () => {}];
  const released = new Promise<void>((resolve) => (release = resolve));
  await ben.page.route("**/api/carry_player", (route) => (calls++, released.then(() => route.continue())));
  const spot = await middleOf(ben.button("Use code"));
  for (let tap = 0; tap < 2; tap++) await ben.page.touchscreen.tap(...spot);
  release();
  await expect(ben.page.locator(".profile code")).toHaveText(tag!);
  expect(calls).toBe(1);
});

test("a setting that is changed in each of two tabs holds in both", async ({ ada }) => {
  const other = new Phone(await ada.page.context().newPage(), "Ada", "touch");
  await choose(ada);
  await other.page.goto("/settings");
  await other.page.getByLabel("Plain").waitFor();
  await ada.page.getByLabel("Dark").check();
  await other.page.getByLabel("Plain").check();
  for (const { page } of [ada, other]) {
    await expect(page.getByLabel("Dark")).toBeChecked();
    await expect(page.getByLabel("Plain")).toBeChecked();
  }
  await openBoard(ada, MIDDLE);
  await expect(ada.page.locator("html")).toHaveAttribute("data-theme", "dark");
});
