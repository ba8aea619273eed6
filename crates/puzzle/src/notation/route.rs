use std::{fmt, iter, str::FromStr};

use super::is_blank;
use crate::{Direction, Route};

/// Why a text is no route.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error)]
pub enum RouteError {
    /// This character stands where a move's letter should.
    #[error("“{0}” is not a move: a route is U, D, L and R, each with an optional count after it")]
    NotAMove(char),
    /// This letter, as it was typed, has a count of 0.
    #[error("{0}0 moves nothing: a count starts at 1")]
    Zero(char),
    /// The counts add up to more than [`Route::MOST_MOVES`].
    #[error("a route may have at most {} moves", Route::MOST_MOVES)]
    TooLong,
}

impl FromStr for Route {
    type Err = RouteError;

    fn from_str(text: &str) -> Result<Self, RouteError> {
        let mut moves = Vec::new();
        let mut rest = text.chars().peekable();
        while let Some(letter) = rest.next() {
            if is_blank(letter) || letter == ',' {
                continue;
            }
            let named = |direction: &Direction| direction.letter() == letter.to_ascii_uppercase();
            let direction = Direction::ALL.into_iter().find(named);
            let direction = direction.ok_or(RouteError::NotAMove(letter))?;
            while rest.next_if(|&c| is_blank(c)).is_some() {}
            let count = iter::from_fn(|| rest.next_if(char::is_ascii_digit))
                .map(|digit| digit as usize - '0' as usize)
                .reduce(|count, digit| count.saturating_mul(10).saturating_add(digit))
                .unwrap_or(1);
            if count == 0 {
                return Err(RouteError::Zero(letter));
            }
            if count > Self::MOST_MOVES - moves.len() {
                return Err(RouteError::TooLong);
            }
            moves.extend(iter::repeat_n(direction, count));
        }
        Ok(moves.into_iter().collect())
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.moves().chunk_by(|a, b| a == b).try_for_each(|run| match run.len() {
            1 => write!(f, "{}", run[0].letter()),
            count => write!(f, "{}{count}", run[0].letter()),
        })
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

crate::serde_as_text!(Route);
