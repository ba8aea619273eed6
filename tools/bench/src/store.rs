//! Whether reading gets slower as races pile up. Every race goes in through the server's own save.

use std::time::Instant;

use api::{By, Leaderboard, Period};
use fastrand::Rng;
use puzzle::{Shuffle, Size};
use serde_json::{Value, json};
use tilerace::store::{Database, Store};

use crate::{
    Failure,
    made_up::{self, NOW, player},
    solvers::rounded,
};

const RACES_A_PLAYER: u32 = 10;
const QUERIES: usize = 3_000;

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
    let deal = made_up::deal()?;
    let mut fill = async |races: u32| -> Result<(Store, u32), Failure> {
        let store = Store::open(&Database::File(folder.path().join(format!("{races}.db")))).await?;
        let players = races / RACES_A_PLAYER;
        let started = Instant::now();
        for saved in 1..=races {
            store.save(&made_up::race(&deal, 2, players, rng), NOW).await?.ok_or("a race did not end")?;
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
