//! Beam search: at each depth, keep only the positions that score best.

use super::score::{Position, Scorer};
use crate::{Board, Direction, Route};

pub(super) struct Beam {
    scorer: Scorer,
    width: usize,
    level: Vec<Position>,
    /// The best of the present level, unless the beam has died out.
    pub best: Option<Found>,
    /// These are kept only for their memory.
    spare: (Vec<Position>, Vec<Child>),
    /// For each position of each earlier level, a bit for each move that made a child. Children
    /// keep their parents' order, so that is enough to find the way back.
    history: Vec<Vec<u8>>,
    /// Marks of recent positions. A new one overwrites an old, which only lets a repeat through.
    seen: Vec<u32>,
}

/// A move that the beam may follow.
#[derive(Clone, Copy, Default)]
struct Child {
    hash: u64,
    parent: u32,
    score: u16,
    way: u8,
}

/// A position that the beam has held.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub score: u16,
    pub depth: usize,
    index: usize,
}

impl Beam {
    pub fn new(board: Board, width: usize) -> Self {
        let scorer = Scorer::new(board.size());
        let seen = vec![0; (4 * width).next_power_of_two()];
        let start = scorer.position(board);
        let best = Some(Found { score: start.score, depth: 0, index: 0 });
        // The lists start at full size: what they left behind as they grew would double the search's memory.
        let (mut level, spare) =
            (Vec::with_capacity(width), (Vec::with_capacity(width), Vec::with_capacity(3 * width + 4)));
        level.push(start);
        Self { level, best, scorer, width, spare, history: Vec::new(), seen }
    }

    pub fn len(&self) -> usize {
        self.level.len()
    }

    /// No loop here branches on what it finds, since nothing could predict that.
    pub fn advance(&mut self) {
        let (next, children) = &mut self.spare;
        children.resize(children.len().max(3 * self.level.len() + 4), Child::default());
        let mut count = 0;
        for (parent, position) in (0..).zip(&self.level) {
            for way in 0..4 {
                (children[count].parent, children[count].way) = (parent, way);
                count += usize::from(position.open >> way & 1);
            }
        }
        let children = &mut children[..count];
        for child in children.iter_mut() {
            (child.score, child.hash) =
                self.scorer.peek(&self.level[child.parent as usize], usize::from(child.way & 3));
        }

        let children = keep_best(children, self.width);
        let slots = self.seen.len() - 1;
        let children = keep(children, |child| {
            let mark = (child.hash >> 32) as u32;
            std::mem::replace(&mut self.seen[child.hash as u32 as usize & slots], mark) != mark
        });

        let mut made = vec![0u8; self.level.len()];
        next.clear();
        for few in children.chunks(64) {
            let start = next.len();
            next.extend(few.iter().map(|child| self.level[child.parent as usize]));
            for (position, child) in next[start..].iter_mut().zip(few) {
                self.scorer.slide(position, usize::from(child.way & 3), child.score);
                made[child.parent as usize] |= 1 << child.way;
            }
        }
        std::mem::swap(&mut self.level, next);
        self.history.push(made);
        let best = children.iter().enumerate().min_by_key(|(_, child)| child.score);
        self.best = best.map(|(index, child)| Found { score: child.score, depth: self.history.len(), index });
    }

    pub fn route_to(&self, found: Found) -> Route {
        let (mut index, mut backwards) = (found.index, Vec::new());
        for children in self.history[..found.depth].iter().rev() {
            let mut parent = 0;
            while let Some(rest) = index.checked_sub(children[parent].count_ones() as usize) {
                (index, parent) = (rest, parent + 1);
            }
            let way = (0..4)
                .filter(|way| children[parent] >> way & 1 == 1)
                .nth(index)
                .expect("the parent has that child");
            backwards.push(Direction::ALL[way]);
            index = parent;
        }
        backwards.into_iter().rev().collect()
    }
}

/// Moves the children that pass to the front, in order.
#[inline(always)]
fn keep(children: &mut [Child], mut passes: impl FnMut(&Child) -> bool) -> &mut [Child] {
    let mut kept = 0;
    for index in 0..children.len() {
        let child = children[index];
        children[kept] = child;
        kept += usize::from(passes(&child));
    }
    &mut children[..kept]
}

/// Keeps the `width` lowest scores, in their order. Ties go to the earlier.
fn keep_best(children: &mut [Child], width: usize) -> &mut [Child] {
    if children.len() <= width {
        return children;
    }
    let mut tally = [0u32; 1 << 14];
    let bucket = |child: &Child| usize::from(child.score).min((1 << 14) - 1);
    children.iter().for_each(|child| tally[bucket(child)] += 1);
    let (mut last, mut room) = (0, width);
    while let Some(left) = room.checked_sub(tally[last] as usize) {
        (last, room) = (last + 1, left);
    }
    keep(children, |child| {
        let fits = (bucket(child) == last) & (room > 0);
        room -= usize::from(fits);
        (bucket(child) < last) | fits
    })
}
