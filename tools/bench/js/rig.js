// The release binary on a loopback port, and a Chromium to point at it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { chromium } from "@playwright/test";

const BUILT = fileURLToPath(new URL("../../../target/release/tilerace", import.meta.url));
export const BINARY = process.env.TILERACE_BINARY ?? BUILT;

/**
 * Runs a benchmark, and prints its figures as a line of JSON.
 * @param {string[]} flags More flags for Chromium.
 * @param {(url: string, browser: import("@playwright/test").Browser) => Promise<object>} measure
 * @returns {Promise<void>}
 */
export async function withRig(flags, measure) {
  const server = spawn(BINARY, ["serve", "--listen", "127.0.0.1:0", "--tables", "small", "--database", ":memory:"], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [line] = await once(createInterface({ input: server.stdout }), "line");
    const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", ...flags];
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined, args });
    try {
      console.log(JSON.stringify(await measure(line.slice(line.indexOf("http")), browser)));
    } finally {
      await browser.close();
    }
  } finally {
    server.kill();
  }
}

/**
 * Calls a server function as the page's player.
 * @param {import("@playwright/test").Page} page @param {string} name @param {object} data
 */
export async function call(page, name, data) {
  const response = await page.request.post(`/api/${name}`, { data });
  if (!response.ok()) throw new Error(`${name} failed: ${await response.text()}`);
  return response.json();
}

/** @param {number[]} values @returns {{ median: number, p99: number, worst: number }} */
export function spread(values) {
  const sorted = values.toSorted((a, b) => a - b);
  /** @param {number} share @returns {number} */
  const at = (share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1] * 10) / 10;
  return { median: at(0.5), p99: at(0.99), worst: at(1) };
}
