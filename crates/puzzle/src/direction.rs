use crate::Size;

/// A move, named by the way that the **tile** goes. The gap goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// The dealer indexes this list, so its order is part of every dealt board.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub const fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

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
