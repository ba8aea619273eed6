// Which language a player gets, and what follows from it.

import type { Route } from "@playwright/test";

import { solve } from "./support/binary";
import { expect, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { releases } from "./support/releases";
import { MIDDLE, openBoard } from "./support/solo";
import { word } from "./support/words";

const root = ({ page }: Phone) => page.locator("html");
const menu = ({ page }: Phone) => page.locator(".language select");

async function expectHomeIn(phone: Phone, language: string) {
  await phone.page.goto("/");
  await expect(phone.button(word(language, "race_friends"))).toBeVisible();
  await expect(root(phone)).toHaveAttribute("lang", language);
  await expect(root(phone)).toHaveAttribute("dir", language === "ar" ? "rtl" : "ltr");
}

/** Gives the list, which grows, of the languages that this phone's browser has asked for. */
function downloads({ page }: Phone) {
  const languages = new Set<string>();
  page.context().on("request", (request) => {
    const [, language] = /\/languages\/(.*)\.json/.exec(request.url()) ?? [];
    if (language) languages.add(language);
  });
  return languages;
}

test("a browser gets its own language, whatever its region, and downloads no other", async ({ phone }) => {
  const wanted = { "es-MX": "es", "pt-PT": "pt-BR", "fr-CA": "fr", "de-AT": "de", ru: "ru", "ja-JP": "ja", "zh-CN": "zh-Hans", "ar-EG": "ar", "en-GB": "en", fi: "en" };
  for (const [locale, language] of Object.entries(wanted)) {
    const ada = await phone("Ada", { locale });
    const downloaded = downloads(ada);
    await expectHomeIn(ada, language);
    expect([...downloaded]).toEqual([language]);
    await ada.page.close();
  }
});

test("a browser whose first language is not offered gets its next", async ({ phone }) => {
  const ada = await phone("Ada", { locale: "fi" });
  await ada.page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["fi", "sv-FI", "de", "en"] }));
  await expectHomeIn(ada, "de");
});

test("a Japanese phone races an Arabic one, on a board that does not mirror", async ({ phone }) => {
  const [yui, sara] = [await phone("結衣", { locale: "ja-JP" }), await phone("سارة", { locale: "ar-EG", hand: "keys" })];
  await yui.page.goto("/");
  await yui.press(word("ja", "race_friends"));
  await sara.page.goto((await yui.page.locator(".link").textContent())!);
  // Neither has typed a name, so each reads both names in their own script.
  await expect(yui.page.locator(".seats .name")).toHaveText([/^[^a-z\p{sc=Arabic}]+$/iu, /^[^a-z\p{sc=Arabic}]+$/iu]);
  await expect(sara.page.locator(".seats .name")).toHaveText([/^\p{sc=Arabic}/u, /^\p{sc=Arabic}/u]);
  await yui.press(word("ja", "lobby_ready"));
  await sara.press(word("ar", "lobby_ready"));

  const board = await yui.board();
  expect(await sara.board()).toBe(board);
  const order = async (player: Phone) => {
    const tiles = await player.ownBoard.locator(".tile").all();
    const placed = await Promise.all(tiles.map(async (tile) => ({ number: await tile.textContent(), ...(await tile.boundingBox())! })));
    return placed.sort((a, b) => Math.round((a.y - b.y) / 30) || a.x - b.x).map(({ number }) => Number(number));
  };
  for (const player of [yui, sara]) await expect.poll(() => order(player)).toEqual(board.split(/[ /]/).map(Number).filter(Boolean));

  const route = solve(board);
  await sara.finish(route);
  await expect(sara.page.locator(".own-finish")).toBeVisible();
  await yui.finish(route);
  await expect(sara.page.locator("h1")).toHaveText(word("ar", "headline_you_win"));
  await expect(yui.page.locator("main")).toContainText("2位");
  const figures = async (player: Phone) => (await player.standings()).map(([place, , time, moves]) => [place, time, moves]);
  expect(await figures(yui)).toEqual(await figures(sara));
  expect((await figures(yui)).map(([, , moves]) => moves)).toEqual([`${route.length}`, `${route.length}`]);
});

test("in Arabic a tap, a key and a hint's arrow go the same way as in English", async ({ phone }) => {
  const arrows = [];
  for (const locale of ["en", "ar"]) {
    const ada = await phone("Ada", { locale, reducedMotion: "reduce" });
    await openBoard(ada, MIDDLE);
    await ada.play(["L"]);
    await ada.page.keyboard.press("ArrowRight");
    await expect(ada.ownBoard).toHaveAttribute("data-board", "1 2 3 4/5 7 8 0/9 6 10 12/13 14 11 15");
    await openBoard(ada, "1 2 3/4 5 6/7 0 8");
    await ada.press(word(locale, "solo_hint"));
    const pointer = ada.page.locator(".pointer");
    await expect(pointer).toHaveAttribute("data-way", "left");
    const [arrow, board] = [(await pointer.boundingBox())!, (await ada.ownBoard.boundingBox())!];
    arrows.push((arrow.x - board.x) / board.width);
  }
  expect(arrows[1]).toBeCloseTo(arrows[0], 1);
});

test("plurals, decimals and dates are the language's own", async ({ phone }) => {
  const ada = await phone("Ada", { locale: "ru-RU", hand: "keys", timezoneId: "UTC" });
  await ada.page.goto("/b/4-1-3-7-2-6-0-5-8");
  for (const [moves, said] of [["LR".repeat(10), "20 ходов"], ["L", "21 ход"], ["R", "22 хода"]]) {
    await ada.play([...moves]);
    await expect(ada.page.locator(".moves")).toHaveText(said);
  }
  await ada.play(solve(await ada.board()));
  await expect(ada.page.locator(".finished .clock")).toHaveText(/^\d+,\d{3}$/);
  await ada.page.goto("/you");
  await expect(ada.page.locator(".entries small").first()).toContainText(/\d\d\.\d\d\.20\d\d/);
});

test("Settings changes the language, and gives it back to the browser", async ({ phone }) => {
  const ada = await phone("Ada", { locale: "de-DE" });
  await ada.page.goto("/settings");
  await expect(ada.page.getByText(word("de", "settings_model_made").replace(/[[\]]/g, ""))).toBeVisible();
  await expect(menu(ada).locator("option")).toHaveCount(10);

  await ada.page.route("**/languages/fr.json", (route) => route.abort());
  await menu(ada).selectOption({ label: "Français" });
  await expect(ada.page.getByText(word("de", "settings_language_failed"))).toBeVisible();
  await expect(menu(ada)).toHaveValue("");

  const otherTab = await ada.page.context().newPage();
  await otherTab.goto("/settings");
  await expect(otherTab.locator("h1")).toHaveText(word("de", "settings"));

  // Of two choices the later holds, though the words of the earlier come first.
  const held: Route[] = [];
  await ada.page.route("**/languages/{es,ar}.json", (route) => void held.push(route), { times: 2 });
  await menu(ada).selectOption({ label: "Español" });
  await menu(ada).selectOption({ label: "العربية" });
  await expect.poll(() => held.length).toBe(2);
  for (const route of held) await route.fulfill({ response: await route.fetch() });
  await expect(ada.page.locator("h1")).toHaveText(word("ar", "settings"));
  await expect(otherTab.locator("h1")).toHaveText(word("ar", "settings"));
  await expect(menu(ada)).toHaveValue("ar");
  await expectHomeIn(ada, "ar");

  // The server sends the page in German, and the loader puts that right.
  await ada.page.route("**/app_bg.wasm", (route) => route.abort(), { times: 1 });
  await ada.page.goto("/settings");
  await expect(ada.page.getByText(word("ar", "shell_failed"))).toBeVisible();
  await ada.press(word("ar", "shell_retry"));
  await menu(ada).selectOption("");
  await expect(ada.page.locator("h1")).toHaveText(word("de", "settings"));
});

test("the chosen language is there offline, and comes with a new release", async ({ phone, url }) => {
  const site = await releases(url);
  const ada = await phone("Ada", { locale: "es-ES", baseURL: site.baseURL, serviceWorkers: "allow" });
  const downloaded = downloads(ada);
  await ada.page.goto("/settings");
  await ada.page.waitForFunction(() => navigator.serviceWorker.controller);
  const build = await root(ada).getAttribute("data-build");
  await menu(ada).selectOption("ja");
  await expect(ada.page.locator("h1")).toHaveText(word("ja", "settings"));
  site.state.isDown = true;
  await expectHomeIn(ada, "ja");

  Object.assign(site.state, { isDown: false, isNew: true });
  await ada.page.goto("/");
  await expect(root(ada)).toHaveAttribute("data-build", `${build}ee`);
  site.state.isDown = true;
  await expectHomeIn(ada, "ja");
  expect([...downloaded]).toEqual(["es", "ja"]);

  // A language that the device does not have gives way to the one that it has.
  await ada.page.evaluate(() => localStorage.setItem("tilerace.preferences.language.1", '"ru"'));
  await expectHomeIn(ada, "ja");
  site.stop();
});

test("the game is in English if its language's file does not come", async ({ phone }) => {
  const ada = await phone("Ada", { locale: "ar" });
  await ada.page.route("**/languages/ar.json", (route) => route.abort());
  await expectHomeIn(ada, "en");
});

test("a guest reads the invitation in their language before the app has come, and a sent link names the sender's", async ({ phone }) => {
  const ada = await phone("Ada", { locale: "fr-FR", permissions: ["clipboard-read", "clipboard-write"] });
  await ada.page.goto("/");
  await ada.press(word("fr", "race_friends"));
  await ada.page.locator(".own-looks input").fill("Ada");
  await ada.page.locator(".own-looks input").press("Enter");
  await expect(ada.page.locator(".seats .name")).toHaveText("Ada");
  await ada.press(word("fr", "copy_link"));
  await expect(ada.button(word("fr", "copied"))).toBeVisible();
  const link = await ada.page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\?lang=fr$/);

  const ben = await phone("Ben", { locale: "de-DE" });
  let load = () => {};
  const mayLoad = new Promise<void>((resolve) => (load = resolve));
  await ben.page.route("**/app_bg.wasm", (route) => mayLoad.then(() => route.continue()));
  await ben.page.goto(link, { waitUntil: "commit" });
  await expect(ben.page.locator("#shell h1")).toHaveText(/^Ada lädt dich [^.]*$/, { useInnerText: true });
  load();
  await expect(ben.button(word("de", "lobby_ready"))).toBeVisible();
});
