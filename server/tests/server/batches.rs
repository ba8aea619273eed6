//! Results that are saved together.

use api::{By, Leaderboard, Period};
use futures_util::future::join_all;
use puzzle::{Shuffle, Size};
use race::{Millis, Race, RatingChange, Terms};
use sqlx::{AnyConnection, Connection};
use tilerace::store::{ResultQueue, Save, Store};

use crate::{
    database::TestDatabase,
    store::{ended, ended_with, player, terms},
};

on_both!(
    a_batch_leaves_what_one_at_a_time_would,
    one_damaged_result_keeps_no_other_out,
    a_result_that_failed_is_not_passed_by_a_later_one
);

const GO: Millis = 1_800_230_400_000;

/// All are queued before the first is saved, so they share one transaction. One that fails gives `None`.
async fn save_together(store: &Store, races: &[Race]) -> Vec<Option<Vec<RatingChange>>> {
    let queue = ResultQueue::start(store, ResultQueue::USUAL_BATCH);
    let saves: Vec<_> = races.iter().map(|race| queue.save(Save::new(race.clone(), None))).collect();
    join_all(saves).await.into_iter().map(Result::ok).collect()
}

async fn a_batch_leaves_what_one_at_a_time_would(database: TestDatabase) {
    let mut rng = fastrand::Rng::with_seed(1);
    let race = |nth: usize| {
        let players = rng.choose_multiple(0..12, 3);
        let finishes: Vec<(u32, u32)> =
            players.iter().map(|&who| (who, 9_000 + 10 * rng.u32(..60))).collect();
        ended(Shuffle::ALL[nth % 2], &finishes, GO)
    };
    let mut races: Vec<Race> = (0..60).map(race).collect();
    races.push(races[7].clone());

    let other = TestDatabase::sqlite();
    let (together, singly) = (database.store().await, other.store().await);
    let mut one_by_one = Vec::new();
    for race in &races {
        one_by_one.push(singly.save(race, GO).await.unwrap());
    }
    assert_eq!(save_together(&together, &races).await, one_by_one);
    assert_eq!(save_together(&together, &races).await, one_by_one, "and again, which changes nothing");

    for who in (0..12).map(player) {
        assert_eq!(together.profile(who).await.unwrap().bests, singly.profile(who).await.unwrap().bests);
        for (by, shuffle) in
            [By::Rating, By::Time].into_iter().flat_map(|by| Shuffle::ALL.map(|shuffle| (by, shuffle)))
        {
            let leaderboard = Leaderboard { size: Size::THREE, shuffle, by, period: Period::All };
            let own = async |store: &Store| store.ranking(leaderboard, Some(who), GO).await.unwrap().own;
            assert_eq!(own(&together).await, own(&singly).await);
        }
    }
}

async fn one_damaged_result_keeps_no_other_out(database: TestDatabase) {
    let store = database.store().await;
    let races = [1, 3, 5].map(|first| ended(Shuffle::Full, &[(first, 5_000), (first + 1, 6_000)], GO));
    store.save(&races[1], GO).await.unwrap();
    database.execute("UPDATE results SET state = 'nonsense'").await;
    let saved: Vec<bool> = save_together(&store, &races).await.iter().map(Option::is_some).collect();
    assert_eq!(saved, [true, false, true]);
}

async fn a_result_that_failed_is_not_passed_by_a_later_one(database: TestDatabase) {
    let queue = ResultQueue::start(&database.store().await, ResultQueue::USUAL_BATCH);
    let [first, second] =
        [0, 1].map(|nth| ended(Shuffle::Full, &[(1, 5_000), (2, 6_000)], GO + nth * 60_000));
    let save = |race: &Race| queue.save(Save::new(race.clone(), None));
    database.execute("ALTER TABLE races RENAME TO aside").await;
    save(&first).await.unwrap_err();
    database.execute("ALTER TABLE aside RENAME TO races").await;
    let (later, earlier) = (save(&second).await.unwrap(), save(&first).await.unwrap());
    assert_eq!((earlier[0].before, later[0].before), (1_000, earlier[0].after));
}

#[tokio::test]
async fn a_friendly_is_saved_while_the_ranked_results_wait_for_their_lock() {
    let database = TestDatabase::postgres();
    let queue = ResultQueue::start(&database.store().await, ResultQueue::USUAL_BATCH);
    let mut holder = AnyConnection::connect(&database.url).await.unwrap();
    sqlx::raw_sql("BEGIN; UPDATE turns SET taken = taken + 1").execute(&mut holder).await.unwrap();

    let ranked = queue.save(Save::new(ended(Shuffle::Full, &[(1, 5_000), (2, 6_000)], GO), None));
    let friendly =
        ended_with(Terms { friendly: true, ..terms(Shuffle::Full) }, &[(1, 5_000), (2, 6_000)], GO);
    assert_eq!(queue.save(Save::new(friendly, None)).await.unwrap(), []);
    holder.close().await.unwrap();
    assert_eq!(ranked.await.unwrap().len(), 2);
}
