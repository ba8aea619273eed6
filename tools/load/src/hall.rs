//! One led table: a host at a projector, and many phones.

use std::{rc::Rc, time::Duration};

use futures_util::future::try_join_all;
use race::{
    Millis, RaceId, Refusal, Settings,
    record::Record,
    scene::{Changes, Screen},
};
use serde_json::{Value, json};
use tokio::{task::JoinSet, time::sleep};

use crate::{
    check::{self, Played},
    notes::RaceNotes,
    plan::Plan,
    player::Player,
    seat::{Heard, Part, Seat},
    shared::Shared,
};

const LOOK_EVERY: Duration = Duration::from_millis(250);

/// The table of a [`Plan`] that has one. Its phones come over the plan's `ramp`, and a third of them never finish.
pub struct Hall {
    shared: Rc<Shared>,
    host: Player,
    race: RaceId,
    phones: JoinSet<(Played, Heard)>,
    projector: JoinSet<(Played, Heard)>,
    /// It took this long for everybody to have a seat.
    pub join_ms: Millis,
}

/// What came of a hall's race. A rate is in bytes a second down the socket, for the phone that got most.
pub struct Round {
    /// The whole race, as it was stored.
    pub record: Record,
    /// What is false in what the seats were shown or in the record, for each seat that has a fault.
    pub faults: Vec<&'static str>,
    /// A phone's rate while everybody was joining.
    pub lobby_rate: usize,
    /// A phone's rate from the countdown to the result.
    pub phone_rate: usize,
    /// The projector's rate, in whichever of those two periods it was higher.
    pub projector_rate: usize,
    /// The time within which 99% of the moves on anybody's track were seen.
    pub p99_ms: u64,
    /// The time from the host's ending the race to the last phone's showing its place.
    pub places_ms: Millis,
}

fn finishes(nth: usize) -> bool {
    nth % 3 != 2
}

impl Hall {
    /// Opens the table, and waits until everybody is in. Call it inside a [`tokio::task::LocalSet`].
    pub async fn fill(plan: Plan, settings: Settings) -> Result<Self, Refusal> {
        let shared = Shared::new(plan);
        let host = Player::new(shared.clone());
        let made: Value =
            host.call_with_retries("make_table", json!({ "is_led": true, "settings": settings })).await?;
        let race =
            serde_json::from_value(made["scene"]["race"]["id"].clone()).map_err(|_| Refusal::Unreadable)?;
        let notes = Rc::<RaceNotes>::default();
        let mut projector = JoinSet::new();
        let client = host.join(race, Screen::Wide).await?;
        projector.spawn_local(Seat::new(host.clone(), notes.clone(), client, Part::Watches).play());

        let seats = shared.plan.table_seats;
        let come = async |nth: usize| {
            sleep(shared.plan.ramp.mul_f64(nth as f64 / seats as f64)).await;
            let player = Player::new(shared.clone());
            let client = player.join(race, Screen::Phone).await?;
            let part = if finishes(nth) { Part::FinishesItsOwnWay } else { Part::Wanders };
            Ok::<_, Refusal>(tokio::task::spawn_local(Seat::new(player, notes.clone(), client, part).play()))
        };
        let mut phones = JoinSet::new();
        for playing in try_join_all((0..seats).map(come)).await? {
            phones.spawn_local(async { playing.await.expect("a seat does not panic") });
        }
        Ok(Self { join_ms: shared.now(), shared, host, race, phones, projector })
    }

    async fn act(&self, act: Value) -> Result<Changes, Refusal> {
        self.host.call_with_retries("act_in_race", json!({ "race": self.race, "act": act })).await
    }

    async fn count_finished(&self) -> Result<usize, Refusal> {
        let client = self.host.join(self.race, Screen::Phone).await?;
        Ok(client.scene().map_or(0, |scene| scene.counts.finished))
    }

    /// Starts the race, and ends it once all who are going to finish have.
    pub async fn race(mut self) -> Result<Round, Refusal> {
        while let Err(refusal) = self.act(json!({ "change": "start" })).await {
            if refusal != Refusal::StillDealing {
                return Err(refusal);
            }
            sleep(LOOK_EVERY).await;
        }
        let started_at = self.shared.now();
        let finishers = (0..self.shared.plan.table_seats).filter(|&nth| finishes(nth)).count();
        while self.count_finished().await? < finishers {
            sleep(4 * LOOK_EVERY).await;
        }
        let ended_at = self.shared.now();
        self.act(json!({ "order": "end_now" })).await?;
        let phones = std::mem::take(&mut self.phones).join_all().await;
        let projector = std::mem::take(&mut self.projector).join_all().await;

        let record: Record = self.host.call_with_retries("get_record", json!({ "race": self.race })).await?;
        let whole = check::standings_in(&record);
        let check = |(played, _): &(Played, Heard)| {
            check::seat_in_crowd(played, &whole, record.settings.time_limit_ms).err()
        };
        let placed_at = phones.iter().map(|(_, heard)| heard.placed_at).max().unwrap_or(ended_at);
        let rate = |of: &[(Played, Heard)], stage: usize| {
            let most = of.iter().map(|(_, heard)| heard.bytes[stage]).max().unwrap_or(0);
            most * 1_000 / [started_at, placed_at - started_at][stage].max(1) as usize
        };
        Ok(Round {
            faults: phones.iter().filter_map(check).collect(),
            lobby_rate: rate(&phones, 0),
            phone_rate: rate(&phones, 1),
            projector_rate: rate(&projector, 0).max(rate(&projector, 1)),
            p99_ms: self.shared.tally.borrow().delays.value_at_quantile(0.99),
            places_ms: placed_at - ended_at,
            record,
        })
    }
}
