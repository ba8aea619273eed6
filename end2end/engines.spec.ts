// A short race in each of the other engines, against a phone in Chromium.
import { By, Key, until } from "selenium-webdriver";

import { configure, expect, gather, giveUp, test } from "./support/fixtures";
import { after, shortest, source, tilesOf } from "./support/puzzle";
import { ENGINES, isInstalled, launch } from "./support/webdriver";

const KEY_FOR_TILE: Record<string, string> = { U: Key.ARROW_DOWN, D: Key.ARROW_UP, L: Key.ARROW_RIGHT, R: Key.ARROW_LEFT };

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name} joins by the link, wins by clicks and keys, and proves the result itself`, async ({ ada }) => {
    if (!isInstalled(engine)) {
      const lack = `${name.toUpperCase()} IS NOT TESTED: install ${engine.install}.`;
      if (process.env.CI) throw new Error(lack);
      console.warn(lack);
      test.skip();
    }
    test.slow();
    const { driver, quit } = await launch(engine);
    try {
      const find = (locator: By) => driver.wait(until.elementLocated(locator), 30_000);
      const press = async (text: string) => (await find(By.xpath(`//button[.="${text}"]`))).click();
      const text = (selector: string) => driver.executeScript("return document.querySelector(arguments[0])?.textContent ?? ''", selector);

      await gather(ada);
      await configure(ada, { size: 3 });
      await driver.get(ada.page.url());
      await press("Ready");
      await ada.press("Ready");
      const board = await (await find(By.css(".live .playable .board"))).getAttribute("data-board");
      expect(board).toBe(await ada.board());

      await expect.poll(() => text(".clock")).not.toMatch(/^0:00/);
      const [route, glass] = [shortest(tilesOf(board)), await find(By.css(".live .glass"))];
      const step = (await glass.getRect()).width / 3;
      const hand = driver.actions();
      for (const [nth, move] of route.entries()) {
        const square = source(after(tilesOf(board), route.slice(0, nth)), move);
        const [x, y] = [square % 3, Math.floor(square / 3)].map((along) => Math.round((along - 1) * step));
        if (nth % 2) hand.sendKeys(KEY_FOR_TILE[move]);
        else hand.move({ origin: glass, x, y, duration: 0 }).press().release();
      }
      await hand.perform();
      await expect(ada.page.locator(".news")).toContainText("has finished");
      await giveUp(ada);

      await expect.poll(() => text("h1")).toBe("You win!");
      expect((await ada.standings())[0][3]).toBe(`${route.length}`);
      await driver.executeScript("document.querySelector('.check').scrollIntoView({ block: 'center' })");
      // The end screen ignores stray taps for its first moment.
      await expect(async () => (await find(By.css(".check summary"))).click()).toPass();
      await driver.executeScript("document.querySelector('.check button').scrollIntoView({ block: 'center' })");
      await press("Check this race");
      await expect.poll(() => text(".check")).toMatch(/checks out.*proven again/);
    } finally {
      await quit();
    }
  });
}
