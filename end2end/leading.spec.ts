// A teacher at a projector, and a class.

import { readFileSync } from "node:fs";

import { test as base, expect } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { Pupil } from "./support/pupil";
import { shortest, tilesOf } from "./support/puzzle";

const PROJECTOR = { viewport: { width: 1280, height: 720 }, isMobile: false };

/** Scripted pupils make their times up, so the server must believe ones that a slow machine delivers late. */
const test = base.extend<{ teacher: Phone; pupil: (name: string) => Pupil }>({
  serving: { flags: ["--allowance-ms=10000"] },
  teacher: async ({ phone }, use) => use(await phone("Teacher", PROJECTOR)),
  pupil: async ({ url }, use) => {
    const made: Pupil[] = [];
    await use((name) => made[made.push(new Pupil(url, name)) - 1]);
    made.forEach((pupil) => pupil.leave());
  },
});

/** Gives the table's id. */
async function host(teacher: Phone) {
  await teacher.page.goto("/");
  await teacher.press("Host a group");
  await expect(teacher.page).toHaveURL(/\/r\/~/);
  expect(new URL((await teacher.page.locator(".link").textContent())!).pathname).toBe(new URL(teacher.page.url()).pathname);
  return teacher.page.url().split("~")[1];
}

async function come(phone: Phone, table: string) {
  await phone.page.goto(`/r/~${table}`);
  await expect(phone.page.locator("h1")).toHaveText("You are in!");
  await phone.takeName();
}

async function seeTo(teacher: Phone, name: string) {
  await teacher.press("People");
  await teacher.sheet.getByLabel("Find a name").fill(name);
  await expect(teacher.sheet.locator(".led-person")).toHaveCount(1);
  await teacher.sheet.locator(".led-person > button").click();
}

/** The standings on a screen: place, name and points. */
const standingsOn = (phone: Phone, within = ".series > .places") =>
  phone.page.locator(`${within} li`).evaluateAll((rows) => rows.map((row) => [".place", ".name", "b"].map((part) => row.querySelector(part)!.textContent)));

type Line = { name: string; time?: number; moves: number; fromDone: number };

/** The rules of places and points, written again. */
class Marks {
  readonly rounds: (Line & { place: number; points: number })[][] = [];

  add(lines: Line[]) {
    const order = ({ time, moves, fromDone }: Line) => (time === undefined ? 1e9 + fromDone * 1e3 : time * 1e3) + moves;
    const count = (holds: (other: Line) => boolean) => lines.filter(holds).length;
    const place = (line: Line) => 1 + count((other) => order(other) < order(line));
    const points = (line: Line) => (line.moves === 0 ? 0 : 1 + count((other) => order(other) > order(line)));
    this.rounds.push(lines.map((line) => ({ ...line, place: place(line), points: points(line) })));
  }

  standings(names: string[]) {
    const totals = names.map((name) => {
      const own = this.rounds.flat().filter((line) => line.name === name);
      const points = own.reduce((sum, line) => sum + line.points, 0);
      return { name, points, merit: points * 100 + own.filter((line) => line.place === 1).length };
    });
    const place = (merit: number) => 1 + totals.filter((other) => other.merit > merit).length;
    return totals.map(({ name, points, merit }) => [`${place(merit)}`, name, `${points}`]);
  }

  /** As the sheet has it: name, round, place, time, moves, how far from done, points. */
  sheet(names: string[]) {
    return this.rounds.flatMap((lines, nth) =>
      names.map((name) => {
        const line = lines.find((line) => line.name === name);
        const cells = [line?.place, line?.time, line?.moves, line?.fromDone, line?.points ?? 0];
        return [name.replace(/^=/, "'="), nth + 1, ...cells].map((cell) => `${cell ?? ""}`);
      }),
    );
  }
}

const sorted = (rows: (string | null)[][]) => rows.map((row) => row.join("|")).sort();

test("a teacher and 30 pupils play a series of three, through comings, goings, a reload and a kill", async ({ teacher, phone, pupil, server }) => {
  test.slow();
  const table = await host(teacher);
  await teacher.set("Rounds, for points", "3 rounds");
  await teacher.set("Shuffle", "Easy");
  const phones = [await phone("Ada"), await phone("سارة", { colorScheme: "dark" }), await phone("李雷")];
  for (const each of phones) await come(each, table);
  const names = ["=SUM(A1)", "RUDE WORD", "Leaver", "Late", ...Array.from({ length: 23 }, (_, nth) => `Pupil ${nth + 1}`)];
  const scripted = names.map((name) => pupil(name));
  const [, rude, leaver, late] = scripted;
  const marks = new Marks();

  const play = async (round: number, present: Pupil[], meanwhile?: () => Promise<unknown>) => {
    await Promise.all(present.map((each) => each.enter(table)));
    await expect(teacher.page.getByRole("heading").first()).toHaveText(`${present.length + phones.length} are in`);
    await teacher.press(`Start round ${round}`);
    const route = shortest(tilesOf(await phones[0].board()));
    await meanwhile?.();
    const lines: Line[] = [];
    const stopAfter = (name: string, moves: number) => lines.push({ name, moves, fromDone: route.length - moves });
    // The phones stop short, since only the server knows their times.
    for (const [nth, each] of phones.entries()) {
      const moves = 1 + ((nth + round) % 3);
      await each.play(route.slice(0, moves));
      stopAfter(each.name, moves);
    }
    await expect(phones[0].page.locator(".clock")).not.toHaveText(/^0:0[01]/);
    for (const [nth, each] of present.entries()) {
      const [lot, time] = [(nth * round) % 5, 1_000 + ((nth * 7 + round * 11) % 23) * 40];
      if (lot < 3) lines.push({ name: each.name, time, moves: route.length, fromDone: 0 });
      else stopAfter(each.name, 2 * (lot - 3));
      await each.play(route.slice(0, lines.at(-1)!.moves), time, lot < 3 ? "finished" : "gave_up");
    }
    marks.add(lines);
    const done = lines.filter((line) => line.time).length;
    await expect(teacher.page.getByText(`${done} of ${lines.length} done`)).toBeVisible();
    await teacher.expectToFit({ vertically: true });
    await teacher.press("End now");
    await teacher.press("End the race");
    for (const each of [teacher, ...phones]) await expect(each.page.locator(".series")).toBeVisible();
  };

  await play(1, scripted.filter((each) => each !== late), async () => {
    await late.enter(table);
    leaver.leave();
  });
  await seeTo(teacher, "rude");
  await teacher.press("Remove");
  await teacher.press("Remove?");
  await expect(teacher.sheet.getByText("Nobody")).toBeVisible();
  await teacher.closeSheet();
  for (const each of [teacher, ...phones]) await expect(each.page.getByText("RUDE WORD")).toHaveCount(0);
  rude.leave();

  await teacher.page.reload();
  await teacher.press("Next round");
  await play(2, scripted.filter((each) => each !== rude && each !== leaver));
  await expect(teacher.page.locator(".saving:not(.unsaved)")).toBeAttached();
  await server.restart();
  await expect(teacher.connection).toHaveAttribute("data-state", "up");
  await teacher.press("Next round");
  await play(3, scripted.filter((each) => each !== rude));

  const everybody = [...phones.map((each) => each.name), ...names.filter((name) => name !== rude.name)];
  const standings = marks.standings(everybody);
  await teacher.press("All standings");
  await expect.poll(async () => sorted(await standingsOn(teacher, ".sheet[open]"))).toEqual(sorted(standings));
  await teacher.closeSheet();
  for (const each of phones) {
    const own = standings.find(([, name]) => name === each.name)!;
    expect(standings).toEqual(expect.arrayContaining(await standingsOn(each)));
    await expect(each.page.locator(".series .own b")).toHaveText(own[2]);
    await expect(each.page.locator(".own-standing")).toBeInViewport();
    await expect(each.page.locator(".own-standing")).toContainText(new RegExp(`You are ${own[0]}.. of 29, with ${own[2]} point`));
  }
  const winners = standings.filter(([place]) => place === "1");
  expect(winners).toHaveLength(1);
  await expect(teacher.page.locator("h1")).toContainText(new RegExp(`${winners[0][1].replace(/[()]/g, ".")}. wins the series`));
  await expect(teacher.page.locator(".podium [data-place='1']")).toContainText(`${winners[0][2]} points`);

  const downloading = teacher.page.waitForEvent("download");
  await teacher.press("Download results");
  const text = readFileSync(await (await downloading).path(), "utf8");
  expect(text.charCodeAt(0)).toBe(0xfeff);
  const [header, ...rows] = text.slice(1).trimEnd().split("\r\n").map((line) => line.split(",").map((cell) => cell.replace(/^"|"$/g, "")));
  const columns = ["name", "round", "place", "time_ms", "moves", "from_done", "points"].map((name) => header.indexOf(name));
  expect(sorted(rows.map((row) => columns.map((column) => row[column])))).toEqual(sorted(marks.sheet(everybody)));

  await phones[0].page.goto("/");
  await phones[0].page.getByRole("link", { name: "30 people" }).click();
  await expect(phones[0].page.locator(".series")).toBeVisible();
});

test("the host renames, gives a head start that the projector keeps, removes, hands on and deletes", async ({ teacher, ada, ben }) => {
  const table = await host(teacher);
  await expect(teacher.button("Start round 1")).toBeDisabled();
  for (const each of [ada, ben]) await come(each, table);
  await seeTo(teacher, "Ada");
  await teacher.sheet.getByLabel("Head start for Ada").selectOption("45 s");
  await teacher.sheet.getByLabel("Name", { exact: true }).fill("Adalind");
  await teacher.page.keyboard.press("Enter");
  await expect(ada.page.getByLabel("Your name")).toHaveValue("Adalind");
  await expect(ada.page.getByLabel("Your name")).toBeDisabled();
  await teacher.closeSheet();

  await teacher.press("Start round 1");
  await expect(ada.ownBoard).toBeVisible();
  await expect(teacher.button("End now")).toBeVisible();
  await expect(teacher.page.locator(".featured .board")).not.toHaveAttribute("data-board");
  await expect(ben.page.getByRole("link", { name: "Leave" })).toBeVisible();
  await seeTo(teacher, "Ben");
  await teacher.press("Remove");
  await teacher.press("Remove?");
  await expect(ben.page.locator("h1")).toHaveText("You are out of this group");
  await teacher.sheet.getByLabel("Find a name").fill("");
  await teacher.sheet.getByRole("button", { name: "removed" }).click();
  await teacher.press("Let back in");
  await teacher.closeSheet();
  await teacher.press("End now");
  await teacher.press("End the race");
  await ada.follow("Replay");
  await expect(ada.page.locator("h1")).toHaveText("Replay");
  await teacher.press("Next round");
  for (const each of [ada, ben]) await expect(each.page.locator("h1")).toHaveText("You are in!");

  await seeTo(teacher, "Adalind");
  await teacher.press("Make host");
  await teacher.page.locator(".confirm").getByRole("button", { name: "Make host" }).click();
  await expect(teacher.button("Start round 2")).toBeHidden();
  await expect(ada.button("Start round 2")).toBeInViewport({ ratio: 1 });
  await ada.expectToFit();
  await ada.openSettings();
  await ada.press("Delete this group");
  await ada.page.locator(".confirm").getByRole("button", { name: "Delete this group" }).tap();
  for (const each of [ada, ben, teacher]) await expect(each.page.locator("h1")).toHaveText("This group is closed");
});
