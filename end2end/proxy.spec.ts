// The configurations in deploy/, with only their addresses and certificate changed.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { solve } from "./support/binary";
import { expect, gather, giveUp, start, test } from "./support/fixtures";
import { freePort } from "./support/ports";

type Place = { folder: string; port: number; server: string };

const deployed = (name: string, { server }: Place) =>
  readFileSync(new URL(`../deploy/${name}`, import.meta.url), "utf8").replace("127.0.0.1:8080", server);

const PROXIES = {
  nginx(place: Place) {
    const site = deployed("nginx.conf", place)
      .replace("listen 80;", `listen unix:${place.folder}/redirect;`)
      .replace("listen 443", `listen 127.0.0.1:${place.port}`)
      .replaceAll("/etc/letsencrypt/live/race.example.org", place.folder);
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
    writeFileSync(`${place.folder}/nginx.conf`, `daemon off; pid pid; events {} http { ${temporary.join("")} ${site} }`);
    return ["-p", place.folder, "-c", "nginx.conf", "-e", "stderr"];
  },
  caddy(place: Place) {
    const site = deployed("Caddyfile", place).replace(
      "race.example.org {",
      `127.0.0.1:${place.port} {\nbind 127.0.0.1\ntls fullchain.pem privkey.pem`,
    );
    writeFileSync(`${place.folder}/Caddyfile`, `{\nadmin off\nauto_https off\nlog {\nlevel error\n}\n}\n${site}`);
    return ["run"];
  },
};

test.use({ serving: { flags: ["--trusted-proxy", "127.0.0.1"] } });

for (const [program, configure] of Object.entries(PROXIES)) {
  test(`two browsers race over HTTPS and sockets behind ${program}`, async ({ phone, url }) => {
    const isMissing = !!spawnSync(program, ["-h"]).error;
    if (isMissing && process.env.CI) throw new Error(`Install ${program}, or run scripts/test.`);
    test.skip(isMissing, `THIS TEST NEEDS ${program}: install it, or run scripts/test`);
    const place = { folder: mkdtempSync(`${tmpdir()}/tilerace-`), port: await freePort(), server: new URL(url).host };
    // Started as root, nginx works as another user.
    chmodSync(place.folder, 0o755);
    const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", `${request} -keyout privkey.pem -out fullchain.pem`.split(" "), { cwd: place.folder, stdio: "ignore" });
    const env = { ...process.env, XDG_CONFIG_HOME: place.folder, XDG_DATA_HOME: place.folder };
    const proxy = spawn(program, configure(place), { cwd: place.folder, env, stdio: "ignore" });
    const exited = once(proxy, "exit");
    try {
      const options = { baseURL: `https://127.0.0.1:${place.port}`, ignoreHTTPSErrors: true };
      const [ada, ben] = [await phone("Ada", options), await phone("Ben", options)];
      await expect(async () => expect(await ada.page.request.get("/readyz")).toBeOK()).toPass({ timeout: 20_000 });
      expect(await gather(ada, ben)).toContain(options.baseURL);
      const route = solve(await start(ada, ben));
      await expect(ada.connection).toHaveAttribute("data-state", "up");
      await giveUp(ben);
      await ada.finish(route);
      expect((await ben.standings()).map((row) => row[1])).toEqual(["Ada", "Ben"]);
      expect(await ada.page.context().cookies()).toMatchObject([{ secure: true }]);
    } finally {
      proxy.kill();
      await exited;
      rmSync(place.folder, { recursive: true });
    }
  });
}
