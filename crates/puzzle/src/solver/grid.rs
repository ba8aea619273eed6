use crate::{Direction, Size};

/// The solver's own numbering of squares: it snakes down one column and up the next.
///
/// So most moves keep the tiles' order, and a left-right mirror of a 4×4 just reverses it.
pub(super) struct Grid {
    pub size: Size,
    /// For each gap square and each of `Direction::ALL`, the square whose tile moves.
    sources: [[Option<u8>; 4]; 16],
    /// For each square, the set of those beside it.
    neighbours: [u16; 16],
    /// Each square, reflected in the diagonal through the gap's home.
    pub transposed: [u8; 16],
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let mut grid = Self { size, sources: [[None; 4]; 16], neighbours: [0; 16], transposed: [0; 16] };
        for reading in 0..size.squares() {
            let square = usize::from(grid.square(reading));
            grid.sources[square] =
                Direction::ALL.map(|way| way.source(reading, size).map(|from| grid.square(from)));
            grid.neighbours[square] =
                grid.sources[square].into_iter().flatten().map(|beside| 1 << beside).sum();
            grid.transposed[square] =
                grid.square(reading % size.side() * size.side() + reading / size.side());
        }
        grid
    }

    /// The square that a `Board` calls `reading`.
    pub fn square(&self, reading: usize) -> u8 {
        let side = self.size.side();
        let (row, column) = (reading / side, reading % side);
        (column * side + if column % 2 == 0 { row } else { side - 1 - row }) as u8
    }

    pub fn gap_home(&self) -> u8 {
        self.square(self.size.squares() - 1)
    }

    pub fn sources(&self, gap: u8) -> [Option<u8>; 4] {
        self.sources[usize::from(gap)]
    }

    /// The squares that the gap can reach without moving a tile on `occupied`.
    pub fn region(&self, occupied: u16, gap: u8) -> u16 {
        let (mut region, mut fresh) = (0, 1u16 << gap);
        while fresh != 0 {
            let square = fresh.trailing_zeros() as u8;
            region |= 1 << square;
            fresh = (fresh | self.neighbours[usize::from(square)]) & !region & !occupied;
        }
        region
    }

    /// Every move of a tile on `occupied` into `region`, as (from, to).
    pub fn moves(&self, occupied: u16, region: u16) -> impl Iterator<Item = (u8, u8)> {
        squares(region).flat_map(move |to| {
            squares(self.neighbours[usize::from(to)] & occupied).map(move |from| (from, to))
        })
    }
}

/// The members of a set of squares, in order.
pub(super) fn squares(set: u16) -> impl Iterator<Item = u8> {
    let without_lowest = |rest: &u16| Some(rest & rest.wrapping_sub(1));
    std::iter::successors(Some(set), without_lowest)
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as u8)
}
