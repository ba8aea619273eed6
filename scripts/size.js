// Prints what a first visit downloads, in brotli: the built page and every file that it names.
// The solver's worker and the copy for offline use come later.

import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

const MOST_BYTES = 520_000;

/** @param {string} name @returns {Buffer} */
const built = (name) => readFileSync(new URL(`../dist/${name}`, import.meta.url));

/** @param {number} bytes @param {string} what @returns {void} */
const print = (bytes, what) => console.log(`${(bytes / 1000).toFixed(1).padStart(7)} KB  ${what}`);

const named = built("index.html").toString().matchAll(/(?:href|src)="\/([^"]+)"/g);
let total = 0;
for (const name of new Set(["index.html", ...Array.from(named, (match) => match[1])])) {
  const bytes = brotliCompressSync(built(name)).length;
  print(bytes, name);
  total += bytes;
}
print(total, "in brotli, for a first visit");
if (total > MOST_BYTES) throw new Error(`A first visit may take at most ${MOST_BYTES / 1000} KB.`);
