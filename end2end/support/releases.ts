import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/**
 * Stands before the real server, and can put out a "new release" of it: the same files under new
 * hashes, with every old name gone, just as after a real upgrade.
 */
export async function releases(url: string) {
  const HASH = /(?<=[-/"])[0-9a-f]{12,16}(?=[_./"])/g;
  const state = { isNew: false, isDown: false, missing: /^$/ };
  const rename = (text: string) => (state.isNew ? text.replace(HASH, (hash) => `${hash}ee`) : text);
  const server = createServer(async (request, response) => {
    if (state.isDown) return request.destroy();
    const path = state.isNew ? request.url!.replace(/(?<=[0-9a-f]{12})ee(?=[_./])/, "") : request.url!;
    if (rename(path) !== request.url || state.missing.test(path)) return response.writeHead(404).end();
    const call = { method: "POST", headers: { "content-type": "application/json" }, body: await text(request) };
    const real = await fetch(url + path, request.method === "POST" ? call : {});
    const type = real.headers.get("content-type")!;
    const isText = type.includes("html") || path === "/sw.js";
    const body = isText ? rename(await real.text()) : Buffer.from(await real.arrayBuffer());
    const bootstrap = createHash("sha256").update(/<script[^>]*>([^]*?)<\/script>/.exec(`${body}`)?.[1] ?? "");
    const policy = real.headers.get("content-security-policy")!.replace(/sha256-[^']+/, `sha256-${bootstrap.digest("base64")}`);
    response.writeHead(real.status, { "content-type": type, "cache-control": "no-store", "content-security-policy": policy }).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  return { state, baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, stop };
}
