//! The daily board on a server that takes no new races.

use serde_json::{Value, json};

use crate::{player::*, served::*};

/// This is far from midnight.
const NOON: &str = "1728043200000";

fn size() -> Value {
    json!({ "size": 3 })
}

#[tokio::test(flavor = "multi_thread")]
async fn a_running_attempt_resumes_and_a_refused_one_is_not_used() {
    for (limit, refusal) in [
        ("--max-races=1", "server_full"),
        ("--max-sockets=1", "server_full"),
        ("--max-address-races=1", "too_many_races_here"),
        ("--max-address-storage-kib=1", "too_fast"),
    ] {
        let server = serve(&[limit, "--pretend-now", NOON]);
        let mut ada = Player::new(&server.url);
        let race = ada.call("play_daily", size()).await.1;
        ada.sit_at(&race).await;

        let mut ben = Player::new(&server.url);
        assert_eq!(ben.refusal("play_daily", size()).await, refusal, "{limit}");
        assert_eq!(ben.call("get_daily", size()).await.1["attempt"], Value::Null, "{limit}");
        assert_eq!(ada.call("play_daily", size()).await, (200, race), "{limit}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_attempt_that_was_stored_without_its_race_can_still_be_played() {
    let mut server = serve(&["--pretend-now", NOON]);
    let mut ada = Player::new(&server.url);
    let race = ada.call("play_daily", size()).await.1;
    server.kill();
    server.database.execute("DELETE FROM races").await;
    server.restart();
    assert_eq!(ada.call("play_daily", size()).await, (200, race.clone()));
    ada.sit_at(&race).await;
    assert!(ada.see("/stage/racing").await["go"].is_i64());
}
