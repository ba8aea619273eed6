//! A led table plays one round of a series after another, and its points are counted again from the standings.

use std::{collections::BTreeMap, rc::Rc, time::Duration};

use futures_util::future::try_join_all;
use race::{
    MemberId, RaceId, Refusal, Settings, Standing,
    client::Client,
    scene::{Changes, Screen},
};
use serde_json::{Value, json};
use tokio::{
    task::JoinSet,
    time::{sleep, timeout},
};

use crate::{
    hand::Hand,
    notes::RaceNotes,
    player::Player,
    seat::{Part, Seat},
    shared::Shared,
};

const PUPILS: usize = 6;
const ROUNDS: usize = 10;
const LONGEST_ROUND: Duration = Duration::from_secs(150);
const LOOK_EVERY: Duration = Duration::from_millis(300);

pub struct Series {
    host: Player,
    pupils: Vec<Player>,
    /// The host's number, and the race that was played last.
    last: Option<(MemberId, RaceId)>,
    rounds: usize,
    points: BTreeMap<MemberId, u32>,
}

/// Plays rounds until the crowd finishes, the series is over, or a round is lost.
pub async fn play(shared: Rc<Shared>, delay: Duration) -> Series {
    sleep(delay).await;
    let pupils = (0..PUPILS).map(|_| Player::new(shared.clone())).collect();
    let mut series =
        Series { host: Player::new(shared.clone()), pupils, last: None, rounds: 0, points: BTreeMap::new() };
    while shared.is_open.get() && series.rounds < ROUNDS {
        let round = timeout(LONGEST_ROUND, series.round(&shared)).await;
        if !matches!(round, Ok(Ok(()))) {
            eprintln!("a round of a series was lost: {round:?}");
            shared.tally.borrow_mut().lost += 1;
            break;
        }
        shared.tally.borrow_mut().rounds += 1;
    }
    series
}

impl Series {
    async fn act(&self, race: RaceId, act: Value) -> Result<Changes, Refusal> {
        self.host.call_with_retries("act_in_race", json!({ "race": race, "act": act })).await
    }

    async fn open_race(&self, shared: &Shared) -> Result<RaceId, Refusal> {
        if let Some((_, last)) = self.last {
            return self.host.call_with_retries("next_race", json!({ "race": last })).await;
        }
        let settings = Settings { wait_ms: Some(Hand::wait_ms(shared.plan.move_ms)), ..Settings::default() };
        let made: Value = self
            .host
            .call_with_retries("make_table", json!({ "is_led": true, "settings": settings }))
            .await?;
        let race =
            serde_json::from_value(made["scene"]["race"]["id"].clone()).map_err(|_| Refusal::Unreadable)?;
        self.act(race, json!({ "order": { "series": ROUNDS } })).await?;
        Ok(race)
    }

    /// Whoever is not there at the start would only watch, so the host waits for all, as a teacher does.
    async fn start(&self, race: RaceId) -> Result<(), Refusal> {
        loop {
            let view = self.host.join(race, Screen::Wide).await?.view().clone();
            if view.start().is_some() {
                return Ok(());
            }
            if view.seats.iter().filter(|seat| seat.present).count() == PUPILS {
                self.act(race, json!({ "change": "start" })).await.ok();
            }
            sleep(LOOK_EVERY).await;
        }
    }

    async fn round(&mut self, shared: &Shared) -> Result<(), Refusal> {
        let race = self.open_race(shared).await?;
        let projector = self.host.join(race, Screen::Wide).await?;
        let host = self.last.map_or(projector.kept().seat, |(host, _)| host);
        let phones = try_join_all(self.pupils.iter().map(|pupil| pupil.join(race, Screen::Phone))).await?;
        let (notes, mut seats) = (Rc::<RaceNotes>::default(), JoinSet::new());
        seats.spawn_local(Seat::new(self.host.clone(), notes.clone(), projector, Part::Watches).play());
        for (nth, (pupil, phone)) in self.pupils.iter().zip(phones).enumerate() {
            let part = if (nth + self.rounds) % 3 == 2 { Part::Wanders } else { Part::Finishes };
            seats.spawn_local(Seat::new(pupil.clone(), notes.clone(), phone, part).play());
        }
        self.start(race).await?;
        let played = seats.join_all().await;
        let standings = &played[0].0.results.standings;
        for line in standings.iter().filter(|line| line.moves > 0) {
            let is_behind = |other: &&Standing| other.moves > 0 && other.place > line.place;
            *self.points.entry(line.seat).or_default() +=
                1 + standings.iter().filter(is_behind).count() as u32;
        }
        self.last = Some((host, race));
        self.rounds += 1;
        Ok(())
    }

    fn is_as_played(&self, host: MemberId, projector: &Client) -> bool {
        let points_of = |seat| Some(projector.scene()?.row(seat)?.score.as_ref()?.points);
        projector.view().host == Some(host)
            && self.points.iter().all(|(&seat, &points)| points_of(seat) == Some(points))
    }

    /// Counts the series as wrong unless its host and its points are stored as they were played.
    pub async fn audit(&self, shared: &Shared) {
        let Some((host, race)) = self.last else { return };
        let projector = self.host.join(race, Screen::Wide).await;
        if !projector.is_ok_and(|projector| self.is_as_played(host, &projector)) {
            eprintln!("the series at {race} is not stored as it was played");
            shared.tally.borrow_mut().wrong += 1;
        }
    }
}
