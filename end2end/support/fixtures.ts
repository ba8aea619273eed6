import { test as base, expect, request, type BrowserContext, type BrowserContextOptions } from "@playwright/test";

import { serve } from "./binary";
import { Phone } from "./phone";

type Options = BrowserContextOptions & { hand?: "touch" | "keys" };
type Fixtures = { phone: (name: string, options?: Options) => Promise<Phone>; ada: Phone; ben: Phone };

/** Every test fails on a panic, a script error, or anything that the security policy blocks. */
export const test = base.extend<Fixtures, { url: string }>({
  url: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server.url);
      await server.stop();
    },
    { scope: "worker" },
  ],
  phone: async ({ browser, url }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (name, { hand = "touch", ...options } = {}) => {
      const device = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true, baseURL: url };
      const context = await browser.newContext({ ...device, serviceWorkers: "block", ...options });
      contexts.push(context);
      context.on("weberror", (fault) => faults.push(String(fault.error())));
      context.on("console", (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
      return new Phone(await context.newPage(), name, hand);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
  ada: async ({ phone }, use) => use(await phone("Ada")),
  ben: async ({ phone }, use) => use(await phone("Ben", { hand: "keys", colorScheme: "dark" })),
});

export { expect };

/** The first makes a race, and the others open the link that its lobby shows. */
export async function gather(host: Phone, ...guests: Phone[]) {
  await host.page.goto("/");
  await host.press("Make a race");
  await host.takeName();
  const link = (await host.page.locator(".link").textContent())!;
  for (const guest of guests) {
    await guest.page.goto(link);
    await guest.takeName();
  }
  return link;
}

/** Sets what the lobby's menus do not offer, such as a limit of a few seconds. */
export async function configure(host: Phone, settings: object) {
  const configure = { size: 4, shuffle: "full", time_limit_ms: 300_000, wait_ms: 60_000, ...settings };
  await expect(await host.call("change_race", { change: { configure } })).toBeOK();
}

/** All press Ready. Gives the board, once every phone shows it. */
export async function start(...phones: Phone[]) {
  for (const phone of phones) await phone.press("Ready");
  const boards = await Promise.all(phones.map((phone) => phone.board()));
  expect(new Set(boards).size).toBe(1);
  return boards[0];
}

export async function giveUp(phone: Phone) {
  await phone.press("Give up");
  await phone.press("Really give up?");
}

/** Seats scripted rivals with long names, all ready. */
export async function fillTable(host: Phone, count: number) {
  for (let nth = 1; nth <= count; nth++) {
    const client = await request.newContext();
    await host.call("join_race", { name: `Wolfeschlegelsteinhausenbergerdorff ${nth}` }, client);
    await expect(await host.call("ready_race", { ready: true }, client)).toBeOK();
    await client.dispose();
  }
}
