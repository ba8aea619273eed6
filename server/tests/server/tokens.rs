use serde_json::{Value, json};

use crate::{database::TestDatabase, ghosts::short_solve, player::*, served::*};

on_both!(a_token_is_seen_by_all_outlives_its_race_and_goes_with_its_player);

pub fn octopus() -> Value {
    json!({ "animal": "octopus", "colour": "pink" })
}

pub async fn tokens(player: &mut Player) -> Value {
    player.call("get_tokens", json!({})).await.1
}

async fn a_token_is_seen_by_all_outlives_its_race_and_goes_with_its_player(database: TestDatabase) {
    let mut server = Served::on(database, &[]);
    let (mut ada, mut ben) = pair(&server.url).await;
    assert_eq!(tokens(&mut ada).await, json!([]));

    let before = ada.view().await["revision"].as_u64().unwrap();
    assert_eq!(ben.call("wear_token", json!({ "token": octopus() })).await, (200, Value::Null));
    while ada.see("/revision").await.as_u64().unwrap() <= before {}
    let worn = json!([{ "member": ben.seat, "token": octopus() }]);
    assert_eq!(tokens(&mut ada).await, worn);

    race_to_the_end(&mut ada, &mut ben).await;
    server.restart();
    assert_eq!(tokens(&mut ada).await, worn);
    ada.race = ada.call("ask_rematch", json!({})).await.1;
    ben.race = ben.call("ask_rematch", json!({})).await.1;
    assert_eq!(tokens(&mut ada).await, worn);

    assert!(ben.call("export_player", json!({})).await.1.as_str().unwrap().contains("octopus"));
    ben.call("delete_player", json!({})).await;
    assert_eq!(tokens(&mut ada).await, json!([]));
    assert!(!server.database.dump().await.contains("octopus"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_ghost_has_its_senders_token() {
    let server = serve(&[]);
    let (mut ada, mut ben) = (Player::new(&server.url), Player::new(&server.url));
    let ghost = json!({ "ghost": ada.call("make_ghost", short_solve()).await.1 });
    assert_eq!(ben.call("get_ghost_token", ghost.clone()).await, (200, Value::Null));
    assert_eq!(ben.cookie, "", "it is asked beside the call that makes a newcomer a player");
    ada.call("wear_token", json!({ "token": octopus() })).await;
    assert_eq!(ben.call("get_ghost_token", ghost.clone()).await.1, octopus());
    ben.race = ben.call("race_ghost", ghost).await.1;
    assert_eq!(tokens(&mut ben).await, json!([{ "member": 1, "token": octopus() }]));
}

#[tokio::test(flavor = "multi_thread")]
async fn nobody_can_wear_the_robot_and_a_token_takes_no_seat() {
    let server = serve(&[]);
    let mut ada = Player::join(&server.url, &Value::Null).await;
    for animal in ["robot", "wolf"] {
        let token = json!({ "token": { "animal": animal, "colour": "pink" } });
        assert_eq!(ada.refusal("wear_token", token).await, "unreadable");
    }
    let mut stranger = Player::new(&server.url);
    stranger.race = ada.race.clone();
    assert_eq!(stranger.call("wear_token", json!({ "token": octopus() })).await.0, 200);
    assert_eq!(tokens(&mut stranger).await, json!([]));
    assert_eq!(ada.view().await["seats"].as_array().unwrap().len(), 1);
}
