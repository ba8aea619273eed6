import { readFileSync } from "node:fs";

import AxeBuilder from "@axe-core/playwright";

import { solve } from "./support/binary";
import { configure, expect, gather, giveUp, start, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { share, withShareSheet } from "./support/share";
import { openBoard } from "./support/solo";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const picture = (phone: Phone) => phone.sheet.getByRole("img");
const clipboard = ({ page }: Phone) => page.evaluate(() => navigator.clipboard.readText());

async function solveAlone(phone: Phone) {
  await phone.page.goto("/solo/3/quick");
  await phone.play(solve(await phone.board()));
}

/** The pixels of the picture's board, which is its left side. */
const drawnBoard = (phone: Phone) =>
  picture(phone).evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d")!.getImageData(0, 0, 560, canvas.height);
    return { colours: new Set(new Uint32Array(data.buffer)).size, sum: data.reduce((sum, byte) => (sum * 31 + byte) | 0, 0) };
  });

test("one tap gives the share sheet a picture, a text and a link that challenges the friend", async ({ ada, ben, phone }) => {
  const taken = await withShareSheet(ada);
  await gather(ada, ben);
  await configure(ada, { size: 3 });
  await expect(ben.page.locator(".race-line")).toContainText("3×3");
  const board = await start(ada, ben);
  await giveUp(ben);
  await ada.finish(solve(board));
  const [[, , time]] = await ada.standings();
  const seconds = `${time.slice(0, -1)} s`;

  const { text, link } = await share(ada);
  expect(text).toBe(`I won a 3×3 Tilerace in ${seconds}. Can you beat my time?\n${link}`);
  await expect.poll(() => taken).toEqual([{ text, files: [{ name: "tilerace.png", type: "image/png", width: 1200, height: 630 }] }]);
  await expect(picture(ada)).toHaveAccessibleName(new RegExp(`Ada. won, ${seconds}`));

  const cy = await phone("Cy");
  expect(await (await cy.open(link))!.text()).toContain(`content="Ada solved it in ${seconds}"`);
  await expect(cy.page.getByRole("heading")).toHaveText(/Ada. challenges you/);
  await expect(cy.page.locator(".ghost .clock")).toHaveText(seconds);
  await expect(cy.page.locator("main")).not.toContainText(/ghost|\brun\b/i);
  await cy.press("Race this solve");
  expect(await cy.board()).toBe(board);

  // Ben did not finish, so he has no solve to race, and sends the board.
  const bens = await share(ben);
  expect(bens.text).toBe(`I did not finish this 3×3 Tilerace board. Can you?\n${bens.link}`);
  await expect(picture(ben)).toHaveAccessibleName(new RegExp(`Ben. had a go, ${solve(board).length} from done`));
  await cy.open(bens.link);
  await expect(cy.ownBoard).toHaveAttribute("data-board", board);
});

test("a browser that has forgotten the tap shares at the next, and tells of no failure", async ({ ada }) => {
  const taken = await withShareSheet(ada, 1);
  await solveAlone(ada);
  const { text } = await share(ada);
  await expect(ada.sheet.getByRole("alert")).toBeHidden();
  await ada.page.route("**/api/**", (request) => request.abort());
  await ada.press("Send to a friend");
  await expect.poll(() => taken.map((shared) => [shared.text, shared.files.length])).toEqual([[text, 1]]);
});

test("with no share sheet the text is copied, and the picture can be saved", async ({ phone }) => {
  const ada = await phone("Ada", CLIPBOARD);
  await solveAlone(ada);
  const { text } = await share(ada);
  expect(text).toMatch(/^I solved a 3×3 Tilerace board in \d+\.\d\d s\. Can you beat my time\?\nhttp.*\/g\/\w{16}$/);
  await expect(ada.sheet.getByRole("status")).toHaveText("Copied. Paste it to a friend.");
  expect(await clipboard(ada)).toBe(text);

  const downloading = ada.page.waitForEvent("download");
  await ada.press("Save picture");
  const download = await downloading;
  const png = readFileSync(await download.path());
  expect([download.suggestedFilename(), png.toString("ascii", 1, 4), png.readUInt32BE(16)]).toEqual(["tilerace.png", "PNG", 1200]);

  await ada.closeSheet();
  expect((await share(ada)).text).toBe(text);
  expect((await (await ada.call("get_profile", {})).json()).ghosts).toHaveLength(1);
});

test("over plain http the text is still copied", async ({ phone, url }) => {
  const ada = await phone("Ada", { baseURL: url.replace("127.0.0.1", "laptop.lan") });
  await ada.page.addInitScript(() => {
    const selected = () => {
      const field = document.activeElement as HTMLTextAreaElement;
      return field.value?.slice(field.selectionStart, field.selectionEnd);
    };
    addEventListener("copy", () => (document.documentElement.dataset.copied = selected()));
  });
  await solveAlone(ada);
  const { text } = await share(ada);
  await expect(ada.page.locator("html")).toHaveAttribute("data-copied", text);
});

test("the picture has the same board whatever board was solved", async ({ ada }) => {
  const drawn = [];
  for (const board of ["1 2 3/4 5 6/0 7 8", "0 1 3/4 2 5/7 8 6"]) {
    await openBoard(ada, board);
    await ada.play(solve(board));
    expect((await share(ada)).text).toContain("It was practice.");
    drawn.push(await drawnBoard(ada));
  }
  expect(drawn[0].colours).toBeGreaterThan(10);
  expect(drawn[1]).toEqual(drawn[0]);
});

test("a race against the computer is shared, and a link that cannot be made is tried again", async ({ ada, ben }) => {
  await ada.page.goto("/now/3/beginner");
  const board = await ada.board();
  await ada.finish(solve(board));
  await ada.standings();
  await ada.page.route("**/api/make_ghost", (request) => request.fulfill({ status: 503, json: { refusal: "unavailable", message: "" } }));
  await ada.press("Share");
  await expect(ada.sheet.getByRole("alert")).not.toBeEmpty();
  await expect(ada.button("Save picture")).toBeEnabled();
  await ada.page.unroute("**/api/make_ghost");
  await ada.press("Try again");
  await expect(ada.sheet.locator(".sent-text")).toContainText("/g/");
  await expect(picture(ada)).not.toHaveAccessibleName(/You/);

  await ben.open((await ada.sheet.locator(".sent-text").textContent())!.split("\n")[1]);
  await ben.press("Race this solve");
  expect(await ben.board()).toBe(board);
});

test("with no connection, a game alone is shared as its board", async ({ ada, ben }) => {
  await ada.page.goto("/solo/3/quick");
  const board = await ada.board();
  await ada.play(solve(board));
  await ada.page.route("**/api/**", (request) => request.abort());
  const { link } = await share(ada);
  await expect(ada.sheet).toContainText("this link opens the board without your solve");
  await ben.open(link);
  await expect(ben.ownBoard).toHaveAttribute("data-board", board);
});

test("the daily's text gives a time and the daily's link, and no Fewest or challenge", async ({ ada }) => {
  await ada.page.goto("/daily/3");
  await ada.press("Play today’s board");
  const route = solve(await ada.board());
  await ada.finish(route);
  await ada.standings();
  const { text } = await share(ada);
  expect(text).toMatch(new RegExp(`^Tilerace daily 3×3, \\d{4}-\\d\\d-\\d\\d\n\\d+\\.\\d\\d s in ${route.length} moves\nhttp.*/daily/3$`));
  await expect(ada.sheet.getByRole("link")).toHaveCount(0);
});

test("the sheet and both sides of a challenge fit small windows, and axe finds nothing", async ({ ada, ben }) => {
  test.slow();
  const audit = async (phone: Phone) => {
    for (const [colorScheme, width, height] of [["light", 320, 568], ["dark", 568, 320]] as const) {
      await phone.page.setViewportSize({ width, height });
      await phone.page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await phone.expectToFit();
      const { violations } = await new AxeBuilder({ page: phone.page }).analyze();
      expect.soft(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
    }
  };
  await solveAlone(ada);
  const { link } = await share(ada);
  await audit(ada);
  await ada.follow("See who tries");
  await ada.page.getByText("Link and QR code").click();
  await audit(ada);
  await ben.open(link);
  await ben.button("Race this solve").waitFor();
  await audit(ben);
});
