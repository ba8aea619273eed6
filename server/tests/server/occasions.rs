use std::collections::BTreeMap;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::{database::TestDatabase, player::*, served::*, support};

on_both!(
    a_hundred_players_who_press_quick_match_at_once_are_each_seated_once,
    only_the_first_daily_attempt_counts_and_its_board_is_sealed_until_midnight,
    a_ghost_is_raced_listed_for_its_sender_and_deleted_with_them,
);

const MIDNIGHT: i64 = 20_000 * 86_400_000;

/// Each presses twice at once, as from two tabs.
pub async fn press_quick_match(urls: &[&str]) {
    let press = async |nth: usize| {
        let mut player = Player::new(urls[nth % urls.len()]);
        player.profile().await;
        let mut twin = player.through(urls[(nth + 1) % urls.len()]);
        let size = || json!({ "size": 3 });
        let (first, second) =
            tokio::join!(player.call("quick_match", size()), twin.call("quick_match", size()));
        assert_eq!((first.0, &first.1["race"]), (200, &second.1["race"]), "{first:?}");
        player.sit_at(&first.1["race"]).await;
        player.see("/stage/racing").await;
        (player.view().await, player)
    };
    let mut tables = BTreeMap::<String, (usize, Vec<Value>)>::new();
    let seated = join_all((0..100).map(press)).await;
    for (view, player) in &seated {
        let seats = view["seats"].as_array().unwrap();
        assert!(seats.iter().any(|seat| seat["id"] == player.seat), "a player has no seat: {view}");
        tables
            .entry(player.race.to_string())
            .or_insert((seats.len(), Vec::new()))
            .1
            .push(player.seat.clone());
    }
    assert!(
        tables.values().all(|(seats, players)| *seats == players.len() && (2..=4).contains(seats)),
        "{tables:?}"
    );
}

async fn a_hundred_players_who_press_quick_match_at_once_are_each_seated_once(database: TestDatabase) {
    press_quick_match(&[&Served::on(database, &[]).url]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn quick_match_counts_only_those_who_are_there() {
    let server = serve(&[]);
    let (mut ada, mut ben) = (Player::new(&server.url), Player::new(&server.url));
    let race = ada.call("quick_match", json!({ "size": 3 })).await.1["race"].take();
    let mut waiting = async || ben.call("quick_match", json!({ "size": 4 })).await.1["waiting"].take();
    assert_eq!(waiting().await, json!([0, 0, 0, 0]));
    ada.sit_at(&race).await;
    assert_eq!(waiting().await, json!([1, 0, 0, 0]));
    drop(ada);
    until(async || waiting().await == json!([0, 0, 0, 0])).await;
}

/// Plays the race that is counting down, to a finish at two seconds. Gives its board and its results.
pub async fn finish(player: &mut Player, race: &Value) -> (Value, Value) {
    player.sit_at(race).await;
    let racing = player.see("/stage/racing").await;
    player.wait_until(racing["go"].as_i64().unwrap() + 2_000).await;
    player.send(player.report(&shortest(&racing["board"]), json!("finished")).to_string()).await;
    (racing["board"].clone(), player.see("/stage/ended").await)
}

fn solve(board: &Value) -> Value {
    let route = shortest(board);
    let log = json!({ "route": route, "times": (0..route.len()).map(|nth| nth * 500).collect::<Vec<_>>() });
    json!({ "source": { "solve": { "board": board, "log": log, "from_first_move": false } }, "name": "Ada Quill" })
}

async fn only_the_first_daily_attempt_counts_and_its_board_is_sealed_until_midnight(database: TestDatabase) {
    let mut server = Served::on(database, &["--pretend-now", &(MIDNIGHT - 600_000).to_string()]);
    let (mut ada, mut ben, size) =
        (Player::new(&server.url), Player::new(&server.url), || json!({ "size": 3 }));
    let before = ada.call("get_daily", size()).await.1;
    assert_eq!((&before["figure"], &before["streak"]), (&Value::Null, &json!(0)));

    let mut tab = ada.tab();
    let ((_, first), (_, again)) =
        tokio::join!(ada.call("play_daily", size()), tab.call("play_daily", size()));
    assert_eq!(first, again);
    assert_eq!(tab.call("get_daily", size()).await.1["figure"], Value::Null);
    let (board, results) = finish(&mut ada, &first).await;
    assert_eq!(results["figure"], json!({ "kind": "fewest", "moves": shortest(&board).len() }));
    let counted = ada.call("get_daily", size()).await.1;
    assert_eq!((&counted["ranking"]["own"]["rank"], &counted["streak"]), (&json!(1), &json!(1)));

    let practice = tab.call("play_daily", size()).await.1;
    assert_ne!(practice, first);
    tab.sit_at(&practice).await;
    let go = tab.see("/stage/racing/go").await.as_i64().unwrap();
    tab.wait_until(go + 1_000).await;
    let faster = tab.call("submit_result", tab.report(&shortest(&board), json!("finished"))).await.1;
    assert_eq!(faster["stage"]["ended"]["saved"], true);
    let after = ada.call("get_daily", size()).await.1;
    assert_eq!((&after["attempt"], &after["ranking"]), (&counted["attempt"], &counted["ranking"]));
    assert_eq!(ada.profile().await["bests"], json!([]));

    ben.race = first.clone();
    assert_eq!(ben.refusal("join_race", json!({})).await, "daily_sealed");
    assert_eq!(ben.call("get_daily", size()).await.1["commitment"], before["commitment"]);
    assert_eq!(ben.refusal("make_ghost", solve(&board)).await, "daily_sealed");
    assert_eq!(ada.refusal("make_ghost", json!({ "source": { "race": first } })).await, "record_closed");
    let record = format!("{}/api/v1/records/{}", server.url, first.as_str().unwrap());
    assert_eq!(get(record.clone()).await.0, 403);
    let export: Value =
        serde_json::from_str(ada.call("export_player", json!({})).await.1.as_str().unwrap()).unwrap();
    assert_eq!(export["dailies"][0]["time_ms"], counted["attempt"]["time_ms"]);
    assert_eq!(export["daily_finishes"][0].as_i64().unwrap() / race::DAY_MS, export["dailies"][0]["day"]);
    let heard = [ada.heard.concat(), tab.heard.concat(), ben.heard.concat()].concat();

    server.restart_with(&["--pretend-now", &MIDNIGHT.to_string()]);
    let (record, next) = (get(record).await.1, ada.call("get_daily", size()).await.1);
    for secret in [&record["seed"], &record["claim"]["route"]] {
        assert!(!heard.contains(secret.as_str().unwrap()));
    }
    assert_eq!((&record["commitment"], &record["seed"]), (&before["commitment"], &next["yesterday"]["seed"]));
    assert_ne!(next["commitment"], before["commitment"]);
    assert_eq!(
        (&next["attempt"], &next["streak"], &next["ranking"]["top"]),
        (&Value::Null, &json!(1), &json!([]))
    );

    let second = ada.call("play_daily", size()).await.1;
    finish(&mut ada, &second).await;
    assert_eq!(ada.call("get_daily", size()).await.1["streak"], 2);
    server.restart_with(&["--pretend-now", &(MIDNIGHT + 2 * 86_400_000).to_string()]);
    assert_eq!(ada.call("get_daily", size()).await.1["streak"], 0);
}

async fn a_ghost_is_raced_listed_for_its_sender_and_deleted_with_them(database: TestDatabase) {
    let mut server = Served::on(database, &[]);
    let (mut ada, mut ben, board) =
        (Player::new(&server.url), Player::new(&server.url), json!("8 0 2/5 3 7/4 1 6"));
    let mut false_run = solve(&board);
    false_run["source"]["solve"]["board"] = json!("0 8 2/5 3 7/4 1 6");
    assert_eq!(ada.refusal("make_ghost", false_run).await, "false_finish");
    let ghost = json!({ "ghost": ada.call("make_ghost", solve(&board)).await.1, "name": "Ben" });
    assert_eq!(ada.call("make_ghost", solve(&board)).await.1, ghost["ghost"]);

    let race = ben.call("race_ghost", ghost.clone()).await.1;
    let (raced, results) = finish(&mut ben, &race).await;
    let times = [0, 1].map(|place| results["standings"][place]["finish"]["time_ms"].clone());
    assert_eq!((raced, times), (board.clone(), [json!(2_000), json!((shortest(&board).len() - 1) * 500)]));
    assert_eq!((&results["ratings"], &ben.profile().await["bests"]), (&json!([]), &json!([])));

    let tried = json!([{ "race": race, "name": "Ben", "time_ms": 2_000, "place": 1, "is_repeat": false }]);
    assert_eq!(ada.call("get_ghost", ghost.clone()).await.1["tries"], tried);
    assert_eq!(ada.profile().await["ghosts"][0]["tries"], 1);
    assert_eq!(ben.call("get_ghost", ghost.clone()).await.1["tries"], Value::Null);

    let back = json!({ "ghost": ben.call("make_ghost", json!({ "source": { "race": race } })).await.1 });
    ada.race = ada.call("race_ghost", back).await.1;
    assert_eq!(ada.view().await["occasion"]["ghost"]["is_repeat"], true);

    server.restart();
    let record = ben.call("get_record", json!({})).await.1;
    assert_eq!(record["seats"][1]["name"], "Ada Quill’s ghost");
    let verify = |flags: &[&str]| support::run(&[&["verify", "-"], flags].concat(), record.to_string()).0;
    assert_eq!((verify(&[]), verify(&["--no-seed"])), (1, 0));

    ben.view().await;
    ada.call("delete_player", json!({})).await;
    assert_eq!(ben.view().await["seats"][1]["name"], "a former player’s ghost");
    assert_eq!(ben.refusal("get_ghost", ghost).await, "unknown_ghost");
    assert!(!server.database.dump().await.contains("Quill"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_host_who_watched_is_still_host_after_a_restart_and_a_rivals_try_is_a_repeat() {
    let mut server = serve(&[]);
    let mut teacher = Player::join(&server.url, &Value::Null).await;
    let (mut ada, mut ben) =
        (Player::join(&server.url, &teacher.race).await, Player::join(&server.url, &teacher.race).await);
    for change in [json!({ "sit": false }), json!({ "lock": true })] {
        assert_eq!(teacher.refusal("change_race", json!({ "change": change })).await, Value::Null);
    }
    ada.see("/commitment").await;
    race_to_the_end(&mut ada, &mut ben).await;
    server.restart();

    let ghost = ada.call("make_ghost", json!({ "source": { "race": ada.race } })).await.1;
    ben.race = ben.call("race_ghost", json!({ "ghost": ghost })).await.1;
    assert_eq!(ben.view().await["occasion"]["ghost"]["is_repeat"], true);

    ada.race = ada.call("ask_rematch", json!({})).await.1;
    teacher.race = ada.race.clone();
    assert_eq!(ada.refusal("change_race", json!({ "change": { "lock": false } })).await, "not_host");
    assert_eq!(teacher.refusal("change_race", json!({ "change": { "lock": false } })).await, Value::Null);
}
