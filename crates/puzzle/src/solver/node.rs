use super::{automaton::Step, pattern::Placement, tables::TableData};
use crate::{Board, Direction, Route};

/// A position in a search over `P` patterns. It is a whole value that carries its own route, so
/// depths share nothing.
#[derive(Clone, Copy)]
pub(super) struct Node<const P: usize> {
    /// Each pattern on the position, and on its transpose, which is just as far from done.
    pub views: [[Placement; P]; 2],
    /// Two bits a move. No 4×4 needs more than 80.
    pub route: [u32; 5],
    pub step: Step,
    /// Each view's sum of distances.
    pub sums: [u16; 2],
    pub depth: u16,
}

impl<const P: usize> Node<P> {
    pub fn root(tables: &TableData, board: Board) -> Self {
        let (grid, squares) = (&tables.grid, board.size().squares());
        let mut homes = [[0; 16]; 2];
        for (reading, &tile) in board.tiles().iter().enumerate() {
            let home = grid.square((usize::from(tile) + squares - 1) % squares);
            let square = usize::from(grid.square(reading));
            homes[0][square] = home;
            homes[1][usize::from(grid.transposed[square])] = grid.transposed[usize::from(home)];
        }
        let gap = grid.square(board.gap());
        let views = [(&homes[0], gap), (&homes[1], grid.transposed[usize::from(gap)])].map(|(homes, gap)| {
            std::array::from_fn(|index| {
                tables.patterns[index].place(grid, &tables.words, &homes[..squares], gap)
            })
        });
        let sums = views.map(|view: [Placement; P]| view.iter().map(|placement| placement.distance).sum());
        Self { views, route: [0; 5], step: Step::start(gap), sums, depth: 0 }
    }

    /// No route from here is shorter.
    #[inline(always)]
    pub fn remaining(&self) -> u16 {
        self.sums[0].max(self.sums[1])
    }

    /// Adds a move, by its index in `Direction::ALL`. One past the 80th is never followed up.
    #[inline(always)]
    pub fn record(&mut self, way: u8) {
        self.route[usize::from(self.depth / 16).min(4)] |= u32::from(way) << (self.depth % 16 * 2);
        self.depth += 1;
    }

    pub fn route(&self) -> Route {
        (0..usize::from(self.depth))
            .map(|i| Direction::ALL[(self.route[i / 16] >> (i % 16 * 2) & 3) as usize])
            .collect()
    }
}
