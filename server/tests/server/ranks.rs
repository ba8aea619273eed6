//! Best times that open, past daily boards, and a history that says what each race was.

use api::{Absence, By, Leaderboard, Period};
use puzzle::{Shuffle, Size};
use race::{DAY_MS, Day, Millis, PlayerId};
use serde_json::{Value, json};
use tilerace::store::{Sanction, Store};

use crate::{
    database::TestDatabase,
    occasions::finish,
    player::*,
    released::restore_released,
    served::*,
    store::{ended, player},
};

on_both!(
    a_best_time_is_watched_and_raced_under_its_public_name_and_leads_to_no_race,
    a_best_time_keeps_its_figures_and_closes_when_its_result_expires,
    a_released_best_time_gains_its_figures_and_stays_closed_until_it_is_beaten,
    the_daily_rankings_that_were_dropped_at_midnight_are_made_again,
    an_attempt_that_ends_after_midnight_is_in_its_own_days_ranking,
);

/// The released database was last written on this day, a Monday.
const RELEASED: Day = Day(20_836);
const MONDAY: Millis = RELEASED.0 * DAY_MS;
const TIMES: Leaderboard =
    Leaderboard { size: Size::THREE, shuffle: Shuffle::Full, by: By::Time, period: Period::All };

async fn a_best_time_is_watched_and_raced_under_its_public_name_and_leads_to_no_race(database: TestDatabase) {
    let server = Served::on(database, &[]);
    let (mut ada, mut ben) = pair(&server.url).await;
    ada.call("change_race", json!({ "change": { "rename": "Lovelace" } })).await;
    ben.call("change_race", json!({ "change": { "rename": "Babbage" } })).await;
    race_to_the_end(&mut ada, &mut ben).await;
    ada.call("publish_name", json!({ "name": "Countess" })).await;
    ada.call("wear_token", json!({ "token": { "animal": "owl", "colour": "red" } })).await;
    let record = ada.call("get_record", json!({})).await.1;
    let code = ada.view().await["code"].take();

    let mut cy = Player::new(&server.url);
    let board = json!({ "board": { "size": 4, "shuffle": "full", "by": "time", "period": "all" } });
    let row = cy.call("get_ranks", board.clone()).await.1["top"][0].take();
    let fewest = &record["claim"]["moves"];
    assert_eq!((&row["moves"], &row["claim"]), (fewest, &json!({ "kind": "fewest", "moves": fewest })));
    let id = json!({ "solve": row["solve"], "ghost": row["solve"] });
    let best = cy.call("get_best", id.clone()).await.1;
    assert_eq!((&best["name"], &best["board"]), (&json!("Countess"), &record["board"]));
    assert_eq!((&row["token"]["animal"], &best["token"]), (&json!("owl"), &row["token"]));
    assert_eq!(
        best["log"],
        json!({ "route": record["seats"][0]["route"], "times": record["seats"][0]["times"] })
    );

    let race = cy.call("race_ghost", id.clone()).await.1;
    assert_eq!(finish(&mut cy, &race).await.0, record["board"]);
    assert_eq!(cy.view().await["seats"][1]["name"], "Countess’s ghost");
    assert_eq!(cy.call("get_record", json!({})).await.0, 200);
    assert_eq!(cy.call("get_ghost", id.clone()).await.0, 200);
    assert_eq!(cy.call("get_history", json!({})).await.1[0]["mode"], "challenge");
    assert_eq!(cy.call("get_ranks", board.clone()).await.1["own"], Value::Null, "a try is no ranked race");
    let heard = cy.heard.concat();
    let names = [json!("Lovelace"), json!("Babbage")];
    for secret in
        [&ada.race, &code, &record["seed"], &record["commitment"], &record["go"], &names[0], &names[1]]
    {
        assert!(!heard.contains(secret.to_string().trim_matches('"')), "{secret}");
    }
    assert_eq!(ada.call("get_ghost", id.clone()).await.1["tries"], Value::Null, "nobody sent it");
    assert_eq!(ada.refusal("rename_ghost", id.clone()).await, "unknown_ghost");

    let refusals = async || {
        let mut stranger = Player::new(&server.url);
        let mut refusals = Vec::new();
        for function in ["get_best", "get_ghost", "race_ghost"] {
            refusals.push(stranger.refusal(function, id.clone()).await);
        }
        refusals
    };
    let tag = row["row"]["tag"].as_str().unwrap();
    server.run(&["moderate", "hide-name", tag]);
    assert_eq!(cy.call("get_best", id.clone()).await.1["name"], ada.profile().await["shown_as"]);
    server.run(&["moderate", "bar", tag]);
    assert_eq!(refusals().await, ["unknown_ghost"; 3]);
    assert_eq!(ada.call("get_ranks", board).await.1["absence"], "barred");
    server.run(&["moderate", "restore", tag]);
    assert_eq!(cy.call("get_best", id.clone()).await.1, best);

    ada.call("delete_player", json!({})).await;
    assert_eq!(refusals().await, ["unknown_ghost"; 3]);
    assert_eq!(cy.view().await["seats"][1]["name"], "a former player’s ghost");
    assert!(!server.database.dump().await.contains("Countess"));
}

async fn a_best_time_keeps_its_figures_and_closes_when_its_result_expires(database: TestDatabase) {
    let store = database.store().await;
    for (go, time) in [(MONDAY, 5_000), (MONDAY + DAY_MS, 6_000)] {
        store.save(&ended(Shuffle::Full, &[(1, time), (2, 9_000)], go), go + 9_000).await.unwrap();
    }
    let own = async |period, now| store.ranks(Leaderboard { period, ..TIMES }, player(1), now).await.unwrap();
    let best = own(Period::All, MONDAY).await.own.unwrap();
    let todays = own(Period::Today, MONDAY + DAY_MS).await.own.unwrap();
    for (row, time, day) in [(&best, 5_000, RELEASED), (&todays, 6_000, Day(RELEASED.0 + 1))] {
        let (ghost, made_on) = store.best_solve(row.solve.unwrap()).await.unwrap().unwrap();
        assert_eq!((ghost.log.last_time(), made_on, row.day), (time, day, Some(day)));
        assert_eq!(row.moves, Some(ghost.log.len() as u32));
    }
    assert_eq!(own(Period::Today, MONDAY + 2 * DAY_MS).await.absence, Some(Absence::NotLately));
    assert_eq!(store.ranks(TIMES, player(3), MONDAY).await.unwrap().absence, None);

    store.expire_results(MONDAY + 1).await.unwrap();
    assert_eq!(store.best_solve(best.solve.unwrap()).await.unwrap(), None);
    assert_eq!(own(Period::All, MONDAY).await.own, Some(api::RankRow { solve: None, ..best }));
}

async fn a_released_best_time_gains_its_figures_and_stays_closed_until_it_is_beaten(
    mut database: TestDatabase,
) {
    restore_released(&mut database).await;
    // The test's own first player takes Ada's place.
    let id = hex(player(1));
    for (table, column) in [("players", "id"), ("entries", "player"), ("seats", "player")] {
        let ada = "67fbe4bc2e963b3334fb673b4095fed0";
        database.execute(&format!("UPDATE {table} SET {column} = '{id}' WHERE {column} = '{ada}'")).await;
    }
    let store = open(&database).await;
    let own = async || store.ranks(TIMES, player(1), MONDAY).await.unwrap().own.unwrap();
    let released = own().await;
    let fewest = shortest(&json!("5 2 7/8 3 6/1 4 0")).len();
    assert_eq!((released.day, released.moves, released.solve), (Some(RELEASED), Some(fewest as u32), None));
    assert_eq!(released.claim.unwrap().moves, fewest);

    store.save(&ended(Shuffle::Full, &[(1, 2_000), (2, 9_000)], MONDAY), MONDAY).await.unwrap();
    assert_eq!(own().await, released, "an equal time is no new best");
    store.expire_results(Millis::MAX).await.unwrap();
    assert_eq!(own().await, released, "the figures were noted when they were first read");
    store.save(&ended(Shuffle::Full, &[(1, 1_999), (2, 9_000)], MONDAY), MONDAY).await.unwrap();
    assert!(store.best_solve(own().await.solve.unwrap()).await.unwrap().is_some());

    // This is how a node that has yet to be upgraded enters a better time.
    database.execute(&format!("UPDATE entries SET score = 1500, race = 'other' WHERE player = '{id}'")).await;
    let overwritten = own().await;
    assert_eq!((overwritten.moves, overwritten.claim, overwritten.solve), (None, None, None));
}

fn hex(player: PlayerId) -> String {
    format!("{:032x}", u128::from_be_bytes(player.0))
}

/// Opens the released database, whose address says how to create it.
async fn open(database: &TestDatabase) -> Store {
    Store::open(&database.url.trim_end_matches("?mode=rwc").parse().unwrap()).await.unwrap()
}

async fn the_daily_rankings_that_were_dropped_at_midnight_are_made_again(mut database: TestDatabase) {
    restore_released(&mut database).await;
    let day = RELEASED.before();
    // Player 0 is barred, and player 99 did not finish.
    let times: Vec<u32> = (0..60).map(|nth| 9_000 + 25 * nth).collect();
    let mut rows =
        format!("INSERT INTO attempts VALUES ('{}', {}, 3, 'none', 7, NULL);", hex(player(99)), day.0);
    for (who, time) in (0..).zip(&times) {
        let (id, barred) = (hex(player(who)), i32::from(who == 0));
        rows += &format!("INSERT INTO players VALUES ('{id}', '{}', NULL, 0, {barred});", player(who).tag());
        rows += &format!("INSERT INTO attempts VALUES ('{id}', {}, 3, 'expired', 30, {time});", day.0);
    }
    database.execute(&rows).await;
    let store = open(&database).await;

    let own = async |who| store.daily_ranks(day, Size::THREE, player(who)).await.unwrap().own;
    assert_eq!((own(0).await, own(99).await), (None, None));
    for who in 1..times.len() as u32 {
        let own = own(who).await.unwrap();
        assert_eq!((own.row.rank, own.row.figure as u32, own.moves), (who, times[who as usize], Some(30)));
        assert_eq!(own.solve, None);
    }
    // A node that has yet to be upgraded drops it again, and two readers come at once.
    for table in ["entries", "bands"] {
        database.execute(&format!("DELETE FROM {table} WHERE board LIKE 'daily 020835%'")).await;
    }
    store.sanction(player(0), Sanction::Restore).await.unwrap();
    let (one, other) = tokio::join!(own(59), own(59));
    assert_eq!([one, other].map(|own| own.unwrap().row.rank), [60, 60]);
    store.expire_leaderboards(MONDAY + 400 * DAY_MS).await.unwrap();
    assert!(database.dump().await.contains("daily 020836"));
    let kept = store.daily_ranks(RELEASED, Size::THREE, player(1)).await.unwrap().top;
    assert_eq!((kept.len(), kept[0].row.figure, kept[0].moves), (1, 2_000, Some(24)));
}

async fn an_attempt_that_ends_after_midnight_is_in_its_own_days_ranking(database: TestDatabase) {
    // The last day of January 2027.
    let day = 20_849;
    let midnight = Day(day).ends_at();
    let mut server = Served::on(database, &["--pretend-now", &(midnight - 60_000).to_string()]);
    let [mut ada, mut ben, mut cy] = [(); 3].map(|()| Player::new(&server.url));
    let size = || json!({ "size": 3 });
    for player in [&mut ben, &mut cy, &mut ada] {
        player.race = player.call("play_daily", size()).await.1;
    }
    let first = ben.race.clone();
    let (board, _) = finish(&mut ben, &first).await;
    let practice = ben.call("play_daily", size()).await.1;
    finish(&mut ben, &practice).await;
    cy.seat = json!(0);
    let gives_up = cy.report(&shortest(&board).iter().take(1).collect(), json!("gave_up"));
    assert_eq!(cy.refusal("submit_result", gives_up).await, Value::Null);
    until(async || cy.call("get_daily", size()).await.1["attempt"]["moves"] == 1).await;
    for sealed in [day, day + 1, i64::MAX] {
        assert_eq!(ben.refusal("get_past_daily", json!({ "size": 3, "day": sealed })).await, "daily_sealed");
    }
    assert_eq!(ben.refusal("get_past_daily", json!({ "size": 3, "day": i64::MIN })).await, "unreadable");
    let none = ben.call("get_past_daily", size()).await.1;
    assert_eq!((&none["dealt"], &none["month"]), (&Value::Null, &json!([])));

    server.restart_with(&["--pretend-now", &(midnight + 1_000).to_string()]);
    let under_way = ada.call("get_past_daily", size()).await.1;
    assert_eq!(under_way["attempt"], json!({ "race": ada.race, "moves": null, "time_ms": null }));
    let route = shortest(&board);
    let moves = json!({ "route": route, "times": vec![50_000; route.len()] });
    let report = json!({ "report": { "seat": 0, "from": 0, "moves": moves, "declares": "finished" } });
    assert_eq!(ada.refusal("submit_result", report).await, Value::Null);
    until(async || !ada.call("get_past_daily", size()).await.1["attempt"]["moves"].is_null()).await;

    // Starting runs the sweep, which used to drop the ranking.
    server.restart_with(&["--pretend-now", &(midnight + DAY_MS).to_string()]);
    let past = ada.call("get_past_daily", json!({ "size": 3, "day": day })).await.1;
    assert_eq!((&past["ranks"]["own"]["row"]["rank"], &past["ranks"]["top"][2]), (&json!(2), &Value::Null));
    assert_eq!(
        (&past["month"], &past["first_day"]),
        (&json!([{ "day": day, "finished": true }]), &json!(day))
    );
    assert_eq!(past["figure"], json!({ "kind": "fewest", "moves": route.len() }));
    let dealt: puzzle::Dealt = serde_json::from_value(past["dealt"].clone()).unwrap();
    assert_eq!(json!(dealt.board()), board);
    assert!(!ada.heard.concat().contains(first.as_str().unwrap()), "a ranking leads to nobody's race");

    let modes = async |player: &mut Player| -> Value {
        let history = player.call("get_history", json!({})).await.1;
        history.as_array().unwrap().iter().map(|played| played["mode"].clone()).collect()
    };
    let daily = |rank: Value| json!({ "daily": { "day": day, "rank": rank, "ranked": 2 } });
    assert_eq!(modes(&mut ada).await, json!([daily(json!(2))]));
    assert_eq!(modes(&mut ben).await, json!(["daily_practice", daily(json!(1))]));
    assert_eq!(modes(&mut cy).await, json!([daily(Value::Null)]));

    assert_eq!(past["is_race_kept"], true);
    server.restart_with(&["--pretend-now", &(midnight + 3 * DAY_MS).to_string(), "--keep-days", "1"]);
    let mut again = async || ada.call("get_past_daily", json!({ "size": 3, "day": day })).await.1;
    until(async || again().await["is_race_kept"] == false).await;
    assert_eq!(again().await["ranks"], past["ranks"]);
}
