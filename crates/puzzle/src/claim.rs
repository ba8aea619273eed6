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

fn replayed(board: Board, route: Route) -> Route {
    assert!(board.after(&route).is_ok_and(|end| end.is_done()), "a solver's route must solve its board");
    route
}

/// What we can say of a board's shortest route.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    Fewest(Fewest),
}

impl Claim {
    pub fn route(&self) -> &Route {
        match self {
            Self::Fewest(fewest) => fewest.route(),
        }
    }

    pub fn fewest(&self) -> Option<&Fewest> {
        match self {
            Self::Fewest(fewest) => Some(fewest),
        }
    }
}
