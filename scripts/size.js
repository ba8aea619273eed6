// Prints what a first visit downloads before its first screen, in brotli: the built page, every file that it names,
// the script that those import, and the heaviest language. The second module, the solver's worker and the copy for offline use come later.

import { readFileSync, readdirSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

const MOST_BYTES = 520_000;

/** @param {string} name @returns {Buffer} */
const built = (name) => readFileSync(new URL(`../dist/${name}`, import.meta.url));

/** @param {string} name @returns {number} */
const weigh = (name) => brotliCompressSync(built(name)).length;

/** @param {number} bytes @param {string} what @returns {void} */
const print = (bytes, what) => console.log(`${(bytes / 1000).toFixed(1).padStart(7)} KB  ${what}`);

const page = built("index.html").toString();
const build = page.match(/data-build="(\w+)"/)?.[1];
const named = page.matchAll(/(?:href|src)="\/([^"]+)"/g);
const languages = readdirSync(new URL(`../dist/${build}/languages`, import.meta.url)).map((file) => `${build}/languages/${file}`);
const heaviest = languages.reduce((most, name) => (weigh(name) > weigh(most) ? name : most));
let total = 0;
for (const name of new Set(["index.html", ...Array.from(named, (match) => match[1]), `${build}/link.js`, heaviest])) {
  const bytes = weigh(name);
  print(bytes, name);
  total += bytes;
}
print(total, "in brotli, for a first visit");
print(weigh(`${build}/split_later.wasm`), "more for the second module, after the first screen");
if (total > MOST_BYTES) throw new Error(`A first visit may take at most ${MOST_BYTES / 1000} KB.`);
