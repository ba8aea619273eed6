import AxeBuilder from "@axe-core/playwright";

import { solve } from "./support/binary";
import { expect, gather, giveUp, start, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { checkRace } from "./support/results";
import { challenge } from "./support/share";
import { MIDDLE, expectMoves, openBoard } from "./support/solo";

/** In both themes, once `selector` is on show. */
async function audit({ page }: Phone, selector: string) {
  await page.locator(selector).first().waitFor();
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`));
    expect.soft(found, `${selector}, ${colorScheme}`).toEqual([]);
  }
}

test("axe finds nothing on the pages for playing alone", async ({ ben }) => {
  test.slow();
  await ben.page.goto("/solo/3/quick");
  for (let game = 0; game < 2; game++) {
    await ben.press("New");
    await ben.play(solve(await ben.board()));
  }
  await audit(ben, ".feat");
  const review = (await ben.page.getByRole("link", { name: "Review" }).getAttribute("href"))!;
  await ben.page.setViewportSize({ width: 1280, height: 720 });
  await audit(ben, ".session tbody tr");
  await ben.page.setViewportSize({ width: 360, height: 640 });
  await challenge(ben);
  await audit(ben, ".ghost");
  for (const [path, selector] of Object.entries({
    "/statistics": ".chart",
    [review.replace("/review", "")]: ".solve",
    "/": ".warm-up",
    "/help": ".demo",
    "/lesson": ".teaching",
    "/learn": ".drills",
    "/privacy": ".contact",
    "/coach/4/stage-1": ".count",
    "/daily": ".daily",
    "/quick/6": ".quick",
    "/settings": ".keys",
    "/paste": ".paste",
    "/nowhere": ".middle .button",
    "/r/33333333": ".code-form",
    "/solo/6/quick": ".claim",
  })) {
    await ben.page.goto(path);
    await audit(ben, selector);
  }
  await ben.press("Hint");
  await audit(ben, ".pointer");
  for (const key of ["ArrowUp", "ArrowDown"]) await ben.page.keyboard.press(key);
  await ben.press("Pause");
  await audit(ben, ".paused");
});

test("axe finds nothing on a race's pages", async ({ ada, ben, phone }) => {
  test.slow();
  const [link, cy] = [await gather(ada, ben), await phone("Cy")];
  await ada.openSettings();
  await audit(ada, ".sheet[open]");
  await ada.closeSheet();
  await audit(ada, ".lobby");
  await audit(ben, ".lobby");
  const route = solve(await start(ada, ben));
  await audit(ada, ".playable");
  await cy.page.goto(link);
  await audit(cy, ".watching .tile");
  await giveUp(ada);
  await audit(ada, ".over");
  await ben.finish(route);
  await checkRace(ben);
  await audit(ben, ".check li");
  for (const [link, selector] of [["Replay", ".player"], ["Review", ".lost"]]) {
    await ben.follow(link);
    await audit(ben, selector);
  }
  for (const [path, selector] of [["/leaderboard", ".ranking"], ["/carry", ".warning"], ["/you", ".keeping"], ["/recover", ".warning"]]) {
    await ben.page.goto(path);
    await audit(ben, selector);
  }
});

test("a screen reader can read the board, press its tiles, and hears each move", async ({ ada }) => {
  await openBoard(ada, MIDDLE);
  const table = ada.page.getByRole("table", { name: "Your board" });
  await expect(table.getByRole("row").nth(1)).toHaveAccessibleName("5 gap 7 8");
  await table.getByRole("button", { name: "8", exact: true }).dispatchEvent("click", { detail: 0 });
  await expect(table.getByRole("row").nth(1)).toHaveAccessibleName("5 7 8 gap");
  await expect(ada.page.locator("#announcer")).toHaveText("7, 8 left. Gap in row 2, column 4.");
  await ada.play([..."RRULUL"]);
  await expect(ada.page.locator("#announcer")).toHaveText(/^Done in [\d.]+ seconds and 8 moves\. 4 moves over Fewest$/);
});

test("a screen reader hears the countdown and the result", async ({ ada, ben }) => {
  await gather(ada, ben);
  const heard = await ben.page.locator("#announcer[aria-live]").evaluateHandle((region) => {
    const heard: string[] = [];
    new MutationObserver(() => heard.push(region.textContent!)).observe(region, { childList: true, characterData: true, subtree: true });
    return heard;
  });
  const route = solve(await start(ada, ben));
  await giveUp(ada);
  await ben.finish(route);
  await ben.standings();
  const said = await heard.jsonValue();
  expect(said.filter((words) => /^(\d|Go!)$/.test(words))).toEqual(["3", "2", "1", "Go!"]);
  expect(said.at(-1)).toBe("You win! Your place is 1 of 2.");
});

test("Tab and Enter alone reach a game and its controls", async ({ ben }) => {
  const tabTo = async (text: string) => {
    for (let presses = 0; !(await ben.page.evaluate("document.activeElement.innerText") as string).startsWith(text); presses++) {
      expect(presses, text).toBeLessThan(25);
      await ben.page.keyboard.press("Tab");
    }
    await ben.page.keyboard.press("Enter");
  };
  await ben.page.goto("/");
  await ben.button("Play alone").waitFor();
  await tabTo("Play alone");
  await tabTo("3×3");
  await ben.play(solve(await ben.board()).slice(0, 2));
  await expectMoves(ben, 2);
  for (const control of ["Hint", "Pause", "Resume", "Restart"]) await tabTo(control);
  await expectMoves(ben, 0);
});
