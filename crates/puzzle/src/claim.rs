use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Board, Route};

/// A shortest route, proven.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fewest {
    route: Route,
}

impl Fewest {
    /// # Panics
    /// If the route does not solve the board: a solver's fault must never become a figure.
    pub(crate) fn replayed(board: Board, route: Route) -> Self {
        Self { route: replayed(board, route) }
    }

    /// The figure itself: no route solves the board in fewer moves.
    pub fn moves(&self) -> usize {
        self.route.len()
    }

    /// One of the shortest routes. There may be others of its length.
    pub fn route(&self) -> &Route {
        &self.route
    }
}

/// The best route that we know. A shorter one may exist.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    route: Route,
}

impl Par {
    /// Takes a route that was found some other way, if it solves the board.
    pub fn of(board: Board, route: Route) -> Option<Self> {
        board.is_solved_by(&route).then_some(Self { route })
    }

    /// # Panics
    /// If the route does not solve the board.
    pub(crate) fn replayed(board: Board, route: Route) -> Self {
        Self { route: replayed(board, route) }
    }

    /// The figure to beat, which is the length of the route.
    pub fn moves(&self) -> usize {
        self.route.len()
    }

    /// A route that solves the board.
    pub fn route(&self) -> &Route {
        &self.route
    }
}

fn replayed(board: Board, route: Route) -> Route {
    assert!(board.is_solved_by(&route), "a solver's route must solve its board");
    route
}

/// What we can say of a board's shortest route.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    /// The shortest route is proven, as it can be at 3×3 and 4×4.
    Fewest(Fewest),
    /// No proof was made, and none can be above 4×4, so this is only a route that solves the board.
    Par(Par),
}

impl Claim {
    /// The route behind the figure, whichever kind it is. Its length is the figure.
    pub fn route(&self) -> &Route {
        match self {
            Self::Fewest(fewest) => fewest.route(),
            Self::Par(par) => par.route(),
        }
    }

    /// The proof, or `None` for a Par. Only a proof may be used to call a shorter solve impossible.
    pub fn fewest(&self) -> Option<&Fewest> {
        match self {
            Self::Fewest(fewest) => Some(fewest),
            Self::Par(_) => None,
        }
    }
}

/// `Fewest 52`, or `Par 104`.
impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fewest(fewest) => write!(f, "Fewest {}", fewest.moves()),
            Self::Par(par) => write!(f, "Par {}", par.moves()),
        }
    }
}
