//! The moves of running races are stored within five seconds, though nothing else happens.

use load::Cluster;
use puzzle::Route;
use race::{Race, RaceId};
use serde_json::{Value, json};
use tilerace::store::Store;
use tokio::task::block_in_place;

use crate::{database::TestDatabase, player::*, served::*};

on_both!(a_crash_costs_no_move_that_is_five_seconds_old, moves_are_stored_once_the_database_is_back);

/// Starts a race, in which Ben makes 21 moves and Ada sees them. Both stay connected.
async fn ben_moves(url: &str) -> (Player, Player) {
    let (mut ada, mut ben) = pair(url).await;
    let (board, go) = start(&mut ada, &mut ben).await;
    let opening: Route = shortest(&board).iter().take(21).collect();
    ben.wait_until(go + 2_000).await;
    ben.send(ben.report(&opening, Value::Null).to_string()).await;
    while ada.see("/seats/1/progress/moves").await != 21 {}
    (ada, ben)
}

async fn wait_five_seconds(player: &mut Player) {
    let now = player.call("join_race", json!({})).await.1["now"].as_i64().unwrap();
    player.wait_until(now + 5_000).await;
}

async fn stored_moves(store: &Store, ben: &Player) -> usize {
    let id: RaceId = ben.race.as_str().unwrap().parse().unwrap();
    let race: Race = store.load(id).await.unwrap().unwrap();
    race.view().seats[1].progress.unwrap().moves
}

async fn a_crash_costs_no_move_that_is_five_seconds_old(database: TestDatabase) {
    let mut server = Served::on(database, &[]);
    let (mut first, second) = tokio::join!(ben_moves(&server.url), ben_moves(&server.url));
    wait_five_seconds(&mut first.0).await;
    server.restart();
    for (mut ada, _ben) in [first, second] {
        assert_eq!(ada.view().await["seats"][1]["progress"]["moves"], 21, "{}", server.log());
    }
}

async fn moves_are_stored_once_the_database_is_back(database: TestDatabase) {
    let server = Served::on(database, &[]);
    let store = server.database.store().await;
    let (mut ada, ben) = ben_moves(&server.url).await;
    server.database.execute("ALTER TABLE races RENAME TO aside").await;
    wait_five_seconds(&mut ada).await;
    server.database.execute("ALTER TABLE aside RENAME TO races").await;
    let waiting = until(async || stored_moves(&store, &ben).await == 21);
    // A socket that nobody reads is closed in the end, and that would save the race too.
    tokio::time::timeout(std::time::Duration::from_secs(5), waiting).await.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_node_stores_the_moves_of_only_the_races_that_it_still_owns() {
    let flags = ["--tables=small", "--max-lag-ms=60000"];
    let cluster =
        block_in_place(|| Cluster::up(env!("CARGO_BIN_EXE_tilerace").as_ref(), &flags, "")).unwrap();
    let url = format!("postgres://tilerace@localhost/postgres?host={}/postgres", cluster.folder().display());
    let store = Store::open(&url.parse().unwrap()).await.unwrap();
    let database = sqlx::AnyPool::connect(&url).await.unwrap();
    let node = cluster.url(1);
    let lose = async {
        let (ada, ben) = ben_moves(&node).await;
        let take_over = sqlx::query("UPDATE owners SET epoch = epoch + 1 WHERE race = $1");
        take_over.bind(ben.race.as_str().unwrap().to_owned()).execute(&database).await.unwrap();
        (ada, ben)
    };
    let (mut kept, lost) = tokio::join!(ben_moves(&node), lose);
    wait_five_seconds(&mut kept.0).await;
    assert_eq!(stored_moves(&store, &kept.1).await, 21);
    assert_eq!(stored_moves(&store, &lost.1).await, 0);
}
