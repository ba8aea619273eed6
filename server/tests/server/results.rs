use serde_json::{Value, json};

use crate::{database::TestDatabase, player::*, served::*, store, support};

on_both!(
    a_result_is_saved_before_it_is_shown_and_outlives_the_server,
    races_go_on_while_the_database_is_down_and_are_saved_once_it_is_back,
    a_race_that_everybody_left_is_ended_and_rated_all_the_same,
);

async fn a_result_is_saved_before_it_is_shown_and_outlives_the_server(database: TestDatabase) {
    let mut server = Served::on(database, &[]);
    let (mut ada, mut ben) = pair(&server.url).await;
    let results = race_to_the_end(&mut ada, &mut ben).await;
    assert_eq!((&results["saved"], &results["ratings"][1]["after"]), (&json!(true), &json!(927)));
    server.restart();
    assert_eq!(ben.view().await["stage"]["ended"], results);

    let (status, record) = get(format!("{}/api/v1/records/{}", server.url, ada.race.as_str().unwrap())).await;
    assert_eq!((status, support::run(&["verify", "-"], record.to_string()).0), (200, 0));
    let board = get(format!("{}/api/v1/leaderboard?by=time&size=4", server.url)).await.1;
    let own = ada.profile().await;
    let row = json!({ "rank": 1, "tag": own["tag"], "name": own["shown_as"], "figure": 2_000, "provisional": false });
    assert_eq!(board["rows"], json!([row]));
    let (status, error) = get(format!("{}/api/v1/leaderboard?size=7", server.url)).await;
    assert!(status == 400 && error["message"].as_str().unwrap().contains("3, 4, 5 or 6"), "{error}");

    let (next, same) = tokio::join!(ada.call("ask_rematch", json!({})), ben.call("ask_rematch", json!({})));
    assert!(next == same && next.1 != ada.race, "{next:?} {same:?}");
    server.restart();
    assert_eq!(ben.call("ask_rematch", json!({})).await, next, "an old link still leads to the table");
}

async fn races_go_on_while_the_database_is_down_and_are_saved_once_it_is_back(database: TestDatabase) {
    let mut server = Served::on(database, &[]);
    server.database.go_down().await;
    let (mut ada, mut ben) = pair(&server.url).await;
    let results = race_to_the_end(&mut ada, &mut ben).await;
    assert_eq!((&results["saved"], &results["ratings"]), (&json!(false), &json!([])));
    assert_eq!(ben.call("get_record", json!({})).await.0, 200);
    assert_eq!(ben.call("ask_rematch", json!({})).await.0, 200);
    until(async || server.log().contains("the database failed")).await;

    server.database.come_up().await;
    until(async || ada.view().await["stage"]["ended"]["saved"] == true).await;
    assert_eq!(ada.profile().await["ratings"][0]["history"], json!([1_000, 1_138]));
}

async fn a_race_that_everybody_left_is_ended_and_rated_all_the_same(database: TestDatabase) {
    let (store, long_ago) = (database.store().await, 1_700_000_000_000);
    let mut race = store::started(puzzle::Shuffle::Full, &[1, 2], long_ago);
    // One of them makes a move first, since a race in which all are level moves no rating.
    store::make_first_move(&mut race, 1, long_ago);
    store.save(&race, long_ago).await.unwrap();
    let _server = Served::on(database, &[]);
    until(async || !store.profile(store::player(2)).await.unwrap().ratings.is_empty()).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_of_a_live_database_opens_whole_and_overwrites_nothing() {
    let server = serve(&[]);
    let (mut ada, mut ben) = pair(&server.url).await;
    let results = race_to_the_end(&mut ada, &mut ben).await;
    let copy = TestDatabase::sqlite();
    let file = copy.url.trim_start_matches("sqlite://").to_owned();
    assert_eq!(server.run(&["backup", &file]).0, 0);
    let (code, _, errors) = server.run(&["backup", &file]);
    assert!(code == 2 && errors.contains("exists already"), "{errors}");
    let restored = Served::on(copy, &[]);
    assert_eq!(Player::join(&restored.url, &ada.race).await.view().await["stage"]["ended"], results);
}

/// The files in `fixtures` were made by the release that brought in their version. They never change.
#[tokio::test(flavor = "multi_thread")]
async fn the_first_versions_database_opens_whole() {
    let database = TestDatabase::sqlite();
    std::fs::copy("tests/fixtures/database-1.sqlite", database.path().join("races.db")).unwrap();
    let expected: Value = serde_json::from_str(include_str!("../fixtures/database-1.json")).unwrap();
    let store = database.store().await;
    for (id, stage) in [("lobby", race::Phase::Lobby), ("running", race::Phase::Live)] {
        let race = store.load(expected[id].as_str().unwrap().parse().unwrap()).await.unwrap().unwrap();
        assert_eq!((race.phase(), race.view().seats.len()), (stage, 2));
    }
    store.close().await;
    // Its running race would be ended, and its players rated anew, in the middle of this test.
    database.execute("DELETE FROM races").await;

    let server = Served::on(database, &[]);
    let record: Value = serde_json::from_str(include_str!("../fixtures/record-1.json")).unwrap();
    assert_eq!(
        get(format!("{}/api/v1/records/{}", server.url, record["race"].as_str().unwrap())).await.1,
        record
    );
    assert_eq!(get(format!("{}/api/v1/leaderboard", server.url)).await.1, expected["leaderboard"]);
    for cookie in expected["cookies"].as_array().unwrap() {
        let mut ada = Player::new(&server.url);
        ada.cookie = cookie.as_str().unwrap().into();
        assert_eq!(ada.profile().await, expected["profile"]);
    }
}
