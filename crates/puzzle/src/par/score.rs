//! Keeps a position's score up to date, a move at a time.

use super::weights;
use crate::{Board, Direction, Size, bound::line_conflict};

const SQUARES: usize = Size::SIX.squares();
/// The rows, then the columns.
const LINES: usize = 2 * Size::SIX.side();

/// A position, with all that scoring its children needs.
#[derive(Clone, Copy)]
pub(super) struct Position {
    hash: u64,
    /// For each line, a digit a square: 0, or one more than the place in it of a tile that belongs in it.
    lines: [u32; LINES],
    tiles: [u8; SQUARES],
    /// Zero at done, and only there.
    pub score: u16,
    gap: u8,
    /// A bit for each of `Direction::ALL` that can be played and does not undo the last move.
    pub open: u8,
}

/// What one tile's move into one square changes, whatever stands around it.
#[derive(Clone, Copy, Default)]
struct Change {
    hash: u64,
    /// The tile's home line that it may enter or leave, and then its home line that it moves along.
    lines: [u8; 2],
    digits: [i32; 2],
    score: i16,
}

/// One way into one square.
#[derive(Clone, Copy)]
struct Slide {
    from: u8,
    open_after: u8,
    /// The tile's neighbours before and after, as (which side, square). Where it has fewer than
    /// three, the gap stands in, which scores nothing.
    leaves: [(u8, u8); 3],
    meets: [(u8, u8); 3],
    by_tile: [Change; SQUARES],
}

pub(super) struct Scorer {
    size: Size,
    /// By the gap's square, and by direction.
    slides: Vec<[Slide; 4]>,
    /// By a line's digits.
    conflicts: Vec<u16>,
    /// By tile, then by 64 times the side plus the neighbour: any byte is an index.
    neighbours: Vec<[u8; 256]>,
}

/// SplitMix64's mixer, as a fixed random number for each tile on each square.
fn zobrist(tile: usize, square: usize) -> u64 {
    let mixed = ((tile * SQUARES + square) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

impl Scorer {
    pub fn new(size: Size) -> Self {
        let base = size.side() + 1;
        let conflict = |digits: usize| {
            let digits = std::iter::successors(Some(digits), |rest| Some(rest / base)).take(size.side());
            line_conflict(digits.filter_map(|rest| (rest % base).checked_sub(1))) as u16 * weights::CONFLICT
        };
        let conflicts = (0..base.pow(size.side() as u32)).map(conflict).collect();
        let beside = |tile: usize, index: usize| match index % 64 {
            other if tile > 0 && (1..size.squares()).contains(&other) => {
                weights::neighbours(tile, other, Direction::ALL[index / 64], size)
            }
            _ => 0,
        };
        let neighbours =
            (0..size.squares()).map(|tile| std::array::from_fn(|index| beside(tile, index))).collect();
        let mut scorer = Self { size, slides: Vec::new(), conflicts, neighbours };
        scorer.slides = (0..size.squares())
            .map(|gap| Direction::ALL.map(|direction| scorer.slide_into(gap, direction)))
            .collect();
        scorer
    }

    /// The squares around one, as (index in `Direction::ALL`, square).
    fn around(&self, square: usize) -> impl Iterator<Item = (u8, usize)> {
        (0..)
            .zip(Direction::ALL)
            .filter_map(move |(way, direction)| Some((way, direction.source(square, self.size)?)))
    }

    fn slide_into(&self, gap: usize, direction: Direction) -> Slide {
        let from = direction.source(gap, self.size).unwrap_or(gap);
        let others =
            |square: usize, except: usize| self.around(square).filter(move |&(_, other)| other != except);
        let three = |square, except| {
            let mut others = others(square, except).map(|(way, other)| (64 * way, other as u8));
            std::array::from_fn(|_| others.next().unwrap_or((0, gap as u8)))
        };
        Slide {
            from: from as u8,
            open_after: others(from, gap).map(|(way, _)| 1 << way).sum(),
            leaves: three(from, gap),
            meets: three(gap, from),
            by_tile: std::array::from_fn(|tile| {
                self.change(tile.clamp(1, self.size.squares() - 1), from, gap)
            }),
        }
    }

    /// The tile's home row and home column, and what it adds to the digits of each from `square`.
    fn digits(&self, tile: usize, square: usize) -> [(u8, i32); 2] {
        let side = self.size.side();
        let (home_row, home_column, row, column) =
            ((tile - 1) / side, (tile - 1) % side, square / side, square % side);
        let digit = |place: usize, index: usize| ((place + 1) * (side + 1).pow(index as u32)) as i32;
        [
            (home_row as u8, if row == home_row { digit(home_column, column) } else { 0 }),
            ((side + home_column) as u8, if column == home_column { digit(home_row, row) } else { 0 }),
        ]
    }

    fn change(&self, tile: usize, from: usize, to: usize) -> Change {
        let (before, after) = (self.digits(tile, from), self.digits(tile, to));
        let order = if from.abs_diff(to) == 1 { [1, 0] } else { [0, 1] };
        Change {
            hash: zobrist(tile, from) ^ zobrist(tile, to),
            lines: order.map(|line| before[line].0),
            digits: order.map(|line| after[line].1 - before[line].1),
            score: (weights::tile(tile, to, self.size) - weights::tile(tile, from, self.size)) as i16,
        }
    }

    pub fn position(&self, board: Board) -> Position {
        let open = self.around(board.gap()).map(|(way, _)| 1 << way).sum();
        let mut position = Position {
            hash: 0,
            lines: [0; LINES],
            tiles: [0; SQUARES],
            score: 0,
            gap: board.gap() as u8,
            open,
        };
        position.tiles[..board.tiles().len()].copy_from_slice(board.tiles());
        for (square, tile) in
            board.tiles().iter().map(|&tile| usize::from(tile)).enumerate().filter(|&(_, tile)| tile != 0)
        {
            position.hash ^= zobrist(tile, square);
            position.score += weights::tile(tile, square, self.size) as u16;
            self.digits(tile, square)
                .into_iter()
                .for_each(|(line, digit)| position.lines[usize::from(line)] += digit as u32);
            for (way, other) in self.around(square).filter(|&(_, other)| other > square) {
                position.score +=
                    u16::from(self.neighbours[tile][usize::from(64 * way + position.tiles[other])]);
            }
        }
        position.score += position.lines.iter().map(|&digits| self.conflicts[digits as usize]).sum::<u16>();
        position
    }

    #[inline(always)]
    fn look_up(&self, position: &Position, way: usize) -> (&Slide, usize) {
        let slide = &self.slides[usize::from(position.gap)][way];
        (slide, position.tiles[usize::from(slide.from)].into())
    }

    /// The score and the hash after a move, given by its index in `Direction::ALL`.
    #[inline(always)]
    pub fn peek(&self, position: &Position, way: usize) -> (u16, u64) {
        let (slide, tile) = self.look_up(position, way);
        let (change, neighbours) = (&slide.by_tile[tile], &self.neighbours[tile]);
        let beside = |squares: [(u8, u8); 3]| {
            let score = |(side, square): (u8, u8)| {
                neighbours[usize::from(side | position.tiles[usize::from(square)])]
            };
            squares.into_iter().map(score).map(u16::from).sum::<u16>()
        };
        let digits = position.lines[usize::from(change.lines[0])];
        let gained =
            self.conflicts[digits.wrapping_add_signed(change.digits[0]) as usize] + beside(slide.meets);
        let lost = self.conflicts[digits as usize] + beside(slide.leaves);
        ((position.score + gained - lost).wrapping_add_signed(change.score), position.hash ^ change.hash)
    }

    /// Makes the move, whose `score` came from [`peek`](Self::peek).
    #[inline(always)]
    pub fn slide(&self, position: &mut Position, way: usize, score: u16) {
        let (slide, tile) = self.look_up(position, way);
        let change = &slide.by_tile[tile];
        for (line, digit) in change.lines.into_iter().zip(change.digits) {
            position.lines[usize::from(line)] = position.lines[usize::from(line)].wrapping_add_signed(digit);
        }
        position.tiles.swap(slide.from.into(), position.gap.into());
        position.hash ^= change.hash;
        (position.score, position.gap, position.open) = (score, slide.from, slide.open_after);
    }
}

#[test]
fn a_score_kept_move_by_move_is_the_score_from_scratch() {
    for size in Size::ALL {
        let (scorer, mut board) = (Scorer::new(size), Board::done(size));
        let mut position = scorer.position(board);
        assert_eq!(position.score, 0);
        for direction in crate::dealer::walk(crate::Seed(1), size, crate::Shuffle::Full).1.iter() {
            let way = Direction::ALL.iter().position(|&other| other == direction).unwrap();
            let (score, hash) = scorer.peek(&position, way);
            scorer.slide(&mut position, way, score);
            board.slide(direction).unwrap();
            let fresh = scorer.position(board);
            assert_eq!(
                (score, hash, position.lines, score == 0),
                (fresh.score, fresh.hash, fresh.lines, board.is_done())
            );
        }
    }
}
