use serde_json::{Value, json};

use crate::{database::TestDatabase, player::*, served::*};

on_both!(
    a_typed_name_is_public_only_by_consent_and_the_operator_can_remove_it,
    a_player_is_carried_by_a_code_and_can_take_or_delete_their_data,
);

async fn a_typed_name_is_public_only_by_consent_and_the_operator_can_remove_it(database: TestDatabase) {
    const NAME: &str = "Édith'); DROP TABLE seats;--";
    let server = Served::on(database, &[]);
    let (mut ada, mut ben) = pair(&server.url).await;
    ada.call("change_race", json!({ "change": { "rename": NAME } })).await;
    race_to_the_end(&mut ada, &mut ben).await;
    let rows = async || get(format!("{}/api/v1/leaderboard", server.url)).await.1["rows"].take();
    let unnamed = rows().await;
    assert!(![NAME, ada.race.as_str().unwrap()].iter().any(|private| unnamed.to_string().contains(private)));

    ada.call("publish_name", json!({ "name": NAME })).await;
    let named = rows().await;
    assert_eq!(named[0]["name"], NAME);
    assert_eq!(server.run(&["moderate", "hide-name", &NAME.to_lowercase().replace(' ', "  ")]).0, 0);
    ada.call("publish_name", json!({ "name": NAME })).await;
    assert_eq!(rows().await, unnamed);
    let tag = named[0]["tag"].as_str().unwrap().to_lowercase();
    server.run(&["moderate", "bar", &tag]);
    let left = rows().await;
    assert_eq!((&left[0]["tag"], &left[0]["rank"], &left[1]), (&named[1]["tag"], &json!(1), &Value::Null));
    server.run(&["moderate", "restore", &tag]);
    assert_eq!(rows().await, named);
    ada.call("publish_name", json!({ "name": null })).await;
    assert_eq!((rows().await, server.run(&["moderate", "bar", "Nobody"]).0), (unnamed, 2));
}

async fn a_player_is_carried_by_a_code_and_can_take_or_delete_their_data(database: TestDatabase) {
    let mut server = Served::on(database, &[]);
    let (mut ada, mut ben) = pair(&server.url).await;
    ada.call("change_race", json!({ "change": { "rename": "Lovelace" } })).await;
    let results = race_to_the_end(&mut ada, &mut ben).await;
    ada.call("ask_rematch", json!({})).await;
    let (mut tablet, code) =
        (Player::new(&server.url), ada.call("offer_carry", json!({})).await.1["code"].take());
    assert_eq!(tablet.call("carry_player", json!({ "code": code })).await.0, 200);
    assert_eq!(ben.refusal("carry_player", json!({ "code": code })).await, "unknown_code");
    let (stored, log) = (server.database.dump().await, server.log());
    for cookie in [&ada.cookie, &tablet.cookie] {
        assert!(!(stored.clone() + &log).contains(cookie.rsplit('.').next().unwrap()));
    }

    server.restart();
    assert_eq!(tablet.profile().await, ada.profile().await);
    let data: Value =
        serde_json::from_str(tablet.call("export_player", json!({})).await.1.as_str().unwrap()).unwrap();
    let own = &data["races"][0]["seat"];
    assert_eq!((&own["name"], &own["route"]), (&json!("Lovelace"), &results["standings"][0]["route"]));

    assert_eq!(ben.view().await["seats"][0]["name"], "Lovelace");
    assert_eq!(tablet.call("delete_player", json!({})).await.0, 200);
    assert!(stored.contains("Lovelace") && !server.database.dump().await.contains("Lovelace"));
    let on_disk = ["races.db", "races.db-wal"]
        .map(|file| std::fs::read(server.database.path().join(file)).unwrap_or_default());
    assert!(!String::from_utf8_lossy(&on_disk.concat()).contains("Lovelace"));
    for _ in 0..2 {
        let view = ben.view().await;
        assert_eq!(
            (&view["seats"][0]["name"], &view["stage"]["ended"]["standings"]),
            (&json!("a former player"), &results["standings"])
        );
        assert_eq!(
            (ada.profile().await["races"].take(), ben.profile().await["ratings"][0]["rating"].take()),
            (json!([]), json!(927))
        );
        server.restart();
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_watcher_who_deletes_their_data_is_not_seated_in_the_rematch() {
    let server = serve(&[]);
    let (mut ada, mut ben) = pair(&server.url).await;
    race_to_the_end(&mut ada, &mut ben).await;
    let mut watcher = Player::new(&server.url);
    watcher.race = ada.race.clone();
    watcher.call("join_race", json!({ "name": "Wanda" })).await;
    watcher.call("delete_player", json!({})).await;
    ada.race = ada.call("ask_rematch", json!({})).await.1;
    assert_eq!(ada.view().await["seats"].as_array().unwrap().len(), 2);
}
