//! An entry as JSON: in the browser, in a file, on the wire and on the server.

use puzzle::{Board, Route, Seed, Shuffle, Size};
use race::Millis;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    entry::Entry,
    summary::{Detail, EntryId, Mode, Placing, SessionId, Strike, Summary},
};

const VERSION: u32 = 1;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    id: EntryId,
    at: Millis,
    mode: Mode,
    size: Size,
    moves: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    shuffle: Option<Shuffle>,
    #[serde(default, skip_serializing_if = "is_default")]
    seed: Option<Seed>,
    #[serde(default, skip_serializing_if = "is_default")]
    board: Option<Board>,
    #[serde(default, skip_serializing_if = "is_default")]
    time_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    route: Route,
    /// The milliseconds before each move, with spaces between. That is half as long as a list of times.
    #[serde(default, skip_serializing_if = "is_default")]
    gaps: String,
    #[serde(default, skip_serializing_if = "is_default")]
    claim: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    claimed_route: Option<Route>,
    #[serde(default, skip_serializing_if = "is_default")]
    placing: Option<Placing>,
    #[serde(default, skip_serializing_if = "is_default")]
    session: SessionId,
    #[serde(default, skip_serializing_if = "is_default")]
    strike: Strike,
    #[serde(default, skip_serializing_if = "is_default")]
    sealed_until: Millis,
}

fn write_gaps(times: &[u32]) -> String {
    let earlier = [0].iter().chain(times);
    let gaps: Vec<String> =
        times.iter().zip(earlier).map(|(time, earlier)| (time - earlier).to_string()).collect();
    gaps.join(" ")
}

fn read_gaps(gaps: &str) -> Option<Vec<u32>> {
    let mut time: u32 = 0;
    let next_time = |gap: &str| {
        time = time.checked_add(gap.parse().ok()?)?;
        Some(time)
    };
    gaps.split_ascii_whitespace().map(next_time).collect()
}

impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Summary { id, at, mode, size, shuffle, time_ms, moves, claim, placing, session, strike, .. } =
            self.summary;
        let stored = Stored {
            version: VERSION,
            id,
            at,
            mode,
            size,
            moves,
            shuffle,
            seed: self.seed,
            board: self.board,
            time_ms,
            route: self.route.clone(),
            gaps: write_gaps(&self.times),
            claim,
            claimed_route: self.claimed.clone(),
            placing,
            session,
            strike,
            sealed_until: self.sealed_until,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        if stored.version != VERSION {
            return Err(D::Error::custom("an entry is of another version"));
        }
        let times =
            read_gaps(&stored.gaps).filter(|times| times.is_empty() || times.len() == stored.route.len());
        let times = times.ok_or_else(|| D::Error::custom("an entry needs one gap for each move"))?;
        let detail = match (stored.route.is_empty(), times.is_empty()) {
            (true, _) => Detail::Figures,
            (false, true) => Detail::Route,
            (false, false) => Detail::Timed,
        };
        let Stored { id, at, mode, size, shuffle, time_ms, moves, claim, placing, session, strike, .. } =
            stored;
        let summary =
            Summary { id, at, mode, size, shuffle, time_ms, moves, claim, placing, session, detail, strike };
        let Stored { seed, board, route, claimed_route, sealed_until, .. } = stored;
        Ok(Self { summary, seed, board, route, times, claimed: claimed_route, sealed_until })
    }
}
