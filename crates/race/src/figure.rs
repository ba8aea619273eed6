use puzzle::Claim;
use serde::{Deserialize, Serialize};

/// A claim without its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure {
    /// Whether the figure is proven.
    pub kind: Kind,
    /// The length of the claim's route.
    pub moves: usize,
}

impl From<&Claim> for Figure {
    fn from(claim: &Claim) -> Self {
        Self { kind: claim.fewest().map_or(Kind::Par, |_| Kind::Fewest), moves: claim.route().len() }
    }
}

/// Which of the two claims a figure is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// No route is shorter.
    Fewest,
    /// A shorter route may exist.
    Par,
}

impl Kind {
    /// Its English name, as the command line prints it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Fewest => "Fewest",
            Self::Par => "Par",
        }
    }
}
