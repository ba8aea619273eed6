use std::collections::BTreeSet;

use puzzle::Route;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{player::*, served::*};

fn collect_keys(value: &Value, keys: &mut BTreeSet<String>) {
    match value {
        Value::Object(fields) => {
            keys.extend(fields.keys().cloned());
            fields.values().for_each(|field| collect_keys(field, keys));
        }
        Value::Array(items) => items.iter().for_each(|item| collect_keys(item, keys)),
        _ => {}
    }
}

/// Every field name in what was heard. Only names on a list pass, so a new field fails until
/// somebody has decided that it gives nothing away.
fn keys_in(heard: &[String]) -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    for text in heard {
        let body = text.split_once("\"} {").map_or(text.clone(), |(_headers, body)| format!("{{{body}"));
        collect_keys(&serde_json::from_str(&body).unwrap(), &mut keys);
    }
    keys
}

const LOBBY_KEYS: &str = "code commitment friendly host id invite least_seats log most_name_chars most_seats \
    name now path person present qr reach ready revision route seats settings shuffle side size snapshot \
    speed_limit stage time_limit_ms times url view wait_ms watchers welcome you";
const RACE_KEYS: &str = "board charged_ms deadline_ms finished go message moves outcome ping pong position progress \
    racing refusal refused time_ms unrated why";

#[tokio::test(flavor = "multi_thread")]
async fn nothing_that_would_spoil_the_race_is_sent_before_its_time() {
    let server = serve(&[]);
    let url = server.url.clone();
    let (mut ada, mut ben) = pair(&url).await;
    let hash = ada.call("ready_race", json!({ "ready": true })).await.1["commitment"].take();
    ben.see("/commitment").await;
    let in_lobby = [&ada.heard[..], &ben.heard].concat();

    let (board, go) = start(&mut ada, &mut ben).await;
    let route = shortest(&board);
    let mut watcher = Player::join(&url, &ada.race).await;
    ada.wait_until(go + 2_000).await;
    assert_eq!(ben.refusal("get_record", json!({})).await, "not_ended");
    assert_eq!(get(format!("{url}/api/v1/records/{}", ada.race.as_str().unwrap())).await.0, 409);
    ben.refusal_of(ben.report(&route.iter().take(3).collect(), json!("finished"))).await;
    ada.call("submit_result", ada.report(&route, json!("finished"))).await;
    ben.send(ben.report(&route.iter().take(3).collect(), json!("gave_up")).to_string()).await;
    let mut before_end = Vec::new();
    let mut results = Value::Null;
    for player in [&mut ada, &mut ben, &mut watcher] {
        results = player.see("/stage/ended").await;
        before_end.extend_from_slice(&player.heard[..player.heard.len() - 1]);
    }

    let words = |text: &str| text.split_whitespace().map(String::from).collect::<BTreeSet<_>>();
    assert_eq!(keys_in(&in_lobby), words(LOBBY_KEYS));
    assert_eq!(keys_in(&before_end), words(&format!("{LOBBY_KEYS} {RACE_KEYS}")));
    let (seed, board) = (results["seed"].as_str().unwrap(), board.as_str().unwrap());
    let fewest = results["claim"]["fewest"]["route"].as_str().unwrap();
    assert!(!in_lobby.concat().contains(board));
    for secret in [seed, fewest, &route.to_string()] {
        assert!(!before_end.concat().contains(secret), "{secret}");
    }

    assert_eq!(hash, format!("{:x}", Sha256::digest(format!("tilerace commitment 1 {seed} 4 full"))));
    assert_eq!(oracle::solves(&oracle::read(board), fewest), Some(route.len()));
    assert_eq!(results["standings"][1]["distance"], json!({ "exactly": route.len() - 3 }));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bad_report_is_refused_by_either_road_and_harms_no_other_seat() {
    let server = serve(&[]);
    let url = server.url.clone();
    let (mut ada, mut ben) = pair(&url).await;
    let (board, go) = start(&mut ada, &mut ben).await;
    let first_move = puzzle::Direction::ALL.into_iter().take(1).collect();
    assert_eq!(ben.refusal_of(ben.report(&first_move, Value::Null)).await, (409, json!("before_go")));

    let route = shortest(&board);
    let opening: Route = route.iter().take(3).collect();
    ben.wait_until(go + 2_000).await;
    assert_eq!(
        ben.refusal_of(ben.report(&"U4".parse().unwrap(), Value::Null)).await,
        (422, json!("illegal_move"))
    );
    assert_eq!(ben.refusal_of(ben.report(&opening, json!("finished"))).await, (422, json!("false_finish")));
    assert_eq!(ben.refusal_of(ada.report(&opening, json!("gave_up"))).await, (403, json!("not_your_seat")));
    assert_eq!(ben.refusal_of(json!({ "report": { "seat": "mine" } })).await, (400, json!("unreadable")));
    ben.send(ben.report(&Route::default(), json!("gave_up")).to_string()).await;
    ada.send(ada.report(&route, Value::Null).to_string()).await;

    let standings = ada.see("/stage/ended/standings").await;
    assert_eq!(ben.refusal_of(ben.report(&route, json!("finished"))).await, (409, json!("after_end")));
    let figures = |line: &Value| json!([line["seat"], line["place"], line["moves"]]);
    assert_eq!(figures(&standings[0]), json!([ada.seat, 1, route.len()]));
    assert_eq!(figures(&standings[1]), json!([ben.seat, 2, 0]));
    assert_eq!(ben.call("join_race", json!({})).await.1["view"]["stage"]["ended"]["standings"], standings);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_oversized_message_closes_its_own_socket_and_clears_ready() {
    let server = serve(&[]);
    let (mut ada, mut ben) = pair(&server.url).await;
    ben.call("ready_race", json!({ "ready": true })).await;
    while ada.see("/seats/1/ready").await != true {}
    ben.send(" ".repeat(65_537)).await;
    while ben.next().await.is_some() {}
    let seat = ada.see("/seats/1").await;
    assert_eq!((&seat["present"], &seat["ready"]), (&json!(false), &json!(false)));
}

#[tokio::test(flavor = "multi_thread")]
async fn every_race_gets_a_board_of_its_own_even_past_those_dealt_ahead() {
    let (server, mut hashes) = (serve(&[]), BTreeSet::new());
    for _ in 0..12 {
        hashes.insert(Player::join(&server.url, &Value::Null).await.see("/commitment").await.to_string());
    }
    assert_eq!(hashes.len(), 12);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_older_tab_cannot_take_the_seat_by_reconnecting_or_polling() {
    let server = serve(&[]);
    let mut older = Player::join(&server.url, &Value::Null).await;
    let race = older.race.as_str().unwrap().to_owned();
    let now = older.call("join_race", json!({})).await.1["now"].as_i64().unwrap();
    older.wait_until(now + 2).await;
    let (path, mut newer) = (|tab| format!("/socket/1/{race}?tab={tab}"), older.tab());
    older.connect_to(&path(now + 1)).await;
    assert!(newer.connect_to(&path(now + 2)).await["welcome"].is_object());
    while older.next().await.unwrap() != "replaced" {}
    assert_eq!(older.connect_to(&path(now + 1)).await, "replaced");
    assert_eq!(
        older.refusal("poll_race", json!({ "poll": { "tab": now + 1, "ping": 0 } })).await,
        "replaced"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_client_of_another_release_is_told_to_reload() {
    let server = serve(&[]);
    let mut ada = Player::join(&server.url, &Value::Null).await;
    let path = format!("/socket/0/{}", ada.race.as_str().unwrap());
    assert_eq!(ada.connect_to(&path).await, json!({ "refused": "outdated" }));
    assert_eq!(ada.refusal("long_gone", json!({})).await, "outdated");
}
