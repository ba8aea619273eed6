//! How much of a board is in order, as anybody can see by looking at it.

use crate::Board;

impl Board {
    /// How many tiles are settled: at home, with every square above and to the left of them settled too.
    ///
    /// It grows alike for a solver who goes by rows and for one who goes by fringe. It is progress, and says
    /// nothing of how far from done the board is.
    ///
    /// ```
    /// let board: puzzle::Board = "1 2 3/4 7 6/8 5 0".parse()?;
    /// assert_eq!(board.settled(), 4, "the 6 is at home, but beside a stranger");
    /// # Ok::<(), puzzle::BoardError>(())
    /// ```
    pub fn settled(&self) -> usize {
        self.settled_by_row().sum()
    }

    /// How many rows are in order, counting from the top. The last one is so only on a done board.
    pub fn settled_rows(&self) -> usize {
        let side = self.size().side();
        if self.is_done() { side } else { self.settled_by_row().take_while(|&tiles| tiles == side).count() }
    }

    /// A row's settled tiles start at its left end, and reach no further than those of the row above.
    pub(crate) fn settled_by_row(&self) -> impl Iterator<Item = usize> {
        let side = self.size().side();
        let mut reach = side;
        self.tiles().chunks(side).enumerate().map(move |(row, tiles)| {
            let is_home = |&column: &usize| usize::from(tiles[column]) == row * side + column + 1;
            reach = (0..reach).take_while(is_home).count();
            reach
        })
    }
}
