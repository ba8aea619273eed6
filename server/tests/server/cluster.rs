use std::time::Duration;

use load::{Cluster, Crowd, Plan, Protocol};
use puzzle::Route;
use serde_json::{Value, json};
use tokio::task::block_in_place;

use crate::{home, occasions, player::*, served::until, support, tables, tokens};

fn cluster(nats_settings: &str) -> Cluster {
    let flags = ["--tables=small", "--max-lag-ms=60000", "--allowance-ms=5000"];
    block_in_place(|| Cluster::up(env!("CARGO_BIN_EXE_tilerace").as_ref(), &flags, nats_settings)).unwrap()
}

fn cluster_with_two_nats() -> Cluster {
    let flags = ["--tables=small", "--max-lag-ms=60000", "--allowance-ms=5000"];
    block_in_place(|| Cluster::up_with_two_nats(env!("CARGO_BIN_EXE_tilerace").as_ref(), &flags)).unwrap()
}

/// Cuts the third node off from the first two.
async fn split(cluster: &Cluster) {
    block_in_place(|| cluster.split()).unwrap();
    until(async || cluster.log("nats2").contains("Reloaded server configuration")).await;
}

/// Ada's node, the first, owns the race. Ben is on the second.
async fn apart(cluster: &Cluster) -> (Player, Player) {
    let mut ada = Player::join(&cluster.url(1), &Value::Null).await;
    let ben = Player::join(&cluster.url(2), &ada.race).await;
    ada.see("/commitment").await;
    (ada, ben)
}

async fn database_of(cluster: &Cluster) -> sqlx::AnyPool {
    let url = format!("postgres://tilerace@localhost/postgres?host={}/postgres", cluster.folder().display());
    sqlx::any::install_default_drivers();
    sqlx::AnyPool::connect(&url).await.unwrap()
}

fn outcome(view: &Value, seat: usize) -> &Value {
    &view["seats"][seat]["progress"]["outcome"]
}

#[test]
fn nats_is_refused_on_sqlite_and_no_error_shows_its_password() {
    for (database, nats, cause) in [
        (":memory:", "nats://u:hunter2@127.0.0.1:1", "--nats needs --database postgres://"),
        ("postgres://127.0.0.1:1/x", "http://u:hunter2@127.0.0.1:1", "--nats cannot be read"),
    ] {
        let (code, _, error) = support::run(&["serve", "--database", database, "--nats", nats], "");
        assert!(code == 2 && error.contains(cause) && !error.contains("hunter2"), "{error}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn tables_rematches_the_daily_and_quick_match_are_right_across_nodes() {
    // Smaller than a snapshot, so that each goes in parts.
    let cluster = cluster("max_payload: 400");
    let (mut ada, mut ben) = apart(&cluster).await;
    let (code, third) = (ada.view().await["code"].take(), cluster.url(3));
    assert_eq!(race_to_the_end(&mut ada, &mut ben).await["ratings"][0]["after"], 1_138);
    assert_eq!(ben.see("/stage/ended/standings/0/seat").await, ada.seat);

    let mut others = [ada.through(&third), ben.tab()];
    let asked =
        futures_util::future::join_all(others.each_mut().map(|player| player.call("ask_rematch", json!({}))))
            .await;
    assert!(asked[0] == asked[1] && asked[0].1 != ada.race, "{asked:?}");
    assert_eq!(ada.call("find_race", json!({ "code": code })).await.1, asked[0].1);
    ada.sit_at(&asked[0].1).await;
    ben.sit_at(&asked[0].1).await;
    ben.through(&third).call("wear_token", json!({ "token": tokens::octopus() })).await;
    assert_eq!(tokens::tokens(&mut ada).await, json!([{ "member": ben.seat, "token": tokens::octopus() }]));
    ben.through(&third).connect().await;
    while ben.next().await.expect("it closed without a word") != "replaced" {}
    ben.call("delete_player", json!({})).await;
    assert_eq!(ada.view().await["seats"].as_array().unwrap().len(), 1);

    let (mut tab, size) = (ada.through(&third), || json!({ "size": 3 }));
    let ((_, first), (_, again)) =
        tokio::join!(ada.call("play_daily", size()), tab.call("play_daily", size()));
    assert_eq!(first, again);
    assert_eq!(occasions::finish(&mut tab, &first).await.1["saved"], true);
    assert_eq!(ada.call("get_daily", size()).await.1["ranking"]["own"]["rank"], 1);
    assert_eq!(ada.profile().await["ratings"][0]["races"], 1);

    home::see_who_is_waiting(&cluster.url(1), &third).await;
    occasions::press_quick_match(&[&cluster.url(1), &cluster.url(2), &third]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_led_table_and_a_crowd_are_right_across_nodes_and_the_loss_of_each() {
    let cluster = cluster("");
    let restart_all = || {
        for node in Cluster::NODES {
            block_in_place(|| cluster.signal(node, "KILL").and_then(|()| cluster.start(node))).unwrap();
        }
    };
    tables::lead_two_rounds(&[&cluster.url(1), &cluster.url(2), &cluster.url(3)], restart_all).await;
    tables::race_a_crowd(cluster.url(0)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_node_that_stops_hands_on_every_move_and_one_that_wakes_late_changes_nothing() {
    let cluster = cluster("");
    let (mut ada, mut ben) = apart(&cluster).await;
    let (board, go) = start(&mut ada, &mut ben).await;
    let (route, mut elsewhere) = (shortest(&board), ben.through(&cluster.url(3)));
    let opening: Route = route.iter().take(5).collect();
    ben.wait_until(go + 2_000).await;
    ben.call("submit_result", ben.report(&opening, Value::Null)).await;
    block_in_place(|| cluster.signal("node1", "TERM")).unwrap();
    assert_eq!(ben.hear("welcome").await["log"]["route"], opening.to_string(), "on the socket that he had");

    // The second node has the race now. What Ben sends it while it is frozen is read when it wakes.
    block_in_place(|| cluster.signal("node2", "STOP")).unwrap();
    ben.send(ben.report(&route, json!("finished")).to_string()).await;
    let view = elsewhere.call("submit_result", ben.report(&opening, json!("gave_up"))).await.1;
    assert_eq!(outcome(&view, 1), "gave_up", "{view}");
    block_in_place(|| cluster.signal("node2", "CONT")).unwrap();
    assert_eq!(ben.see("/seats/1/progress/outcome").await, "gave_up");

    let mut ada = ada.through(&cluster.url(2));
    let results = ada.call("submit_result", ada.report(&route, json!("finished"))).await.1;
    assert_eq!(outcome(&results, 1), "gave_up");
    until(async || elsewhere.view().await["stage"]["ended"]["saved"] == true).await;
    assert_eq!(ada.profile().await["ratings"][0]["rating"], 1_138);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_node_that_has_lost_a_race_unawares_cannot_write_it() {
    let cluster = cluster("");
    let database = database_of(&cluster).await;
    let (mut ada, mut ben) = apart(&cluster).await;
    let (board, go) = start(&mut ada, &mut ben).await;
    let route = shortest(&board);
    ada.wait_until(go + 2_000).await;
    ben.call("submit_result", ben.report(&route.iter().take(2).collect(), Value::Null)).await;
    sqlx::query("UPDATE owners SET epoch = epoch + 1").execute(&database).await.unwrap();
    let view = ada.call("submit_result", ada.report(&route, json!("finished"))).await.1;
    assert!(outcome(&view, 0)["finished"].is_object(), "{view}");
    assert_eq!(view["seats"][1]["progress"]["moves"], 0, "the save with Ben's two moves in it went through");
}

#[tokio::test(flavor = "multi_thread")]
async fn ready_outlasts_a_hand_over_and_a_takeover_that_came_to_nothing_hides_no_outage() {
    let cluster = cluster("");
    let (ada, mut ben) = apart(&cluster).await;
    ben.call("ready_race", json!({ "ready": true })).await;
    block_in_place(|| cluster.signal("node1", "TERM")).unwrap();
    ben.hear("welcome").await;
    let mut ada = ada.through(&cluster.url(2));
    until(async || ada.view().await["seats"][1]["ready"] == true).await;

    ada.connect().await;
    let (board, go) = start(&mut ada, &mut ben).await;
    block_in_place(|| cluster.signal("node2", "KILL")).unwrap();
    // This is what a node leaves that took the race over, could not load it, and is alive and well.
    let database = database_of(&cluster).await;
    let now = "CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)";
    let taken = format!(
        "UPDATE owners SET epoch = {now}, node = (SELECT id FROM nodes ORDER BY alive_at DESC LIMIT 1)"
    );
    Player::join(&cluster.url(3), &Value::Null).await.wait_until(go + 9_000).await;
    sqlx::query(sqlx::AssertSqlSafe(taken)).execute(&database).await.unwrap();
    let mut ada = ada.through(&cluster.url(3));
    let view = ada.call("submit_result", ada.report(&shortest(&board), json!("finished"))).await.1;
    assert_eq!(outcome(&view, 0)["finished"]["charged_ms"], 0, "{view}");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_owner_that_is_cut_off_by_a_split_in_nats_gives_way() {
    let cluster = cluster_with_two_nats();
    let mut ada = Player::join(&cluster.url(1), &Value::Null).await;
    ada.see("/commitment").await;
    split(&cluster).await;
    let ben = Player::join(&cluster.url(3), &ada.race).await;
    block_in_place(|| cluster.heal()).unwrap();
    // Ada changes nothing, so no save fails, and her node must find out by itself.
    assert_eq!(ada.see("/seats/1/id").await, ben.seat);
}

/// Ends a race beyond a split, and then has Ada call this function on the node that owned the race before.
async fn ask_the_old_owner_for_a_rematch(function: &str) -> (u16, Value) {
    let cluster = cluster_with_two_nats();
    let (mut ada, mut ben) = apart(&cluster).await;
    let (board, go) = start(&mut ada, &mut ben).await;
    split(&cluster).await;
    ada.wait_until(go + 2_000).await;
    let (mut far_ada, mut far_ben) = (ada.through(&cluster.url(3)), ben.through(&cluster.url(3)));
    far_ada.call("submit_result", ada.report(&shortest(&board), json!("finished"))).await;
    far_ben.call("submit_result", ben.report(&Route::default(), json!("gave_up"))).await;
    until(async || far_ada.view().await["stage"]["ended"]["saved"] == true).await;
    ada.call(function, json!({})).await
}

#[tokio::test(flavor = "multi_thread")]
async fn an_owner_that_is_cut_off_refuses_no_rematch_of_a_race_that_has_ended_elsewhere() {
    for function in ["ask_rematch", "next_race"] {
        let (status, next) = ask_the_old_owner_for_a_rematch(function).await;
        assert_eq!(status, 200, "{function}: {next}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_crowd_loses_nothing_as_a_node_nats_and_postgres_go_down() {
    let cluster = std::sync::Arc::new(cluster(""));
    let plan = Plan {
        url: cluster.url(0),
        tables: 6,
        table_seats: 4,
        move_ms: 60,
        protocol: Protocol::Scenes,
        ramp: Duration::from_secs(4),
    };
    let play = async {
        let mut crowd = Crowd::start(plan);
        crowd.lead(1);
        for (part, signal) in [("node1", "KILL"), ("nats", "KILL"), ("postgres", "INT")] {
            let (moves, cluster) = (crowd.tally(|tally| tally.moves), cluster.clone());
            until(async || crowd.tally(|tally| tally.moves > moves + 800)).await;
            let fault = move || cluster.signal(part, signal).and_then(|()| cluster.start(part));
            tokio::task::spawn_blocking(fault).await.unwrap().unwrap();
        }
        assert_eq!(crowd.finish().await, 24);
        crowd.audit().await;
        assert_eq!(crowd.tally(|tally| (tally.wrong, tally.lost, tally.rated_twice)), (0, 0, 0));
    };
    tokio::task::LocalSet::new().run_until(play).await;
}
