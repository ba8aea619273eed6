//! Holds `docs/api.md` against the server, so that a client can be written from that page alone.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem::discriminant,
};

use api::ApiError;
use race::{
    Refusal,
    protocol::{ClientMessage, ServerMessage},
};
use serde::{Deserialize, de::value::U32Deserializer};
use serde_json::{Value, json};

use crate::{ghosts::short_solve, player::*, served::*};

const PAGE: &str = include_str!("../../../docs/api.md");

/// An example can only give the type of these fields.
const VARYING: [&str; 3] = ["revision", "go", "path"];

/// Gives the text from a heading to the next of any level.
fn section(heading: &str) -> &'static str {
    let (_, rest) = PAGE.split_once(&format!("# {heading}\n")).unwrap();
    rest.split("\n#").next().unwrap()
}

/// Gives the cells of a section's table, without its header.
fn rows(heading: &str) -> Vec<Vec<&'static str>> {
    let lines = section(heading).lines().filter(|line| line.starts_with('|')).skip(2);
    lines.map(|line| line.split('|').skip(1).map(str::trim).collect()).collect()
}

/// Gives what stands between backticks.
fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// What each id or code of the example has turned out to be.
#[derive(Default)]
struct Ids(BTreeMap<String, String>);

impl Ids {
    fn fill_in(&self, text: &str) -> String {
        self.0.iter().fold(text.into(), |text, (shown, real)| text.replace(shown, real))
    }

    /// Gives the example's answer with the real one's ids and instants, so that the two should be equal.
    fn adapt(&mut self, field: &str, shown: &Value, real: &Value) -> Value {
        if VARYING.contains(&field) && discriminant(shown) == discriminant(real) {
            return real.clone();
        }
        let is_id =
            |text: &str| text.chars().all(|letter| letter.is_ascii_uppercase() || letter.is_ascii_digit());
        match (shown, real) {
            (Value::Object(shown), _) => {
                shown.iter().map(|(field, shown)| (field, self.adapt(field, shown, &real[field]))).collect()
            }
            (Value::Array(shown), _) => {
                shown.iter().enumerate().map(|(nth, shown)| self.adapt(field, shown, &real[nth])).collect()
            }
            (Value::String(shown), Value::String(real)) => {
                if field != "route" && is_id(shown) && shown.len() == real.len() {
                    self.0.entry(shown.clone()).or_insert(real.clone());
                }
                self.fill_in(shown).into()
            }
            _ => shown.clone(),
        }
    }
}

/// Waits until the server's clock is this far past GO.
async fn wait_past_go(player: &mut Player, ms: i64) {
    until(async || {
        let joined = player.call("join_race", json!({})).await.1;
        let go = joined["view"]["stage"]["racing"]["go"].as_i64().unwrap();
        joined["now"].as_i64().unwrap() >= go + ms
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_example_is_what_the_server_answers() {
    // The long allowance keeps a slow machine from being charged.
    let server = serve(&["--public-url", "https://race.example.org", "--allowance-ms", "10000"]);
    let mut players = BTreeMap::new();
    let mut ids = Ids::default();
    let example = section("An example").split("```").nth(1).unwrap();
    let calls: Vec<&str> = example.split("\n> ").skip(1).collect();
    assert!(!calls.is_empty());
    for call in calls {
        let (who, rest) = call.split_once(' ').unwrap();
        let (function, rest) = rest.split_once(' ').unwrap();
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<Value>().map(Result::unwrap);
        let args: Value = ids.fill_in(&values.next().unwrap().to_string()).parse().unwrap();
        let shown = values.next().unwrap();

        let player = players.entry(who).or_insert_with(|| Player::new(&server.url));
        player.race = args["race"].clone();
        if let Some(times) = args["report"]["moves"]["times"].as_array() {
            wait_past_go(player, times.last().unwrap().as_i64().unwrap()).await;
        }
        let real = player.call(function, args).await.1;
        assert_eq!(ids.adapt("", &shown, &real), real, "{function}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_moves_time_is_cut_to_its_arrival() {
    assert!(section("Reports").contains("time is cut to its arrival"));
    let server = serve(&[]);
    let mut ada = Player::new(&server.url);
    let ghost = ada.call("make_ghost", short_solve()).await.1;
    ada.race = ada.call("race_ghost", json!({ "ghost": ghost })).await.1;
    wait_past_go(&mut ada, 100).await;
    let report = json!({ "seat": 0, "from": 0, "moves": { "route": "L2", "times": [50, 110_000] } });
    ada.call("submit_result", json!({ "report": report })).await;
    let now = ada.call("join_race", json!({})).await.1["now"].as_i64().unwrap();
    let record = ada.call("get_record", json!({})).await.1;
    let seat = record["seats"].as_array().unwrap().iter().find(|seat| seat["person"] == true).unwrap();
    assert_eq!(seat["times"][0], 50);
    assert!((100..=now - record["go"].as_i64().unwrap()).contains(&seat["times"][1].as_i64().unwrap()));
}

#[test]
fn every_server_function_is_listed() {
    let listed: BTreeSet<String> =
        rows("Server functions").iter().map(|row| format!("/api/{}", row[0].trim_matches('`'))).collect();
    let served = leptos::server_fn::axum::server_fn_paths().map(|(path, _)| path.to_owned()).collect();
    assert_eq!(listed, served);
}

#[test]
fn every_refusal_is_listed_with_its_status() {
    let mut listed = BTreeMap::new();
    for row in rows("Refusals") {
        listed.extend(quoted(row[1]).map(|refusal| (refusal.to_owned(), row[0].parse::<u16>().unwrap())));
    }
    // Serde also knows a variant by its number, and reads any number past the last as `unreadable`.
    let mut real = BTreeMap::new();
    for number in 0..1_000 {
        let refusal = Refusal::deserialize(U32Deserializer::<serde::de::value::Error>::new(number)).unwrap();
        real.insert(json!(refusal).as_str().unwrap().to_owned(), ApiError::from(refusal).status());
    }
    assert_eq!(listed, real);
}

#[test]
fn every_frame_is_written_as_the_socket_has_it() {
    let rows = rows("The socket");
    assert_eq!(rows.len(), 8);
    for row in rows.iter().filter(|row| !row[1].contains("VIEW")) {
        let frame = row[1].trim_matches('`');
        let written = if row[0] == "client" {
            json!(serde_json::from_str::<ClientMessage>(frame).unwrap())
        } else {
            json!(serde_json::from_str::<ServerMessage>(frame).unwrap())
        };
        assert_eq!(written, frame.parse::<Value>().unwrap());
    }
}

fn collect_fields(value: &Value, fields: &mut BTreeSet<String>) {
    if let Some(object) = value.as_object() {
        fields.extend(object.keys().cloned());
        object.values().for_each(|inner| collect_fields(inner, fields));
    }
    if let Some(list) = value.as_array() {
        list.iter().for_each(|inner| collect_fields(inner, fields));
    }
}

/// Makes a call that must succeed, and keeps its answer.
async fn ask(player: &mut Player, function: &str, args: Value, answers: &mut Vec<Value>) -> Value {
    let (status, answer) = player.call(function, args).await;
    assert_eq!(status, 200, "{function}: {answer}");
    answers.push(answer.clone());
    answer
}

#[tokio::test(flavor = "multi_thread")]
async fn every_change_is_taken_and_every_field_of_an_answer_is_named() {
    let server = serve(&[]);
    let answers = &mut Vec::new();
    let (mut ada, mut ben) = pair(&server.url).await;
    race_to_the_end(&mut ada, &mut ben).await;
    let ended = ada.race.clone();
    let ghost = ask(&mut ada, "make_ghost", json!({ "source": { "race": ended } }), answers).await;
    let rematch = ask(&mut ada, "ask_rematch", json!({}), answers).await;

    let leaderboard = json!({ "size": 4, "shuffle": "full", "by": "rating", "period": "all" });
    // A function ignores the arguments that are not its own.
    let args =
        json!({ "size": 3, "ghost": ghost, "board": leaderboard, "poll": { "tab": i64::MAX, "ping": 0 } });
    for function in ["quick_match", "play_daily", "race_ghost"] {
        let answer = ask(&mut ben, function, args.clone(), answers).await;
        ben.race = answer.get("race").unwrap_or(&answer).clone();
        ask(&mut ben, "join_race", json!({}), answers).await;
    }
    ask(&mut ben, "get_daily", args.clone(), answers).await;
    for function in [
        "poll_race",
        "get_record",
        "get_ghost",
        "get_leaderboard",
        "get_ranks",
        "get_past_daily",
        "get_history",
        "get_home",
        "get_profile",
        "offer_carry",
        "check_carry",
    ] {
        ask(&mut ada, function, args.clone(), answers).await;
    }
    answers.push(get(format!("{}/api/v1/leaderboard", server.url)).await.1);

    ada.sit_at(&rematch).await;
    ada.see("/commitment").await;
    for row in rows("Changes") {
        let change: Value = row[0].trim_matches('`').parse().unwrap();
        if change == "start" {
            ask(&mut ada, "ready_race", json!({ "ready": true }), answers).await;
        }
        ask(&mut ada, "change_race", json!({ "change": change }), answers).await;
    }

    let mut fields = BTreeSet::new();
    answers.iter().for_each(|answer| collect_fields(answer, &mut fields));
    let without_examples: String = PAGE.split("```").step_by(2).collect();
    let named: BTreeSet<&str> = quoted(&without_examples).flat_map(|code| code.split('"')).collect();
    let unnamed: Vec<&String> = fields.iter().filter(|field| !named.contains(field.as_str())).collect();
    assert!(
        fields.len() > 100 && unnamed.is_empty(),
        "of {} fields, the page lacks {unnamed:?}",
        fields.len()
    );
}
