//! The real process is stopped in mid-race, and its clocks are tampered with.
#![cfg(target_os = "linux")]

use std::{
    fs::File,
    os::unix::fs::FileExt,
    process::Command,
    time::{Duration, SystemTime},
};

use serde_json::{Value, json};
use tokio::time::sleep;

use crate::{player::*, served::*};

const TIME_LIMIT_MS: u32 = 6_000;
/// A freeze outlasts the time limit and the allowance.
const FREEZE_SECONDS: i64 = 10;

/// The clocks of a server that runs with `clocks.c`.
struct Clocks(File);

impl Clocks {
    /// Starts the server again, on clocks that can be shifted.
    fn of(server: &mut Served) -> Self {
        let library = server.database.path().join("clocks.so");
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/server/clocks.c");
        let compiled = Command::new("cc").args(["-shared", "-fPIC", source, "-o"]).arg(&library).status();
        assert!(compiled.unwrap().success());
        let shifts = server.database.path().join("clock-shifts");
        let clocks = Self(File::create(&shifts).unwrap());
        clocks.0.set_len(16).unwrap();
        server.environment = vec![("LD_PRELOAD", library), ("CLOCK_SHIFTS", shifts)];
        server.restart();
        clocks
    }

    fn shift_monotonic(&self, seconds: i64) {
        self.0.write_all_at(&seconds.to_ne_bytes(), 0).unwrap();
    }

    fn shift_date(&self, seconds: i64) {
        self.0.write_all_at(&seconds.to_ne_bytes(), 8).unwrap();
    }
}

/// A short race that has just reached GO.
struct Live {
    ada: Player,
    ben: Player,
    board: Value,
    go: i64,
}

impl Live {
    async fn on(server: &Served) -> Self {
        let (mut ada, mut ben) = pair(&server.url).await;
        let settings =
            json!({ "size": 4, "shuffle": "full", "time_limit_ms": TIME_LIMIT_MS, "wait_ms": null });
        assert_eq!(
            ada.refusal("change_race", json!({ "change": { "configure": settings } })).await,
            Value::Null
        );
        let (board, go) = start(&mut ada, &mut ben).await;
        tokio::join!(ada.wait_until(go), ben.wait_until(go));
        Self { ada, ben, board, go }
    }

    /// Ada says that she finished at 3 s, and Ben at 5 s.
    async fn send_finishes(&mut self) {
        let route = shortest(&self.board);
        for (player, time) in [(&mut self.ben, 5_000), (&mut self.ada, 3_000)] {
            let mut finish = player.report(&route, json!("finished"));
            finish["report"]["moves"]["times"] = json!(vec![time; route.len()]);
            player.send(finish.to_string()).await;
        }
    }

    async fn assert_timed_truly(&mut self) {
        let standings = self.ada.see("/stage/ended/standings").await;
        for (nth, time) in [3_000, 5_000].into_iter().enumerate() {
            assert_eq!(
                standings[nth]["finish"],
                json!({ "time_ms": time, "charged_ms": 0, "unrated": false })
            );
            assert_eq!(standings[nth]["place"], nth + 1);
        }
    }

    async fn assert_clock_is_right(&mut self) {
        let date = || SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
        let asked = date();
        self.ada.send(json!({ "ping": 0 }).to_string()).await;
        let now = self.ada.hear("pong").await["now"].as_i64().unwrap();
        assert!((asked - 500..date() + 500).contains(&now), "it is {} ms out", now - asked);
    }
}

/// Stops the server for a little over [`FREEZE_SECONDS`], and leaves it stopped.
async fn freeze(server: &Served) {
    server.signal("STOP");
    sleep(Duration::from_secs(FREEZE_SECONDS as u64) + Duration::from_millis(500)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn finishes_made_while_the_server_is_frozen_keep_their_times_and_their_sockets() {
    let server = serve(&["--socket-patience-ms", "9000"]);
    let mut live = Live::on(&server).await;
    freeze(&server).await;
    live.send_finishes().await;
    server.signal("CONT");
    live.assert_timed_truly().await;
    live.assert_clock_is_right().await;
    assert!(server.log().contains("frozen or asleep"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_sleep_that_stops_the_monotonic_clock_is_an_outage_and_leaves_the_clock_right() {
    let mut server = serve(&[]);
    let clocks = Clocks::of(&mut server);
    let mut live = Live::on(&server).await;
    freeze(&server).await;
    clocks.shift_monotonic(-FREEZE_SECONDS);
    server.signal("CONT");
    live.assert_clock_is_right().await;
    // The network comes back some seconds after the machine does.
    live.ada.wait_until(live.go + 1_000 * FREEZE_SECONDS + 4_000).await;
    live.send_finishes().await;
    live.assert_timed_truly().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_crash_hard_on_a_freeze_is_one_outage_with_it() {
    let mut server = serve(&[]);
    let mut live = Live::on(&server).await;
    freeze(&server).await;
    server.signal("CONT");
    live.ada.wait_until(live.go + 1_000 * FREEZE_SECONDS + 3_000).await;
    server.restart();
    tokio::join!(live.ada.connect(), live.ben.connect());
    live.send_finishes().await;
    live.assert_timed_truly().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn setting_the_date_moves_no_race() {
    let mut server = serve(&["--allowance-ms", "5000"]);
    let clocks = Clocks::of(&mut server);
    let mut live = Live::on(&server).await;
    for seconds in [-3_600, 3_600] {
        clocks.shift_date(seconds);
        live.assert_clock_is_right().await;
    }
    live.ada.wait_until(live.go + 5_000).await;
    live.send_finishes().await;
    live.assert_timed_truly().await;
}
