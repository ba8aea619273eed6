// The server's own HTTPS, against Pebble: a small certificate authority, here on loopback with a name server of its own.

import { execFileSync, spawn, spawnSync, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { tmpdir } from "node:os";
import { text } from "node:stream/consumers";
import { connect } from "node:tls";

import { binary, solve } from "./support/binary";
import { expect, gather, giveUp, start, test } from "./support/fixtures";
import { freePort } from "./support/ports";

/** The browser takes this name for loopback. */
const DOMAIN = "laptop.lan";

type Options = { lifeSeconds?: number; isReachable?: boolean };

/** Starts an authority, and gives the ways to start a server that asks it and to look at that server's certificate. */
async function withPebble({ lifeSeconds = 86_400, isReachable = true }: Options, children: ChildProcess[], folder: string) {
  const [acme, management, names, unused, port, plain] = await Promise.all(Array.from({ length: 6 }, freePort));
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1,DNS:localhost";
  const leaf = "-addext basicConstraints=CA:FALSE -keyout key.pem -out pebble.pem";
  execFileSync("openssl", `${request} ${leaf}`.split(" "), { cwd: folder, stdio: "ignore" });
  const pebble = {
    listenAddress: `127.0.0.1:${acme}`,
    managementListenAddress: `127.0.0.1:${management}`,
    certificate: "pebble.pem",
    privateKey: "key.pem",
    tlsPort: isReachable ? port : unused,
    certificateValidityPeriod: lifeSeconds,
  };
  writeFileSync(`${folder}/pebble.json`, JSON.stringify({ pebble }));
  const run = (program: string, ...args: string[]) => {
    const env = { ...process.env, PEBBLE_VA_NOSLEEP: "1", PEBBLE_WFE_NONCEREJECT: "0" };
    children.push(spawn(program, args, { cwd: folder, env, stdio: ["ignore", "ignore", "pipe"] }));
    return children.at(-1)!;
  };
  const onlyNames = ["-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv6=", "-management=127.0.0.1:0"];
  run("pebble-challtestsrv", `-dns01=127.0.0.1:${names}`, ...onlyNames);
  run("pebble", "-config=pebble.json", `-dnsserver=127.0.0.1:${names}`);
  let root = "";
  await expect(async () => {
    const asking = get(`https://127.0.0.1:${management}/roots/0`, { ca: readFileSync(`${folder}/pebble.pem`) });
    root = await text((await once(asking, "response"))[0]);
  }).toPass({ timeout: 20_000 });

  const site = {
    url: `https://${DOMAIN}:${port}`,
    plainUrl: `http://127.0.0.1:${plain}`,
    log: "",
    serve() {
      const where = [`--domain=${DOMAIN}`, `--listen=127.0.0.1:${port}`, `--redirect-listen=127.0.0.1:${plain}`];
      const authority = [`--acme-url=https://localhost:${acme}/dir`, "--acme-roots=pebble.pem"];
      const server = run(binary, "serve", ...where, ...authority, "--tables=small", "--max-lag-ms=60000");
      server.stderr!.on("data", (line) => (site.log += line));
      return server;
    },
    /** The serial number of the certificate on show, which must be good for the name and signed by the authority. */
    async serial() {
      const socket = connect({ host: "127.0.0.1", port, servername: DOMAIN, ca: root });
      await once(socket, "secureConnect");
      const { serialNumber } = socket.getPeerCertificate();
      socket.end();
      return serialNumber;
    },
    async firstSerial() {
      await expect(site.serial).toPass({ timeout: 30_000 });
      return site.serial();
    },
  };
  return site;
}

const withAuthority = test.extend<{ authority: (options?: Options) => ReturnType<typeof withPebble>; folder: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(`${tmpdir()}/tilerace-`);
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  authority: async ({ folder }, use) => {
    const isMissing = !!spawnSync("pebble", ["-h"]).error;
    if (isMissing && process.env.CI) throw new Error("Install pebble, or run scripts/test.");
    test.skip(isMissing, "THIS TEST NEEDS pebble: install it, or run scripts/test");
    const children: ChildProcess[] = [];
    await use((options = {}) => withPebble(options, children, folder));
    await Promise.all(children.filter((child) => child.kill("SIGKILL")).map((child) => once(child, "exit")));
  },
});

withAuthority("it gets a certificate, redirects plain HTTP, serves a race, and keeps the certificate", async ({ authority, folder, phone, request }) => {
  const site = await authority();
  const server = site.serve();
  const serial = await site.firstSerial();
  const moved = await request.get(`${site.plainUrl}/r/ABC?x=1`, { maxRedirects: 0, headers: { host: "other.example" } });
  expect([moved.status(), moved.headers().location]).toEqual([308, `${site.url}/r/ABC?x=1`]);
  expect(statSync(`${folder}/tilerace-certificates/private`).mode & 0o777).toBe(0o700);

  const options = { baseURL: site.url, ignoreHTTPSErrors: true };
  const [ada, ben] = [await phone("Ada", options), await phone("Ben", options)];
  expect(await gather(ada, ben)).toContain(site.url);
  const route = solve(await start(ada, ben));
  await expect(ada.connection).toHaveAttribute("data-state", "up");
  await giveUp(ben);
  await ada.finish(route);
  expect((await ben.standings()).map((row) => row[1])).toEqual(["Ada", "Ben"]);
  expect(await ada.page.context().cookies()).toMatchObject([{ secure: true }]);

  server.kill();
  await once(server, "exit");
  site.serve();
  expect(await site.firstSerial()).toBe(serial);
});

withAuthority("it renews a certificate before that runs out", async ({ authority }) => {
  const site = await authority({ lifeSeconds: 15 });
  site.serve();
  const first = await site.firstSerial();
  await expect(async () => expect(await site.serial()).not.toBe(first)).toPass({ timeout: 30_000 });
});

withAuthority("a name that cannot be proven says what to check, and each wait is longer", async ({ authority }) => {
  const site = await authority({ isReachable: false });
  site.serve();
  await expect.poll(() => site.log, { timeout: 60_000 }).toMatch(/laptop\.lan, IPv6 too, leads to this machine.*in 15 s[^]*in 60 s/);
});
