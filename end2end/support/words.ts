// The game's words in any language, read from locales/ with none of the game's own code.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { test } from "@playwright/test";

export const MADE_UP = "en-XA";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

/** English as the made-up language has it: accented, and with every vowel twice. */
const madeUp = (english: string) =>
  english.replace(/[aeiou]/g, "$&$&").replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);

/** A message that stands on one line, and has no placeholder. */
export function word(language: string, key: string): string {
  if (language === MADE_UP) return madeUp(word("en", key));
  const folder = join(test.info().project.testDir, "../locales", language);
  const text = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
  const found = new RegExp(`^${key} = ([^{\n]+)$`, "m").exec(text);
  if (!found) throw new Error(`${key} is no plain message of ${language}.`);
  return found[1];
}
