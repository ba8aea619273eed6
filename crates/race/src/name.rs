use std::{fmt, str::FromStr};

use crate::PlayerId;

const TEMPERS: [&str; 24] = [
    "Brave", "Bright", "Brisk", "Calm", "Cheery", "Clever", "Cosmic", "Daring", "Deft", "Eager", "Fleet",
    "Gentle", "Jolly", "Keen", "Lively", "Lucky", "Merry", "Mighty", "Nimble", "Plucky", "Snappy", "Sunny",
    "Swift", "Zippy",
];
const ANIMALS: [&str; 24] = [
    "Badger", "Bison", "Crane", "Dolphin", "Falcon", "Finch", "Fox", "Gecko", "Hare", "Heron", "Ibis",
    "Koala", "Lemur", "Llama", "Lynx", "Moose", "Newt", "Otter", "Owl", "Panda", "Puffin", "Robin", "Tiger",
    "Wombat",
];

/// What a player is called: one line of text, with something in it to see.
///
/// ```
/// let name: race::Name = "  Ada\n Lovelace ".parse().unwrap();
/// assert_eq!(name.to_string(), "Ada Lovelace");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

/// Why a text is no name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// Nothing is left once white space and invisible characters are dropped.
    #[error("a name needs at least one letter")]
    Empty,
    /// It has more than [`Name::MOST_CHARS`] characters.
    #[error("that name is far too long")]
    TooLong,
}

impl Name {
    /// The most characters that any name may have. A race's terms may allow fewer.
    pub const MOST_CHARS: usize = 200;

    /// What is left on the seats of a player who has deleted their data.
    pub fn former() -> Self {
        Self("a former player".into())
    }

    /// Its length in Unicode code points, which is what the limits count.
    pub fn chars(&self) -> usize {
        self.0.chars().count()
    }

    /// The name that a player has until they choose one.
    pub fn friendly(PlayerId([temper, animal, ..]): PlayerId) -> Self {
        let pick = |words: [&'static str; 24], byte: u8| words[usize::from(byte) % words.len()];
        Self(format!("{} {}", pick(TEMPERS, temper), pick(ANIMALS, animal)))
    }

    /// The temper and the animal of a name that [`Name::friendly`] could have made, for putting it into another
    /// language.
    ///
    /// ```
    /// assert_eq!(race::Name::friendly_words("Brave Otter"), Some(("Brave", "Otter")));
    /// assert_eq!(race::Name::friendly_words("Brave Ada"), None);
    /// ```
    pub fn friendly_words(name: &str) -> Option<(&str, &str)> {
        name.split_once(' ').filter(|(temper, animal)| TEMPERS.contains(temper) && ANIMALS.contains(animal))
    }

    /// Splits a name in a view into the number that tells two of one name apart, such as `(2) `, and the rest.
    pub fn split_number(shown: &str) -> (&str, &str) {
        shown.split_at(shown.find(") ").map_or(0, |bracket| bracket + 2))
    }
}

/// Characters that show nothing or turn the text around them, and that no script needs in a name.
fn is_dropped(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(
            c,
            '\u{2060}'..='\u{206f}' | '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{feff}'
        )
}

/// Characters that show nothing alone, but that emoji and some scripts are spelt with.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let words = text.split_whitespace().map(|word| word.replace(is_dropped, ""));
        let name = words.filter(|word| !word.chars().all(is_joiner)).collect::<Vec<_>>().join(" ");
        match name.chars().count() {
            0 => Err(NameError::Empty),
            1..=Self::MOST_CHARS => Ok(Self(name)),
            _ => Err(NameError::TooLong),
        }
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

puzzle::serde_as_text!(Name);
