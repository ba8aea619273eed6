import { chromium, type Page } from "@playwright/test";

import { solve } from "./support/binary";
import { expect, test as base } from "./support/fixtures";
import { releases } from "./support/releases";
import { expectMoves } from "./support/solo";

const test = base.extend<{ site: Awaited<ReturnType<typeof releases>> }>({
  site: async ({ url }, use) => {
    const site = await releases(url);
    await use(site);
    site.stop();
  },
});

async function visitOnce(page: Page) {
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return (await page.locator("html").getAttribute("data-build"))!;
}

/** Has the browser look for a new release, and gives the state that it ends in. */
const lookForUpdate = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const found = registration.installing ?? registration.waiting;
    while (found?.state === "installing") await new Promise((resolve) => found.addEventListener("statechange", resolve));
    return found?.state;
  });

test("Chromium finds it installable, and every icon is there", async ({ url, launchOptions }, { outputDir }) => {
  const context = await chromium.launchPersistentContext(`${outputDir}/profile`, { ...launchOptions, baseURL: url });
  const page = await context.newPage();
  await visitOnce(page);
  const devtools = await context.newCDPSession(page);
  const manifest = await devtools.send("Page.getAppManifest");
  expect(manifest.errors).toEqual([]);
  expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  const icons: { src: string; purpose?: string }[] = JSON.parse(manifest.data!).icons;
  expect(icons.map((icon) => icon.purpose)).toContain("maskable");
  for (const src of [...icons.map((icon) => icon.src), await page.locator("[rel=apple-touch-icon]").getAttribute("href")]) {
    expect((await page.request.get(src!)).headers()["content-type"]).toMatch(/^image\//);
  }
  await context.close();
});

test("after one visit it starts, proves and plays in flight mode", async ({ phone, site }) => {
  const ada = await phone("Ada", { baseURL: site.baseURL, serviceWorkers: "allow" });
  await visitOnce(ada.page);
  site.state.isDown = true;
  await ada.page.context().setOffline(true);
  await expect(ada.page.getByText("Friends need a connection")).toBeVisible();
  await ada.page.goto("/r/333333333333333333");
  await expect(ada.page.getByRole("heading")).toContainText("This page needs a connection");
  await ada.page.goto("/solo/4/quick");
  const route = solve(await ada.board());
  await expect(ada.page.locator(".fewest")).toHaveText(`Fewest ${route.length}`);
  await ada.play(route);
  await expect(ada.page.locator(".headline")).toContainText("Perfect!");

  await ada.page.goto("/now/3/beginner");
  await ada.finish(solve(await ada.board()));
  expect((await ada.standings()).map((row) => row[1])).toEqual(["You", "Beginner Bot"]);
});

test("a new release waits for the game to end, then takes over whole", async ({ phone, site }) => {
  const ada = await phone("Ada", { baseURL: site.baseURL, serviceWorkers: "allow" });
  const build = await visitOnce(ada.page);
  site.state.isNew = true;
  await ada.playAlone("4×4 easy");
  const route = solve(await ada.board());
  await ada.play(route.slice(0, 3));
  expect(await lookForUpdate(ada.page)).toBe("installed");
  await expect(ada.page.locator(".fewest")).toBeVisible();
  await ada.page.reload();
  await expectMoves(ada, 3);
  await ada.play(route.slice(3));
  await expect(ada.page.locator(".headline")).toContainText("Perfect!");
  await expect(ada.page.locator("html")).toHaveAttribute("data-build", build);

  site.state.isDown = true;
  await ada.press("New");
  await expect(ada.page.locator("html")).toHaveAttribute("data-build", `${build}ee`);
  await expect(ada.page.locator(".fewest")).toBeVisible();
  const hashed = await ada.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(hashed.filter((name) => /[0-9a-f]{12}/.test(name) && !/ee[_./]/.test(name))).toEqual([]);
  await ada.page.goto("/statistics");
  await expect(ada.page.locator(".totals")).toContainText("1 of 1");
});

test("an update in one tab leaves a game in another alone", async ({ phone, site }) => {
  const ada = await phone("Ada", { baseURL: site.baseURL, serviceWorkers: "allow" });
  const build = await visitOnce(ada.page);
  await ada.playAlone("4×4 easy");
  await ada.play(solve(await ada.board()).slice(0, 3));
  site.state.isNew = true;
  const other = await ada.page.context().newPage();
  await other.goto("/");
  await expect(other.locator("html")).toHaveAttribute("data-build", `${build}ee`);
  await expect(ada.page.locator("html")).toHaveAttribute("data-build", build);
  await ada.page.getByRole("link", { name: "Home" }).tap();
  await expect(ada.page.locator("html")).toHaveAttribute("data-build", `${build}ee`);
});

test("a release that cannot be fetched whole is not used", async ({ phone, site }) => {
  const ada = await phone("Ada", { baseURL: site.baseURL, serviceWorkers: "allow" });
  const build = await visitOnce(ada.page);
  Object.assign(site.state, { isNew: true, missing: /solver_bg/ });
  expect(await lookForUpdate(ada.page)).toBe("redundant");
  await ada.page.goto("/solo/3/quick");
  await expect(ada.page.locator(".fewest")).toBeVisible();
  await expect(ada.page.locator("html")).toHaveAttribute("data-build", build);
});
