import { expect, type Locator, type Page } from "@playwright/test";

import type { Link } from "./link";
import { after, source, tilesOf } from "./puzzle";

export const KEY_FOR_TILE: Record<string, string> = { U: "ArrowDown", D: "ArrowUp", L: "ArrowRight", R: "ArrowLeft" };

/** One player at one emulated phone. */
export class Phone {
  constructor(
    readonly page: Page,
    readonly name: string,
    readonly hand: "touch" | "keys",
    private readonly ownLink?: Link,
  ) {}

  get link() {
    if (!this.ownLink) throw new Error("This phone was given no lag, so it has no link of its own.");
    return this.ownLink;
  }

  get connection() {
    return this.page.locator(".connection");
  }

  /** Opens another phone's address by this phone's own way to the server. */
  open(url: string) {
    return this.page.goto(new URL(url).pathname);
  }

  follow(name: string) {
    return this.page.getByRole("link", { name, exact: true }).click();
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name: string) {
    if (this.hand === "touch") return this.button(name).tap();
    await this.pressKeyOn(this.button(name));
  }

  /** A tap waits by itself until its button is enabled, and a key does not. */
  async pressKeyOn(button: Locator) {
    await expect(button).toBeEnabled({ timeout: 0 });
    await button.press("Enter");
  }

  /** The board of a game or a race, and never the warm-up on home or in a lobby. */
  get ownBoard() {
    return this.page.locator(".playable:not(.warm-up *) .board");
  }

  get sheet() {
    return this.page.locator(".sheet[open]");
  }

  /** Opens the lobby's sheet of settings. */
  async openSettings() {
    await this.page.locator(".race-line button").click();
    await this.sheet.waitFor();
  }

  async closeSheet() {
    await this.page.keyboard.press("Escape");
    await expect(this.sheet).toHaveCount(0);
  }

  /** Picks from one of the menus in the lobby's settings. */
  async set(menu: string, choice: string) {
    await this.openSettings();
    await this.sheet.getByLabel(menu).selectOption(choice);
    await this.closeSheet();
  }

  async watch() {
    await this.openSettings();
    await this.press("Just watch");
  }

  /** Goes from home to a game alone, such as "4×4 easy". */
  async playAlone(name: string) {
    await this.press("Play alone");
    await this.sheet.getByRole("link", { name }).click();
  }

  async tapWarmUp(tile: number) {
    await this.page.locator(".warm-up").getByRole("button", { name: `${tile}`, exact: true }).tap();
  }

  /** Counts what can be pressed or filled in. A board is one control. */
  countControls() {
    return this.page.locator("a[href], button, input, select, summary, .playable").filter({ visible: true }).count();
  }

  async board() {
    return (await this.ownBoard.getAttribute("data-board"))!;
  }

  async takeName() {
    await this.page.getByLabel("Your name").fill(this.name);
    // A released app renames by its own server function.
    const renamed = this.page.waitForResponse("**/api/{act_in_race,change_race}");
    await this.page.getByLabel("Your name").press("Enter");
    await renamed;
  }

  /** Calls a server function, as this player or as some other `client`, for the race on show. */
  call(name: string, args: object, client = this.page.request) {
    const url = new URL(this.page.url());
    const race = url.pathname.split("/")[2];
    return client.post(`${url.origin}/api/${name}`, { data: { race, ...args } });
  }

  /** The middle of each square, on the screen. */
  async squares() {
    const box = (await this.ownBoard.locator(".squares").boundingBox())!;
    const side = Number(await this.ownBoard.getAttribute("data-side"));
    return Array.from({ length: side * side }, (_, square) => ({
      x: box.x + (((square % side) + 0.5) * box.width) / side,
      y: box.y + ((Math.floor(square / side) + 0.5) * box.height) / side,
    }));
  }

  /** By touch, moves that go one way are a single tap on the farthest tile. */
  async play(moves: string[]) {
    let tiles = tilesOf(await this.board());
    const squares = await this.squares();
    for (const [index, move] of moves.entries()) {
      const { x, y } = squares[source(tiles, move)];
      tiles = after(tiles, [move]);
      if (this.hand === "keys") await this.page.keyboard.press(KEY_FOR_TILE[move]);
      else if (moves[index + 1] !== move) await this.page.touchscreen.tap(x, y);
    }
  }

  /** Plays to the end, but not before the clock allows that many moves under the speed limit. */
  async finish(moves: string[]) {
    await expect(this.page.locator(".clock")).not.toHaveText(/^0:0[01]/);
    await this.play(moves);
  }

  /** The end screen's rows: place, name, time, moves, how far from done. */
  async standings() {
    await expect(this.page.locator(".standings")).toBeVisible();
    const rows = await this.page.locator(".standings tbody tr").all();
    return Promise.all(rows.map((row) => row.locator("td, th > .name").allTextContents()));
  }

  async expectToFit({ vertically = false } = {}) {
    const spill = await this.page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { x: scrollWidth - innerWidth, y: scrollHeight - innerHeight };
    });
    expect(this.page.viewportSize()!.width).toBe(await this.page.evaluate(() => innerWidth));
    expect(spill.x).toBeLessThanOrEqual(0);
    if (vertically) expect(spill.y).toBeLessThanOrEqual(0);
  }
}
