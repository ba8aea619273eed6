// Every main screen, in other languages than English.
// TILERACE_LANGUAGES names others than German and Arabic, and TILERACE_SCREENS a folder for a picture of each screen.

import { createHash } from "node:crypto";

import { expect, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { TOURS } from "./support/tours";
import { MADE_UP } from "./support/words";

const LANGUAGES = (process.env.TILERACE_LANGUAGES ?? "de ar").split(" ");
const NARROWEST = { width: 320, height: 568 };

/** What is not ours to translate: codes, hashes, links, and the letters on keys. */
const DATA = "code, .code b, .link, .sent-text bdi, .keys button, .language option";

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
  // The browser words the time of day itself.
  return found.map((text) => text.replace(/\d\s[ap]m/i, ""));
}

/** The made-up language has no plain letter in it, so any on the screen is a word that has missed the catalog. */
async function expectNoEnglish({ page }: Phone, screen: string) {
  const english = (await page.evaluate(texts, DATA)).filter((text) => /[a-z]/i.test(text));
  expect.soft(english, screen).toEqual([]);
}

/** Runs in the page. Gives each text that leaves the window or its control, is clipped, or runs into another. */
function cutTexts() {
  const cut: string[] = [];
  const seen: { words: string; line: DOMRect; layer?: Element }[] = [];
  const meet = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.abs(a.top + a.bottom - b.top - b.bottom) < Math.min(a.height, b.height);
  const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement!;
    const around: Element[] = [];
    for (let box: Element | null = parent; box && box !== document.body; box = box.parentElement) around.push(box);
    const isForScreenReader = around.some((box) => getComputedStyle(box).clipPath === "inset(50%)");
    // A player's name may end in an ellipsis.
    if (isForScreenReader || parent.closest(".name") || !parent.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    const middles = [...range.getClientRects()].map((line) => (line.top + line.bottom) / 2);
    const isFrame = (box: Element) => box.matches("button, .button, label, th, td") || /hidden|clip/.test(getComputedStyle(box).overflowY);
    const frames = around.filter(isFrame).map((box) => box.getBoundingClientRect());
    const page = new DOMRect(0, -scrollY, innerWidth, parent.closest("dialog") ? Infinity : document.documentElement.scrollHeight);
    const leaves = (frame: DOMRect) =>
      text.left < frame.left - 1 || text.right > frame.right + 1 || middles.some((y) => y < frame.top || y > frame.bottom);
    const words = walker.currentNode.textContent!;
    if (text.width > 0 && [page, ...frames].some(leaves)) cut.push(words);

    // What is laid over the page, such as the buttons at its foot, may cover it.
    const layer = around.find((box) => /absolute|fixed|sticky/.test(getComputedStyle(box).position));
    const lines = [...range.getClientRects()];
    const met = seen.find((other) => other.layer === layer && lines.some((line) => meet(line, other.line)));
    if (met) cut.push(`${words} runs into ${met.words}`);
    seen.push(...lines.map((line) => ({ words, line, layer })));
  }
  return cut;
}

/** Runs in the page. Gives each text whose ink is clipped above or below, which can make one Arabic letter another. */
function shavedTexts() {
  const shaved: string[] = [];
  const pen = document.createElement("canvas").getContext("2d")!;
  const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement!;
    let frame: Element | null = parent;
    while (frame && !/hidden|clip/.test(getComputedStyle(frame).overflowY)) frame = frame.parentElement;
    if (!frame || getComputedStyle(frame).clipPath === "inset(50%)" || !parent.checkVisibility({ visibilityProperty: true })) continue;

    const { fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(parent);
    pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    const words = walker.currentNode.textContent!;
    const ink = pen.measureText(words);
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    const top = text.top + ink.fontBoundingBoxAscent - ink.actualBoundingBoxAscent;
    const bottom = text.bottom - ink.fontBoundingBoxDescent + ink.actualBoundingBoxDescent;
    const room = frame.getBoundingClientRect();
    if (text.width > 0 && (top < room.top - 1 || bottom > room.bottom + 1)) shaved.push(words);
  }
  return shaved;
}

async function expectNothingCut(phone: Phone, screen: string, language: string) {
  const isGame = (await phone.page.locator("main.live").count()) > 0;
  if (process.env.TILERACE_SCREENS) {
    const fullPage = (await phone.page.locator("dialog[open]").count()) === 0;
    await phone.page.screenshot({ path: `${process.env.TILERACE_SCREENS}/${language}/${screen}.png`, fullPage });
  }
  expect.soft(await phone.page.evaluate(cutTexts), screen).toEqual([]);
  expect.soft(await phone.page.evaluate(shavedTexts), screen).toEqual([]);
  await test.step(screen, () => phone.expectToFit({ vertically: isGame }));
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`no screen ${name} has a word outside the catalog`, async ({ phone }) => {
    test.slow();
    await tour({ language: MADE_UP, phone: (name, hand) => phone(name, { locale: MADE_UP, hand }), look: expectNoEnglish });
  });

  for (const language of LANGUAGES) {
    test(`no screen ${name} cuts a text off, in ${language} at 320 px`, async ({ phone, url }) => {
      test.slow();
      const narrowPhone = async (player: string, hand?: "keys") => {
        const colorScheme = player === "Ben" ? "dark" : "light";
        const made = await phone(player, { locale: language, viewport: NARROWEST, reducedMotion: "reduce", hand, colorScheme });
        // A generated name follows from the cookie, so every run has names of the same lengths.
        const secret = createHash("md5").update(`${name} ${language} ${player}`).digest("hex");
        await made.page.context().addCookies([{ name: "tilerace", value: `1.${secret}`, url }]);
        return made;
      };
      await tour({ language, phone: narrowPhone, look: (phone, screen) => expectNothingCut(phone, screen, language) });
    });
  }
}
