//! How fast results are saved and rated on PostgreSQL behind a slow link: in batches, and one at a time.

use std::{path::Path, process::Command, time::Instant};

use api::{By, Leaderboard, Period};
use fastrand::Rng;
use futures_util::future::join_all;
use puzzle::{Shuffle, Size};
use race::{Race, RatingChange, Sitting, table::Table};
use serde_json::{Value, json};
use tilerace::store::{ResultQueue, Save, Store};

use crate::{Failure, made_up, slow_link, solvers::rounded};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/cluster");
const SEATS: usize = 4;
/// Each player is in so many races, so that a batch often has one player twice.
const RACES_A_PLAYER: u32 = 4;
const DATABASES: [&str; 2] = ["batches", "singly"];

/// A server of its own, which stops when this is dropped.
struct Postgres(tempfile::TempDir);

impl Postgres {
    fn start() -> Result<Self, Failure> {
        let postgres = Self(tempfile::tempdir_in("/tmp")?);
        let started =
            Command::new(SCRIPT).arg("databases").arg(postgres.folder()).args(DATABASES).status()?;
        if started.success() { Ok(postgres) } else { Err("PostgreSQL did not start".into()) }
    }

    fn folder(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        Command::new(SCRIPT).arg("down").arg(self.folder()).status().ok();
    }
}

/// Queues every race with its table, as a server would. Gives the changes of rating, and the results a second.
async fn save_all(
    store: &Store,
    races: &[Race],
    most: usize,
) -> Result<(Vec<Vec<RatingChange>>, f64), Failure> {
    let with_table = |race: &Race| {
        let sitting = Sitting::new(race.clone(), Some(Table::open(race, made_up::NOW)));
        Save::new(race.clone(), sitting.own_table().cloned())
    };
    let saves: Vec<Save> = races.iter().map(with_table).collect();
    let queue = ResultQueue::start(store, most);
    let started = Instant::now();
    let answers = join_all(saves.into_iter().map(|save| queue.save(save))).await;
    let rate = races.len() as f64 / started.elapsed().as_secs_f64();
    Ok((answers.into_iter().collect::<Result<_, _>>()?, rate))
}

/// Counts the players whose rating or ranks differ between the stores, or who are rated for another number of races
/// than they played.
async fn count_wrong(stores: &[Store; 2], races: &[Race], players: u32) -> Result<usize, Failure> {
    let mut wrong = 0;
    for player in (0..players).map(made_up::player) {
        let played = races.iter().filter(|race| race.member_id(player).is_some()).count();
        let mut accounts = Vec::new();
        for store in stores {
            let ratings = json!(store.profile(player).await?.ratings);
            let mut ranks = Vec::new();
            for by in [By::Rating, By::Time] {
                let leaderboard =
                    Leaderboard { size: Size::FOUR, shuffle: Shuffle::Full, by, period: Period::All };
                ranks.push(store.ranking(leaderboard, Some(player), made_up::NOW).await?.own);
            }
            wrong += usize::from(ratings[0]["races"].as_u64().unwrap_or(0) != played as u64);
            accounts.push((ratings, ranks));
        }
        wrong += usize::from(accounts[0] != accounts[1]);
    }
    Ok(wrong)
}

#[tokio::main(flavor = "current_thread")]
pub async fn results(count: u32) -> Result<Value, Failure> {
    let postgres = Postgres::start()?;
    let sockets = postgres.folder().join("postgres");
    let port = slow_link::open(sockets.join(".s.PGSQL.5432"))?;
    let open = async |url: String| Ok::<_, Failure>(Store::open(&url.parse()?).await?);
    let far = |name| open(format!("postgres://tilerace@127.0.0.1:{port}/{name}?sslmode=disable"));
    let near = |name| open(format!("postgres://tilerace@localhost/{name}?host={}", sockets.display()));

    let (deal, players, rng) =
        (made_up::deal()?, count * SEATS as u32 / RACES_A_PLAYER, &mut Rng::with_seed(1));
    let races: Vec<Race> = (0..count).map(|_| made_up::race(&deal, SEATS, players, rng)).collect();
    let store = far(DATABASES[0]).await?;
    let (in_batches, per_second) = save_all(&store, &races, ResultQueue::USUAL_BATCH).await?;
    eprintln!("{per_second:.0} a second in batches; now one at a time");
    let (again, _) = save_all(&store, &races, ResultQueue::USUAL_BATCH).await?;
    let (singly, one_at_a_time) = save_all(&far(DATABASES[1]).await?, &races, 1).await?;

    let differing =
        (0..races.len()).filter(|&nth| in_batches[nth] != singly[nth] || in_batches[nth] != again[nth]);
    let stores = [near(DATABASES[0]).await?, near(DATABASES[1]).await?];
    Ok(json!({
        "results": count,
        "per_second": per_second.round(),
        "one_at_a_time_per_second": rounded(one_at_a_time),
        "ratio": rounded(per_second / one_at_a_time),
        "wrong": differing.count() + count_wrong(&stores, &races, players).await?,
    }))
}
