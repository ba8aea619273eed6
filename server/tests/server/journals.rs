//! The copy of a player's journal, their recovery link, and their streak by their own calendar.

use race::RaceId;
use serde_json::{Value, json};

use crate::{database::TestDatabase, occasions::finish, player::*, served::*};

on_both!(
    a_copy_merges_what_each_device_sends_and_gives_it_back_in_pages,
    a_copy_is_off_until_asked_for_has_a_quota_and_ends_with_its_player,
    a_recovery_link_works_until_it_is_revoked,
    a_streak_goes_by_the_players_own_calendar_and_counts_practice,
);

fn entry(nth: u128) -> Value {
    json!({
        "version": 1, "id": RaceId::from_random(nth), "at": 1_000, "mode": "alone", "size": 3, "moves": 2,
        "shuffle": "quick", "board": "1 2 3/4 5 6/0 7 8", "time_ms": 250, "route": "L2", "gaps": "0 250",
    })
}

async fn answer(player: &mut Player, function: &str, args: Value) -> Value {
    let (status, answer) = player.call(function, args).await;
    assert_eq!(status, 200, "{answer}");
    answer
}

async fn begin_copy(player: &mut Player) -> Value {
    answer(player, "keep_journal", json!({ "keep": true })).await["copy"]["id"].take()
}

async fn trade(player: &mut Player, copy: &Value, entries: Vec<Value>, after: u64) -> Value {
    answer(player, "trade_entries", json!({ "copy": copy, "entries": entries, "after": after })).await
}

async fn a_copy_merges_what_each_device_sends_and_gives_it_back_in_pages(database: TestDatabase) {
    let mut server = Served::on(database, &[]);
    let mut ada = Player::new(&server.url);
    let copy = begin_copy(&mut ada).await;
    assert_eq!(begin_copy(&mut ada).await, copy);
    let sent = trade(&mut ada, &copy, (0..200).map(entry).collect(), 0).await;
    assert_eq!((&sent["entries"], &sent["reached"]), (&json!([]), &json!(200)));
    let again = trade(&mut ada, &copy, (100..250).map(entry).collect(), 200).await;
    assert_eq!(again["copy"]["revision"], 250);

    let mut struck = entry(7);
    struck["strike"] = json!({ "at": 5, "is_struck": true });
    trade(&mut ada, &copy, vec![struck.clone(), entry(7)], 250).await;
    server.restart();
    // A device that has not heard of the strike does not undo it, and is told of it.
    assert_eq!(trade(&mut ada, &copy, vec![entry(7)], 250).await["entries"], json!([struck]));

    let first = trade(&mut ada, &copy, Vec::new(), 0).await;
    let rest = trade(&mut ada, &copy, Vec::new(), first["reached"].as_u64().unwrap()).await;
    let mut all = [&first, &rest].map(|page| page["entries"].as_array().unwrap().clone()).concat();
    let mut expected: Vec<Value> = (0..250).filter(|&nth| nth != 7).map(entry).chain([struck]).collect();
    let bytes: usize = expected.iter().map(|entry| entry.to_string().len()).sum();
    for entries in [&mut all, &mut expected] {
        entries.sort_by_key(|entry| entry["id"].to_string());
    }
    assert_eq!((all, &rest["copy"]["bytes"]), (expected, &json!(bytes)));

    let board = json!({ "size": 3, "shuffle": "quick", "by": "time", "period": "all" });
    assert_eq!(answer(&mut ada, "get_leaderboard", json!({ "board": board })).await["top"], json!([]));
    assert_eq!(ada.profile().await["bests"], json!([]));
}

async fn a_copy_is_off_until_asked_for_has_a_quota_and_ends_with_its_player(database: TestDatabase) {
    let server = Served::on(database, &["--max-journal-kib", "1"]);
    let (mut ada, mut ben) = (Player::new(&server.url), Player::new(&server.url));
    let keeping = answer(&mut ada, "get_keeping", json!({})).await;
    assert_eq!(keeping, json!({ "copy": null, "most_bytes": 1_024, "has_recovery": false }));
    assert_eq!(ada.cookie, "");

    let copy = begin_copy(&mut ada).await;
    assert_eq!(trade(&mut ada, &copy, (0..3).map(entry).collect(), 0).await["is_full"], false);
    let over = trade(&mut ada, &copy, (3..9).map(entry).collect(), 0).await;
    assert_eq!((&over["is_full"], over["entries"].as_array().unwrap().len()), (&json!(true), 3));
    begin_copy(&mut ben).await;
    assert_eq!(trade(&mut ben, &copy, Vec::new(), 0).await, Value::Null);

    let mut false_one = entry(9);
    false_one["route"] = json!("D2");
    for (entries, refusal) in
        [(vec![entry(8), false_one], "unreadable"), ((0..201).map(entry).collect(), "too_large")]
    {
        let args = json!({ "copy": copy, "entries": entries, "after": 0 });
        assert_eq!(ada.call("trade_entries", args).await.1["refusal"], refusal);
    }
    let download = answer(&mut ada, "export_player", json!({})).await;
    let download: Value = serde_json::from_str(download.as_str().unwrap()).unwrap();
    assert_eq!(download["journal"].as_array().unwrap().len(), 3);

    let mut other_device = ada.tab();
    answer(&mut ada, "delete_player", json!({})).await;
    assert_eq!(trade(&mut other_device, &copy, vec![entry(1)], 0).await, Value::Null);
    let another = begin_copy(&mut other_device).await;
    assert_eq!(trade(&mut other_device, &another, vec![entry(0)], 0).await["copy"]["revision"], 1);
    let ended = answer(&mut other_device, "keep_journal", json!({ "keep": false })).await;
    assert_eq!(ended["copy"], Value::Null);
}

async fn a_recovery_link_works_until_it_is_revoked(database: TestDatabase) {
    let server = Served::on(database, &[]);
    let mut ada = Player::new(&server.url);
    let tag = ada.profile().await["tag"].take();
    let replaced = json!({ "key": answer(&mut ada, "make_recovery", json!({})).await });
    let link = json!({ "key": answer(&mut ada, "make_recovery", json!({})).await });
    assert_eq!(answer(&mut ada, "recover_player", link.clone()).await, false);
    for _ in 0..2 {
        let mut wiped = Player::new(&server.url);
        assert_eq!(wiped.call("recover_player", replaced.clone()).await.1["refusal"], "unknown_code");
        assert_eq!(answer(&mut wiped, "recover_player", link.clone()).await, true);
        assert_eq!(wiped.profile().await["tag"], tag);
    }
    answer(&mut ada, "revoke_recovery", json!({})).await;
    assert_eq!(Player::new(&server.url).call("recover_player", link).await.1["refusal"], "unknown_code");

    let link = json!({ "key": answer(&mut ada, "make_recovery", json!({})).await });
    answer(&mut ada, "delete_player", json!({})).await;
    assert_eq!(Player::new(&server.url).call("recover_player", link).await.1["refusal"], "unknown_code");
}

async fn a_streak_goes_by_the_players_own_calendar_and_counts_practice(database: TestDatabase) {
    const LOS_ANGELES: i64 = -8 * 60;
    let local = |day: i64, hour: i64| (((20_000 + day) * 24 + hour) * 60 - LOS_ANGELES) * 60_000;
    let mut server = Served::on(database, &[]);
    let mut ada = Player::new(&server.url);
    // The last is practice, since by UTC it is on the same day as the one before.
    for (day, hour, own, by_utc) in [(0, 8, 1, 1), (1, 8, 2, 2), (2, 19, 3, 1), (3, 8, 4, 1)] {
        server.restart_with(&["--pretend-now", &local(day, hour).to_string()]);
        let race = answer(&mut ada, "play_daily", json!({ "size": 3 })).await;
        finish(&mut ada, &race).await;
        until(async || {
            answer(&mut ada, "get_home", json!({ "zone_minutes": LOS_ANGELES })).await["streak"] == own
        })
        .await;
        assert_eq!(answer(&mut ada, "get_daily", json!({ "size": 3 })).await["streak"], by_utc);
    }
}
