// Lighthouse's mobile scores for the home page and for a race's link, each the median of several runs.

import { once } from "node:events";
import { createServer } from "node:net";

import lighthouse from "lighthouse";

import { spread, withRig } from "./rig.js";

const CATEGORIES = ["performance", "accessibility", "best-practices"];
// On loopback the app can arrive before the first paint or after it, and the score follows.
const RUNS = 9;

const probe = createServer().listen(0, "127.0.0.1");
await once(probe, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
await once(probe.close(), "close");

/** @param {string} url @returns {Promise<Record<string, number>>} */
async function scores(url) {
  /** @type {import("lighthouse").Result["categories"][]} */
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const result = await lighthouse(url, { port, onlyCategories: CATEGORIES, logLevel: "silent" });
    if (!result) throw new Error("Lighthouse gave no result.");
    const audits = Object.values(result.lhr.audits).filter((audit) => audit.score !== null && audit.score < 0.9);
    console.error(url, audits.map((audit) => `${audit.id} ${audit.displayValue ?? ""}`).join("; "));
    runs.push(result.lhr.categories);
  }
  const median = (/** @type {string} */ name) => spread(runs.map((run) => 100 * (run[name].score ?? 0))).median;
  const lowest = Math.min(...runs.map((run) => Math.round(100 * (run.performance.score ?? 0))));
  return { ...Object.fromEntries(CATEGORIES.map((name) => [name, median(name)])), lowest_performance: lowest };
}

await withRig([`--remote-debugging-port=${port}`], async (url) => {
  const made = await fetch(`${url}/api/make_race`, { method: "POST", headers: { "content-type": "application/json" }, body: "{}" });
  return { home: await scores(url), race: await scores((await made.json()).invite.url) };
});
