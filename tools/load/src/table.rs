//! One table plays a race, and then rematch after rematch.

use std::{rc::Rc, time::Duration};

use futures_util::future::{join_all, try_join_all};
use race::{RaceId, Refusal, Settings, Standing, client::Client, record::Record, scene::Screen};
use serde_json::{Value, json};
use tokio::{
    task::JoinSet,
    time::{sleep, timeout},
};

use crate::{
    check,
    hand::Hand,
    notes::RaceNotes,
    plan::Protocol,
    player::Player,
    seat::{Part, Seat},
    shared::Shared,
};

/// A race that has not been saved after this long is lost.
const LONGEST_RACE: Duration = Duration::from_secs(150);

pub struct Table {
    players: Vec<Player>,
    /// The seats were shown these results, oldest first.
    shown: Vec<(RaceId, Vec<Standing>)>,
    was_turned_away: bool,
    has_lost_a_race: bool,
}

/// Plays the `nth` table until the crowd finishes, or until it loses a race.
pub async fn play(shared: Rc<Shared>, nth: usize) -> Table {
    let plan = &shared.plan;
    sleep(plan.ramp.mul_f64(nth as f64 / plan.tables as f64)).await;
    let players = (0..plan.table_seats).map(|_| Player::new(shared.clone())).collect();
    let mut table = Table { players, shown: Vec::new(), was_turned_away: false, has_lost_a_race: false };
    while shared.is_open.get() && !table.has_lost_a_race {
        match table.join_next_race(&shared).await {
            Ok(clients) => table.race(&shared, clients).await,
            Err(Refusal::ServerFull | Refusal::SolverBusy) => {
                shared.tally.borrow_mut().refused += 1;
                table.was_turned_away = true;
                sleep(Duration::from_millis(fastrand::u64(5_000..30_000))).await;
            }
            Err(refusal) => table.note_lost_race(&shared, &refusal.to_string()),
        }
    }
    table
}

impl Table {
    /// Whether the table played, and met no refusal and no loss.
    pub fn was_whole(&self) -> bool {
        !self.shown.is_empty() && !self.was_turned_away && !self.has_lost_a_race
    }

    fn note_lost_race(&mut self, shared: &Shared, why: &str) {
        eprintln!("a race was lost: {why}");
        shared.tally.borrow_mut().lost += 1;
        self.has_lost_a_race = true;
    }

    async fn join_next_race(&self, shared: &Shared) -> Result<Vec<Client>, Refusal> {
        let races: Vec<RaceId> = match self.shown.last() {
            Some((last, _)) => {
                let function =
                    if shared.plan.protocol == Protocol::Views { "ask_rematch" } else { "next_race" };
                let asks = self
                    .players
                    .iter()
                    .map(|player| player.call_with_retries(function, json!({ "race": last })));
                try_join_all(asks).await?
            }
            None => {
                let settings =
                    Settings { wait_ms: Some(Hand::wait_ms(shared.plan.move_ms)), ..Settings::default() };
                let made: Value =
                    self.players[0].call_with_retries("make_race", json!({ "settings": settings })).await?;
                let race =
                    serde_json::from_value(made["view"]["id"].clone()).map_err(|_| Refusal::Unreadable)?;
                vec![race; self.players.len()]
            }
        };
        try_join_all(self.players.iter().zip(races).map(|(player, race)| player.join(race, Screen::Phone)))
            .await
    }

    async fn race(&mut self, shared: &Shared, clients: Vec<Client>) {
        let id = clients[0].view().id;
        let notes = Rc::<RaceNotes>::default();
        let mut seats = JoinSet::new();
        for (nth, (player, client)) in self.players.iter().zip(clients).enumerate() {
            let part = if (nth + self.shown.len()) % 4 == 3 { Part::Wanders } else { Part::Finishes };
            seats.spawn_local(Seat::new(player.clone(), notes.clone(), client, part).play());
        }
        shared.tally.borrow_mut().playing += self.players.len();
        let played = timeout(LONGEST_RACE, seats.join_all()).await;
        shared.tally.borrow_mut().playing -= self.players.len();
        let Ok(played) = played else { return self.note_lost_race(shared, &format!("{id} did not end")) };

        let mut played: Vec<_> = played.into_iter().map(|(played, _)| played).collect();
        check::fill_in_routes(&mut played);
        let standings = played[0].results.standings.clone();
        let mut tally = shared.tally.borrow_mut();
        if let Err(fault) = check::result(&played, Hand::wait_ms(shared.plan.move_ms)) {
            eprintln!("{id} is wrong: {fault}");
            tally.wrong += 1;
        }
        tally.races += 1;
        let finishes = standings.iter().filter_map(|line| line.finish);
        tally.charged += finishes.filter(|finish| finish.charged_ms > 0).count() as u64;
        self.shown.push((id, standings));
    }

    /// Counts each result and rating that is not stored as it was shown.
    pub async fn audit(&self, shared: &Shared) {
        for (id, shown) in &self.shown {
            let record =
                self.players[0].call_with_retries::<Record>("get_record", json!({ "race": id })).await;
            if !record.is_ok_and(|record| check::is_stored(shown, &record)) {
                eprintln!("{id} is not stored as it was shown");
                shared.tally.borrow_mut().lost += 1;
            }
        }
        let profiles =
            self.players.iter().map(|player| player.call_with_retries::<Value>("get_profile", json!({})));
        let played = self.shown.len() as u64;
        for profile in join_all(profiles).await {
            let rated = profile.ok().and_then(|profile| profile["ratings"][0]["races"].as_u64()).unwrap_or(0);
            let mut tally = shared.tally.borrow_mut();
            tally.lost += played.saturating_sub(rated);
            tally.rated_twice += rated.saturating_sub(played + u64::from(self.has_lost_a_race));
        }
    }
}
