// Races that are played through the server's functions alone, for tests of the pages that list them.

import { expect } from "@playwright/test";

import { solve } from "./binary";
import type { Phone } from "./phone";

export async function call({ page }: Phone, name: string, data: object) {
  const answer = await page.request.post(`/api/${name}`, { data });
  await expect(answer).toBeOK();
  return answer.json();
}

/** Solves a race that has started, at `time` after GO, or gives it up. Gives the board. */
export async function report(phone: Phone, race: string, time: number | "gave_up") {
  const { you, view } = await call(phone, "join_race", { race });
  const { board, go } = view.stage.racing as { board: string; go: number };
  const [route, at] = time === "gave_up" ? [[], 0] : [solve(board), time];
  await expect.poll(async () => (await call(phone, "join_race", { race })).now, { intervals: [200], timeout: 15_000 }).toBeGreaterThan(go + at);
  const moves = { route: route.join(""), times: route.map((_, nth) => Math.ceil(((nth + 1) * at) / route.length)) };
  await call(phone, "submit_result", { race, report: { seat: you, from: 0, moves, declares: time === "gave_up" ? time : "finished" } });
  return board;
}

/** A rated 3×3 race, which the winner finishes in 1.509 s and the loser gives up. */
export async function ratedRace(winner: Phone, loser: Phone) {
  const settings = { size: 3, shuffle: "full", time_limit_ms: 120_000, wait_ms: 30_000 };
  const race: string = (await call(winner, "make_race", { settings, name: winner.name })).view.id;
  await call(loser, "join_race", { race, name: loser.name });
  await expect.poll(async () => (await call(winner, "join_race", { race })).view.commitment).not.toBeNull();
  for (const phone of [winner, loser]) await call(phone, "ready_race", { race, ready: true });
  await report(loser, race, "gave_up");
  const board = await report(winner, race, 1_509);
  await expect.poll(async () => (await call(winner, "join_race", { race })).view.stage.ended?.saved).toBe(true);
  return { race, board };
}

/** An attempt at today's 3×3 board. Gives the board. */
export async function dailyAttempt(phone: Phone, time: number | "gave_up") {
  return report(phone, await call(phone, "play_daily", { size: 3 }), time);
}

/** A row of a leaderboard, for an answer that is made up. */
export const madeUpRow = (rank: number, figure: number, more = {}) => ({
  row: { rank, tag: `3333333333${"34679CDF"[rank % 8]}${"34679CDF"[(rank >> 3) % 8]}`, name: `Player ${rank}`, figure, provisional: false },
  ...more,
});
