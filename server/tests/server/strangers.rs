use serde_json::json;

use crate::{player::*, served::*};

#[tokio::test(flavor = "multi_thread")]
async fn a_name_typed_for_friends_never_reaches_a_stranger() {
    let mut server = serve(&[]);
    let named = || json!({ "name": "Ada Lovelace" });
    let mut stranger = Player::new(&server.url);
    let race = stranger.call("quick_match", json!({ "size": 3 })).await.1["race"].take();
    stranger.sit_at(&race).await;

    // A player who goes back to a lobby that has let them go joins it by its link, and their app sends their name.
    let mut ada = Player::new(&server.url);
    ada.race = race.clone();
    assert_eq!(ada.call("join_race", named()).await.0, 200);
    ada.sit_at(&race).await;
    let go = ada.see("/stage/racing/go").await.as_i64().unwrap();
    ada.wait_until(go).await;
    for player in [&mut stranger, &mut ada] {
        let report = player.report(&puzzle::Route::default(), json!("gave_up"));
        assert_eq!(player.call("submit_result", report).await.0, 200);
    }
    stranger.see("/stage/ended").await;
    let rematch = ada.call("ask_rematch", named()).await.1;
    server.restart();

    let mut watcher = Player::new(&server.url);
    watcher.race = race;
    assert_eq!(watcher.call("ask_rematch", named()).await.1, rematch);
    stranger.race = rematch;
    let (status, view) = stranger.call("change_race", json!({ "change": { "generate_names": false } })).await;
    assert_eq!((status, view["seats"].as_array().unwrap().len()), (200, 3));
    assert!(!stranger.heard.concat().contains("Lovelace"));
    assert!(!server.database.dump().await.contains("Lovelace"));
}
