// Written from docs/formats.md alone, to show that the page is enough to rewrite the dealer.
import { createCipheriv, createHash } from "node:crypto";

const FULL_WORDS = [1000, 3000, 6000, 12000];
const QUICK_MOVES = [25, 45, 80, 120];
const LEAST_BOUND = 10;

export function deal(seed: string, side: number, shuffle: "full" | "quick"): string {
  const draw = words(`tilerace dealer 1 ${seed} ${side} ${shuffle}`);
  for (;;) {
    const tiles = Array.from({ length: side * side }, (_, cell) => (cell + 1) % (side * side));
    if (shuffle === "full") {
      for (let left = FULL_WORDS[side - 3]; left > 0; left--) slide(tiles, side, draw() % 4);
    } else {
      let left = QUICK_MOVES[side - 3] - (draw() % 2);
      let undo: number | undefined;
      while (left > 0) {
        const way = draw() % 4;
        if (way === undo || !slide(tiles, side, way)) continue;
        undo = way ^ 1; // Opposite ways differ only in the last bit.
        left--;
      }
    }
    if (bound(tiles, side) >= LEAST_BOUND) return rows(tiles, side).map((row) => row.join(" ")).join("/");
  }
}

function words(text: string): () => number {
  // Node takes the block counter and the nonce as one value of 16 bytes.
  const cipher = createCipheriv("chacha20", createHash("sha256").update(text).digest(), new Uint8Array(16));
  const zeros = new Uint8Array(4096); // Enciphering zeros gives the key stream itself.
  let stream = cipher.update(zeros);
  let at = 0;
  return () => {
    if (at === stream.length) [stream, at] = [cipher.update(zeros), 0];
    at += 4;
    return stream.readUInt32LE(at - 4);
  };
}

function slide(tiles: number[], side: number, way: number): boolean {
  const gap = tiles.indexOf(0);
  // The way is the tile's, so the tile comes from the other side of the gap.
  const row = Math.floor(gap / side) + [1, -1, 0, 0][way];
  const column = (gap % side) + [0, 0, 1, -1][way];
  if (row < 0 || row >= side || column < 0 || column >= side) return false;
  tiles[gap] = tiles[row * side + column];
  tiles[row * side + column] = 0;
  return true;
}

function rows(tiles: number[], side: number): number[][] {
  return Array.from({ length: side }, (_, row) => tiles.slice(row * side, (row + 1) * side));
}

function bound(tiles: number[], side: number): number {
  const homeRow = (tile: number) => Math.floor((tile - 1) / side);
  const homeColumn = (tile: number) => (tile - 1) % side;
  let sum = 0;
  for (let line = 0; line < side; line++) {
    const row = tiles.filter((tile, cell) => tile !== 0 && Math.floor(cell / side) === line);
    const column = tiles.filter((tile, cell) => tile !== 0 && cell % side === line);
    for (const tile of row) sum += Math.abs(homeRow(tile) - line);
    for (const tile of column) sum += Math.abs(homeColumn(tile) - line);
    sum += conflict(row.filter((tile) => homeRow(tile) === line));
    sum += conflict(column.filter((tile) => homeColumn(tile) === line));
  }
  return sum;
}

function conflict(list: number[]): number {
  const longestTo: number[] = [];
  for (const tile of list) longestTo.push(1 + Math.max(0, ...longestTo.filter((_, before) => list[before] < tile)));
  return 2 * (list.length - Math.max(0, ...longestTo));
}
