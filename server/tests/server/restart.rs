use std::time::Duration;

use serde_json::{Value, json};
use tokio::{sync::watch, task::JoinSet};

use crate::{database::TestDatabase, player::*, served::*};

on_both!(
    a_lobby_and_a_live_race_go_on_after_a_kill,
    twenty_kills_lose_none_of_200_races_and_no_acknowledged_finish
);

async fn a_lobby_and_a_live_race_go_on_after_a_kill(database: TestDatabase) {
    let mut server = Served::on(database, &[]);
    let (mut ada, mut ben) = pair(&server.url).await;
    let facts = |view: Value| {
        json!([view["commitment"], view["code"], view["host"], view["seats"][1]["name"], view["stage"]])
    };
    let lobby = facts(ada.view().await);
    server.restart();
    assert_eq!(facts(ben.view().await), lobby);
    assert_eq!(ben.call("find_race", json!({ "code": lobby[1] })).await.1, ada.race);

    ada.connect().await;
    let (board, go) = start(&mut ada, &mut ben).await;
    let route = shortest(&board);
    ada.wait_until(go + 2_000).await;
    ada.send(ada.report(&route, json!("finished")).to_string()).await;
    let finish = ada.see("/seats/0/progress/outcome").await;
    let (live, store) = (facts(ada.view().await), server.database.store().await);
    until(async || store.last_pulse().await.unwrap() >= go + 4_500).await;
    server.restart();
    let view = ben.view().await;
    assert_eq!((view["seats"][0]["progress"]["outcome"].clone(), facts(view)), (finish, live));
    let (_, view) = ben.call("submit_result", ben.report(&route, json!("finished"))).await;
    let standings = &view["stage"]["ended"]["standings"];
    let time = standings[1]["finish"]["time_ms"].as_i64().unwrap();
    assert!(time >= 2_500, "it claims 2 s, when the server was still running and heard nothing: {time}");
}

#[tokio::test(flavor = "multi_thread")]
async fn sigterm_saves_every_move_and_tells_the_clients_to_reconnect() {
    let mut server = serve(&[]);
    let (mut ada, mut ben) = pair(&server.url).await;
    let (board, go) = start(&mut ada, &mut ben).await;
    let opening: puzzle::Route = shortest(&board).iter().take(5).collect();
    ada.wait_until(go).await;
    ada.call("submit_result", ada.report(&opening, Value::Null)).await;
    assert!(server.terminate());
    while ben.next().await.expect("it closed without a word") != "reconnect" {}
    assert_eq!(server.log(), "", "it did not have to give up waiting");
    server.restart();
    assert_eq!(ada.connect().await["welcome"]["log"]["route"], opening.to_string());
}

/// Sends its finish until the server shows it, and from then on never again. Gives what it was shown.
async fn finish_once(mut player: Player, route: puzzle::Route, by_socket: bool) -> (Player, Value) {
    let (report, outcome) = (
        player.report(&route, json!("finished")),
        format!("/seats/{}/progress/outcome/finished", player.seat),
    );
    loop {
        let mut views = Vec::new();
        if !by_socket {
            views.extend(player.try_call("submit_result", report.clone()).await.map(|(_, view)| view));
        } else if player.connect().await["welcome"].is_object() {
            player.send(report.to_string()).await;
            while let Some(mut message) =
                player.next().await.filter(|message| message.get("refused").is_none())
            {
                if message["snapshot"].pointer(&outcome).is_some() {
                    views.push(message["snapshot"].take());
                    break;
                }
            }
        }
        match views.pop().and_then(|view| view.pointer(&outcome).cloned()) {
            Some(finish) => return (player, finish),
            None => tokio::time::sleep(Duration::from_millis(30)).await,
        }
    }
}

async fn twenty_kills_lose_none_of_200_races_and_no_acknowledged_finish(database: TestDatabase) {
    let (mut server, mut rng) = (Served::on(database, &[]), fastrand::Rng::with_seed(1));
    let (round, mut seats, mut last_go) = (watch::Sender::new(0), JoinSet::new(), 0);
    let settings =
        json!({ "settings": { "size": 3, "shuffle": "full", "time_limit_ms": 3_600_000, "wait_ms": null } });
    for _ in 0..200 {
        let (mut ada, mut ben) = (Player::new(&server.url), Player::new(&server.url));
        ada.race = ada.call("make_race", settings.clone()).await.1["view"]["id"].take();
        (ben.race, ada.seat, ben.seat) = (ada.race.clone(), json!(0), json!(1));
        until(async || ben.view().await["commitment"].is_string()).await;
        let (board, go) = start(&mut ada, &mut ben).await;
        last_go = go;
        // Ben takes two moves more, since a race in which both are level would not be rated.
        let direct = shortest(&board);
        let step: puzzle::Route = direct.iter().take(1).collect();
        let longer = step.iter().chain(step.reversed().iter()).chain(direct.iter()).collect();
        for (player, route) in [(ada, direct), (ben, longer)] {
            let (mut rounds, own_round, by_socket) = (round.subscribe(), rng.u32(1..=20), rng.bool());
            let delay = Duration::from_millis(rng.u64(..150));
            seats.spawn(async move {
                rounds.wait_for(|&round| round >= own_round).await.unwrap();
                tokio::time::sleep(delay).await;
                finish_once(player, route, by_socket).await
            });
        }
    }
    Player::join(&server.url, &Value::Null).await.wait_until(last_go + 2_000).await;
    for kill in 1..=20 {
        round.send_replace(kill);
        // This is the random moment: about twenty finishes are on their way.
        tokio::time::sleep(Duration::from_millis(rng.u64(20..250))).await;
        tokio::task::block_in_place(|| server.restart());
    }

    let seats =
        tokio::time::timeout(Duration::from_secs(120), seats.join_all()).await.expect("a race was lost");
    server.restart();
    for (mut player, finish) in seats {
        let view = player.view().await;
        assert_eq!(
            view["seats"][player.seat.as_u64().unwrap() as usize]["progress"]["outcome"]["finished"],
            finish
        );
        assert_eq!(view["stage"]["ended"]["saved"], true, "{view} {}", server.log());
        assert_eq!(player.profile().await["ratings"][0]["races"], 1);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_seat_that_changes_sockets_while_its_race_waits_for_a_save_stays_present() {
    let mut server = serve(&[]);
    let (mut ada, mut ben) = pair(&server.url).await;
    let now = ada.call("join_race", json!({})).await.1["now"].as_i64().unwrap();
    server.database.go_down().await;
    let return_anew = async {
        ben.wait_until(now + 500).await;
        ben = ben.tab();
        ben.connect().await;
    };
    tokio::join!(ada.call("change_race", json!({ "change": { "rename": "Ada" } })), return_anew);
    assert_eq!(ada.view().await["seats"][1]["present"], true);
}
