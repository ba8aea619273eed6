//! Tables on a real server: what they keep, who may do what, and both versions of the socket at one of them.

use std::time::Duration;

use load::{Hall, Plan, Protocol};
use puzzle::{Shuffle, Size};
use race::{DAY_MS, Settings};
use serde_json::{Value, json};

use crate::{database::TestDatabase, player::*, served::*};

on_both!(
    a_led_table_keeps_its_host_its_people_and_its_points_through_a_kill,
    a_table_lasts_ninety_days_and_one_that_never_raced_goes_with_its_lobby,
    deleting_a_player_takes_them_out_and_deleting_the_host_closes_it,
);

/// Enters the race that a table is at, with a socket of the second version. Gives the scene.
async fn enter(player: &mut Player, table: &Value, name: &str) -> Value {
    let (status, mut entered) = player.call("enter_table", json!({ "table": table, "name": name })).await;
    assert_eq!(status, 200, "{entered}");
    player.race = entered["scene"]["race"]["id"].clone();
    player.seat = entered["you"].clone();
    let path = format!("/socket/2/{}", player.race.as_str().unwrap());
    assert_eq!(player.connect_to(&path).await["welcome"]["you"], player.seat);
    entered["scene"].take()
}

async fn scene(player: &mut Player) -> Value {
    player.call("enter_race", json!({})).await.1["scene"].take()
}

async fn act(player: &mut Player, act: Value) -> Value {
    let (status, scene) = player.call("act_in_race", json!({ "act": act })).await;
    assert_eq!(status, 200, "{scene}");
    scene
}

/// Gives the table's id, its host, and a pupil for each name. They take the `urls` in turn, the host first.
async fn class<const PUPILS: usize>(
    urls: &[&str],
    names: [&str; PUPILS],
) -> (Value, Player, [Player; PUPILS]) {
    let mut host = Player::new(urls[0]);
    let settings = Settings { shuffle: Shuffle::Quick, ..Settings::for_size(Size::THREE) };
    let made =
        host.call("make_table", json!({ "is_led": true, "settings": settings, "name": "Ms Li" })).await.1;
    let table = made["scene"]["table"]["id"].clone();
    assert!(made["invite"]["url"].as_str().unwrap().ends_with(&format!("/r/~{}", table.as_str().unwrap())));
    enter(&mut host, &table, "Ms Li").await;
    let mut pupils = std::array::from_fn(|nth| Player::new(urls[(nth + 1) % urls.len()]));
    for (pupil, name) in pupils.iter_mut().zip(names) {
        enter(pupil, &table, name).await;
    }
    (table, host, pupils)
}

/// Plays a round in which the pupils finish in turn.
async fn round(host: &mut Player, pupils: &mut [&mut Player]) {
    until(async || host.call("act_in_race", json!({ "act": { "change": "start" } })).await.0 == 200).await;
    let racing = scene(host).await["race"]["stage"]["racing"].take();
    let route = shortest(&racing["board"]);
    for (pupil, at) in pupils.iter_mut().zip((1_000..).step_by(200)) {
        pupil.wait_until(racing["go"].as_i64().unwrap() + at).await;
        let mut report = pupil.report(&route, json!("finished"));
        report["report"]["moves"]["times"] = json!(vec![at; route.len()]);
        pupil.send(report.to_string()).await;
    }
    until(async || scene(host).await["race"]["stage"]["ended"]["saved"] == true).await;
}

fn points(scene: &Value) -> Vec<(&str, u64)> {
    let scores = scene["rows"].as_array().unwrap().iter().map(|row| &row["score"]);
    scores.filter_map(|score| Some((score["name"].as_str()?, score["points"].as_u64()?))).collect()
}

/// Gives these columns of the host's sheet.
async fn sheet(host: &mut Player, columns: &[&str]) -> Vec<String> {
    let text = host.call("get_sheet", json!({})).await.1;
    let mut reader =
        csv::Reader::from_reader(text.as_str().unwrap().strip_prefix('\u{feff}').unwrap().as_bytes());
    let header = reader.headers().unwrap().clone();
    let cells = |line: csv::StringRecord| {
        let cell = |&column: &&str| line[header.iter().position(|name| name == column).unwrap()].to_owned();
        columns.iter().map(cell).collect::<Vec<_>>().join("|")
    };
    reader.records().map(|line| cells(line.unwrap())).collect()
}

/// Two rounds, with whatever happens `between` them. The first two `urls` may be of different nodes.
pub async fn lead_two_rounds(urls: &[&str], between: impl FnOnce()) {
    let awkward = "=ليلى, \"Lu\"";
    let (table, mut host, [mut ada, mut lu, mut rude]) = class(urls, ["Ada", awkward, "RUDE WORD"]).await;
    round(&mut host, &mut [&mut ada, &mut lu, &mut rude]).await;
    for function in ["next_race", "ask_rematch", "get_sheet"] {
        assert_eq!(ada.refusal(function, json!({})).await, "not_host");
    }
    let mut first = ada.tab();
    let next = host.call("next_race", json!({})).await.1;
    while ada.hear("scene").await["table"]["gone_to"] != next {}
    enter(&mut host, &table, "Ms Li").await;
    act(&mut host, json!({ "change": { "remove": rude.seat } })).await;

    between();
    until(async || ada.call("enter_table", json!({ "table": table })).await.0 == 200).await;
    assert_eq!(enter(&mut lu, &table, "Another name").await["race"]["host"], host.seat);
    enter(&mut ada, &table, "Ada").await;
    assert_eq!(points(&enter(&mut host, &table, "Ms Li").await), [("Ada", 3), (awkward, 2)]);
    round(&mut host, &mut [&mut lu, &mut ada]).await;
    assert_eq!(points(&scene(&mut ada).await), [("Ada", 4), (awkward, 4)]);
    assert_eq!(
        sheet(&mut host, &["name", "round", "place", "time_ms", "from_done", "points", "total"]).await,
        [
            "Ada|1|1|1000|0|3|3",
            "'=ليلى, \"Lu\"|1|2|1200|0|2|2",
            "Ada|2|2|1200|0|1|4",
            "'=ليلى, \"Lu\"|2|1|1000|0|2|4"
        ]
    );
    let earlier = first.call("get_record", json!({})).await.1;
    assert!(
        earlier["seats"].as_array().unwrap().len() == 3 && !earlier.to_string().contains("RUDE"),
        "{earlier}"
    );

    let [own, theirs, none] = [&mut host, &mut ada, &mut rude];
    assert_eq!(own.call("get_tables", json!({})).await.1[0]["host"], Value::Null);
    let listed = theirs.call("get_tables", json!({})).await.1[0].take();
    assert_eq!((&listed["id"], &listed["host"], &listed["people"]), (&table, &json!("Ms Li"), &json!(3)));
    assert_eq!(none.call("get_tables", json!({})).await.1, json!([]));
}

async fn a_led_table_keeps_its_host_its_people_and_its_points_through_a_kill(database: TestDatabase) {
    let mut server = Served::on(database, &["--allowance-ms=10000"]);
    lead_two_rounds(&[&server.url.clone()], || server.restart()).await;
    assert!(!server.database.dump().await.contains("RUDE"));
}

async fn a_table_lasts_ninety_days_and_one_that_never_raced_goes_with_its_lobby(database: TestDatabase) {
    let mut server = Served::on(database, &[]);
    let (table, mut host, []) = class(&[&server.url], []).await;
    let code = scene(&mut host).await["race"]["code"].take();
    let mut idle = Player::join(&server.url, &Value::Null).await;
    let age = async |server: &mut Served, days: i64| {
        server.kill();
        let ms = days * DAY_MS;
        let older = format!(
            "UPDATE tables SET raced_at = raced_at - {ms};
             UPDATE races SET made_at = made_at - {ms}, saved_at = saved_at - {ms}"
        );
        server.database.execute(&older).await;
        server.restart();
    };
    let is_stored =
        async |server: &Served, id: &Value| server.database.dump().await.contains(id.as_str().unwrap());

    age(&mut server, 89).await;
    until(async || !is_stored(&server, &idle.race).await).await;
    assert_eq!(idle.refusal("join_race", json!({})).await, "unknown_race");
    assert_eq!(idle.refusal("find_race", json!({ "code": code })).await, "unknown_race");
    // The code works again as soon as the host is back.
    assert_eq!(enter(&mut host, &table, "Ms Li").await["race"]["host"], host.seat);
    until(async || idle.call("find_race", json!({ "code": code })).await.1 == table).await;

    age(&mut server, 91).await;
    until(async || !is_stored(&server, &table).await).await;
    assert_eq!(host.refusal("enter_table", json!({ "table": table })).await, "unknown_race");
}

async fn deleting_a_player_takes_them_out_and_deleting_the_host_closes_it(database: TestDatabase) {
    let mut server = Served::on(database, &[]);
    let (table, mut host, [mut ada, mut ben]) = class(&[&server.url], ["Adalind", "Benedikt"]).await;
    round(&mut host, &mut [&mut ada, &mut ben]).await;
    let export = ada.call("export_player", json!({})).await.1;
    assert_eq!(export.as_str().unwrap().parse::<Value>().unwrap()["tables"][0]["points"], 2);

    server.restart();
    ada.call("delete_player", json!({})).await;
    assert!(!server.database.dump().await.contains("Adalind"));
    assert_eq!(sheet(&mut host, &["name", "points"]).await, ["Benedikt|1"]);

    host.call("delete_player", json!({})).await;
    server.restart();
    assert_eq!(enter(&mut ben, &table, "Benedikt").await["table"]["is_closed"], true);
    assert_eq!(ben.refusal("next_race", json!({})).await, "unknown_race");
    assert_eq!(ben.call("get_tables", json!({})).await.1, json!([]));
    assert!(!server.database.dump().await.contains("Ms Li"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_group_from_before_there_were_tables_carries_on_at_one() {
    let mut server = serve(&[]);
    let (mut ada, mut ben) = pair(&server.url).await;
    race_to_the_end(&mut ada, &mut ben).await;
    let lobby = ben.call("ask_rematch", json!({})).await.1;
    server.kill();
    server.database.execute("DELETE FROM tables; DELETE FROM table_people").await;
    server.restart();

    let scene = enter(&mut ben, &lobby, "Ben").await;
    assert_eq!((&scene["table"]["id"], &scene["race"]["host"]), (&lobby, &ada.seat));
    assert_eq!(scene["rows"][0]["seat"]["wins"], 1);
    assert_eq!(ada.call("ask_rematch", json!({})).await.1, lobby);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_first_socket_works_beside_the_second_up_to_forty_seats_and_is_then_told_to_update() {
    let server = serve(&[]);
    let (table, mut host, []) = class(&[&server.url], []).await;
    let mut old = Player::join(&server.url, &table).await;
    let mut others: Vec<Player> = (0..40).map(|_| Player::new(&server.url)).collect();
    for other in &mut others[1..] {
        enter(other, &table, "New").await;
    }
    old.see("/seats/39").await;

    let crowded = enter(&mut others[0], &table, "Last").await;
    assert!(crowded["counts"]["seats"] == 41 && crowded["rows"].as_array().unwrap().len() < 12, "{crowded}");
    assert_eq!(old.hear("refused").await, "outdated");
    assert_eq!(old.refusal("join_race", json!({})).await, "outdated");
    assert_eq!(enter(&mut old, &table, "Updated").await["counts"]["seats"], 41);

    // A window that grows is sent more, with nothing else having changed.
    host.send(json!({ "screen": "wide" }).to_string()).await;
    while host.hear("scene").await["rows"].as_array().is_none_or(|rows| rows.len() < 30) {}
    let held = json!({ "revision": 1, "shown": vec![0; 501], "followed": [] });
    assert_eq!(
        host.refusal("poll_scene", json!({ "poll": { "tab": 0, "ping": 0 }, "held": held })).await,
        "too_large"
    );
}

/// A crowd of 60 at this address has every place right.
pub async fn race_a_crowd(url: String) {
    let plan = Plan {
        url,
        tables: 1,
        table_seats: 60,
        move_ms: 50,
        protocol: Protocol::Scenes,
        ramp: Duration::ZERO,
    };
    let settings = Settings { wait_ms: None, ..Settings::for_size(Size::THREE) };
    let play = async { Hall::fill(plan, settings).await.unwrap().race().await.unwrap() };
    let round = tokio::task::LocalSet::new().run_until(play).await;
    assert_eq!((round.record.seats.len(), &round.faults[..]), (60, &[][..]));
    assert!(round.record.check().is_ok());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_crowd_is_placed_as_it_played() {
    let server = serve(&["--max-lag-ms=60000"]);
    race_a_crowd(server.url.clone()).await;
}
