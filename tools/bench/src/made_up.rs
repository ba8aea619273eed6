//! Finished races between made-up players, for the benchmarks of storage.

use fastrand::Rng;
use puzzle::{Claim, Seed, Shuffle, Size, solver::Tables};
use race::{Code, Command, Deal, Event, MemberId, Millis, PlayerId, Race, RaceId, Report, Settings, Terms};

use crate::Failure;

/// The races fill the hours before this, so that today's leaderboards grow as the others do.
pub const NOW: Millis = 1_800_050_000_000;

pub fn player(nth: u32) -> PlayerId {
    PlayerId(Rng::with_seed(nth.into()).u128(..).to_be_bytes())
}

pub fn deal() -> Result<Deal, Failure> {
    let board = puzzle::deal(Seed(1), Size::FOUR, Shuffle::Full);
    let claim = Claim::Fewest(Tables::small(Size::FOUR).ok_or("no tables")?.search(board).finish());
    Ok(Deal { board, shuffle: Shuffle::Full, seed: Some(Seed(1)), claim })
}

/// Plays a race between some of the first so many `players`, who each have a pace of their own.
pub fn race(deal: &Deal, seats: usize, players: u32, rng: &mut Rng) -> Race {
    let settings = Settings { wait_ms: None, ..Settings::default() };
    let terms = Terms { settings, ..Terms::default() };
    let mut race = Race::new(RaceId::from_random(rng.u128(..)), Code::from_random(rng.u128(..)), terms);
    let start = NOW - rng.i64(400_000..50_000_000);
    let mut seated = Vec::new();
    while seated.len() < seats {
        seated.extend(Some(rng.u32(..players)).filter(|nth| !seated.contains(nth)));
    }
    for command in [Command::Join(None), Command::Ready(true)] {
        for &nth in &seated {
            drop(race.apply(Event::Command(player(nth), command.clone()), start));
        }
    }
    drop(race.apply(Event::Dealt(deal.clone()), start));
    let go = race.go().expect("all are ready");
    let mut finishes: Vec<_> =
        (0..seats).map(|seat| (10_000 + seated[seat] % 97 * 1_500 + rng.u32(..30_000), seat)).collect();
    finishes.sort_unstable();
    for (time, seat) in finishes {
        let moves = deal.claim.route().iter().map(|direction| (direction, time)).collect();
        let report = Report { seat: MemberId(seat as u32), from: 0, moves, declares: None };
        let event = Event::Command(player(seated[seat]), Command::Report(report));
        drop(race.apply(event, go + Millis::from(time)));
    }
    race
}
