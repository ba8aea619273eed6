//! Whether reading gets slower as races pile up. Every race goes in through the server's own save.

use std::time::Instant;

use api::{By, Leaderboard, Period};
use fastrand::Rng;
use puzzle::{Claim, Seed, Shuffle, Size, solver::Tables};
use race::{Code, Command, Deal, Event, MemberId, Millis, PlayerId, Race, RaceId, Report, Settings, Terms};
use serde_json::{Value, json};
use tilerace::store::{Database, Store};

use crate::{Failure, solvers::rounded};

/// The races fill the hours before this, so that today's leaderboards grow as the others do.
const NOW: Millis = 1_800_050_000_000;
const RACES_A_PLAYER: u32 = 10;
const QUERIES: usize = 3_000;

fn player(nth: u32) -> PlayerId {
    PlayerId(Rng::with_seed(nth.into()).u128(..).to_be_bytes())
}

/// Plays a race of two players, who each have a pace of their own.
fn race(deal: &Deal, players: u32, rng: &mut Rng) -> Race {
    let settings = Settings { wait_ms: None, ..Settings::default() };
    let terms = Terms { settings, ..Terms::default() };
    let mut race = Race::new(RaceId::from_random(rng.u128(..)), Code::from_random(rng.u128(..)), terms);
    let first = rng.u32(..players);
    let start = NOW - rng.i64(400_000..50_000_000);
    let seats = [first, (first + rng.u32(1..players)) % players];
    let commands = [Command::Join(None), Command::Ready(true)];
    let lobby =
        commands.iter().flat_map(|command| seats.map(|nth| Event::Command(player(nth), command.clone())));
    for event in lobby.chain([Event::Dealt(deal.clone())]) {
        drop(race.apply(event, start));
    }
    let go = race.go().expect("both are ready");
    let mut finishes = [0, 1].map(|seat| (10_000 + seats[seat] % 97 * 1_500 + rng.u32(..30_000), seat));
    finishes.sort_unstable();
    for (time, seat) in finishes {
        let moves = deal.claim.route().iter().map(|direction| (direction, time)).collect();
        let report = Report { seat: MemberId(seat as u32), from: 0, moves, declares: None };
        let event = Event::Command(player(seats[seat]), Command::Report(report));
        drop(race.apply(event, go + Millis::from(time)));
    }
    race
}

/// The median time in milliseconds of each kind of query, for random players, taking turns between the stores.
async fn measure(stores: &[(Store, u32); 2], rng: &mut Rng) -> Result<Value, Failure> {
    let mut figures = json!({});
    for (name, by) in [
        ("leaderboard_by_rating", Some(By::Rating)),
        ("leaderboard_by_time", Some(By::Time)),
        ("profile", None),
    ] {
        let mut times = [Vec::new(), Vec::new()];
        for nth in 0..2 * QUERIES {
            let (store, players) = &stores[nth % 2];
            let period = Period::ALL[nth % 3];
            let who = player(rng.u32(..*players));
            let started = Instant::now();
            match by.map(|by| Leaderboard { size: Size::FOUR, shuffle: Shuffle::Full, by, period }) {
                Some(leaderboard) => {
                    drop(store.ranking(leaderboard, Some(who), NOW).await?.own.ok_or("a player has no row")?)
                }
                None => drop(store.profile(who).await?),
            }
            times[nth % 2].push(started.elapsed().as_secs_f64() * 1e3);
        }
        for all in &mut times {
            all.sort_by(f64::total_cmp);
        }
        let [small, large] = times.map(|all| all[QUERIES / 2]);
        figures[name] =
            json!({ "tenth_ms": rounded(small), "all_ms": rounded(large), "ratio": rounded(large / small) });
    }
    Ok(figures)
}

#[tokio::main(flavor = "current_thread")]
pub async fn queries(races: u32) -> Result<Value, Failure> {
    let folder = tempfile::tempdir()?;
    let rng = &mut Rng::with_seed(1);
    let board = puzzle::deal(Seed(1), Size::FOUR, Shuffle::Full);
    let claim = Claim::Fewest(Tables::small(Size::FOUR).ok_or("no tables")?.search(board).finish());
    let deal = Deal { board, shuffle: Shuffle::Full, seed: Some(Seed(1)), claim };
    let mut fill = async |races: u32| -> Result<(Store, u32), Failure> {
        let store = Store::open(&Database::File(folder.path().join(format!("{races}.db")))).await?;
        let players = races / RACES_A_PLAYER;
        let started = Instant::now();
        for saved in 1..=races {
            store.save(&race(&deal, players, rng), NOW).await?.ok_or("a race did not end")?;
            if saved % 50_000 == 0 {
                eprintln!("{saved} of {races} races saved in {:.0?}", started.elapsed());
            }
        }
        Ok((store, players))
    };
    let stores = [fill(races / 10).await?, fill(races).await?];
    let mut figures = measure(&stores, rng).await?;
    figures["races"] = races.into();
    Ok(figures)
}
