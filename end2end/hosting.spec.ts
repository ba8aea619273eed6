// What a host can do for an evening, a classroom, or a parent and a child.
import { solve } from "./support/binary";
import { configure, expect, fillTable, gather, giveUp, start, test } from "./support/fixtures";
import { savedRatings } from "./support/results";

test("a head start is shown to all and makes a friendly, and rematches keep a tally", async ({ ada, ben }) => {
  await gather(ada, ben);
  await ada.set("Head start for Ben", "5 s");
  await expect(ben.page.locator(".seats .own")).toContainText("5 s head start");
  await expect(ben.page.getByText("No ratings, since there is a head start.")).toBeVisible();

  for (const wins of ["1 win", "2 wins"]) {
    for (const player of [ada, ben]) await player.press("Ready");
    const route = solve(await ben.board());
    await expect(ada.page.getByText("You are giving a head start of 5 s.")).toBeVisible();
    await expect(ada.ownBoard).toHaveCount(0);
    await ben.finish(route);
    await giveUp(ada);
    expect(await savedRatings(ben)).toEqual([]);
    for (const player of [ada, ben]) await player.press("Rematch");
    await expect(ada.page.locator(".seats li", { hasText: "Ben" })).toContainText(wins);
  }
});

test("a classroom's screen fits the QR code and 40 boards, locked and with generated names", async ({ phone, ada, ben }) => {
  const teacher = await phone("Teacher", { viewport: { width: 1280, height: 720 }, isMobile: false });
  const link = await gather(teacher, ada);
  await teacher.watch();
  await configure(teacher, { size: 3, time_limit_ms: 8_000 });
  await fillTable(teacher, 39);
  await teacher.openSettings();
  for (const rule of ["Let nobody new join", "Generated names only"]) await teacher.page.getByLabel(rule).tap();
  await expect(ada.page.getByLabel("Your name")).toBeDisabled();
  await expect(ada.page.getByText(/Wolfe|Teacher/)).toHaveCount(0);
  await ben.open(link);
  await expect(ben.page.getByText("The race was locked, so you are watching.")).toBeVisible();

  await start(ada);
  await expect(teacher.page.locator(".rival .board")).toHaveCount(40);
  await expect(teacher.page.locator(".qr")).toBeInViewport({ ratio: 1 });
  await teacher.expectToFit({ vertically: true });
  expect((await teacher.page.locator(".rival .board").last().boundingBox())!.width).toBeGreaterThan(70);
  await expect(teacher.page.locator(".standings tbody tr")).toHaveCount(40);
});
