//! Each limit, from both sides.

use serde_json::{Value, json};

use crate::{player::*, served::*};

const TAKEN: Value = Value::Null;

async fn make(server: &Served) -> Value {
    Player::new(&server.url).refusal("make_race", json!({})).await
}

fn padded(json: &str, bytes: usize) -> String {
    json.to_owned() + &" ".repeat(bytes - json.len())
}

#[tokio::test(flavor = "multi_thread")]
async fn message_and_body_size() {
    let server = serve(&["--max-message-bytes", "9000", "--max-body-bytes", "10000"]);
    let mut ada = Player::join(&server.url, &Value::Null).await;
    ada.send(padded(r#"{"ping":7}"#, 9_000)).await;
    assert_eq!(ada.hear("pong").await["ping"], 7);
    ada.send(padded(r#"{"ping":7}"#, 9_001)).await;
    assert_eq!(ada.hear("refused").await, "too_large");
    for (bytes, status) in [(10_000, 200), (10_001, 413)] {
        let request =
            client().post(format!("{}/api/make_race", server.url)).header("content-type", "application/json");
        assert_eq!(request.body(padded("{}", bytes)).send().await.unwrap().status(), status);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn moves_names_and_watchers() {
    let server = serve(&["--max-moves", "5", "--max-name-chars", "3", "--max-watchers", "1"]);
    let (mut ada, mut ben) = pair(&server.url).await;
    for (name, expected) in [("Zoë", TAKEN), ("Zoës", json!("name_too_long"))] {
        assert_eq!(ada.refusal("change_race", json!({ "change": { "rename": name } })).await, expected);
        assert_eq!(ada.refusal("publish_name", json!({ "name": name })).await, expected);
        assert_eq!(Player::new(&server.url).refusal("make_race", json!({ "name": name })).await, expected);
    }
    let (board, go) = start(&mut ada, &mut ben).await;
    for expected in [TAKEN, json!("too_many_watchers")] {
        let mut watcher = Player::new(&server.url);
        watcher.race = ada.race.clone();
        assert_eq!(watcher.refusal("join_race", json!({})).await, expected);
    }
    ada.wait_until(go).await;
    for (moves, expected) in [(6, json!("too_many_moves")), (5, TAKEN)] {
        let report = ada.report(&shortest(&board).iter().take(moves).collect(), Value::Null);
        assert_eq!(ada.refusal("submit_result", report).await, expected);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn message_rate() {
    let server = serve(&["--max-message-rate", "4"]);
    let (mut ada, mut ben) = pair(&server.url).await;
    for ping in 0..20 {
        ben.send(json!({ "ping": ping }).to_string()).await;
        assert_eq!(ben.hear("pong").await["ping"], ping);
    }
    until(async || {
        ben.send(json!({ "ping": 0 }).to_string()).await;
        ben.next().await.unwrap()["refused"] == "too_fast"
    })
    .await;
    assert_eq!(ada.call("ready_race", json!({ "ready": true })).await.0, 200);
}

#[tokio::test(flavor = "multi_thread")]
async fn request_rate() {
    let server = serve(&["--max-request-rate", "1", "--trusted-proxy", "127.0.0.1"]);
    let mut ada = Player::new(&server.url);
    for _ in 0..5 {
        assert_eq!(ada.refusal("get_profile", json!({})).await, TAKEN);
    }
    until(async || ada.call("get_profile", json!({})).await.0 == 429).await;
    ada.headers = vec![("x-forwarded-for", "192.0.2.1".into())];
    assert_eq!(ada.refusal("get_profile", json!({})).await, TAKEN);
}

#[tokio::test(flavor = "multi_thread")]
async fn code_tries_right_or_wrong() {
    let server = serve(&["--max-code-tries", "3"]);
    let mut ada = Player::join(&server.url, &Value::Null).await;
    let right = json!({ "code": ada.view().await["code"] });
    assert_eq!(ada.refusal("find_race", json!({ "code": "33333333" })).await, "unknown_race");
    assert_eq!(ada.refusal("carry_player", json!({ "code": "3333333333" })).await, "unknown_code");
    assert_eq!(ada.refusal("find_race", right.clone()).await, TAKEN);
    assert_eq!(ada.refusal("find_race", right).await, "too_many_codes");
    assert_eq!(ada.refusal("join_race", json!({})).await, TAKEN, "a link still works");
}

#[tokio::test(flavor = "multi_thread")]
async fn races_for_a_player_and_an_address_until_they_end() {
    let server = serve(&["--max-player-races", "2", "--max-address-races", "3"]);
    let (mut ada, mut ben) = pair(&server.url).await;
    for expected in [TAKEN, json!("too_many_races")] {
        assert_eq!(ada.refusal("make_race", json!({})).await, expected);
    }
    assert_eq!([make(&server).await, make(&server).await], [TAKEN, json!("too_many_races_here")]);
    race_to_the_end(&mut ada, &mut ben).await;
    assert_eq!(ada.refusal("make_race", json!({})).await, TAKEN);
}

#[tokio::test(flavor = "multi_thread")]
async fn races_in_all_and_an_idle_one_leaves_memory_but_is_not_lost() {
    let server = serve(&["--max-races", "2", "--idle-ms", "200"]);
    let (mut ada, mut ben) =
        (Player::join(&server.url, &Value::Null).await, Player::join(&server.url, &Value::Null).await);
    assert_eq!(make(&server).await, "server_full");
    let hash = ada.see("/commitment").await;
    ada.socket = None;
    until(async || make(&server).await == TAKEN).await;
    until(async || ada.view().await["commitment"] == hash).await;
    assert_eq!(ben.refusal("ready_race", json!({ "ready": true })).await, TAKEN);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_result_stays_in_memory_while_a_player_who_polls_is_present() {
    let server = serve(&["--max-races", "1"]);
    let (mut ada, mut ben) = pair(&server.url).await;
    race_to_the_end(&mut ada, &mut ben).await;
    ada.socket = None;
    // A poll from a seat that still has its socket would count for nothing.
    until(async || ben.view().await["seats"][0]["present"] == false).await;
    let tab = ada.call("join_race", json!({})).await.1["now"].take();
    let answer = ada.call("poll_race", json!({ "poll": { "tab": tab, "ping": 0 } })).await.1;
    ben.socket = None;
    let mut room_at = None;
    until(async || {
        room_at = Player::new(&server.url).call("make_race", json!({})).await.1["now"].as_i64();
        room_at.is_some()
    })
    .await;
    assert!(room_at.unwrap() >= answer[0]["pong"]["now"].as_i64().unwrap() + 5_000);
}

#[tokio::test(flavor = "multi_thread")]
async fn sockets_for_a_player_and_an_address() {
    let server = serve(&["--max-player-sockets", "2", "--max-address-sockets", "3"]);
    let ada = Player::join(&server.url, &Value::Null).await;
    let mut second = ada.tab();
    second.sit_at(&Value::Null).await;
    assert_eq!(ada.tab().connect().await["refused"], "too_many_sockets");
    let (_ben, mut cy) = (Player::join(&server.url, &ada.race).await, Player::new(&server.url));
    cy.race = ada.race.clone();
    cy.view().await;
    assert_eq!(cy.connect().await["refused"], "too_many_sockets_here");
    drop(second);
    until(async || cy.connect().await["welcome"].is_object()).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn queued_solver_work() {
    let server = serve(&["--max-solver-jobs", "1"]);
    let hard = json!({ "settings": { "size": 6, "shuffle": "full", "time_limit_ms": 60_000 } });
    let mut ada = Player::new(&server.url);
    assert_eq!(ada.refusal("make_race", hard.clone()).await, TAKEN);
    // The boards that were dealt ahead soon run out.
    until(async || ada.refusal("make_race", hard.clone()).await == "solver_busy").await;
    until(async || make(&server).await == TAKEN).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_client_that_stops_reading_is_dropped_and_one_that_reads_is_not() {
    let server = serve(&["--socket-patience-ms", "3000"]);
    let (mut ada, mut ben) = pair(&server.url).await;
    until(async || {
        ben.send(json!({ "ping": 0 }).to_string()).await;
        ada.send(json!({ "ping": 0 }).to_string()).await;
        ada.hear("pong").await;
        ada.view().await["seats"][1]["present"] == false
    })
    .await;
    assert_eq!(ada.view().await["seats"][0]["present"], true);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_school_of_300_behind_one_address_meets_no_limit() {
    let server = serve(&[]);
    let (mut pupils, mut code) = (Vec::new(), Value::Null);
    for nth in 0..300 {
        // Everybody first presses Make a race, and mistypes the code.
        let mut pupil = Player::new(&server.url);
        let (status, own) = pupil.call("make_race", json!({})).await;
        assert_eq!(
            (status, pupil.refusal("find_race", json!({ "code": "33333333" })).await),
            (200, json!("unknown_race"))
        );
        if nth % 30 == 0 {
            code = own["view"]["code"].clone();
        }
        let race = pupil.call("find_race", json!({ "code": code })).await.1;
        pupil.sit_at(&race).await;
        pupils.push(pupil);
    }
}

#[test]
fn connections_for_an_address_and_a_silent_one_is_closed() {
    use std::io::{Read, Write};
    let server = serve(&["--max-address-connections", "2", "--socket-patience-ms", "1000"]);
    let open = || std::net::TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    let is_answered = |stream: &mut std::net::TcpStream| {
        stream.write_all(b"HEAD / HTTP/1.1\r\nHost: here\r\n\r\n").is_ok()
            && stream.read(&mut [0; 1]).is_ok_and(|bytes| bytes == 1)
    };
    let mut streams = [open(), open(), open()];
    assert_eq!(streams.each_mut().map(is_answered), [true, true, false]);
    streams[0].set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
    streams[0].read_to_end(&mut Vec::new()).expect("it is closed in the end");
}
