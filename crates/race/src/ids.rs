use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// Nothing that looks like something else (0 O Q, 1 I L, 2 Z, 5 S, 8 B), and no vowels to spell with.
const ALPHABET: &[u8] = b"34679CDFGHJKMNPRTVWXY";

/// A word in that alphabet, read in either case and whatever punctuation came with it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Word<const LENGTH: usize>([u8; LENGTH]);

/// What a race's link ends in. At 79 bits it cannot be guessed.
pub type RaceId = Word<18>;

/// What a table's link ends in. It is the id of the first race that was played at it.
pub type TableId = RaceId;

/// What a ghost's link ends in.
pub type GhostId = Word<16>;
/// What a friend types to reach a table. It stays the same through rematches.
pub type Code = Word<8>;

/// What carries a player to another device, once and within minutes.
pub type CarryCode = Word<10>;

/// What brings a player back to a browser that has lost them, for as long as they let it. It has 114 bits.
pub type RecoveryKey = Word<26>;

/// A player's mark on the leaderboards, by which an operator names them.
pub type Tag = Word<12>;

/// Why a text is no id or code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IdError {
    /// It has too few or too many letters and digits. Nothing else is counted.
    #[error("a code has {expected} letters and digits, and this has {found}")]
    Length {
        /// How many this kind of code has.
        expected: usize,
        /// How many the text has.
        found: usize,
    },
    /// This letter or digit, in upper case, is not in the codes' alphabet.
    #[error("no code has “{0}” in it")]
    Letter(char),
}

impl<const LENGTH: usize> Word<LENGTH> {
    /// Spells a word with the given bits. It is only as hard to guess as they are.
    pub fn from_random(mut bits: u128) -> Self {
        let base = ALPHABET.len() as u128;
        Self(std::array::from_fn(|_| {
            let letter = ALPHABET[(bits % base) as usize];
            bits /= base;
            letter
        }))
    }
}

impl<const LENGTH: usize> FromStr for Word<LENGTH> {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let letters = text.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_uppercase());
        let letters: Vec<u8> = letters.collect();
        let word = <[u8; LENGTH]>::try_from(&letters[..]);
        let word = word.map_err(|_| IdError::Length { expected: LENGTH, found: letters.len() })?;
        match word.iter().find(|letter| !ALPHABET.contains(letter)) {
            Some(&foreign) => Err(IdError::Letter(foreign.into())),
            None => Ok(Self(word)),
        }
    }
}

impl<const LENGTH: usize> fmt::Display for Word<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(str::from_utf8(&self.0).map_err(|_| fmt::Error)?)
    }
}

impl<const LENGTH: usize> fmt::Debug for Word<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

puzzle::serde_as_text!(RaceId);
puzzle::serde_as_text!(GhostId);
puzzle::serde_as_text!(Code);
puzzle::serde_as_text!(CarryCode);
puzzle::serde_as_text!(RecoveryKey);
puzzle::serde_as_text!(Tag);

/// A person, known by a hash of the secret in their cookie. It is never sent to a client.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub [u8; 16]);

impl PlayerId {
    /// The player's public mark, from which the id cannot be worked out.
    pub fn tag(self) -> Tag {
        Tag::from_random(u128::from_be_bytes(self.0))
    }
}

/// The public number of a seat or a watcher at one table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MemberId(pub u32);
