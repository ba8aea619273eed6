import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import type { Phone } from "./phone";
import { shortest, tilesOf } from "./puzzle";
import { expectMoves } from "./solo";

export const DESK = { viewport: { width: 1280, height: 720 }, isMobile: false, hasTouch: false, hand: "keys" } as const;

export const solves = (phone: Phone) => phone.page.locator(".solves li");
export const total = (phone: Phone, name: string) => phone.page.locator(".totals div", { hasText: name }).locator("dd");

/** Solves the 3×3 on show, and gives its time as the clock has it. */
export async function solveAlone(phone: Phone) {
  await phone.play(shortest(tilesOf(await phone.board())));
  return (await phone.page.locator(".finished .clock").textContent())!;
}

/** Makes the first moves on the 3×3 on show, and gives the position that they reach. */
export async function halfPlay(phone: Phone, moves = 3) {
  await expectMoves(phone, 0);
  await phone.play(shortest(tilesOf(await phone.board())).slice(0, moves));
  await expectMoves(phone, moves);
  return phone.board();
}

/** Presses a button that downloads a file, and gives its text. */
export async function download(phone: Phone, button: string) {
  const downloading = phone.page.waitForEvent("download");
  await phone.press(button);
  return readFileSync(await (await downloading).path(), "utf8");
}

export async function importFile(phone: Phone, text: string) {
  const choosing = phone.page.waitForEvent("filechooser");
  await phone.press("Import");
  await (await choosing).setFiles({ name: "solves", mimeType: "text/plain", buffer: Buffer.from(text) });
}

export async function keepOnServer(phone: Phone) {
  await phone.page.goto("/you");
  await phone.press("Keep my solves on the server");
  await expectUpToDate(phone);
}

export const expectUpToDate = (phone: Phone) => expect(phone.page.locator(".keeping")).toContainText("up to date");

/** Clears what the site has stored, as a browser does by itself or at its owner's wish. */
export async function wipe(phone: Phone, storageTypes: string) {
  const { origin } = new URL(phone.page.url());
  await phone.page.goto("about:blank");
  const devtools = await phone.page.context().newCDPSession(phone.page);
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes });
}
