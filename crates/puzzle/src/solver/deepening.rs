//! IDA*, with two changes.
//!
//! Nodes are expanded a batch at a time, so that many look-ups wait for memory together.
//!
//! And while they are few, the nodes that one bound cut off are kept as the roots for the next.
//! Nothing is then searched twice, and the last round starts with those that are nearest done.

use super::{
    automaton::Step,
    cpu,
    node::Node,
    pattern::{Pattern, Placement, bit, next_distance},
    tables::TableData,
};
use crate::{Board, Route};

const BATCH: usize = 32;
const CHILDREN: usize = 4 * BATCH;
/// Two megabytes or so. Keeping more saves few nodes, and spills out of the cache.
const MOST_ROOTS: usize = 1 << 15;

/// A child, before it is known to be worth making.
#[derive(Clone, Copy, Default)]
struct Candidate {
    /// In each view: the pattern whose tile moved, where that leaves it, the sum of distances, and the entry.
    patterns: [u8; 2],
    placements: [Placement; 2],
    sums: [u16; 2],
    entries: [u32; 2],
    step: Step,
    parent: u8,
    way: u8,
}

#[derive(Default)]
pub(super) struct Deepening<const P: usize> {
    /// Every route that is still open passes through one of these.
    roots: Vec<Node<P>>,
    /// Their indices, nearest done first, and how many of them this round has taken.
    order: Vec<u32>,
    taken: usize,
    stack: Vec<Node<P>>,
    /// The next round's roots, unless they have overflowed.
    cut_off: Vec<Node<P>>,
    keeps_cut_off: bool,
    /// No route through our roots is shorter.
    pub bound: u16,
    pub nodes: u64,
}

impl<const P: usize> Deepening<P> {
    /// Starts on a board, in the memory of whatever search this was before.
    pub fn start(&mut self, tables: &TableData, board: Board) {
        let root = Node::root(tables, board);
        self.stack.clear();
        self.cut_off.clear();
        self.cut_off.push(root);
        self.adopt_cut_off();
        self.taken = 0;
        self.keeps_cut_off = true;
        self.bound = root.remaining();
        self.nodes = 0;
    }

    /// Splits what is left of the search into `count` parts, each of which starts this round again.
    pub fn split(&self, count: usize) -> impl Iterator<Item = Self> {
        (0..count.min(self.order.len())).map(move |first| {
            let roots: Vec<Node<P>> =
                self.order[first..].iter().step_by(count).map(|&root| self.roots[root as usize]).collect();
            Self { order: (0..roots.len() as u32).collect(), roots, bound: self.bound, ..Self::default() }
        })
    }

    /// Searches until it has a route, has counted `nodes` in all, or has passed the bound `up_to`.
    pub fn run(&mut self, tables: &TableData, nodes: u64, up_to: u16) -> Option<Route> {
        cpu::at_full_speed(
            #[inline(always)]
            || {
                let (mut parents, mut candidates) =
                    (Vec::with_capacity(BATCH), [Candidate::default(); CHILDREN]);
                while self.nodes < nodes && self.bound <= up_to {
                    self.top_up();
                    let batch = self.stack.len().saturating_sub(BATCH);
                    if let Some(done) = self.stack[batch..].iter().find(|node| node.remaining() == 0) {
                        return Some(done.route());
                    }
                    parents.clear();
                    parents.extend_from_slice(&self.stack[batch..]);
                    self.stack.truncate(batch);
                    if parents.is_empty() {
                        self.deepen();
                    } else {
                        self.expand(tables, &parents, &mut candidates);
                    }
                }
                None
            },
        )
    }

    #[inline(always)]
    fn top_up(&mut self) {
        let wanted = BATCH.saturating_sub(self.stack.len()).min(self.order.len() - self.taken);
        self.stack.extend(self.order[self.taken..][..wanted].iter().map(|&root| self.roots[root as usize]));
        self.taken += wanted;
    }

    /// A move changes a bound by one either way, so all that was cut off lies just two beyond it.
    fn deepen(&mut self) {
        self.bound += 2;
        self.taken = 0;
        if self.keeps_cut_off {
            self.adopt_cut_off();
        }
    }

    fn adopt_cut_off(&mut self) {
        std::mem::swap(&mut self.roots, &mut self.cut_off);
        self.cut_off.clear();
        let roots = &self.roots;
        let mut starts = [0; 128];
        roots.iter().for_each(|root| starts[usize::from(root.remaining()) + 1] += 1);
        (1..starts.len()).for_each(|remaining| starts[remaining] += starts[remaining - 1]);
        self.order.resize(roots.len(), 0);
        for (index, root) in (0..).zip(roots) {
            let start = &mut starts[usize::from(root.remaining())];
            self.order[*start] = index;
            *start += 1;
        }
    }

    /// No loop here branches on what it finds, since nothing could predict that.
    #[inline(always)]
    fn expand(&mut self, tables: &TableData, parents: &[Node<P>], candidates: &mut [Candidate; CHILDREN]) {
        let patterns: &[Pattern; P] =
            tables.patterns[..].try_into().expect("a search has its tables' patterns");
        let words = &*tables.words;
        let mut count = 0;
        for (parent, node) in (0..).zip(parents) {
            for (way, step) in (0..).zip(tables.automaton.steps(node.step)) {
                let candidate = &mut candidates[count % CHILDREN];
                (candidate.parent, candidate.way, candidate.step) = (parent, way, step);
                count += usize::from(step != Step::PRUNED);
            }
        }
        self.nodes += count as u64;
        let candidates = &mut candidates[..count];

        for candidate in candidates.iter_mut() {
            let parent = &parents[usize::from(candidate.parent)];
            let (mut from, mut to) = (candidate.step.gap(), parent.step.gap());
            for view in 0..2 {
                let holds = |index: usize| usize::from(parent.views[view][index].occupied >> from & 1);
                let index = (1..P).map(|index| index * holds(index)).sum::<usize>().min(P - 1);
                let moved = parent.views[view][index].moved(from, to);
                (candidate.patterns[view], candidate.placements[view]) = (index as u8, moved);
                [from, to] = [from, to].map(|square| tables.grid.transposed[usize::from(square)] & 15);
            }
        }
        // A loop of its own, short enough for the CPU to have many of its cache misses under way at once.
        for candidate in candidates.iter_mut() {
            let gap = candidate.step.gap();
            for (view, gap) in [gap, tables.grid.transposed[usize::from(gap)] & 15].into_iter().enumerate() {
                let pattern = &patterns[usize::from(candidate.patterns[view]).min(P - 1)];
                candidate.entries[view] = pattern.entry(candidate.placements[view], gap);
                cpu::prefetch(words, candidate.entries[view] as usize / 64);
            }
        }

        let (mut within, mut beyond, mut kept) = ([0u8; CHILDREN], [0u8; CHILDREN], 0);
        for (index, candidate) in candidates.iter_mut().enumerate() {
            let parent = &parents[usize::from(candidate.parent)];
            for view in 0..2 {
                let before = candidate.placements[view].distance;
                let after = next_distance(before, bit(words, candidate.entries[view]));
                candidate.placements[view].distance = after;
                candidate.sums[view] = parent.sums[view] + after - before;
            }
            (within[kept % CHILDREN], beyond[(index - kept) % CHILDREN]) = (index as u8, index as u8);
            kept += usize::from(parent.depth + candidate.sums[0].max(candidate.sums[1]) < self.bound);
        }

        add_children(&mut self.stack, parents, candidates, &within[..kept]);
        if self.keeps_cut_off {
            add_children(&mut self.cut_off, parents, candidates, &beyond[..count - kept]);
            self.keeps_cut_off = self.cut_off.len() + CHILDREN <= MOST_ROOTS;
        }
    }
}

#[inline(always)]
fn add_children<const P: usize>(
    list: &mut Vec<Node<P>>,
    parents: &[Node<P>],
    candidates: &[Candidate],
    chosen: &[u8],
) {
    let start = list.len();
    list.extend(chosen.iter().map(|&index| parents[usize::from(candidates[usize::from(index)].parent)]));
    for (child, &index) in list[start..].iter_mut().zip(chosen) {
        let candidate = &candidates[usize::from(index)];
        for view in 0..2 {
            child.views[view][usize::from(candidate.patterns[view]).min(P - 1)] = candidate.placements[view];
        }
        (child.step, child.sums) = (candidate.step, candidate.sums);
        child.record(candidate.way);
    }
}
