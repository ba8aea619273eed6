// What a player sees, hears and feels as a race goes by, and at its end.

import { solve } from "./support/binary";
import { configure, expect, gather, giveUp, start, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { after, movesUntil, opposite, shortest, tilesOf } from "./support/puzzle";
import { savedRatings, trustRatings } from "./support/results";
import { openBoard } from "./support/solo";

type Seen = { animations: string[]; properties: string[]; pitches: number[]; buzzes: number[]; said: string[] };

/** Notes every animation, note, vibration and announcement, from the next page on. */
async function watch({ page }: Phone) {
  await page.addInitScript(() => {
    const seen: Seen = { animations: [], properties: [], pitches: [], buzzes: [], said: [] };
    Object.assign(window, { seen });
    addEventListener("animationstart", ({ animationName, target }) => {
      seen.animations.push(animationName);
      if (!(target as Element).closest(".live, .results, .confetti")) return;
      const frames = (target as Element).getAnimations({ subtree: true }).flatMap((running) => (running.effect as KeyframeEffect).getKeyframes());
      seen.properties.push(...frames.flatMap(Object.keys));
    });
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      seen.pitches.push(Math.round(this.frequency.value));
      start.call(this, when);
    };
    navigator.vibrate = (ms) => seen.buzzes.push(ms as number) > 0;
    addEventListener("DOMContentLoaded", () => {
      const region = document.querySelector("#announcer")!;
      const note = () => seen.said.push(region.textContent!);
      new MutationObserver(note).observe(region, { childList: true, characterData: true, subtree: true });
    });
  });
  return <Key extends keyof Seen>(key: Key) => page.evaluate<Seen[Key]>(`seen.${key}`);
}

async function smallRace(ada: Phone, ben: Phone, settings = {}) {
  await gather(ada, ben);
  await configure(ada, { size: 3, ...settings });
  await expect(ben.page.locator("main")).toContainText("3×3");
}

/** The gap between two times, cut to a tenth of a second. */
const gap = (slower: string, faster: string) => `${(Math.floor(Math.round((Number(slower) - Number(faster)) * 1000) / 100) / 10).toFixed(1)} s`;

test("a finished row glints and rises once, and the finish sends a wave", async ({ ada }) => {
  const seen = await watch(ada);
  await openBoard(ada, "1 2 0/4 5 3/7 8 6");
  // The first tap opens the audio device, which then takes a moment to start.
  await expect(async () => {
    await ada.play([..."RL"]);
    expect(await seen("pitches")).toContain(330);
  }).toPass();
  await ada.play([..."UDU"]);
  await expect.poll(() => seen("animations")).toContain("glint");
  await ada.play(["U"]);
  await expect.poll(() => seen("animations")).toContain("wave");
  await expect.poll(async () => (await seen("pitches")).filter((pitch) => pitch !== 330)).toEqual([523, 587, 523, 659, 784, 1047]);
  expect((await seen("buzzes")).filter((ms) => ms > 6)).toEqual([30, 80]);
  expect((await seen("said")).filter((words) => words.endsWith("The first row is in order."))).toHaveLength(1);
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`a win has its moments, with ${reducedMotion} for motion`, async ({ phone, ben }) => {
    const ada = await phone("Ada", { reducedMotion });
    const seen = await watch(ada);
    await smallRace(ada, ben);
    const started = start(ada, ben);
    await expect(ada.page.locator(".briefing .board")).toHaveAttribute("data-board", "1 2 3/4 5 6/7 8 0");
    const route = shortest(tilesOf(await started));
    await ada.finish(route);
    await expect(ada.page.locator(".own-place")).toHaveText("1stso far");
    await expect(ada.page.locator(".confetti")).toBeAttached();
    const shown = await ada.page.locator(".own-finish .clock").textContent();
    await expect(ada.page.locator(".arena .rival .name")).toHaveText(["Ben"]);
    await expect(ada.ownBoard).toHaveCount(0);

    await ben.finish(route);
    await expect(ben.page.locator(".own-place b")).toHaveText("2nd");
    const [[, , won], [, , lost]] = await ben.standings();
    expect(shown).toBe(`${won.slice(0, -1)} s`);
    await expect(ada.page.locator(".podium .step")).toHaveText([`Ada${won.slice(0, -1)} s1`, `Ben${lost.slice(0, -1)} s2`]);
    await expect(ada.page.locator(".own-story")).toHaveText(new RegExp(`^You were ${gap(lost, won)} ahead of .Ben.\\.$`));
    await expect(ben.page.getByRole("heading")).toHaveText(`2nd, by ${gap(lost, won)}`);
    await expect(ben.page.locator(".confetti")).toHaveCount(0);

    expect(await seen("said")).toContain(`Done in ${shown}: 1st so far.`);
    const moving = ["fall", "pop", "rise", "turn-over", "wave"];
    const played = (names: string[]) => moving.filter((name) => names.includes(name));
    await expect.poll(() => seen("animations").then(played)).toEqual(reducedMotion === "reduce" ? [] : moving);
    expect(await seen("animations"), "the still form").toContain("shown");
    const harmless = /^(offset|computedOffset|easing|composite|transform|translate|scale|rotate|opacity|pointerEvents)$/;
    expect([...new Set(await seen("properties"))].filter((property) => !harmless.test(property))).toEqual([]);
  });
}

test("the last ten seconds are urgent, and one who is cut off is told how near they came", async ({ ada, ben }) => {
  const seen = await watch(ada);
  await smallRace(ada, ben, { wait_ms: 12_000 });
  const board = await start(ada, ben);
  const route = shortest(tilesOf(board));
  await ada.play(route.slice(0, -1));
  await ben.finish(route);
  await expect(ada.page.locator(".news b")).toHaveText(/^0:1[12] left$/);
  await expect(ada.page.locator(".urgent")).toHaveCount(0);
  await expect(ada.page.locator(".urgent .news b")).toHaveText(/^0:(10|09) left$/);
  await ada.standings();
  expect((await seen("said")).filter((words) => words.includes("left") && words.includes("second"))).toEqual(["10 seconds left."]);

  await expect(ada.page.getByRole("heading")).toHaveText(/^.Ben. wins$/);
  const rows = after(tilesOf(board), route.slice(0, -1))[5] === 6 ? "2 rows" : "the first row";
  await expect(ada.page.locator(".own-story")).toHaveText(`You had ${rows}, and were 1 move from done.`);
  await expect(ada.page.getByRole("link", { name: "Finish it with the coach" })).toBeInViewport();
});

test("a loser hears of the row that they had first, Enter asks for a rematch, and a faster race is a best", async ({ ada, ben }) => {
  await smallRace(ada, ben);
  let route = shortest(tilesOf(await start(ada, ben)));
  const toRow = movesUntil(await ben.board(), route, 3);
  await ben.play(route.slice(0, toRow));
  await expect(ada.page.locator(".clock")).not.toHaveText(/^0:0[0-5]/);
  await ada.play([route[0], opposite[route[0]], ...route]);
  await ben.play(route.slice(toRow));
  const [, [, , slower]] = await ben.standings();
  await expect(ben.page.locator(".own-story")).toHaveText("You had the first row before anybody.");

  await ben.page.keyboard.press("Enter");
  await expect(ada.page.getByText("wants a rematch")).toBeVisible();
  await ada.press("Rematch");
  route = shortest(tilesOf(await start(ada, ben)));
  await ben.finish(route);
  await giveUp(ada);
  const [[, , faster]] = await ben.standings();
  const best = `Your best 3×3 race, by ${gap(slower, faster)}!`;
  await expect(ben.page.locator(".own-story")).toHaveText(best);
  await ben.page.reload();
  await expect(ben.page.locator(".own-story")).toHaveText(best);
  await expect(ben.page.locator(".confetti")).toHaveCount(0);
});

test("alone, a best has confetti and its margin, and a first time has neither", async ({ ben }) => {
  await ben.page.goto("/solo/3/quick");
  const route = solve(await ben.board());
  await ben.play(route.slice(0, 1));
  await expect(ben.page.locator(".clock")).not.toHaveText(/^0:0[0-2]/);
  await ben.play(route.slice(1));
  const slower = (await ben.page.locator(".finished .clock").textContent())!;
  await expect(ben.page.locator(".new-best, .confetti")).toHaveCount(0);
  await ben.press("New");
  await ben.play(solve(await ben.board()));
  const faster = (await ben.page.locator(".finished .clock").textContent())!;
  await expect(ben.page.locator(".new-best")).toHaveText(`Your best time, by ${gap(slower, faster)}!`);
  await expect(ben.page.locator(".message .time")).toHaveText(`${faster.slice(0, -1)} s`);
  await expect(ben.page.locator(".confetti")).toBeAttached();
});

test("a rating is on the end screen only once it can be relied on", async ({ ada, ben }) => {
  await trustRatings(ada);
  await smallRace(ada, ben);
  const route = solve(await start(ada, ben));
  await giveUp(ben);
  await ada.finish(route);
  await expect(ada.page.locator(".saving")).toHaveText("Your 3×3 rating is 1138 (+138).");
  await expect(ada.page.locator(".standings .rating")).toHaveText(["Rating 1138 +138", "Rating 927 −73"]);
  expect(await savedRatings(ben)).toEqual([1138, 927]);
  await expect(ben.page.locator("main")).not.toContainText(/rating|Saved/i);
});
