use serde_json::{Value, json};

use crate::{database::TestDatabase, occasions::finish, player::*, served::*};

on_both!(home_says_who_else_is_waiting, home_has_the_streak_and_whether_today_is_in_it);

const NOON: i64 = 20_000 * 86_400_000 + 43_200_000;

async fn home(player: &mut Player) -> Value {
    let (status, home) = player.call("get_home", json!({})).await;
    assert_eq!(status, 200, "{home}");
    home
}

/// Ada waits by way of one node, and Ben looks by way of another.
pub async fn see_who_is_waiting(one: &str, other: &str) {
    let (mut ada, mut ben) = (Player::new(one), Player::new(other));
    assert_eq!(home(&mut ben).await["waiting"], json!([0, 0, 0, 0]));
    let race = ada.call("quick_match", json!({ "size": 4 })).await.1["race"].take();
    ada.sit_at(&race).await;
    until(async || home(&mut ben).await["waiting"] == json!([0, 1, 0, 0])).await;
    assert_eq!(home(&mut ada).await["waiting"], json!([0, 0, 0, 0]));
    assert_eq!(ada.view().await["seats"].as_array().unwrap().len(), 1);
    drop(ada);
    until(async || home(&mut ben).await["waiting"] == json!([0, 0, 0, 0])).await;
}

async fn home_says_who_else_is_waiting(database: TestDatabase) {
    let server = Served::on(database, &[]);
    see_who_is_waiting(&server.url, &server.url).await;
}

async fn home_has_the_streak_and_whether_today_is_in_it(database: TestDatabase) {
    let server = Served::on(database, &["--pretend-now", &NOON.to_string()]);
    let mut ada = Player::new(&server.url);
    let race = ada.call("play_daily", json!({ "size": 3 })).await.1;
    let streak = |home: Value| (home["streak"].clone(), home["has_finished_today"].clone());
    assert_eq!(streak(home(&mut ada).await), (json!(0), json!(false)));
    finish(&mut ada, &race).await;
    until(async || streak(home(&mut ada).await) == (json!(1), json!(true))).await;
    assert_eq!(streak(home(&mut Player::new(&server.url)).await), (json!(0), json!(false)));
}

#[tokio::test(flavor = "multi_thread")]
async fn home_neither_makes_a_player_nor_renews_one() {
    let server = serve(&[]);
    let mut ada = Player::new(&server.url);
    home(&mut ada).await;
    assert_eq!(ada.cookie, "");
    ada.profile().await;
    assert!(ada.heard.last().unwrap().contains("set-cookie"));
    home(&mut ada).await;
    assert!(!ada.heard.last().unwrap().contains("set-cookie"));
}
