// Walks through every main screen in one language, and has `look` examine each.

import { solve } from "./binary";
import { expect } from "./fixtures";
import type { Phone } from "./phone";
import { openFairPlay } from "./results";
import { word } from "./words";

export type Tour = {
  language: string;
  /** Gives a new phone whose browser asks for the language. */
  phone: (name: string, hand?: "keys") => Promise<Phone>;
  look: (phone: Phone, screen: string) => Promise<void>;
};

function steps({ language, look }: Tour) {
  return {
    press: (phone: Phone, key: string) => phone.press(word(language, key)),
    follow: (phone: Phone, key: string) => phone.follow(word(language, key)),
    /** Looks, once something that only this screen has is there. */
    see: async (phone: Phone, screen: string, selector: string) => {
      await phone.page.locator(selector).first().waitFor();
      await look(phone, screen);
    },
  };
}

const PAGES = [
  ["home", "/", ".warm-up"],
  ["statistics", "/statistics", ".chart"],
  ["help", "/help", ".demo"],
  ["lesson", "/lesson", ".teaching"],
  ["long-lesson", "/learn/4", ".teaching"],
  ["learn", "/learn", ".drills"],
  ["privacy", "/privacy", ".contact"],
  ["drill", "/coach/4/stage-1", ".count"],
  ["daily", "/daily", ".daily"],
  ["calendar", "/dailies", ".calendar"],
  ["best-gone", "/best/3333333333333333", ".middle .button"],
  ["quick", "/quick/6", ".quick"],
  ["settings", "/settings", ".keys"],
  ["paste", "/paste", ".paste"],
  ["carry", "/carry", ".code-form"],
  ["no-page", "/nowhere", ".middle .button"],
  ["no-code", "/r/33333333", ".code-form"],
  ["no-challenge", "/g/3333333333333333", ".middle .button"],
  ["no-local-race", "/p/333333333333333333", ".middle .button"],
  ["no-board", "/b/1-2-3-4-5-6-8-7-0", ".middle .button"],
  ["solo", "/solo/6/quick", ".claim"],
];

async function alone(tour: Tour) {
  const { press, see } = steps(tour);
  const ada = await tour.phone("Ada", "keys");
  await ada.page.goto("/solo/3/quick");
  await expect(ada.page.locator("html")).toHaveAttribute("lang", tour.language);
  for (let game = 0; game < 2; game++) {
    await press(ada, "solo_new");
    await ada.play(solve(await ada.board()));
  }
  await see(ada, "solo-done", ".feat");
  await press(ada, "share");
  await see(ada, "share", ".sharing a");
  await ada.page.locator(".sharing a").click();
  await see(ada, "own-challenge", ".ghost details");
  const ben = await tour.phone("Ben");
  await ben.page.goto(ada.page.url());
  await see(ben, "challenge", ".ghost input");
  await ben.page.goto("/");
  await press(ben, "home_alone");
  await see(ben, "play-alone", ".sheet[open]");

  for (const [screen, path, selector] of PAGES) {
    await ada.page.goto(path);
    await see(ada, screen, selector);
  }
  await press(ada, "solo_hint");
  await see(ada, "hint", ".pointer");
  for (const key of ["ArrowUp", "ArrowDown"]) await ada.page.keyboard.press(key);
  await press(ada, "pause");
  await see(ada, "paused", ".paused");
}

async function race(tour: Tour) {
  const { press, follow, see } = steps(tour);
  const [ada, ben, cy] = [await tour.phone("Ada"), await tour.phone("Ben"), await tour.phone("Cy")];
  await ada.page.goto("/");
  await press(ada, "race_friends");
  await ben.page.goto((await ada.page.locator(".link").textContent())!);
  await see(ada, "host-lobby", ".seats li:not(.own)");
  await see(ben, "guest-lobby", ".seats li:not(.own)");
  await ada.openSettings();
  await see(ada, "race-settings", ".sheet[open] select");
  await ada.closeSheet();

  for (const player of [ada, ben]) await press(player, "lobby_ready");
  await see(ada, "countdown", ".countdown");
  const route = solve(await ada.board());
  await ada.play(route.slice(0, 3));
  await see(ada, "racing", ".lane");
  await cy.page.goto(ada.page.url());
  await see(cy, "watching", ".watching .tile");
  await ben.finish(route);
  await see(ben, "finished", ".own-finish");
  await press(ada, "race_give_up");
  await see(ada, "give-up", "dialog[open]");
  await press(ada, "race_give_up_agree");
  await see(ada, "results", ".podium");
  await openFairPlay(ben);
  await press(ben, "check_start");
  await see(ben, "checked", ".check li");
  for (const [key, selector] of [["replay", ".player"], ["review", ".lost"]]) {
    await follow(ben, key);
    await see(ben, key, selector);
  }
  const pages = [["ranks", "/leaderboard/3", ".ranking"], ["carry-warning", "/carry", ".warning"], ["you", "/you", ".keeping"], ["recover", "/recover", ".warning"]];
  for (const [screen, path, selector] of pages) {
    await ben.page.goto(path);
    await see(ben, screen, selector);
  }
}

async function group(tour: Tour) {
  const { press, see } = steps(tour);
  const [teacher, ada] = [await tour.phone("Teacher"), await tour.phone("Ada")];
  await teacher.page.goto("/");
  await press(teacher, "home_host");
  await ada.page.goto((await teacher.page.locator(".link").textContent())!);
  await see(ada, "pupil-lobby", ".own-looks");
  await press(teacher, "people");
  await teacher.sheet.locator(".led-person > button").last().click();
  await see(teacher, "people", ".led-person input");
  await teacher.closeSheet();
  await teacher.openSettings();
  await teacher.sheet.getByLabel(word(tour.language, "series")).selectOption({ index: 1 });
  await see(teacher, "group-settings", ".sheet[open] select");
  await teacher.closeSheet();
  await see(teacher, "leading", ".invite");
  await teacher.page.locator(".actions .primary:visible").tap();
  const route = solve(await ada.board());
  await see(teacher, "projector", ".projector");
  await ada.finish(route);
  await see(ada, "series", ".series");
  await see(teacher, "leader-series", ".series");
}

export const TOURS = { "for one player": alone, "of a race": race, "of a group": group };
