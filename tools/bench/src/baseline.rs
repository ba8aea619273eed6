//! The yardstick: textbook IDA* with Manhattan distance and linear conflict, for 4×4. It uses
//! nothing from `puzzle`, so it is a second opinion as well.

use std::array::from_fn;

/// A line's own tiles as a number in base 5: for each square, 0 or one more than the tile's place.
const LINE_KEYS: usize = 625;

/// What one tile's move from one square to the next does.
#[derive(Clone, Copy, Default)]
struct Effect {
    manhattan: i8,
    /// The home line that it may enter or leave, and the one that it moves along.
    lines: [u8; 2],
    keys: [i16; 2],
}

pub struct Baseline {
    /// Its length is a power of two, so that a mask stands in for a bounds check.
    conflicts: [i8; 1024],
    /// It is indexed by gap, square that the tile comes from, and tile.
    effects: [[[Effect; 16]; 16]; 16],
}

fn manhattan(tile: usize, square: usize) -> i8 {
    (((tile - 1) / 4).abs_diff(square / 4) + ((tile - 1) % 4).abs_diff(square % 4)) as i8
}

/// The tile's home row (0 to 3) and home column (4 to 7), and what it adds to the key of each.
fn keys(tile: usize, square: usize) -> [(usize, i16); 2] {
    let (home, at) = ([(tile - 1) / 4, (tile - 1) % 4], [square / 4, square % 4]);
    [0, 1].map(|axis| {
        let digit = (home[1 - axis] as i16 + 1) * 5i16.pow(at[1 - axis] as u32);
        (4 * axis + home[axis], if home[axis] == at[axis] { digit } else { 0 })
    })
}

/// Counts two moves for each tile outside the largest subset that is in order.
fn conflict(key: usize) -> i8 {
    let places: Vec<usize> =
        [1, 5, 25, 125].iter().map(|unit| key / unit % 5).filter(|&place| place > 0).collect();
    let in_order =
        |subset: &u32| (0..places.len()).filter(|i| subset >> i & 1 == 1).map(|i| places[i]).is_sorted();
    let most_in_order = (0..1 << places.len()).filter(in_order).map(u32::count_ones).max().unwrap_or(0);
    2 * (places.len() as u32 - most_in_order) as i8
}

struct Position {
    tiles: [u8; 16],
    keys: [i16; 8],
}

impl Baseline {
    pub fn new() -> Box<Self> {
        let effect = |gap: usize, from: usize, tile: usize| {
            let (before, after) = (keys(tile, from), keys(tile, gap));
            let axes = if gap / 4 == from / 4 { [1, 0] } else { [0, 1] };
            Effect {
                manhattan: manhattan(tile, gap) - manhattan(tile, from),
                lines: axes.map(|axis| before[axis].0 as u8),
                keys: axes.map(|axis| after[axis].1 - before[axis].1),
            }
        };
        Box::new(Self {
            conflicts: from_fn(|key| conflict(key % LINE_KEYS)),
            effects: from_fn(|gap| from_fn(|from| from_fn(|tile| effect(gap, from, tile.max(1))))),
        })
    }

    pub fn fewest(&self, tiles: &[u8]) -> usize {
        let mut position = Position { tiles: tiles.try_into().expect("a 4×4"), keys: [0; 8] };
        let (mut bound, mut gap) = (0, 0);
        for (square, tile) in tiles.iter().map(|&tile| usize::from(tile)).enumerate() {
            if tile == 0 {
                gap = square;
            } else {
                bound += i32::from(manhattan(tile, square));
                for (line, key) in keys(tile, square) {
                    position.keys[line] += key;
                }
            }
        }
        bound += position.keys.iter().map(|&key| i32::from(self.conflicts[key as usize])).sum::<i32>();
        let mut limits = (bound..).step_by(2);
        limits
            .find(|&limit| self.reaches_done(&mut position, gap, usize::MAX, bound, limit))
            .expect("a solvable board") as usize
    }

    fn reaches_done(
        &self,
        position: &mut Position,
        gap: usize,
        previous: usize,
        bound: i32,
        left: i32,
    ) -> bool {
        let mut through = |from: usize| from != previous && self.through(position, gap, from, bound, left);
        bound == 0
            || gap >= 4 && through(gap - 4)
            || !gap.is_multiple_of(4) && through(gap - 1)
            || gap % 4 < 3 && through(gap + 1)
            || gap < 12 && through(gap + 4)
    }

    #[inline(always)]
    fn through(&self, position: &mut Position, gap: usize, from: usize, bound: i32, left: i32) -> bool {
        let (gap, from) = (gap & 15, from & 15);
        let tile = position.tiles[from];
        let effect = &self.effects[gap][from][usize::from(tile) & 15];
        let [crossed, along] = effect.lines.map(|line| usize::from(line) & 7);
        let conflict = |key: i16| i32::from(self.conflicts[key as usize & 1023]);
        let key = position.keys[crossed];
        let bound = bound + i32::from(effect.manhattan) + conflict(key + effect.keys[0]) - conflict(key);
        if bound >= left {
            return false;
        }
        position.tiles[gap] = tile;
        position.keys[crossed] = key + effect.keys[0];
        position.keys[along] += effect.keys[1];
        let found = self.reaches_done(position, from, gap, bound, left - 1);
        position.keys[along] -= effect.keys[1];
        position.tiles[from] = tile;
        position.keys[crossed] = key;
        found
    }
}

#[test]
fn the_baseline_agrees_with_the_oracle() {
    let baseline = Baseline::new();
    for (position, distance) in oracle::distances(4, 13) {
        assert_eq!(baseline.fewest(&position), distance);
    }
}
