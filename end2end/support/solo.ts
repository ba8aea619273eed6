import { expect } from "@playwright/test";

import type { Phone } from "./phone";

/** Its gap is on square 5, with room on every side. */
export const MIDDLE = "1 2 3 4/5 0 7 8/9 6 10 12/13 14 11 15";

export async function openBoard(phone: Phone, board: string) {
  await phone.page.goto(`/b/${board.replace(/[ /]/g, "-")}`);
  await expect(phone.ownBoard).toHaveAttribute("data-board", board);
}

export async function choose(phone: Phone, ...choices: [group: string, choice: string][]) {
  await phone.page.goto("/settings");
  for (const [name, choice] of choices) await phone.page.getByRole("radiogroup", { name }).getByLabel(choice).check();
}

export const expectMoves = (phone: Phone, moves: number) =>
  expect(phone.page.locator(".moves")).toHaveText(`${moves} move${moves === 1 ? "" : "s"}`);

type Point = { x: number; y: number };

/** Real touch events, finger by finger. */
export async function fingers(phone: Phone) {
  const devtools = await phone.page.context().newCDPSession(phone.page);
  const down = new Map<number, Point>();
  const send = (type: "touchStart" | "touchMove" | "touchEnd", points: Iterable<[number, Point]>) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [...points].map(([id, at]) => ({ id, ...at })) });
  const press = (at: Point, id = 0) => send("touchStart", down.set(id, at));
  const lift = (id = 0) => {
    const at = down.get(id)!;
    down.delete(id);
    return send("touchEnd", [[id, at]]);
  };
  const swipe = async (start: Point, ...through: Point[]) => {
    await press(start);
    for (const to of through) {
      const from = down.get(0)!;
      for (let step = 1; step <= 6; step++) {
        const at = { x: from.x + ((to.x - from.x) * step) / 6, y: from.y + ((to.y - from.y) * step) / 6 };
        await send("touchMove", down.set(0, at));
      }
    }
    await lift();
  };
  return { press, lift, swipe, devtools };
}
