//! A database that is locked, takes no saves, or is damaged.

use serde_json::{Value, json};

use crate::{database::TestDatabase, player::*, served::*};

on_both!(a_stop_that_loses_a_result_says_so_and_fails, a_damaged_result_is_called_damaged);

async fn readiness(server: &Served) -> (u16, String) {
    let response = client().get(format!("{}/readyz", server.url)).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

#[tokio::test(flavor = "multi_thread")]
async fn it_is_not_ready_while_its_database_is_locked() {
    let mut server = serve(&[]);
    server.database.go_down().await;
    let why = "not ready: the database takes no writes: it may be full or locked\n";
    assert_eq!(readiness(&server).await, (503, why.into()));
    server.database.come_up().await;
    until(async || readiness(&server).await.0 == 200).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn it_is_not_ready_while_saves_fail_and_stops_well_once_they_are_made() {
    let mut server = serve(&[]);
    server.database.execute("ALTER TABLE races RENAME TO aside").await;
    let _ada = Player::join(&server.url, &Value::Null).await;
    until(async || readiness(&server).await == (503, "not ready: races cannot be saved\n".into())).await;
    server.database.execute("ALTER TABLE aside RENAME TO races").await;
    until(async || readiness(&server).await.0 == 200).await;
    assert!(server.terminate(), "{}", server.log());
}

async fn a_stop_that_loses_a_result_says_so_and_fails(database: TestDatabase) {
    let mut server = Served::on(database, &[]);
    let _saved_lobby = pair(&server.url).await;
    let (mut ada, mut ben) = pair(&server.url).await;
    server.database.go_down().await;
    assert_eq!(race_to_the_end(&mut ada, &mut ben).await["saved"], false);
    assert!(!server.terminate());
    assert!(server.log().contains("so this is lost: 1 result\n"), "{}", server.log());
}

async fn a_damaged_result_is_called_damaged(database: TestDatabase) {
    let mut server = Served::on(database, &[]);
    let (mut ada, mut ben) = pair(&server.url).await;
    race_to_the_end(&mut ada, &mut ben).await;
    server.database.execute("UPDATE results SET state = SUBSTR(state, 1, 100)").await;
    server.restart();
    for (status, error) in [
        ada.call("get_record", json!({})).await,
        ada.call("join_race", json!({})).await,
        get(format!("{}/api/v1/records/{}", server.url, ada.race.as_str().unwrap())).await,
    ] {
        assert_eq!((status, &error["refusal"]), (500, &json!("unreadable")));
        assert!(error["message"].as_str().unwrap().contains("is damaged"), "{error}");
    }
    assert_eq!(server.log().matches("the database is damaged").count(), 1, "{}", server.log());
    assert_eq!(readiness(&server).await.0, 200, "one record must not take the server away");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_file_that_is_cut_short_is_called_malformed() {
    let mut server = serve(&[]);
    assert!(server.terminate());
    let file = std::fs::File::options().write(true).open(server.database.path().join("races.db")).unwrap();
    file.set_len(5_000).unwrap();
    let (code, _, errors) = server.run(&["moderate", "bar", "Ada"]);
    assert!(code == 1 && errors.contains("malformed"), "{errors}");
}
