//! The entry for a seat in a race.

use puzzle::Claim;
use race::{MemberId, Millis, MoveLog, Occasion, View};

use crate::{
    entry::Entry,
    summary::{Detail, Mode, Placing, Strike, Summary},
};

fn mode_of(view: &View, you: MemberId) -> Mode {
    // A host who leads has no seat, and is company all the same.
    let has_company = view.host.is_some_and(|host| host != you)
        || view.seats.iter().any(|seat| seat.person && seat.id != you);
    match view.occasion {
        Occasion::Table if has_company => Mode::Friends,
        Occasion::Table => Mode::Computer,
        Occasion::Quick => Mode::Quick,
        Occasion::Ghost(_) => Mode::Challenge,
        Occasion::Daily { is_first: true, .. } => Mode::Daily,
        Occasion::Daily { .. } => Mode::DailyPractice,
    }
}

impl Entry {
    /// A seat's part in a race of so many `seats`, from the moves that its device has. Before the end it tells of
    /// those, and after it of the ones that counted. A device that lacks some of these has nothing to tell.
    pub fn of_race(view: &View, you: MemberId, seats: usize, log: &MoveLog) -> Option<Self> {
        view.seat(you)?;
        let (board, go) = view.start()?;
        let results = view.results();
        let standing = results.and_then(|results| results.standings.iter().find(|row| row.seat == you));
        let moves = standing.map_or(log.len(), |standing| standing.moves);
        if log.len() < moves || (standing.is_none() && moves == 0) {
            return None;
        }
        let log: MoveLog = log.since(0).take(moves).collect();
        let is_done = board.after(log.route()).ok()?.is_done();
        let summary = Summary {
            id: view.id,
            at: go,
            mode: mode_of(view, you),
            size: board.size(),
            shuffle: Some(view.settings.shuffle),
            time_ms: match standing {
                Some(standing) => standing.finish.map(|finish| finish.time_ms),
                None => is_done.then(|| log.last_time()),
            },
            moves: moves as u32,
            claim: None,
            placing: standing.map(|standing| Placing {
                place: standing.place.map(|place| place as u32),
                seats: seats as u32,
            }),
            session: 0,
            detail: Detail::Figures,
            strike: Strike::default(),
        };
        // A race that was dealt with no solver has no hash, and a claim that is no figure to show.
        let is_proven = view.commitment.is_some() || view.occasion != Occasion::Table;
        let claim = results.and_then(|results| results.claim.as_ref()).filter(|_| is_proven);
        let mut entry = Self::bare(summary, results.and_then(|results| results.seed));
        entry.sealed_until = match (view.occasion, results) {
            (Occasion::Daily { day, .. }, _) => day.ends_at(),
            (_, None) => go + Millis::from(view.settings.time_limit_ms),
            (_, Some(_)) => 0,
        };
        Some(entry.with_play(board, &log, claim.map(Claim::route)))
    }
}
