// A released app at today's server. It runs when TILERACE_RELEASED names that release's binary.

import { serveBinary, solve } from "./support/binary";
import { test as base, expect, gather, giveUp, start } from "./support/fixtures";
import type { Phone } from "./support/phone";

/** A phone whose pages are the release's, as an installed app's are, and whose calls and socket go to today's server. */
const test = base.extend<{ old: Phone }>({
  old: async ({ phone }, use) => {
    const released = await serveBinary(process.env.TILERACE_RELEASED!);
    const old = await phone("Olga", { hand: "keys" });
    await old.page.context().route(
      ({ pathname }) => !pathname.startsWith("/api/"),
      async (route) => route.fulfill({ response: await route.fetch({ url: released.url + new URL(route.request().url()).pathname }) }),
    );
    await use(old);
    await old.page.context().unrouteAll({ behavior: "ignoreErrors" });
    await released.stop();
  },
});

test("a released app joins, races, and goes on to the rematch", async ({ ada, old }) => {
  await gather(ada, old);
  await expect(old.page.locator(".token")).toHaveCount(0);
  await ada.press("Change your token");
  await ada.sheet.getByLabel("Grey").check();
  await ada.closeSheet();
  await expect(ada.page.locator(".seats li", { hasText: "Olga" }).locator(".token")).toBeVisible();

  for (const [winner, loser] of [[old, ada], [ada, old]]) {
    const route = solve(await start(ada, old));
    await giveUp(loser);
    await winner.finish(route);
    for (const phone of [ada, old]) {
      const rows = await phone.standings();
      expect(rows.map(([place, name, , moves]) => [place, name, moves])).toEqual([["1", winner.name, `${route.length}`], ["2", loser.name, "0"]]);
    }
    for (const phone of [winner, loser]) await phone.press("Rematch");
  }
  await expect(old.button("Ready")).toBeVisible();
});

test("a released app hosts, and its challenge opens in today's", async ({ ada, old }) => {
  await old.page.goto("/");
  await old.press("Race a friend");
  await old.takeName();
  await ada.open((await old.page.locator(".link").textContent())!);
  await expect(ada.page.getByRole("heading").first()).toContainText("Olga");
  const board = await start(ada, old);
  await giveUp(ada);
  await old.finish(solve(board));
  await old.press("Send my run");
  await ada.open((await old.page.locator(".ghost .link").textContent())!);
  await ada.press("Race this solve");
  expect(await ada.board()).toBe(board);
});
