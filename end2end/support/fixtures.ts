import { test as base, expect, request, type BrowserContext, type BrowserContextOptions } from "@playwright/test";

import { serve, type Server } from "./binary";
import { link, type Link } from "./link";
import { Phone } from "./phone";

type Options = BrowserContextOptions & { hand?: "touch" | "keys"; lag?: number };
type Fixtures = {
  /** Gives each test a server of its own, with these flags. */
  serving: { flags: string[] } | undefined;
  /** Puts every phone behind a link of its own, which delays each way by this much. */
  lag: number | undefined;
  server: Server;
  url: string;
  phone: (name: string, options?: Options) => Promise<Phone>;
  ada: Phone;
  ben: Phone;
};

/** Every test fails on a panic, a script error, a request to another site, or anything that the security policy blocks. */
export const test = base.extend<Fixtures, { shared: Server }>({
  serving: [undefined, { option: true }],
  lag: [undefined, { option: true }],
  shared: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  server: async ({ shared, serving }, use) => {
    const own = serving && (await serve(...serving.flags));
    await use(own ?? shared);
    await own?.stop();
  },
  url: ({ server }, use) => use(server.url),
  phone: async ({ browser, url, lag: usualLag }, use) => {
    const [contexts, links, faults]: [BrowserContext[], Link[], string[]] = [[], [], []];
    await use(async (name, { hand = "touch", lag = usualLag, ...options } = {}) => {
      const own = lag === undefined ? undefined : await link(url, lag);
      const baseURL = options.baseURL ?? own?.url ?? url;
      const device = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true, baseURL };
      const context = await browser.newContext({ ...device, serviceWorkers: "block", ...options });
      contexts.push(context);
      if (own) links.push(own);
      context.on("weberror", (fault) => faults.push(String(fault.error())));
      context.on("console", (line) => /Content.Security.Policy|panicked/.test(line.text()) && faults.push(line.text()));
      context.on("request", (request) => new URL(request.url()).origin !== baseURL && faults.push(request.url()));
      return new Phone(await context.newPage(), name, hand, own);
    });
    await Promise.all(contexts.map((context) => context.close()));
    links.forEach((own) => own.stop());
    expect(faults).toEqual([]);
  },
  ada: async ({ phone }, use) => use(await phone("Ada")),
  ben: async ({ phone }, use) => use(await phone("Ben", { hand: "keys", colorScheme: "dark" })),
});

export { expect };

/** The first makes a 4×4 race, and the others open the link that its lobby shows. */
export async function gather(host: Phone, ...guests: Phone[]) {
  await host.page.goto("/");
  await host.press("Race your friends");
  await host.takeName();
  await host.set("Size", "4×4");
  await expect(host.page.locator(".race-line")).toContainText("4×4");
  const link = (await host.page.locator(".link").textContent())!;
  for (const guest of guests) {
    await guest.open(link);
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
