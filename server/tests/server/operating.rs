use std::time::Duration;

use load::{Crowd, Plan, Protocol};
use serde_json::{Value, json};

use crate::{database::TestDatabase, player::*, served::*};

async fn text(url: String) -> (u16, String) {
    let response = client().get(url).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

#[tokio::test(flavor = "multi_thread")]
async fn it_stays_alive_and_is_ready_only_with_its_database() {
    let mut server = Served::on(TestDatabase::postgres(), &[]);
    let [alive, ready] = ["healthz", "readyz"].map(|path| format!("{}/{path}", server.url));
    assert_eq!(text(ready.clone()).await, (200, "ready\n".into()));
    server.database.go_down().await;
    assert_eq!(text(ready.clone()).await, (503, "not ready: the database does not answer\n".into()));
    assert_eq!(text(alive).await.0, 200);
    server.database.come_up().await;
    until(async || text(ready.clone()).await.0 == 200).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn metrics_are_on_their_own_port_and_the_log_is_json_without_secrets() {
    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port().to_string();
    let mut server = serve(&["--metrics-listen", &port, "--log-format", "json", "--log-level", "debug"]);
    let (mut ada, mut ben) = pair(&server.url).await;
    let seed = race_to_the_end(&mut ada, &mut ben).await["seed"].take();
    assert_eq!(text(format!("{}/metrics", server.url)).await.0, 404);
    let metrics = text(format!("http://127.0.0.1:{port}/metrics")).await.1;
    for line in ["races 1", "sockets 2", "results_total 1", "overloaded 0", r#"calls_total{status="200"} 4"#]
    {
        assert!(metrics.contains(&format!("\ntilerace_{line}\n")), "{line} is not in {metrics}");
    }

    assert!(server.terminate());
    let events = crate::support::objects(&server.log());
    let messages: Vec<_> = events.iter().map(|event| &event["message"]).collect();
    assert_eq!(messages, ["serving", "a result is saved", "stopping"]);
    assert_eq!((&events[1]["size"], &events[1]["seats"]), (&json!("4×4"), &json!(2)));
    for secret in [seed.as_str().unwrap(), ada.race.as_str().unwrap(), &ada.cookie[12..]] {
        assert!(!server.log().contains(secret));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_full_server_refuses_new_tables_and_its_races_go_on() {
    let server = serve(&["--max-sockets", "2"]);
    let ((mut ada, mut ben), mut cy) = (pair(&server.url).await, Player::new(&server.url));
    for function in ["make_race", "quick_match", "play_daily"] {
        let (status, error) = cy.call(function, json!({ "size": 3 })).await;
        assert_eq!((status, &error["refusal"]), (503, &json!("server_full")), "{function}");
    }
    assert_eq!(race_to_the_end(&mut ada, &mut ben).await["saved"], true);
    assert_eq!(ada.refusal("ask_rematch", json!({})).await, Value::Null);
    drop(ben);
    until(async || cy.refusal("make_race", json!({})).await.is_null()).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_that_lags_refuses_new_races() {
    let server = serve(&["--max-lag-ms", "0"]);
    until(async || Player::new(&server.url).refusal("make_race", json!({})).await == "server_full").await;
    assert!(server.log().contains("past its capacity"));
}

#[tokio::test]
async fn assets_are_compressed_ahead_in_the_best_coding_that_the_browser_takes() {
    let server = serve(&[]);
    let page = text(server.url.clone()).await.1;
    let wasm = page.split('"').find(|part| part.starts_with('/') && part.ends_with(".wasm")).unwrap();
    let mut lengths = Vec::new();
    for (accepted, coding) in
        [("gzip, br", Some("br")), ("br;q=0, gzip;q=0.5", Some("gzip")), ("identity", None)]
    {
        let request = client().get(format!("{}{wasm}", server.url)).header("accept-encoding", accepted);
        let response = request.send().await.unwrap();
        let header = |name| response.headers().get(name).map(|value| value.to_str().unwrap());
        assert_eq!(header("content-encoding"), coding);
        assert_eq!(header("cache-control"), Some("public, max-age=31536000, immutable"));
        lengths.push(header("content-length").expect("it was compressed on the way").parse::<u64>().unwrap());
    }
    assert!(lengths[0] < lengths[1] && lengths[1] < lengths[2] / 2, "{lengths:?}");
}

#[tokio::test]
async fn a_crowd_plays_rematches_and_finds_every_result_right_until_the_database_loses_them() {
    let mut server = serve(&[]);
    let plan = Plan {
        url: server.url.clone(),
        tables: 3,
        table_seats: 4,
        move_ms: 30,
        protocol: Protocol::Views,
        ramp: Duration::ZERO,
    };
    let play = async {
        let mut crowd = Crowd::start(plan);
        until(async || crowd.tally(|tally| tally.races >= 4)).await;
        assert_eq!(crowd.finish().await, 12);
        server.restart();
        crowd.audit().await;
        assert_eq!(crowd.tally(|tally| (tally.wrong, tally.lost, tally.rated_twice)), (0, 0, 0));

        server.database.execute("DELETE FROM results; UPDATE ratings SET races = races + 1").await;
        server.restart();
        crowd.audit().await;
        crowd.tally(|tally| assert_eq!((tally.lost, tally.rated_twice), (tally.races, 12)));
    };
    tokio::task::LocalSet::new().run_until(play).await;
}
