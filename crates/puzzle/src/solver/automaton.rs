//! Prunes routes that reach a position which an earlier route of at most their length reaches too
//! (Taylor and Korf, 1993). The first of all shortest routes has no such stretch, so it survives.

use std::collections::{HashSet, VecDeque};

use super::grid::Grid;

/// A state of the automaton, and the gap's square in its lowest four bits.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Step(u32);

impl Step {
    pub const PRUNED: Self = Self(0);

    fn new(state: usize, gap: u8) -> Self {
        Self((state as u32) << 4 | u32::from(gap))
    }

    /// Before any move. State 0 is left to `PRUNED`.
    pub fn start(gap: u8) -> Self {
        Self::new(usize::from(gap) + 1, gap)
    }

    #[inline(always)]
    pub fn gap(self) -> u8 {
        (self.0 & 15) as u8
    }

    #[inline(always)]
    fn state(self) -> usize {
        self.0 as usize >> 4
    }
}

/// For each state, where each of `Direction::ALL` leads.
pub(super) struct Automaton(Vec<[Step; 4]>);

/// Some moves from a square, two bits each, the last one lowest.
#[derive(Clone, Copy)]
struct Stretch {
    start: u8,
    length: u8,
    ways: u32,
}

impl Stretch {
    fn ways(self) -> impl Iterator<Item = usize> {
        (0..self.length).rev().map(move |index| (self.ways >> (2 * index) & 3) as usize)
    }
}

impl Automaton {
    /// Learns every needless stretch of up to `depth` moves (at most 16). Each length is searched
    /// with what the shorter ones taught, so no stretch is learnt that holds another.
    pub fn new(grid: &Grid, depth: u8) -> Self {
        let mut needless = Vec::new();
        let mut automaton = Self::matching(grid, &needless);
        for length in 1..=depth {
            for start in 0..grid.size.squares() as u8 {
                automaton.find_needless(start, length, &mut needless);
            }
            automaton = Self::matching(grid, &needless);
        }
        automaton
    }

    /// Walks breadth first from `start`, and notes each stretch that ends as an earlier one did.
    fn find_needless(&self, start: u8, length: u8, needless: &mut Vec<Stretch>) {
        // A nibble a square, which says where its tile began.
        const UNMOVED: u64 = 0xfedc_ba98_7654_3210;
        let mut seen = HashSet::from([UNMOVED]);
        let mut queue =
            VecDeque::from([(Stretch { start, length: 0, ways: 0 }, UNMOVED, Step::start(start))]);
        while let Some((stretch, tiles, at)) = queue.pop_front() {
            for (way, next) in (0..).zip(self.steps(at)).filter(|&(_, next)| next != Step::PRUNED) {
                let longer = Stretch { start, length: stretch.length + 1, ways: stretch.ways << 2 | way };
                let difference = (tiles >> (4 * at.gap()) ^ tiles >> (4 * next.gap())) & 15;
                let moved = tiles ^ difference << (4 * at.gap()) ^ difference << (4 * next.gap());
                if !seen.insert(moved) {
                    needless.push(longer);
                } else if longer.length < length {
                    queue.push_back((longer, moved, next));
                }
            }
        }
    }

    /// The Aho-Corasick automaton of the stretches, none of which holds another.
    fn matching(grid: &Grid, stretches: &[Stretch]) -> Self {
        let mut trie: Vec<[Option<Step>; 4]> = vec![[None; 4]; 17];
        for stretch in stretches {
            let mut at = Step::start(stretch.start);
            for (nth, way) in (1..).zip(stretch.ways()) {
                let gap = grid.sources(at.gap())[way].expect("a stretch stays on the board");
                let fresh = if nth == stretch.length { Step::PRUNED } else { Step::new(trie.len(), gap) };
                at = *trie[at.state()][way].get_or_insert(fresh);
                if at.state() == trie.len() {
                    trie.push([None; 4]);
                }
            }
        }
        let mut steps = vec![[Step::PRUNED; 4]; trie.len()];
        let mut queue: VecDeque<(Step, Option<Step>)> =
            (0..grid.size.squares() as u8).map(|gap| (Step::start(gap), None)).collect();
        while let Some((at, suffix)) = queue.pop_front() {
            for (way, source) in grid.sources(at.gap()).into_iter().enumerate() {
                let Some(gap) = source else { continue };
                let fallback = suffix.map_or(Step::start(gap), |suffix| steps[suffix.state()][way]);
                let own = trie[at.state()][way];
                steps[at.state()][way] = own.unwrap_or(fallback);
                queue.extend(own.filter(|&next| next != Step::PRUNED).map(|next| (next, Some(fallback))));
            }
        }
        Self(steps)
    }

    #[inline(always)]
    pub fn steps(&self, from: Step) -> [Step; 4] {
        self.0[from.state()]
    }
}
