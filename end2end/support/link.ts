import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

export type Link = Awaited<ReturnType<typeof link>>;

/** One phone's network: a proxy on loopback that delays each way by `lag`, and drops what it is told to. */
export async function link(url: string, lag: number) {
  const state = { isSilent: false, isRefusing: false, blocksSockets: false };
  const open = new Set<Socket>();
  const server = createServer({ noDelay: true }, (phone) => {
    if (state.isRefusing) return phone.destroy();
    const relay = connect({ host: "127.0.0.1", port: Number(new URL(url).port), noDelay: true });
    // A connection that has lost a packet is dead, and nothing says so.
    let isDead = false;
    for (const [from, to] of [[phone, relay], [relay, phone]]) {
      open.add(from);
      from.on("error", () => from.destroy());
      from.on("data", (data) => {
        if (state.blocksSockets && data.includes("GET /socket/")) return from.end("HTTP/1.1 403 Forbidden\r\n\r\n");
        isDead ||= state.isSilent;
        if (!isDead) setTimeout(() => to.write(data), lag);
      });
      from.on("close", () => {
        open.delete(from);
        if (!isDead) setTimeout(() => to.end(), lag);
      });
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const cut = () => open.forEach((socket) => socket.destroy());
  const stop = () => {
    server.close();
    cut();
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, state, cut, stop };
}
