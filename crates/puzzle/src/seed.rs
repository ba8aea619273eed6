use std::{fmt, str::FromStr};

/// The 128 random bits that pick a board, written as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub u128);

impl Seed {
    /// How many hexadecimal digits a written seed has. Leading zeros may not be left out.
    pub const DIGITS: usize = 32;
}

/// The text, once trimmed, is not exactly [`Seed::DIGITS`] hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed is {} hexadecimal digits (0 to 9 and a to f)", Seed::DIGITS)]
pub struct SeedError;

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Self, SeedError> {
        let digits = text.trim();
        // A seed cut short in copying must not deal some other board without a word.
        if digits.len() != Self::DIGITS || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(SeedError);
        }
        u128::from_str_radix(digits, 16).map(Self).map_err(|_| SeedError)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

crate::serde_as_text!(Seed);
