//! Holds the server to what release 0.1.0 stored and sent.
//!
//! `fixtures/release-0.1.0` has a database that the released binary made, and conversations that it then had, each
//! on a fresh copy of that database. They never change. A line of a conversation is a player and one of these:
//!
//! | | |
//! | --- | --- |
//! | `POST PATH BODY`, `GET PATH` | sends a request |
//! | `ANSWER STATUS JSON` | is the answer to it |
//! | `OPEN PATH`, `SEND JSON` | opens a socket, and sends a frame |
//! | `HEAR JSON` | is the next frame, once any snapshots that differ from it have gone by |
//! | `COOKIE TEXT` | replaces the player's cookie, which is otherwise made from their name |
//!
//! `cat.again` is Cat in another tab. An answer may have gained fields, but must have all that it had. What is random
//! or a time is written `<text>`, `<number>` or `<any>`, or as a `$name` if a later line needs it.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::{
    database::TestDatabase,
    player::{Player, client},
    served::Served,
};

on_both!(
    stored_races_of_every_stage_and_occasion_go_on,
    tables_are_answered_as_they_were,
    quick_match_the_daily_board_and_ghosts_are_answered_as_they_were,
    players_are_answered_as_they_were,
    errors_keep_their_statuses_and_messages,
    the_json_api_answers_as_it_did,
    the_socket_takes_and_sends_the_frames_that_it_did,
    the_ranks_are_read_from_what_was_stored_before_them,
);

/// This is a few seconds after the database was last written.
const RESTARTED_AT: &str = "1800273637000";

async fn stored_races_of_every_stage_and_occasion_go_on(database: TestDatabase) {
    replay("races.txt", database).await;
}

async fn tables_are_answered_as_they_were(database: TestDatabase) {
    replay("tables.txt", database).await;
}

async fn quick_match_the_daily_board_and_ghosts_are_answered_as_they_were(database: TestDatabase) {
    replay("modes.txt", database).await;
}

async fn players_are_answered_as_they_were(database: TestDatabase) {
    replay("players.txt", database).await;
}

async fn errors_keep_their_statuses_and_messages(database: TestDatabase) {
    replay("errors.txt", database).await;
}

async fn the_json_api_answers_as_it_did(database: TestDatabase) {
    replay("json-api.txt", database).await;
}

async fn the_socket_takes_and_sends_the_frames_that_it_did(database: TestDatabase) {
    replay("socket.txt", database).await;
}

/// These functions came later, so their conversation is not the release's own.
async fn the_ranks_are_read_from_what_was_stored_before_them(database: TestDatabase) {
    replay("../ranks.txt", database).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn pages_keep_their_statuses_and_previews() {
    replay("pages.txt", TestDatabase::sqlite()).await;
}

#[test]
fn an_answer_may_gain_a_field_but_not_lose_or_change_one() {
    let released = json!({ "a": 1, "b": ["<text>"], "c": null, "d": "$id", "e": "/r/$id" });
    let today = json!({ "a": 1, "b": ["x"], "c": null, "d": "K", "e": "/r/K", "new": true });
    assert_eq!(Names::default().compare(&released, &today), Ok(()));
    for (field, value) in [("a", json!(2)), ("b", json!([3])), ("b", json!([])), ("e", json!("/r/L"))] {
        let mut changed = today.clone();
        changed[field] = value;
        assert!(Names::default().compare(&released, &changed).is_err(), "{changed}");
    }
    let mut shorter = today;
    shorter.as_object_mut().unwrap().remove("c");
    assert!(Names::default().compare(&released, &shorter).is_err());
}

/// The one answer that differs on purpose. That release went on showing the name of somebody who had been removed.
const CORRECTION: [&str; 2] =
    [r#""name":"Cat","why":"removed""#, r#""name":"Mighty Dolphin","why":"removed""#];

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/release-0.1.0/{name}")).unwrap()
}

/// Fills an empty database with what the released binary stored.
pub async fn restore_released(database: &mut TestDatabase) {
    let mut dump = fixture("database.sql");
    if database.is_postgres {
        // The schema is one text for both databases, but for the checksums of its migrations.
        dump = dump.replace(" BLOB ", " BYTEA ").replace(", X'", r", '\x");
    } else {
        database.url += "?mode=rwc";
    }
    database.execute(&dump).await;
}

async fn replay(conversation: &str, mut database: TestDatabase) {
    restore_released(&mut database).await;
    let flags = ["--pretend-now", RESTARTED_AT, "--public-url", "https://race.example.org"];
    let server = Served::on(database, &flags);
    let mut replay = Replay { url: server.url.clone(), ..Replay::default() };
    for (number, line) in (1..).zip(fixture(conversation).replace(CORRECTION[0], CORRECTION[1]).lines()) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        if let Err(difference) = replay.follow(line).await {
            panic!("{conversation}, line {number}: {difference}\n{}", server.log());
        }
    }
}

#[derive(Default)]
struct Replay {
    url: String,
    players: HashMap<String, Player>,
    names: Names,
    last_answer: (u16, Value),
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

impl Replay {
    async fn follow(&mut self, line: &str) -> Result<(), String> {
        let line = self.names.fill_in(line);
        let (who, rest) = first_word(&line);
        let (verb, rest) = first_word(rest);
        let player = self.players.entry(who.into()).or_insert_with(|| new_player(&self.url, who));
        match verb {
            "COOKIE" => player.cookie = rest.into(),
            "GET" => self.last_answer = exchange(player, client().get(format!("{}{rest}", self.url))).await,
            "POST" => {
                let (path, body) = first_word(rest);
                let request = client().post(format!("{}{path}", self.url));
                let request = request.header("content-type", "application/json").body(body.to_owned());
                let (status, mut answer) = exchange(player, request).await;
                if path == "/api/export_player" {
                    answer = serde_json::from_str(answer.as_str().unwrap()).unwrap();
                }
                self.last_answer = (status, answer);
            }
            "ANSWER" => {
                let (released_status, released) = first_word(rest);
                let (status, answer) = &self.last_answer;
                if status.to_string() != released_status {
                    return Err(format!("the status was {released_status}, and is {status}: {answer}"));
                }
                self.names.compare(&serde_json::from_str(released).unwrap(), answer)?;
            }
            "OPEN" => player.open(rest).await.map_err(|status| format!("the socket is refused: {status}"))?,
            "SEND" => player.send(rest.into()).await,
            "HEAR" => hear(player, &serde_json::from_str(rest).unwrap(), &mut self.names).await?,
            _ => panic!("no conversation says {verb}"),
        }
        Ok(())
    }
}

fn new_player(url: &str, who: &str) -> Player {
    let mut player = Player::new(url);
    let name = who.split('.').next().unwrap();
    if name != "nobody" {
        let digits: String = name.bytes().map(|byte| format!("{byte:02x}")).collect();
        player.cookie = format!("tilerace=1.{digits:0>32}");
    }
    player
}

/// Gives the status, and the body as a conversation writes it.
async fn exchange(player: &mut Player, request: reqwest::RequestBuilder) -> (u16, Value) {
    let response = request.header("cookie", &player.cookie).send().await.unwrap();
    let status = response.status().as_u16();
    let headers = response.headers().clone();
    let header = |name| headers.get(name).map(|value| value.to_str().unwrap());
    if let Some(cookie) = header("set-cookie") {
        player.cookie = cookie.split(';').next().unwrap().into();
    }
    let text = response.text().await.unwrap();
    let body = match header("content-type").unwrap().split(';').next().unwrap() {
        "application/json" => serde_json::from_str(&text).unwrap(),
        "text/html" => {
            let (_, from_title) = text.split_once(r#""og:title" content=""#).unwrap();
            json!({ "title": from_title.split('"').next(), "robots": header("x-robots-tag") })
        }
        _ => text.into(),
    };
    (status, body)
}

/// How many snapshots there are depends on timing, so those that differ are passed over.
async fn hear(player: &mut Player, released: &Value, names: &mut Names) -> Result<(), String> {
    loop {
        let frame = player.next().await.ok_or("the socket has closed")?;
        let Err(difference) = names.compare(released, &frame) else { return Ok(()) };
        if frame.get("snapshot").is_none() {
            return Err(difference);
        }
        // If the right one never comes, the test's output says what was wrong with the others.
        println!("passing over a snapshot: {difference}");
    }
}

/// What each `$name` has turned out to be.
#[derive(Default)]
struct Names(HashMap<String, String>);

impl Names {
    fn fill_in(&self, text: &str) -> String {
        self.0.iter().fold(text.into(), |text, (name, value)| text.replace(name, value))
    }

    /// Says where today's value falls short of the released one.
    fn compare(&mut self, released: &Value, today: &Value) -> Result<(), String> {
        match (released, today) {
            (Value::Object(released), Value::Object(today)) => {
                for (field, released) in released {
                    let today = today.get(field).ok_or(format!("`{field}` is missing"))?;
                    self.compare(released, today).map_err(|difference| format!("{field}: {difference}"))?;
                }
                Ok(())
            }
            (Value::Array(released), Value::Array(today)) if released.len() == today.len() => {
                released.iter().zip(today).try_for_each(|(released, today)| self.compare(released, today))
            }
            _ => {
                if self.is_same(released, today) {
                    Ok(())
                } else {
                    Err(format!("{released} is now {today}"))
                }
            }
        }
    }

    fn is_same(&mut self, released: &Value, today: &Value) -> bool {
        let Some(released) = released.as_str() else { return released == today };
        match (self.fill_in(released).as_str(), today.as_str()) {
            ("<any>", _) => true,
            ("<number>", _) => today.is_i64(),
            ("<text>", _) => today.is_string(),
            (name, Some(today)) if name.starts_with('$') => {
                self.0.insert(name.into(), today.into());
                true
            }
            (released, today) => Some(released) == today,
        }
    }
}
