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

    pub fn moves(&self) -> usize {
        self.route.len()
    }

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
    /// # Panics
    /// If the route does not solve the board.
    pub(crate) fn replayed(board: Board, route: Route) -> Self {
        Self { route: replayed(board, route) }
    }

    pub fn moves(&self) -> usize {
        self.route.len()
    }

    pub fn route(&self) -> &Route {
        &self.route
    }
}

fn replayed(board: Board, route: Route) -> Route {
    assert!(board.after(&route).is_ok_and(|end| end.is_done()), "a solver's route must solve its board");
    route
}

/// What we can say of a board's shortest route.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    Fewest(Fewest),
    Par(Par),
}

impl Claim {
    pub fn route(&self) -> &Route {
        match self {
            Self::Fewest(fewest) => fewest.route(),
            Self::Par(par) => par.route(),
        }
    }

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
