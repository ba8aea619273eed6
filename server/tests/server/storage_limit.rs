//! What one address can store, and the sweeping of what nobody came back to.

use race::DAY_MS;
use serde_json::{Value, json};

use crate::{database::TestDatabase, player::*, served::*};

on_both!(what_nobody_came_back_to_is_swept_after_thirty_days);

const NOON: i64 = 20_000 * DAY_MS + DAY_MS / 2;

/// Gives the arguments that make a ghost of a solve with this many needless pairs of moves.
fn solve(name: &str, detours: usize) -> Value {
    let times: Vec<usize> = (0..2 * detours + 2).map(|nth| nth * 100).collect();
    let log = json!({ "route": "LR".repeat(detours) + "LL", "times": times });
    let solve = json!({ "board": "1 2 3/4 5 6/0 7 8", "log": log, "from_first_move": false });
    json!({ "source": { "solve": solve }, "name": name })
}

fn newcomer_from(server: &Served, address: &str) -> Player {
    let mut player = Player::new(&server.url);
    player.headers = vec![("x-forwarded-for", address.into())];
    player
}

#[tokio::test(flavor = "multi_thread")]
async fn each_call_that_stores_is_held_to_its_own_addresss_allowance() {
    let server = serve(&["--max-address-storage-kib", "10", "--trusted-proxy", "127.0.0.1"]);
    let ghost = Player::new(&server.url).call("make_ghost", solve("Ada", 1_000)).await.1;
    for (address, function, args, allowed) in [
        ("192.0.2.1", "publish_name", json!({ "name": "Ada" }), 21),
        ("192.0.2.2", "offer_carry", json!({}), 21),
        ("192.0.2.3", "play_daily", json!({ "size": 3 }), 3),
        ("192.0.2.4", "make_ghost", solve("Ada", 1_000), 1),
        ("192.0.2.5", "race_ghost", json!({ "ghost": ghost }), 1),
    ] {
        for _ in 0..allowed {
            assert_eq!(
                newcomer_from(&server, address).call(function, args.clone()).await.0,
                200,
                "{function}"
            );
        }
        let mut late = newcomer_from(&server, address);
        let (status, error) = late.call(function, args).await;
        assert_eq!((status, &error["refusal"]), (429, &json!("too_fast")), "{function}");
        assert!(error["message"].as_str().unwrap().contains("10 KiB a day"), "{error}");
        assert_eq!(late.call("publish_name", json!({ "name": null })).await.0, 200);
        assert_eq!(late.call("make_race", json!({})).await.0, 200);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_school_of_1000_can_each_publish_a_name_and_send_a_solve() {
    let server = serve(&[]);
    let client = client();
    for _ in 0..1_000 {
        for (function, args) in
            [("publish_name", json!({ "name": "Ada" })), ("make_ghost", solve("Ada", 100))]
        {
            let request = client.post(format!("{}/api/{function}", server.url)).json(&args);
            assert_eq!(request.send().await.unwrap().status(), 200);
        }
    }
}

async fn what_nobody_came_back_to_is_swept_after_thirty_days(database: TestDatabase) {
    let mut server = Served::on(database, &["--pretend-now", &NOON.to_string()]);
    let url = server.url.clone();
    let newcomer = || Player::new(&url);
    newcomer().call("publish_name", json!({ "name": "Stray Name" })).await;
    newcomer().call("make_ghost", solve("Stray Ghost", 1)).await;
    newcomer().call("play_daily", json!({ "size": 3, "name": "Stray Daily" })).await;
    let tried = newcomer().call("make_ghost", solve("Kept Ghost", 1)).await.1;
    newcomer().call("race_ghost", json!({ "ghost": tried, "name": "Stray Try" })).await;
    let mut returner = newcomer();
    returner.call("publish_name", json!({ "name": "Kept Name" })).await;
    returner.profile().await;
    let mut finisher = newcomer();
    let race = finisher.call("play_daily", json!({ "size": 3, "name": "Kept Daily" })).await.1;
    crate::occasions::finish(&mut finisher, &race).await;

    server.restart_with(&["--pretend-now", &(NOON + 29 * DAY_MS).to_string()]);
    let store = server.database.store().await;
    until(async || store.overdue(i64::MAX).await.unwrap().is_empty()).await;
    let stored = server.database.dump().await;
    for name in ["Stray Name", "Stray Ghost", "Stray Daily", "Stray Try"] {
        assert!(stored.contains(name), "{name} went too soon");
    }

    server.restart_with(&["--pretend-now", &(NOON + 31 * DAY_MS).to_string()]);
    until(async || !server.database.dump().await.contains("Stray")).await;
    let stored = server.database.dump().await;
    for name in ["Kept Name", "Kept Ghost", "Kept Daily"] {
        assert!(stored.contains(name), "{name} is lost");
    }
    assert_eq!(finisher.view().await["stage"]["ended"]["saved"], true);
}
