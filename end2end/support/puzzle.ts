// The puzzle again, sharing no code with the product, to check the numbers that it shows.

export const tilesOf = (board: string) => board.split(/[ /]/).map(Number);

/** `R2U` as `["R", "R", "U"]`. */
export const movesOf = (route: string) =>
  [...route.matchAll(/([UDLR])(\d*)/g)].flatMap(([, letter, count]) => Array<string>(Number(count || 1)).fill(letter));

export const opposite: Record<string, string> = { U: "D", D: "U", L: "R", R: "L" };
export const reversed = (moves: string[]) => moves.map((move) => opposite[move]).reverse();

/** The square of the tile that `move` slides, or -1. */
export function source(tiles: number[], move: string) {
  const side = Math.sqrt(tiles.length);
  const gap = tiles.indexOf(0);
  const row = Math.floor(gap / side) + Number(move === "U") - Number(move === "D");
  const column = (gap % side) + Number(move === "L") - Number(move === "R");
  return Math.min(row, column) < 0 || Math.max(row, column) >= side ? -1 : row * side + column;
}

export function after(start: number[], moves: string[]) {
  const tiles = [...start];
  for (const move of moves) {
    const [from, gap] = [source(tiles, move), tiles.indexOf(0)];
    if (from < 0) throw new Error(`${move} cannot be played on ${tiles}`);
    [tiles[gap], tiles[from]] = [tiles[from], 0];
  }
  return tiles;
}

export const atHome = (tiles: number[]) => tiles.filter((tile, square) => tile === square + 1).length;

function manhattan(tiles: number[]) {
  const side = Math.sqrt(tiles.length);
  const apart = (a: number, b: number) =>
    Math.abs(Math.floor(a / side) - Math.floor(b / side)) + Math.abs((a % side) - (b % side));
  return tiles.reduce((sum, tile, square) => sum + (tile ? apart(tile - 1, square) : 0), 0);
}

/** Manhattan distance, and two moves for each tile that must leave its home line. */
export function lowerBound(tiles: number[]) {
  const side = Math.sqrt(tiles.length);
  const rising = (line: number[], above = 0): number =>
    Math.max(0, ...line.map((tile, index) => (tile > above ? 1 + rising(line.slice(index + 1), tile) : 0)));
  const lines = [(square: number) => Math.floor(square / side), (square: number) => square % side].flatMap((lineOf) =>
    Array.from({ length: side }, (_, n) => tiles.filter((tile, at) => tile && lineOf(at) === n && lineOf(tile - 1) === n)),
  );
  return lines.reduce((sum, line) => sum + 2 * (line.length - rising(line)), manhattan(tiles));
}

/** A shortest route by plain iterative deepening: quick on any 3×3, and on a 4×4 near done. */
export function shortest(start: number[]) {
  const search = (tiles: number[], left: number, last: string): string[] | undefined => {
    const bound = manhattan(tiles);
    if (bound === 0) return [];
    if (bound > left) return undefined;
    for (const move of "UDLR") {
      const rest = move !== opposite[last] && source(tiles, move) >= 0 && search(after(tiles, [move]), left - 1, move);
      if (rest) return [move, ...rest];
    }
  };
  for (let limit = 0; ; limit++) {
    const route = search(start, limit, "");
    if (route) return route;
  }
}

/** The fewest moves that put the tiles up to `last` home, and move none up to `fixed`. */
export function fewestHome(start: number[], fixed: number, last: number) {
  let level = [start.map((tile) => Math.min(tile, last + 1))];
  const seen = new Set(level.map(String));
  for (let moves = 0; ; moves++) {
    if (level.some((tiles) => atHome(tiles.slice(0, last)) === last)) return moves;
    const next = level.flatMap((tiles) => [..."UDLR"].filter((move) => source(tiles, move) >= fixed).map((move) => after(tiles, [move])));
    level = next.filter((tiles) => !seen.has(String(tiles)) && seen.add(String(tiles)));
  }
}

/**
 * Follows `solution` to one move short of done, then goes on to where `fromDone` leads, or to that
 * position's reflection in the diagonal, which is as tidy and as far from done.
 */
export function passingDone(solution: string[], fromDone: string[]) {
  const reflection: Record<string, string> = { U: "L", L: "U", D: "R", R: "D" };
  const onward = fromDone[0] === opposite[solution.at(-1)!] ? fromDone : fromDone.map((move) => reflection[move]);
  return [...solution.slice(0, -1), ...onward.slice(1)];
}

/** The tiles for which the whole rectangle from the top left corner is at home. */
export function settled(tiles: number[]) {
  const side = Math.sqrt(tiles.length);
  const isSettled = (corner: number) => tiles.every((tile, at) => at > corner || at % side > corner % side || tile === at + 1);
  return tiles.filter((_, corner) => isSettled(corner)).length;
}

/** How many of `moves` it takes until the first `count` tiles are all at home. */
export const movesUntil = (board: string, moves: string[], count: number) =>
  [0, ...moves].findIndex((_, made) => atHome(after(tilesOf(board), moves.slice(0, made)).slice(0, count)) === count);
