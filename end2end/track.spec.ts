// The track, and the line of news under it.

import { solve } from "./support/binary";
import { expect, fillTable, gather, giveUp, start, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { after, movesUntil, settled, tilesOf } from "./support/puzzle";

/** Each lane's name, and how many tiles along its rail its token is drawn, from the top of the screen down. */
const lanes = ({ page }: Phone, tiles: number) =>
  page.locator(".lane").evaluateAll((lanes, tiles) => {
    const box = (lane: Element, part: string) => lane.querySelector(part)!.getBoundingClientRect();
    return lanes
      .sort((a, b) => box(a, ".rail").top - box(b, ".rail").top)
      .map((lane) => {
        const [rail, token] = [box(lane, ".rail"), box(lane, ".token")];
        const along = (token.left + token.width / 2 - rail.left) / rail.width;
        return [lane.querySelector(".name")!.textContent, Math.abs(Math.round(along * tiles))];
      });
  }, tiles);

test("players and a watcher see each token at its count of settled tiles", async ({ ada, ben, phone }) => {
  const [link, cy] = [await gather(ada, ben), await phone("Cy")];
  const board = await start(ada, ben);
  await cy.page.goto(link);
  const route = solve(board);
  const [first, second] = [movesUntil(board, route, 1), route.length - 1];
  await ada.play(route.slice(0, first));
  await ben.play(route.slice(0, second));
  const [adas, bens] = [first, second].map((made) => settled(after(tilesOf(board), route.slice(0, made))));
  await expect.poll(() => lanes(ada, 15)).toEqual([["You", adas], ["Ben", bens]]);
  await expect.poll(() => lanes(ben, 15)).toEqual([["Ada", adas], ["You", bens]]);
  await expect.poll(() => lanes(cy, 15)).toEqual([["Ada", adas], ["Ben", bens]]);
  await expect(cy.page.getByRole("img", { name: `${bens} of 15 tiles settled` }).last()).toBeVisible();

  await giveUp(ada);
  await expect(cy.page.locator(".lane small")).toHaveText(["gave up", ""]);
});

test("a rival's row is told in one line, which is clear of the board and then goes", async ({ ada, ben }) => {
  await gather(ada, ben);
  const board = await start(ada, ben);
  const route = solve(board);
  await ben.play(route.slice(0, movesUntil(board, route, 4)));
  const line = ada.page.locator(".news [role=status]");
  await expect(line).toHaveText(/^.Ben. has (the first row|two rows|3 rows|finished)\.$/);
  const [told, own] = [(await line.boundingBox())!, (await ada.ownBoard.boundingBox())!];
  expect(told.y + told.height).toBeLessThan(own.y);
  await expect(ben.page.locator(".news [role=status]")).not.toContainText("has");
  await expect(line).not.toContainText("row");
});

test("in a crowd a phone shows the leader and the player, and the boards are one tap away", async ({ ada, ben }) => {
  await gather(ada, ben);
  await fillTable(ada, 20);
  await ada.page.setViewportSize({ width: 320, height: 568 });
  const route = solve(await start(ada, ben));
  await ben.play(route.slice(0, -1));
  await expect.poll(async () => (await lanes(ada, 15)).map(([name]) => name).slice(0, 2)).toEqual(["Ben", "You"]);
  const shown = await ada.page.locator(".lane").count();
  await expect(ada.page.locator(".track > small")).toHaveText(`and ${22 - shown} more`);

  await ada.press("Boards");
  await expect(ada.page.locator(".rival")).toHaveCount(3);
  await ada.press("Hide rivals");
  await expect(ada.page.locator(".rival, .lane")).toHaveCount(0);
  await ada.press("Show rivals");
  await expect(ada.page.locator(".lane")).toHaveCount(shown);
});
