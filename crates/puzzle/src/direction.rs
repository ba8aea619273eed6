use crate::Size;

/// A move, named by the way that the **tile** goes. The gap goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// The tile below the gap goes up.
    Up,
    /// The tile above the gap goes down.
    Down,
    /// The tile to the right of the gap goes left.
    Left,
    /// The tile to the left of the gap goes right.
    Right,
}

impl Direction {
    /// The dealer indexes this list, so its order is part of every dealt board.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that undoes this one, which is also the way that the gap goes.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The capital that stands for it in a written route, in every language.
    pub const fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    /// Its English name, in lower case.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    /// The square whose tile would go this way into a gap on `gap`, if the board has one.
    pub(crate) fn source(self, gap: usize, size: Size) -> Option<usize> {
        let side = size.side();
        match self {
            Self::Up => (gap + side < size.squares()).then(|| gap + side),
            Self::Down => gap.checked_sub(side),
            Self::Left => (gap % side + 1 < side).then(|| gap + 1),
            Self::Right => (!gap.is_multiple_of(side)).then(|| gap - 1),
        }
    }
}
