// Prints what a first visit downloads, in brotli: the built page and every file that it names.

import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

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
