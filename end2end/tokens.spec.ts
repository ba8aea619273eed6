import AxeBuilder from "@axe-core/playwright";

import { solve } from "./support/binary";
import { configure, expect, fillTable, gather, giveUp, start, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { after, settled, tilesOf } from "./support/puzzle";
import { challenge } from "./support/share";

/** Each token inside `selector`, as its animal and its colour. */
const tokens = ({ page }: Phone, selector: string) =>
  page.locator(`${selector} .token`).evaluateAll((marks: HTMLElement[]) => marks.map((mark) => [mark.dataset.animal!, mark.style.backgroundColor]));

/** A lobby puts its own player first, so two are compared in one order. */
const inLobby = async (phone: Phone) => (await tokens(phone, ".seats")).sort();

const UNICORN = ["🦄", "rgb(218, 216, 227)"];

/** No name leads to grey, so it is free. */
async function wearUnicorn(phone: Phone) {
  await phone.press("Change your token");
  await phone.sheet.getByLabel("Unicorn").check();
  await phone.sheet.getByLabel("Grey").check();
  await phone.closeSheet();
}

test.describe(() => {
  test.use({ serving: { flags: [] } });

  test("a chosen token is seen by all, in the race, after a restart, in the rematch and in a challenge", async ({ ada, ben, phone, server }) => {
    test.slow();
    await gather(ada, ben);
    await configure(ada, { size: 3 });
    await wearUnicorn(ben);
    await expect.poll(async () => (await tokens(ada, ".seats"))[1]).toEqual(UNICORN);
    const both = await tokens(ada, ".seats");
    expect(await inLobby(ben)).toEqual(await inLobby(ada));
    await ada.press("Change your token");
    await expect(ada.sheet.getByLabel("Unicorn")).toBeDisabled();
    expect((await new AxeBuilder({ page: ada.page }).analyze()).violations).toEqual([]);
    await ada.closeSheet();

    const route = solve(await start(ada, ben));
    let asked = 0;
    ada.page.on("request", (request) => (asked += Number(request.url().endsWith("_tokens"))));
    await ben.finish(route.slice(0, -1));
    expect(await tokens(ada, ".track")).toEqual(both);
    expect(asked, "moves ask for no tokens").toBe(0);
    await ben.play(route.slice(-1));
    await giveUp(ada);
    await ada.standings();

    await server.restart();
    await ada.page.reload();
    await expect.poll(() => tokens(ada, ".standings tbody")).toEqual([both[1], both[0]]);
    const cy = await phone("Cy");
    await cy.open(await challenge(ben));
    await expect.poll(() => tokens(cy, ".ghost > header")).toEqual([UNICORN]);
    await cy.press("Race this solve");
    await expect.poll(() => tokens(cy, ".track")).toContainEqual(UNICORN);

    await ada.press("Rematch");
    await expect.poll(() => tokens(ada, ".seats")).toEqual(both);
  });
});

test("two who want one token differ, and the device's own token races the computer with no server", async ({ ada, ben }) => {
  await gather(ben);
  await wearUnicorn(ben);
  await gather(ada);
  await wearUnicorn(ada);
  await ben.open(ada.page.url());
  await expect.poll(async () => (await tokens(ben, ".seats")).flat().filter((part) => UNICORN.includes(part))).toEqual(UNICORN);
  await expect.poll(() => inLobby(ada)).toEqual(await inLobby(ben));
  expect(await tokens(ada, ".seats")).toHaveLength(2);

  await ben.page.route("**/api/**", (request) => request.abort());
  await ben.page.goto("/now/3/beginner");
  await ben.board();
  const [own, ...computers] = await tokens(ben, ".track");
  expect([own, new Set(computers.map(([animal]) => animal))]).toEqual([UNICORN, new Set(["🤖"])]);
});

test("a player's token comes with them to another device, in place of the one that was there", async ({ ada, ben }) => {
  await gather(ada);
  await wearUnicorn(ada);
  await expect.poll(async () => (await ada.call("get_own_token", {})).json()).toEqual({ animal: "unicorn", colour: "grey" });
  const { code } = await (await ada.call("offer_carry", {})).json();
  await ben.page.goto(`/carry/${code}`);
  await ben.page.evaluate(() => localStorage.setItem("tilerace.token.1", '{"animal":"fox","colour":"red"}'));
  await ben.press("Use code");
  await expect.poll(() => tokens(ben, ".face")).toEqual([UNICORN]);
  expect(await ben.page.evaluate(() => localStorage.getItem("tilerace.token.1"))).toContain("unicorn");
});

test("the replay has the track, and the review of twelve tells every line apart and cuts no name", async ({ ada }) => {
  test.slow();
  await gather(ada);
  await configure(ada, { size: 3, wait_ms: 1_000 });
  await fillTable(ada, 11);
  const board = await start(ada);
  const route = solve(board);
  await ada.finish(route);
  await ada.standings();
  const { seats } = await (await ada.call("get_record", {})).json();
  const path = new URL(ada.page.url()).pathname;

  await ada.page.goto(`${path}/replay`);
  const rail = ada.page.locator(".lane.own .rail");
  const time = seats[0].times.at(-1) - 1;
  const made = seats[0].times.filter((at: number) => at <= time).length;
  await ada.page.getByLabel("Time").fill(`${time}`);
  await expect(rail).toHaveAccessibleName(new RegExp(`^${settled(after(tilesOf(board), route.slice(0, made)))} of 8`));
  await ada.press("Step on");
  await expect(rail).toHaveAccessibleName(/^8 of 8/);

  await ada.follow("Review");
  await expect(ada.page.locator(".lost")).toHaveText("You lost no moves.");
  const styles = await ada.page.locator(".progress .way").evaluateAll((lines) =>
    lines.map((line) => getComputedStyle(line)).map(({ stroke, strokeDasharray }) => [stroke, strokeDasharray]),
  );
  expect([new Set(styles.map(([stroke]) => stroke)).size, new Set(styles.map(String)).size]).toEqual([10, 12]);
  const isCut = await ada.page.locator(".story .name").evaluateAll((names) => names.map((name) => name.scrollWidth > name.clientWidth));
  expect(isCut).toEqual(Array(24).fill(false));
  await ada.expectToFit();
});
