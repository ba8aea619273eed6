//! A player's face: an animal on a colour.

use serde::{Deserialize, Serialize};

use crate::{Ghost, MemberId};

/// What stands for a player in the lobby, on the track, on the podium and in charts.
///
/// ```
/// use race::{Animal, Token};
///
/// assert_eq!(Token::of_name("Brave Fox").animal, Animal::Fox);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Token {
    /// The face.
    pub animal: Animal,
    /// The ground behind the face, and the colour of the player's lines.
    pub colour: Colour,
}

/// Writes an enum whose values each have a key, which is what is stored and sent.
macro_rules! keyed {
    ($(#[$doc:meta])* $name:ident { $($value:ident $key:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "each name says all")]
        pub enum $name { $($value,)* }

        impl $name {
            /// The word that is stored and sent. It is not for the screen.
            pub fn key(self) -> &'static str {
                match self { $(Self::$value => $key,)* }
            }
        }

        impl Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(self.key())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let key = String::deserialize(from)?;
                let known = [$(Self::$value,)*].into_iter().find(|value| value.key() == key);
                known.ok_or_else(|| serde::de::Error::custom("no token has that animal or colour"))
            }
        }
    };
}

keyed! {
    /// A token's face. [`Animal::Robot`] is for computers alone.
    Animal {
        Fox "fox", Octopus "octopus", Whale "whale", Bee "bee", Panda "panda", Owl "owl",
        Lion "lion", Penguin "penguin", Unicorn "unicorn", Koala "koala", Tiger "tiger", Dolphin "dolphin",
        Hare "hare", Lizard "lizard", Eagle "eagle", Bird "bird", Cat "cat", Deer "deer",
        Frog "frog", Monkey "monkey", Turtle "turtle", Bear "bear", Dog "dog", Buffalo "buffalo",
        Robot "robot",
    }
}

keyed! {
    /// A token's colour. None is green, which is kept for Fewest.
    Colour {
        Orange "orange", Pink "pink", Sky "sky", Yellow "yellow", Violet "violet",
        Red "red", Cyan "cyan", Brown "brown", Blue "blue", Grey "grey",
    }
}

impl Animal {
    /// Those that a person may have.
    #[rustfmt::skip]
    pub const OF_PEOPLE: [Self; 24] = [
        Self::Fox, Self::Octopus, Self::Whale, Self::Bee, Self::Panda, Self::Owl,
        Self::Lion, Self::Penguin, Self::Unicorn, Self::Koala, Self::Tiger, Self::Dolphin,
        Self::Hare, Self::Lizard, Self::Eagle, Self::Bird, Self::Cat, Self::Deer,
        Self::Frog, Self::Monkey, Self::Turtle, Self::Bear, Self::Dog, Self::Buffalo,
    ];

    /// Its picture. Each is in Unicode 9, of 2016, so that an old phone has it.
    pub fn emoji(self) -> &'static str {
        #[rustfmt::skip]
        const EMOJI: [&str; 25] = [
            "🦊", "🐙", "🐳", "🐝", "🐼", "🦉",
            "🦁", "🐧", "🦄", "🐨", "🐯", "🐬",
            "🐰", "🦎", "🦅", "🐦", "🐱", "🦌",
            "🐸", "🐵", "🐢", "🐻", "🐶", "🐃",
            "🤖",
        ];
        EMOJI[self as usize]
    }

    /// The animal that a word names, or the nearest to one that made-up names end in.
    fn named(word: &str) -> Option<Self> {
        match word {
            "Bison" => Some(Self::Buffalo),
            "Crane" | "Finch" | "Heron" | "Ibis" | "Robin" => Some(Self::Bird),
            "Falcon" => Some(Self::Eagle),
            "Gecko" | "Newt" => Some(Self::Lizard),
            "Lemur" => Some(Self::Monkey),
            "Lynx" => Some(Self::Cat),
            "Moose" => Some(Self::Deer),
            "Puffin" => Some(Self::Penguin),
            "Badger" | "Wombat" => Some(Self::Bear),
            _ => Self::OF_PEOPLE.into_iter().find(|animal| animal.key().eq_ignore_ascii_case(word)),
        }
    }
}

impl Colour {
    /// All of them, with those that are easiest to tell apart first.
    #[rustfmt::skip]
    pub const ALL: [Self; 10] = [
        Self::Orange, Self::Pink, Self::Sky, Self::Yellow, Self::Violet,
        Self::Red, Self::Cyan, Self::Brown, Self::Blue, Self::Grey,
    ];
}

impl Token {
    /// What a computer has, unless somebody before it has the colour.
    pub const COMPUTER: Self = Self { animal: Animal::Robot, colour: Colour::Grey };

    /// The token of somebody who has chosen none. It is the same on every device.
    pub fn of_name(name: &str) -> Self {
        // This is FNV-1a.
        let hash = name
            .bytes()
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        let pick = |shift: u32, count: usize| (hash >> shift) as usize % count;
        let named = name.rsplit(' ').next().and_then(Animal::named);
        Self {
            animal: named.unwrap_or(Animal::OF_PEOPLE[pick(4, Animal::OF_PEOPLE.len())]),
            // The last colour is left for computers.
            colour: Colour::ALL[pick(16, Colour::ALL.len() - 1)],
        }
    }

    /// Everybody's token at one race, which is the same wherever it is worked out. `members` gives the number and
    /// the name of each, and whether they are a person: the seats in order of arrival, and then any watchers.
    pub fn at_race(
        members: &[(MemberId, &str, bool)],
        chosen: &dyn Fn(MemberId) -> Option<Self>,
    ) -> Vec<(MemberId, Self)> {
        let wishes = members.iter().map(|&(id, name, is_person)| {
            let owner = if is_person { Some(name) } else { Ghost::sender_in(name) };
            owner.map_or(Self::COMPUTER, |owner| chosen(id).unwrap_or_else(|| Self::of_name(owner)))
        });
        members.iter().map(|&(id, ..)| id).zip(Self::told_apart(wishes)).collect()
    }

    /// Gives each of a group the nearest token to their wish that tells them from all before them.
    ///
    /// The first 10 differ in colour, the first 24 people in their animal, and the first 240 in one or the other.
    /// Whoever is added at the end changes nobody else's.
    pub fn told_apart(wishes: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut given: Vec<Self> = Vec::new();
        for wish in wishes {
            let wearers = |animal| given.iter().filter(|token| token.animal == animal).count();
            let animal = match wish.animal {
                Animal::Robot => Animal::Robot,
                wished => least_used(&Animal::OF_PEOPLE, wished, wearers),
            };
            let uses = |colour| {
                let count = given.iter().filter(|token| token.colour == colour).count();
                if given.contains(&Self { animal, colour }) { count + given.len() } else { count }
            };
            let colour = least_used(&Colour::ALL, wish.colour, uses);
            given.push(Self { animal, colour });
        }
        given
    }
}

/// The first of the least used, going round from the one that is wished for.
fn least_used<T: Copy + PartialEq>(all: &[T], wished: T, uses: impl Fn(T) -> usize) -> T {
    let round = all.iter().cycle().skip_while(|&&value| value != wished).take(all.len());
    round.copied().min_by_key(|&value| uses(value)).unwrap_or(wished)
}
