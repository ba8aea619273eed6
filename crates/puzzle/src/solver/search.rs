//! IDA* with an explicit stack, so that it can stop after any number of nodes and go on later.
//! A node is a whole value that carries its own route: depths share nothing.

use super::{
    Tables,
    automaton::Step,
    pattern::{Placement, bit, next_distance},
    tables::Inner,
};
use crate::{Board, Direction, Distance, Fewest};

#[derive(Clone, Copy, Default)]
struct Node {
    /// Each pattern on the position, and on its transpose, which is just as far from done.
    views: [[Placement; 3]; 2],
    /// Two bits a move. No 4×4 needs more than 80.
    route: [u32; 5],
    step: Step,
    depth: u16,
}

impl Node {
    fn root(tables: &Inner, board: Board) -> Self {
        let grid = &tables.grid;
        let squares = board.size().squares();
        let (mut plain, mut transposed) = ([0; 16], [0; 16]);
        for (reading, &tile) in board.tiles().iter().enumerate() {
            let home = grid.square((usize::from(tile) + squares - 1) % squares);
            let square = usize::from(grid.square(reading));
            plain[square] = home;
            transposed[usize::from(grid.transposed[square])] = grid.transposed[usize::from(home)];
        }
        let gap = grid.square(board.gap());
        let mut root = Self { step: Step::start(gap), ..Self::default() };
        for (index, pattern) in tables.patterns.iter().enumerate() {
            root.views[0][index] = pattern.place(grid, &tables.words, &plain[..squares], gap);
            root.views[1][index] =
                pattern.place(grid, &tables.words, &transposed[..squares], grid.transposed[usize::from(gap)]);
        }
        root
    }

    fn child(mut self, tables: &Inner, way: u32, step: Step) -> Self {
        let (from, to) = (step.gap(), self.step.gap());
        let transposed = |square: u8| tables.grid.transposed[usize::from(square)];
        for (view, (from, to)) in self.views.iter_mut().zip([(from, to), (transposed(from), transposed(to))])
        {
            let index = usize::from((view[1].occupied >> from & 1) + 2 * (view[2].occupied >> from & 1));
            let moved = view[index].moved(from, to);
            let bit = bit(&tables.words, tables.patterns[index].entry(moved, from));
            view[index] = Placement { distance: next_distance(moved.distance, bit), ..moved };
        }
        if let Some(word) = self.route.get_mut(usize::from(self.depth) / 16) {
            *word |= way << (self.depth % 16 * 2);
        }
        Self { step, depth: self.depth + 1, ..self }
    }

    fn remaining(&self) -> u16 {
        let [plain, transposed] =
            self.views.map(|view| view.iter().map(|placement| placement.distance).sum::<u16>());
        plain.max(transposed)
    }
}

/// A search for a shortest route, which runs in slices.
pub struct Search {
    tables: Tables,
    board: Board,
    root: Node,
    stack: Vec<Node>,
    bound: u16,
    nodes: u64,
}

impl Search {
    pub(super) fn new(tables: Tables, board: Board) -> Self {
        let root = Node::root(&tables.0, board);
        Self { tables, board, root, stack: vec![root], bound: root.remaining(), nodes: 0 }
    }

    /// Looks at about `nodes` more positions, and gives the proof if that completes it.
    pub fn run(&mut self, nodes: u64) -> Option<Fewest> {
        let stop = self.nodes.saturating_add(nodes);
        while self.nodes < stop {
            let Some(node) = self.stack.pop() else {
                self.bound += 2;
                self.stack.push(self.root);
                continue;
            };
            if node.remaining() == 0 {
                self.stack.push(node);
                let way = |i: usize| Direction::ALL[(node.route[i / 16] >> (i % 16 * 2) & 3) as usize];
                return Some(Fewest::replayed(self.board, (0..node.depth.into()).map(way).collect()));
            }
            let steps = (0..).zip(self.tables.0.automaton.steps(node.step));
            for (way, step) in steps.filter(|&(_, step)| step != Step::PRUNED) {
                let child = node.child(&self.tables.0, way, step);
                self.nodes += 1;
                if child.depth + child.remaining() <= self.bound {
                    self.stack.push(child);
                }
            }
        }
        None
    }

    pub fn finish(mut self) -> Fewest {
        self.run(u64::MAX).expect("every board can be solved")
    }

    /// What has been proven so far: no route is shorter.
    pub fn lower_bound(&self) -> u32 {
        u32::from(self.bound).max(self.board.lower_bound())
    }

    /// How many positions have been looked at.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Runs for about `nodes` more positions, but no further than `budget` in all, and says how far
    /// from done the board is once the proof is complete or the budget is spent.
    pub fn measure(&mut self, nodes: u64, budget: u64) -> Option<Distance> {
        match self.run(nodes.min(budget.saturating_sub(self.nodes))) {
            Some(fewest) => Some(Distance::Exactly(fewest.moves() as u32)),
            None => (self.nodes >= budget).then(|| Distance::AtLeast(self.lower_bound())),
        }
    }
}
