import { expect, gather, giveUp, start, test } from "./support/fixtures";

test("fifty rematches leave no socket, listener, element or memory behind", async ({ ada, ben }) => {
  test.setTimeout(600_000);
  await ada.page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      const made = await instantiate(...args);
      // The second module shares the first one's memory.
      if (made.instance.exports.memory) Object.assign(window, { memory: made.instance.exports.memory });
      return made;
    };
  });
  let sockets = 0;
  ada.page.on("websocket", (socket) => (sockets++, socket.on("close", () => sockets--)));
  const devtools = await ada.page.context().newCDPSession(ada.page);
  const count = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return { nodes, jsEventListeners, bytes: await ada.page.evaluate<number>("memory.buffer.byteLength") };
  };
  // A lobby that is still filling makes garbage, so the figures count only once they have settled.
  const held = async () => {
    await expect(ada.page.locator(".seats .state")).toHaveText(["Not ready", "Not ready"]);
    await expect(ada.connection).toHaveAttribute("data-state", "up");
    let figures = await count();
    await expect(async () => {
      const before = figures;
      figures = await count();
      expect(figures).toEqual(before);
    }).toPass();
    return figures;
  };
  await gather(ada, ben);
  let early = await held();
  for (let round = 1; round <= 50; round++) {
    await start(ada, ben);
    await Promise.all([ada, ben].map(giveUp));
    for (const player of [ada, ben]) await player.pressKeyOn(player.button("Rematch"));
    if (round === 5) early = await held();
  }
  const late = await held();
  expect(late.nodes).toBeLessThan(early.nodes + 45);
  expect(late.jsEventListeners).toBeLessThan(early.jsEventListeners + 45);
  expect(late.bytes).toBeLessThanOrEqual(early.bytes + 65_536);
  await expect.poll(() => sockets).toBe(1);
});
