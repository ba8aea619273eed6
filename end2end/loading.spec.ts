// Whatever fails to arrive, the player is told, and has a way on.

import { solve } from "./support/binary";
import { expect, gather, test } from "./support/fixtures";
import { MIDDLE, openBoard } from "./support/solo";

for (const [part, file] of [["module", "**/app*.wasm"], ["script", "**/app*.js"]]) {
  test(`an app whose ${part} does not come says so, and tries again`, async ({ ada }) => {
    await ada.page.route(file, (route) => route.abort());
    await ada.page.goto("/");
    await expect(ada.page.getByText("Tilerace did not load.")).toBeVisible();
    await expect(ada.page.locator(".flag")).toBeHidden();
    await ada.page.unrouteAll();
    await ada.press("Try again");
    await expect(ada.button("Race your friends")).toBeVisible();
  });
}

test("an app that is slow to come says so, and still starts", async ({ ada }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await ada.page.route("**/app*.wasm", (route) => released.then(() => route.continue()));
  await ada.page.clock.install();
  await ada.page.goto("/");
  await ada.page.clock.fastForward(16_000);
  await expect(ada.page.getByText("Tilerace is slow to load.")).toBeVisible();
  await expect(ada.button("Try again")).toBeVisible();
  release();
  await expect(ada.button("Race your friends")).toBeVisible();
});

for (const [lack, spoil, words] of [
  ["WebAssembly", "delete window.WebAssembly", "Tilerace needs WebAssembly, which is turned off"],
  ["container units", "CSS.supports = (_, value) => !value.includes('cq')", "This browser is too old"],
]) {
  test(`a browser without ${lack} is told so`, async ({ ada }) => {
    await ada.page.addInitScript(spoil);
    await ada.page.goto("/solo");
    await expect(ada.page.getByText(words)).toBeVisible();
  });
}

test("the app's module is fetched once, and not by a preload that Safari would repeat", async ({ ada }) => {
  let fetches = 0;
  ada.page.on("request", (request) => (fetches += Number(/app.*\.wasm$/.test(request.url()))));
  await ada.page.goto("/");
  await ada.button("Race your friends").waitFor();
  expect(fetches).toBe(1);
  await expect(ada.page.locator("link[rel=preload]")).toHaveCount(0);
});

test("a race needs only the first module, and any other page waits for the second", async ({ ada }) => {
  await ada.page.route("**/split_later.wasm", (route) => route.abort());
  await ada.page.goto("/now/3/beginner");
  await ada.finish(solve(await ada.board()));
  await ada.follow("Replay");
  await expect(ada.page.getByRole("heading")).toContainText("This page needs a connection");
  await ada.page.unrouteAll();
  await expect(ada.page.locator(".rival .name")).toHaveText([/Fewest/, "You", "Beginner Bot"]);
});

test("a race against the computer goes on without the solver, and claims no figure", async ({ ben }) => {
  await ben.page.context().route("**/solver_bg.wasm", (route) => route.abort());
  await ben.page.goto("/now/3/beginner");
  await ben.finish(solve(await ben.board()));
  expect((await ben.standings())[0][1]).toBe("You");
  await expect(ben.page.locator(".reveal")).toContainText("The solver did not load");
  await expect(ben.page.getByText(/Fewest|Par \d/)).toHaveCount(0);
  await ben.follow("Replay");
  await expect(ben.page.locator(".rival .name")).toHaveText(["You", "Beginner Bot"]);

  await ben.page.context().unrouteAll();
  await ben.follow("Result");
  await ben.press("Rematch");
  await ben.press("Ready");
  const route = solve(await ben.board());
  await ben.finish(route);
  await expect(ben.page.locator(".fewest")).toHaveText(`Fewest ${route.length}`);
});

test("a solver whose module does not come is named, and can be loaded again", async ({ ada }) => {
  await ada.page.context().route("**/solver_bg.wasm", (route) => route.abort());
  await openBoard(ada, MIDDLE);
  await expect(ada.page.locator(".message")).toContainText("The solver did not load.");
  await ada.page.context().unrouteAll();
  await ada.press("Load the solver again");
  await expect(ada.page.locator(".claim")).toHaveText("Fewest 4");
});

test("a solver that never comes is given up on", async ({ ada }) => {
  await ada.page.context().route("**/solver_bg.wasm", () => {});
  await ada.page.clock.install();
  await openBoard(ada, MIDDLE);
  await expect(ada.page.locator(".claim")).toHaveText("Working…");
  await ada.page.clock.fastForward(16_000);
  await expect(ada.button("Load the solver again")).toBeVisible();
});

test("an answer in an unknown form asks for a reload, and another's page is only no connection", async ({ ada }) => {
  await ada.page.route("**/api/get_daily", (route) => route.fulfill({ json: { from: "a later release" } }));
  await ada.page.goto("/daily");
  await expect(ada.page.getByRole("heading")).toHaveText("Tilerace has been updated");
  await ada.page.route("**/api/get_daily", (route) => route.fulfill({ contentType: "text/html", body: "Sign in" }));
  await ada.page.goto("/daily");
  await expect(ada.page.getByRole("heading")).toContainText("needs a connection");
  await expect(ada.page.getByRole("link", { name: "Go home" })).toBeVisible();
  await ada.page.unrouteAll();
  await expect(ada.button("Play today’s board")).toBeVisible();
});

test("a snapshot in an unknown form asks for a reload", async ({ ada }) => {
  let isLater = false;
  await ada.page.routeWebSocket("**/socket/**", (socket) => {
    const change = (text: string) => (isLater ? text.replace('"stage":"lobby"', '"stage":"warm_up"') : text);
    socket.connectToServer().onMessage((message) => socket.send(change(String(message))));
  });
  await gather(ada);
  isLater = true;
  await ada.call("change_race", { change: { lock: true } });
  await expect(ada.page.getByRole("heading")).toHaveText("Tilerace has been updated");
});

test("a page that the server cannot give shows the server's own cause", async ({ ada }) => {
  const json = { refusal: "unreadable", message: "This server’s database is damaged." };
  await ada.page.route("**/api/get_profile", (route) => route.fulfill({ status: 500, json }));
  await ada.page.goto("/profile");
  await expect(ada.page.getByText(json.message)).toBeVisible();
});
