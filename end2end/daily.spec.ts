import { createHash } from "node:crypto";
import { solve } from "./support/binary";
import { deal } from "./support/dealer";
import { expect, test } from "./support/fixtures";
import { Phone } from "./support/phone";
import { share } from "./support/share";

const MIDNIGHT = Date.UTC(2030, 0, 2);
const before = (ms: number) => ["--pretend-now", `${MIDNIGHT - ms}`];

test.use({ serving: { flags: before(600_000) } });

test("the daily counts one attempt, stays sealed, and opens and changes at midnight", async ({ phone, ben, server }) => {
  const ada = await phone("Ada", { permissions: ["clipboard-read", "clipboard-write"] });
  await Promise.all([ada, ben].map(({ page }) => page.goto("/daily/3")));
  const hash = await ada.page.locator(".commitment").textContent();
  await expect(ben.page.locator(".commitment")).toHaveText(hash!);
  await ada.page.getByText("Fair play").tap();
  await expect(ada.page.getByText("This ranking rests on trust")).toBeVisible();
  await expect(ada.page.locator(".claim")).toHaveCount(0);
  await ada.press("Play today’s board");
  const board = await ada.board();
  const route = solve(board);
  await ada.play(route.slice(0, 4));
  const [position, race] = [await ada.board(), ada.page.url()];
  await ada.page.reload();
  await expect(ada.ownBoard).toHaveAttribute("data-board", position);

  const tab = new Phone(await ada.page.context().newPage(), "Ada", "touch");
  await tab.page.goto("/daily/3");
  await tab.press("Go on");
  await expect(tab.ownBoard).toHaveAttribute("data-board", position);
  await tab.finish(route.slice(4));
  const [[, , time]] = await tab.standings();
  await expect(tab.page.locator(".claim")).toHaveText(`Fewest ${route.length}`);
  await expect(tab.page.getByText(/^(Replay|Review|Seed .*)$/)).toHaveCount(0);
  for (const path of [`${race}/replay`, `/b/${board.replace(/[ /]/g, "-")}`]) {
    await tab.page.goto(path);
    await expect(tab.page.getByRole("heading")).toHaveText("Sealed until midnight UTC");
  }

  await tab.page.goto("/daily/3");
  await tab.press("Practise");
  expect(await tab.board()).toBe(board);
  await tab.finish(route);
  await expect(tab.page.locator(".saving")).toContainText("Practice");
  await tab.follow("Today’s ranking");
  await expect(tab.page.locator(".ranking tbody tr")).toHaveText([new RegExp(time)]);
  await tab.press("Share");
  await expect
    .poll(() => tab.page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`Tilerace daily 3×3, 2030-01-01\n${time.slice(0, -1)} s in ${route.length} moves\n${server.url}/daily/3`);

  await server.restart(before(4_000));
  await tab.page.reload();
  await expect(tab.page.getByText("2 Jan 2030")).toBeVisible();
  await tab.press("Play today’s board");
  const next = await tab.board();
  expect(next).not.toBe(board);
  await tab.finish(solve(next));
  await tab.follow("Today’s ranking");
  await expect(tab.page.getByText("Streak: 2 days")).toBeVisible();

  await tab.page.goto(race);
  const seed = (await tab.page.locator(".seed").textContent())!;
  expect(createHash("sha256").update(`tilerace commitment 1 ${seed} 3 full`).digest("hex")).toBe(hash);
  expect(deal(seed, 3, "full")).toBe(board);
  expect((await share(tab)).link).toContain("/g/");
});
