// What the end screen keeps off its main path.

import { expect } from "@playwright/test";

import type { Phone } from "./phone";

export const openFairPlay = ({ page }: Phone) => page.locator(".check summary").click();

export async function checkRace(phone: Phone) {
  await openFairPlay(phone);
  await phone.press("Check this race");
}

/** Waits until the result is stored, and gives what it did to the ratings: none in a race without them. */
export async function savedRatings(phone: Phone): Promise<number[]> {
  await expect(phone.page.locator(".saving:not(.unsaved)")).toBeAttached();
  const { view } = await (await phone.call("join_race", {})).json();
  return view.stage.ended.ratings.map(({ after }: { after: number }) => after).sort((a: number, b: number) => b - a);
}

/** Has a phone told that every rating can be relied on, which would take many races. Call it before the race is opened. */
export const trustRatings = ({ page }: Phone) =>
  page.routeWebSocket("**/socket/**", (socket) => {
    socket.connectToServer().onMessage((message) => socket.send(String(message).replaceAll('"provisional":true', '"provisional":false')));
  });
