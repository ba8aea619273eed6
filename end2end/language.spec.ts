// The made-up language has no plain letter in it, so any on the screen is a word that has missed the catalog.

import { solve } from "./support/binary";
import { expect, test } from "./support/fixtures";
import { madeUp } from "./support/made-up";
import type { Phone } from "./support/phone";
import { openFairPlay } from "./support/results";

const MADE_UP = { locale: "en-XA" };

/** What is not ours to translate: names, codes, hashes, links, and the letters on keys. */
const DATA = "bdi, code, .code b, .link, .keys button";

/** Runs in the page. Gives every text that a player can see or hear. */
function texts(data: string) {
  const found = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement!.closest(`script, ${data}`)) found.push(walker.currentNode.textContent!);
  }
  for (const name of ["aria-label", "aria-valuetext", "placeholder", "title", "alt"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) found.push(element.getAttribute(name)!);
  }
  // A name in a sentence stands between these two marks.
  return found.map((text) => text.replace(/\u2068.*?\u2069/g, ""));
}

async function expectNoEnglish({ page }: Phone, selector: string) {
  await page.locator(selector).first().waitFor();
  const english = (await page.evaluate(texts, DATA)).filter((text) => /[a-z]/i.test(text));
  expect.soft(english, selector).toEqual([]);
}

const press = (phone: Phone, english: string) => phone.press(madeUp(english));

test("no page for one player has a word outside the catalog", async ({ phone }) => {
  test.slow();
  const ada = await phone("Ada", { ...MADE_UP, hand: "keys" });
  await ada.page.goto("/solo/3/quick");
  await expect(ada.page.locator("html")).toHaveAttribute("lang", "en-XA");
  for (let game = 0; game < 2; game++) {
    await press(ada, "New");
    await ada.play(solve(await ada.board()));
  }
  await expectNoEnglish(ada, ".feat");
  await press(ada, "Share");
  await expectNoEnglish(ada, ".sharing a");
  await ada.page.locator(".sharing a").click();
  await expectNoEnglish(ada, ".ghost details");
  const ben = await phone("Ben", MADE_UP);
  await ben.page.goto(ada.page.url());
  await expectNoEnglish(ben, ".ghost input");

  for (const [path, selector] of Object.entries({
    "/": ".warm-up",
    "/statistics": ".chart",
    "/help": ".demo",
    "/lesson": ".teaching",
    "/learn": ".drills",
    "/privacy": ".contact",
    "/coach/4/stage-1": ".count",
    "/daily": ".daily",
    "/dailies": ".calendar",
    "/best/3333333333333333": ".middle .button",
    "/quick/6": ".quick",
    "/settings": ".keys",
    "/paste": ".paste",
    "/carry": ".code-form",
    "/nowhere": ".middle .button",
    "/r/33333333": ".code-form",
    "/g/3333333333333333": ".middle .button",
    "/p/333333333333333333": ".middle .button",
    "/b/1-2-3-4-5-6-8-7-0": ".middle .button",
    "/solo/6/quick": ".claim",
  })) {
    await ada.page.goto(path);
    await expectNoEnglish(ada, selector);
  }
  await press(ada, "Hint");
  await expectNoEnglish(ada, ".pointer");
  for (const key of ["ArrowUp", "ArrowDown"]) await ada.page.keyboard.press(key);
  await press(ada, "Pause");
  await expectNoEnglish(ada, ".paused");
});

test("no screen of a race has a word outside the catalog", async ({ phone }) => {
  test.slow();
  // The names have no plain letter, since a label may hold one.
  const [ada, ben, cy] = [await phone("Ада", MADE_UP), await phone("Бен", MADE_UP), await phone("Сай", MADE_UP)];
  await ada.page.goto("/");
  await press(ada, "Race your friends");
  await ben.page.goto((await ada.page.locator(".link").textContent())!);
  for (const player of [ada, ben]) {
    await player.page.locator(".own-looks input").fill(player.name);
    await player.page.locator(".own-looks input").press("Enter");
  }
  await expect(ada.page.locator(".seats li:not(.own) bdi")).toHaveText(ben.name);
  await expect(ben.page.locator(".seats li:not(.own) bdi")).toHaveText(ada.name);
  await expectNoEnglish(ada, ".add-computer");
  await expectNoEnglish(ben, ".lobby");

  for (const player of [ada, ben]) await press(player, "Ready");
  await expectNoEnglish(ada, ".countdown");
  const route = solve(await ada.board());
  await ada.play(route.slice(0, 3));
  await cy.page.goto(ada.page.url());
  await expectNoEnglish(cy, ".watching .tile");
  await press(ada, "Give up");
  await press(ada, "Really give up?");
  await expectNoEnglish(ada, ".over");
  await ben.finish(route);
  await openFairPlay(ben);
  await press(ben, "Check this race");
  await expectNoEnglish(ben, ".check li");
  await expectNoEnglish(ada, ".podium");
  for (const [link, selector] of [["Replay", ".player"], ["Review", ".lost"]]) {
    await ben.follow(madeUp(link));
    await expectNoEnglish(ben, selector);
  }
  for (const [path, selector] of [["/leaderboard/3", ".ranking"], ["/carry", ".warning"], ["/you", ".keeping"], ["/recover", ".warning"]]) {
    await ben.page.goto(path);
    await expectNoEnglish(ben, selector);
  }
});

test("a language counts by its own plural rules", async ({ phone }) => {
  const ada = await phone("Ada", { locale: "ru-RU", hand: "keys" });
  // The made-up words stand in for Russian ones. In Russian, 21 takes the same form as 1.
  await ada.page.addInitScript(() => {
    document.addEventListener("readystatechange", () => (document.documentElement.dataset.languages = "ru"));
  });
  await ada.page.route("**/languages/ru.json", async (route) => {
    await route.fulfill({ response: await route.fetch({ url: route.request().url().replace("ru.json", "en-XA.json") }) });
  });
  await ada.page.goto("/b/4-1-3-7-2-6-0-5-8");
  await ada.play([..."LR".repeat(10)]);
  await expect(ada.page.locator(".moves")).toHaveText(madeUp("20 moves"));
  await ada.play(["L"]);
  await expect(ada.page.locator(".moves")).toHaveText(madeUp("21 move"));
});

test("the game is in English if its language's file does not come", async ({ phone }) => {
  const ada = await phone("Ada", MADE_UP);
  await ada.page.route("**/languages/*", (route) => route.abort());
  await ada.page.goto("/");
  await expect(ada.button("Race your friends")).toBeVisible();
  await expect(ada.page.locator("html")).toHaveAttribute("lang", "en");
});
