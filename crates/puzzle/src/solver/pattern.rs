//! One pattern database: how a placement of its tiles finds its entry, and what the entry says.
//!
//! An entry is a *zone* (the squares that the pattern's tiles occupy, and the region that holds the
//! gap) and the rank of the tiles' order. Moving one of those tiles changes the pattern's distance
//! by exactly one, so an entry keeps a single bit: the distance's second lowest.
//!
//! Entries lie in a row for each order. Most moves keep the order, so they stay on one page of memory.

use std::ops::Range;

use super::grid::{Grid, squares};

/// Where one pattern's tiles stand, and how many moves of theirs that is from home.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(C, align(8))]
pub(super) struct Placement {
    /// The tiles in the order of their squares, three bits each.
    pub order: u32,
    pub occupied: u16,
    pub distance: u16,
}

impl Placement {
    /// How many of the tiles stand before `square`.
    #[inline(always)]
    pub fn before(self, square: u8) -> u32 {
        (u32::from(self.occupied) & ((1 << square) - 1)).count_ones()
    }

    #[inline(always)]
    pub fn moved(self, from: u8, to: u8) -> Self {
        let moved = Self { occupied: self.occupied ^ (1 << from) ^ (1 << to), ..self };
        Self { order: reordered(self.order, self.before(from), moved.before(to)), ..moved }
    }
}

/// Takes the tile at index `from` out of an order, and puts it back at index `to`.
#[inline(always)]
pub(super) fn reordered(order: u32, from: u32, to: u32) -> u32 {
    let below = |index: u32| (1 << (3 * index)) - 1;
    let tile = order >> (3 * from) & 7;
    let rest = order & below(from) | order >> 3 & !below(from);
    rest & below(to) | (rest & !below(to)) << 3 | tile << (3 * to)
}

/// The distance after a move, from the distance before it and the bit in the new entry.
#[inline(always)]
pub(super) fn next_distance(distance: u16, bit: u16) -> u16 {
    let further = distance + 1;
    further - 2 * ((further >> 1 ^ bit) & 1)
}

#[inline(always)]
pub(super) fn bit(words: &[u64], entry: u32) -> u16 {
    (words[entry as usize / 64] >> (entry % 64) & 1) as u16
}

#[derive(Clone, Copy)]
pub(super) struct Zone {
    pub occupied: u16,
    pub region: u16,
}

/// The zones of one set of occupied squares: the first one's number (15 bits), whether it is kept
/// as its mirror image (1 bit), and for each square the gap's region (3 bits).
type ZoneKey = u64;
const MIRRORED: ZoneKey = 1 << 15;

pub(super) struct Pattern {
    pub home: Placement,
    pub zones: Vec<Zone>,
    /// Whether mirror images share an entry, which halves the table.
    pub folded: bool,
    pub words_per_row: usize,
    first_word: usize,
    /// One for each set of as many squares as there are tiles, packed tight to stay in the cache.
    keys: Vec<ZoneKey>,
    /// The share of a set's index in `keys` that its low byte gives, and that its high byte gives.
    set_ranks: [[u16; 256]; 2],
    /// The share of the rank that an order's first four tiles give, and that its last four give;
    /// then the same for its mirror image.
    ranks: Box<[[u16; 1 << 12]; 4]>,
}

impl Pattern {
    /// The pattern of up to eight `tiles`, whose entries start at `first_word`.
    pub fn new(grid: &Grid, tiles: &[u8], first_word: usize) -> Self {
        let occupied = tiles.iter().fold(0u16, |set, &tile| set | 1 << grid.square(usize::from(tile) - 1));
        let order = (0..tiles.len() as u32).map(|i| i << (3 * i)).sum();
        let mut pattern = Self {
            home: Placement { order, occupied, distance: 0 },
            zones: Vec::new(),
            folded: tiles.len() == 8 && occupied == occupied.reverse_bits(),
            words_per_row: 0,
            first_word,
            keys: Vec::new(),
            set_ranks: [[0; 256]; 2],
            ranks: Box::new([[0; 1 << 12]; 4]),
        };
        pattern.number_sets();
        pattern.number_zones(grid);
        pattern.words_per_row = pattern.zones.len().div_ceil(64);
        pattern.tabulate_ranks();
        pattern
    }

    pub fn tiles(&self) -> usize {
        self.home.occupied.count_ones() as usize
    }

    /// Where the entries lie among all the tables' words.
    pub fn words(&self) -> Range<usize> {
        self.first_word..self.first_word + factorial(self.tiles()).next_multiple_of(64) * self.words_per_row
    }

    fn number_sets(&mut self) {
        let mut bytes_with = [0; 9];
        for low in 0..=u8::MAX {
            self.set_ranks[0][usize::from(low)] = bytes_with[low.count_ones() as usize];
            bytes_with[low.count_ones() as usize] += 1;
        }
        let mut sets = 0;
        for high in 0..=u8::MAX {
            self.set_ranks[1][usize::from(high)] = sets;
            sets += self.tiles().checked_sub(high.count_ones() as usize).map_or(0, |rest| bytes_with[rest]);
        }
        self.keys = vec![0; sets.into()];
    }

    #[inline(always)]
    fn set_rank(&self, set: u16) -> usize {
        usize::from(self.set_ranks[0][usize::from(set & 0xff)] + self.set_ranks[1][usize::from(set >> 8)])
    }

    fn number_zones(&mut self, grid: &Grid) {
        let all = u16::MAX >> (16 - grid.size.squares());
        // Keeping the image whose left half is fuller means that few moves cross between the two.
        let preference = |set: u16| ((set & 0xff).count_ones(), set);
        let tiles = self.tiles();
        for occupied in (0..=all).filter(|set| set.count_ones() as usize == tiles) {
            let image = occupied.reverse_bits();
            if self.folded && preference(image) > preference(occupied) {
                continue;
            }
            let first = self.zones.len() as ZoneKey;
            let (mut key, mut image_key, mut free) = (first, first | MIRRORED, all & !occupied);
            while free != 0 {
                let region = grid.region(occupied, free.trailing_zeros() as u8);
                let nth = self.zones.len() as ZoneKey - first;
                for square in squares(region) {
                    key |= nth << (16 + 3 * square);
                    image_key |= nth << (16 + 3 * (15 - square));
                }
                self.zones.push(Zone { occupied, region });
                free &= !region;
            }
            for (set, key) in self.folded.then_some((image, image_key)).into_iter().chain([(occupied, key)]) {
                let rank = self.set_rank(set);
                self.keys[rank] = key;
            }
        }
    }

    /// A Lehmer code's early digits follow from the early tiles alone, and its late ones from the
    /// late tiles alone, so a rank is two look-ups.
    fn tabulate_ranks(&mut self) {
        let tiles = self.tiles();
        for four in 0..1usize << 12 {
            let tile = |i: usize| four >> (3 * i) & 7;
            let lower = |i: usize, among: Range<usize>| among.filter(|&other| tile(other) < tile(i)).count();
            let early: usize = (0..tiles.min(4))
                .map(|i| tile(i).saturating_sub(lower(i, 0..i)) * factorial(tiles - 1 - i))
                .sum();
            let late_tiles = tiles.saturating_sub(4);
            let late: usize =
                (0..late_tiles).map(|i| lower(i, i..late_tiles) * factorial(late_tiles - 1 - i)).sum();
            let image: usize = (0..4).map(|i| (7 - tile(i)) << (3 * (3 - i))).sum();
            (self.ranks[0][four], self.ranks[1][four]) = (early as u16, late as u16);
            (self.ranks[3][image], self.ranks[2][image]) = (early as u16, late as u16);
        }
    }

    /// The zone's number, and whether it is kept as its mirror image.
    #[inline(always)]
    pub fn zone(&self, occupied: u16, gap: u8) -> (usize, bool) {
        let key = self.keys[self.set_rank(occupied)];
        (((key & (MIRRORED - 1)) + (key >> (16 + 3 * gap) & 7)) as usize, key & MIRRORED != 0)
    }

    #[inline(always)]
    pub fn rank(&self, order: u32, mirrored: bool) -> u16 {
        let tables = 2 * usize::from(mirrored);
        self.ranks[tables][order as usize & 0xfff] + self.ranks[tables + 1][order as usize >> 12 & 0xfff]
    }

    /// The number of the placement's bit among all the tables' words.
    #[inline(always)]
    pub fn entry(&self, placement: Placement, gap: u8) -> u32 {
        let (zone, mirrored) = self.zone(placement.occupied, gap);
        ((self.first_word + usize::from(self.rank(placement.order, mirrored)) * self.words_per_row) * 64
            + zone) as u32
    }

    /// Whether the distance of any placement on these squares is odd. Squares alternate in colour
    /// along the snake, and every move takes one tile to the other colour.
    pub fn is_odd(&self, occupied: u16) -> bool {
        ((occupied ^ self.home.occupied) & 0x5555).count_ones() % 2 == 1
    }

    /// Reads this pattern off a position, given as the home of the tile on each square. One bit
    /// cannot say a whole distance, so it is counted by walking downhill to home.
    pub fn place(&self, grid: &Grid, words: &[u64], homes: &[u8], gap: u8) -> Placement {
        let mut start = Placement::default();
        for (square, &home) in homes.iter().enumerate().rev() {
            if self.home.occupied >> home & 1 == 1 {
                start.order = start.order << 3 | self.home.before(home);
                start.occupied |= 1 << square;
            }
        }
        let (mut at, mut region) = (start, grid.region(start.occupied, gap));
        let mut modulo_four = 2 * bit(words, self.entry(start, gap)) + u16::from(self.is_odd(start.occupied));
        while at != self.home || region >> grid.gap_home() & 1 == 0 {
            modulo_four = (modulo_four + 3) % 4;
            let (nearer, gap) =
                (grid.moves(at.occupied, region).map(|(from, to)| (at.moved(from, to), from)))
                    .find(|&(next, gap)| bit(words, self.entry(next, gap)) == modulo_four / 2)
                    .expect("every placement but home has a neighbour that is nearer");
            (at, region) = (nearer, grid.region(nearer.occupied, gap));
            start.distance += 1;
        }
        start
    }
}

pub(super) fn factorial(n: usize) -> usize {
    (1..=n).product()
}
