// What a page says is true of this player, off the main path too.

import { solve } from "./support/binary";
import { configure, expect, gather, giveUp, start, test } from "./support/fixtures";
import { checkRace, savedRatings } from "./support/results";
import { MIDDLE, expectMoves, openBoard } from "./support/solo";

test("a race checks out on a device that saw only an earlier lobby", async ({ ada, ben, phone }) => {
  const cy = await phone("Cy");
  const link = await gather(ada, ben, cy);
  await expect(cy.page.locator(".commitment")).toHaveText(/^[0-9a-f]{64}$/);
  await cy.watch();
  await cy.button("Join the race").waitFor();
  await cy.page.goto("about:blank");
  await configure(ada, { size: 3 });
  await expect(ben.page.getByLabel("Size")).toHaveValue("3×3");
  await start(ada, ben);
  await Promise.all([ada, ben].map(giveUp));
  await ada.standings();
  await cy.page.goto(link);
  await checkRace(cy);
  await expect(cy.page.locator(".check")).toContainText(/This race checks out.*did not see the last lobby/);
});

test("a finish made offline shows as not sent, and the end screen says why it did not count", async ({ ada, phone }) => {
  const ben = await phone("Ben", { hand: "keys", lag: 10 });
  await gather(ada, ben);
  await configure(ada, { size: 3, wait_ms: 1_000 });
  await expect(ben.page.getByLabel("Size")).toHaveValue("3×3");
  const route = solve(await start(ada, ben));
  await ben.play(route.slice(0, 5));
  await expect(ada.page.locator(".rival")).toContainText("5 moves");
  ben.link.state.isRefusing = true;
  ben.link.cut();
  await ben.finish(route.slice(5));
  await expect(ben.page.locator(".news")).toContainText("Done, but not sent yet.");
  await ada.finish(route);
  await ada.standings();
  ben.link.state.isRefusing = false;
  expect((await ben.standings())[1].slice(1, 4)).toEqual(["Ben", "–", "5"]);
  await expect(ben.page.locator(".warning")).toContainText(`You finished the board, but your last ${route.length - 5} moves`);
});

test("places that take long are said to be worked out, and the clock stands", async ({ ada, ben, phone }) => {
  const cy = await phone("Cy");
  // This watcher is never told of the end, and is told that both seats have given up.
  await cy.page.routeWebSocket("**/socket/**", (socket) => {
    const allDone = (text: string) => text.replaceAll('"outcome":null', '"outcome":"gave_up"').replace('"playing":2', '"playing":0');
    socket.connectToServer().onMessage((message) => socket.send(allDone(String(message))));
  });
  const link = await gather(ada, ben);
  const route = solve(await start(ada, ben));
  await cy.page.goto(link);
  await expect(cy.connection).toHaveAttribute("data-state", "up");
  await ada.play(route.slice(0, 1));
  await expect(cy.page.locator(".news")).toHaveText("Working out the places…");
  const stopped = (await cy.page.locator(".clock").textContent())!;
  const later = (await ada.page.locator(".clock").textContent())!.slice(0, 4);
  await expect(ada.page.locator(".clock")).not.toContainText(later);
  await expect(cy.page.locator(".clock")).toHaveText(stopped);
});

test("a race in which all are level moves no rating, and says nothing of it", async ({ ada, ben }) => {
  await gather(ada, ben);
  await start(ada, ben);
  await Promise.all([ada, ben].map(giveUp));
  expect(await savedRatings(ada)).toEqual([]);
  await expect(ada.page.locator(".saving")).toHaveText("");
});

test("deleting also forgets what the browser would not store", async ({ ben }) => {
  await ben.page.addInitScript("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }");
  await ben.page.goto("/solo/3/quick");
  await ben.play(solve(await ben.board()));
  for (const link of ["Home", "You"]) await ben.follow(link);
  for (const button of ["Delete my data", "Delete for good?", "OK"]) await ben.press(button);
  for (const link of ["Tilerace", "You"]) await ben.follow(link);
  await ben.page.getByLabel("3×3").check();
  await expect(ben.page.getByText("Nothing yet at this size")).toBeVisible();
});

test("figures stay live on a page that the browser has translated", async ({ ben }) => {
  await openBoard(ben, MIDDLE);
  // A translator puts new elements in the place of each text that it may change.
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Node[] = [];
    while (walker.nextNode()) if (walker.currentNode.parentElement!.translate) texts.push(walker.currentNode);
    for (const text of texts) (text as Text).replaceWith(Object.assign(document.createElement("font"), { textContent: text.textContent }));
    return texts.map((text) => text.textContent).join("");
  };
  await expect(ben.page.locator(".claim")).toHaveText("Fewest 4");
  await ben.page.evaluate(translate);
  await ben.play([..."UL"]);
  await expectMoves(ben, 2);
  await ben.page.goto("/help");
  await ben.page.locator(".demo").first().waitFor();
  expect(await ben.page.evaluate(translate)).toContain("Put the tiles in reading order");
  await expect(ben.page.locator(".demo figcaption").last()).toContainText("2 taps, 6 moves");
  await gather(ben);
  await expect(ben.page.locator("option:not([value])")).toHaveCount(0);
});

test("the clock does not go back on Resume", async ({ ben }) => {
  await ben.page.clock.install();
  await openBoard(ben, MIDDLE);
  await ben.play(["R"]);
  await ben.press("Pause");
  await ben.button("Resume").first().waitFor();
  await ben.page.clock.pauseAt(Date.now() + 60_000);
  await ben.pressKeyOn(ben.button("Resume").first());
  await ben.page.clock.runFor(1_550);
  await ben.press("Pause");
  await ben.page.locator(".paused").waitFor();
  const paused = (await ben.page.locator(".clock").textContent())!;
  await ben.page.clock.runFor(5_000);
  await ben.pressKeyOn(ben.button("Resume").first());
  await ben.ownBoard.waitFor();
  expect(await ben.page.locator(".clock").textContent()).toBe(paused);
});

test.describe(() => {
  test.use({ serving: { flags: ["--max-name-chars", "25"] } });

  test("a name that is too long is refused with this server's limit", async ({ ada }) => {
    await ada.page.goto("/profile");
    for (const length of [26, 300]) {
      await ada.page.reload();
      await ada.page.getByLabel("Public name").fill("x".repeat(length));
      await ada.press("Show in public");
      await expect(ada.page.getByText("A name may have at most 25 characters.")).toBeVisible();
    }
  });
});
