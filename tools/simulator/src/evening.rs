//! A whole series at one table, each race with its own troubles and its own people.

use std::collections::BTreeMap;

use fastrand::Rng;
use race::{
    Event, MemberId, Millis, RaceId, Refusal,
    record::Record,
    table::{Order, SERIES_LENGTHS},
};

use crate::{
    checks,
    plan::Plan,
    stored::{Stored, player},
    world::World,
};

/// The next race is asked for at once, after a chat, or next week. Each is longer than any race here.
const PAUSES_MS: [Millis; 3] = [400_000, 3_600_000, 7 * race::DAY_MS];

/// Each person's points.
type Points = BTreeMap<MemberId, u32>;

pub fn play(seed: u64) -> Result<(), String> {
    let rng = &mut Rng::with_seed(!seed);
    let plan_of = if rng.u8(..4) == 0 { Plan::troubled } else { Plan::led };
    let rounds = SERIES_LENGTHS[rng.usize(..2)];
    let mut plan = plan_of(rng.u64(..));
    let mut sitting = Stored::first_lobby(&plan).load();
    sitting
        .order(player(0), Order::Series(Some(rounds)), plan.epoch)
        .answer
        .map_err(|refusal| refusal.to_string())?;
    let mut lobby = Stored::of(&sitting);
    let mut points = Points::new();
    for round in 1..=rounds {
        let ended =
            play_round(&plan, lobby, &mut points).map_err(|fault| format!("round {round}: {fault}"))?;
        let epoch = plan.epoch + PAUSES_MS[rng.usize(..PAUSES_MS.len())];
        plan = Plan { epoch, ..plan_of(rng.u64(..)) };
        lobby = open_next(&ended, &plan, rng).map_err(|fault| format!("after round {round}: {fault}"))?;
    }
    Ok(())
}

fn play_round(plan: &Plan, lobby: Stored, points: &mut Points) -> Result<Stored, String> {
    let world = World::play(plan, lobby)?;
    checks::check(plan, &world)?;
    let sitting = world.server.stored.load();
    count(&sitting.race().record().map_err(|refusal| refusal.to_string())?, points);

    let stored = sitting.scene();
    let phones = world.phones.iter().filter_map(|phone| phone.scene());
    for scene in phones.chain([&stored]) {
        let scores = scene.rows.iter().filter_map(|row| Some((row.id, row.score.as_ref()?.points)));
        let shown: Points = scores.filter(|&(_, points)| points > 0).collect();
        if shown != *points {
            return Err(format!("the points are {shown:?}, and should be {points:?}"));
        }
    }
    Ok(world.server.stored)
}

/// Adds a race's points, straight from the rules.
fn count(record: &Record, points: &mut Points) {
    for seat in record.seats.iter().filter(|seat| seat.place.is_some() && seat.moves > 0) {
        let below = record.seats.iter().filter(|other| other.place > seat.place).count();
        *points.entry(seat.seat).or_default() += 1 + below as u32;
    }
}

/// Opens the next race on a server that has restarted. It may die again before that race is stored.
fn open_next(ended: &Stored, plan: &Plan, rng: &mut Rng) -> Result<Stored, String> {
    loop {
        let mut sitting = ended.load();
        sitting.apply(Event::Resumed(0), plan.epoch).answer.map_err(|refusal| refusal.to_string())?;
        let id = RaceId::from_random(rng.u128(..));
        if plan.leading.is_some()
            && sitting.open_next(player(1), id, plan.epoch).err() != Some(Refusal::NotHost)
        {
            return Err("somebody who does not lead could open the next race".into());
        }
        let next = sitting.open_next(player(0), id, plan.epoch).map_err(|refusal| refusal.to_string())?;
        if rng.u8(..4) > 0 {
            return Ok(Stored::lobby(next.ok_or("the table had gone on")?, plan));
        }
    }
}
