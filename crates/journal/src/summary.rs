//! An entry without its board and its moves.

use std::fmt;

use puzzle::{Dealt, Seed, Shuffle, Size};
use race::{Millis, RaceId, solo::Attempt};
use serde::{Deserialize, Serialize};

/// A race's entry has the race's own id, a first attempt's follows from its seed, and any other is random.
pub type EntryId = RaceId;

/// A session of solves is known by the instant at which it was begun. The first of each kind of board is 0.
pub type SessionId = Millis;

/// A kind of board, which has statistics and sessions of its own.
pub type Kind = (Size, Shuffle);

/// How a board was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// A first attempt at a freshly dealt board, alone.
    Alone,
    /// The same, but turned into practice by a hint, a pause or an hour away. It counts as not finished.
    Spoilt,
    /// Any other game alone.
    Practice,
    /// A race with other people at a table.
    Friends,
    /// A race in which every rival was a pacer.
    Computer,
    /// A quick match.
    Quick,
    /// A try against somebody's solve.
    Challenge,
    /// The first attempt at a daily board.
    Daily,
    /// A later one.
    DailyPractice,
}

impl Mode {
    /// In the order of their numbers in a summary's line.
    const ALL: [Self; 9] = [
        Self::Alone,
        Self::Spoilt,
        Self::Practice,
        Self::Friends,
        Self::Computer,
        Self::Quick,
        Self::Challenge,
        Self::Daily,
        Self::DailyPractice,
    ];

    /// Whether it is in the statistics.
    pub fn is_attempt(self) -> bool {
        matches!(self, Self::Alone | Self::Spoilt)
    }

    /// Whether it was timed from GO, and has a result's page.
    pub fn is_race(self) -> bool {
        !matches!(self, Self::Alone | Self::Spoilt | Self::Practice)
    }
}

/// How much of the play an entry holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// Release 0.1.0 kept no moves.
    Figures,
    /// A spreadsheet has the moves, but not their times.
    Route,
    /// Every move has its time, so it can be replayed.
    Timed,
}

/// Where the player came, in a race that was seen to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Placing {
    /// An unrated finish has none.
    pub place: Option<u32>,
    /// How many raced.
    pub seats: u32,
}

/// Whether the player has struck an attempt from their statistics. Of two, the greater is the later word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Strike {
    /// When they last struck it or put it back.
    pub at: Millis,
    /// Which of the two they did.
    pub is_struck: bool,
}

/// All that a list or a statistic needs of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Its id.
    pub id: EntryId,
    /// The instant of the first move, or of a race's GO.
    pub at: Millis,
    /// How it was played.
    pub mode: Mode,
    /// The board's size.
    pub size: Size,
    /// A board that was pasted has none.
    pub shuffle: Option<Shuffle>,
    /// It is `None` unless the board was finished.
    pub time_ms: Option<u32>,
    /// How many moves were made.
    pub moves: u32,
    /// The board's Fewest or Par, if that was known.
    pub claim: Option<u32>,
    /// The race's result.
    pub placing: Option<Placing>,
    /// The session that an attempt was made in.
    pub session: SessionId,
    /// How much its entry holds.
    pub detail: Detail,
    /// Whether it is struck.
    pub strike: Strike,
}

/// The id of the first attempt at a board. One seed deals unrelated boards of each kind, so the kind is in it too.
pub(crate) fn attempt_id(Dealt { seed, size, shuffle }: Dealt) -> EntryId {
    let kind = 2 * size.side() as u128 + u128::from(shuffle == Shuffle::Quick);
    EntryId::from_random(seed.0 ^ (kind << 64))
}

impl Summary {
    /// Of two tellings of one game, the one that knows more is the greater. The rest only breaks a tie.
    pub(crate) fn merit(&self) -> impl Ord + use<> {
        let knows = (self.placing.is_some(), self.time_ms.is_some(), self.detail, self.moves, self.claim);
        // A spreadsheet cuts an instant short, so the later one is the truer.
        let rest = (self.at, self.session, self.time_ms, self.placing, self.mode);
        (knows, rest, self.size.side(), self.shuffle.map(Shuffle::key))
    }

    /// Does what [`Entry::merge`](crate::Entry::merge) does.
    pub(crate) fn merge(self, other: Self) -> Self {
        let better = if other.merit() > self.merit() { other } else { self };
        Self { strike: self.strike.max(other.strike), ..better }
    }

    /// Whether it is an attempt at this kind of board, struck or not.
    pub fn is_attempt_at(&self, (size, shuffle): Kind) -> bool {
        self.mode.is_attempt() && self.size == size && self.shuffle == Some(shuffle)
    }

    /// What it counts as in the statistics, unless it does not. No figure needs the seed, which is left at 0.
    pub fn attempt(&self) -> Option<Attempt> {
        let Self { at, moves, claim, .. } = *self;
        let time_ms = self.time_ms.filter(|_| self.mode == Mode::Alone);
        let counts = self.mode.is_attempt() && !self.strike.is_struck;
        counts.then_some(Attempt { at, seed: Seed(0), time_ms, moves, claim })
    }

    /// Reads what `Display` writes. Twenty thousand such lines are read at once, which JSON is too slow for.
    pub fn from_line(line: &str) -> Option<Self> {
        let mut words = line.split_ascii_whitespace();
        let id = words.next()?.parse().ok()?;
        let mut numbers = [0_i64; 13];
        for number in &mut numbers {
            *number = words.next()?.parse().ok()?;
        }
        let [at, mode, side, shuffle, time, moves, claim, place, seats, session, detail, struck_at, struck] =
            numbers;
        let known = |number: i64| u32::try_from(number).ok();
        Some(Self {
            id,
            at,
            mode: *Mode::ALL.get(mode as usize)?,
            size: Size::try_from(side as u8).ok()?,
            shuffle: known(shuffle).and_then(|nth| Shuffle::ALL.get(nth as usize).copied()),
            time_ms: known(time),
            moves: known(moves)?,
            claim: known(claim),
            placing: known(seats).map(|seats| Placing { place: known(place), seats }),
            session,
            detail: *[Detail::Figures, Detail::Route, Detail::Timed].get(detail as usize)?,
            strike: Strike { at: struck_at, is_struck: struck == 1 },
        })
    }
}

/// The id and thirteen numbers, with -1 for what is not there.
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let or_none = |number: Option<u32>| number.map_or(-1, i64::from);
        let numbers = [
            self.at,
            self.mode as i64,
            self.size.side() as i64,
            or_none(self.shuffle.map(|shuffle| u32::from(shuffle == Shuffle::Quick))),
            or_none(self.time_ms),
            self.moves.into(),
            or_none(self.claim),
            or_none(self.placing.and_then(|placing| placing.place)),
            or_none(self.placing.map(|placing| placing.seats)),
            self.session,
            self.detail as i64,
            self.strike.at,
            self.strike.is_struck.into(),
        ];
        write!(f, "{}", self.id)?;
        numbers.iter().try_for_each(|number| write!(f, " {number}"))
    }
}
