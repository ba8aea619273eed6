//! What must be true of every race, held against what the players really did.

use race::{
    MemberId, Millis,
    record::{Record, Seat},
};

use crate::{
    phone::{Phone, without_routes},
    plan::{JITTER_MS, Plan, Player, TABLES},
    world::World,
};

/// How far a calm seat's time may be from its hand's, if its clock was set on few pings.
const CALM_ERROR_MS: Millis = 20;

macro_rules! require {
    ($holds:expr, $($fault:tt)+) => {
        if !$holds {
            return Err(format!($($fault)+));
        }
    };
}

struct Case<'a> {
    nth: usize,
    plan: &'a Plan,
    player: &'a Player,
    phone: &'a Phone,
    seat: &'a Seat,
    /// GO is by the simulation's clock, and the deadline counts from GO.
    go: Millis,
    deadline: Millis,
}

pub fn check(plan: &Plan, world: &World) -> Result<(), String> {
    let stored = world.server.stored.load().into_race();
    let record = stored.record().map_err(|refusal| format!("the result was not stored: {refusal}"))?;
    let proofs = record.check().and_then(|proofs| proofs.iter().try_for_each(|proof| proof.search(&TABLES)));
    proofs.map_err(|fault| format!("the record is false: {fault}"))?;
    let first = record.seats.iter().filter_map(|seat| seat.finish).find(|finish| !finish.unrated);
    let is_on_time = record.wait_began_ms == first.map(|first| first.time_ms);
    require!(is_on_time || !plan.outages.is_empty(), "the wait began late");
    let (view, go, deadline) = (stored.view(), record.go - plan.epoch, deadline(&record));
    for (nth, (player, phone)) in plan.players.iter().zip(&world.phones).enumerate() {
        let seen = phone.first_results.as_ref().map(|results| results.standings.clone());
        let stored = view.results().map(|results| without_routes(results).standings);
        require!(seen == stored, "phone {nth} saw another result");
        // One that was away from the lobby for a minute has watched.
        if let Some(seat) = record.seats.iter().find(|seat| seat.seat == MemberId(nth as u32)) {
            let case = Case { nth, plan, player, phone, seat, go, deadline };
            case.check_moves()?;
            case.check_time()?;
        }
    }
    Ok(())
}

fn deadline(record: &Record) -> Millis {
    let wait_ends = record.wait_began_ms.zip(record.settings.wait_ms).map(|(began, wait)| began + wait);
    wait_ends.unwrap_or(u32::MAX).min(record.settings.time_limit_ms).into()
}

impl Case<'_> {
    /// The most that a clock set by pings over this link can be out.
    fn clock_error(&self) -> Millis {
        self.player.up_ms.max(self.player.down_ms) + 2 * JITTER_MS + CALM_ERROR_MS
    }

    fn check_moves(&self) -> Result<(), String> {
        let Self { nth, player, phone, seat, .. } = self;
        let made = &player.hand[..phone.moved_at.len()];
        let is_as_made =
            seat.moves <= made.len() && seat.route.iter().zip(made).all(|(kept, made)| kept == made.0);
        require!(is_as_made, "seat {nth} has moves that it did not make");

        let in_time =
            phone.moved_at.iter().filter(|&&at| at - self.go <= self.deadline - self.clock_error()).count();
        let finish = phone.acknowledged_finish;
        // Only a wait shorter than the allowance can end before a finish that is already known.
        let may_be_cut =
            self.plan.terms.settings.wait_ms.is_some_and(|wait| wait < self.plan.terms.allowance_ms);
        let finish_stands =
            finish.filter(|finish| !may_be_cut || Millis::from(finish.time_ms) <= self.deadline);
        require!(
            finish_stands.is_none() || finish_stands == seat.finish,
            "seat {nth} lost an acknowledged finish"
        );
        // After a restart, only the phone has the moves since the last save.
        let may_be_unheard = !self.plan.outages.is_empty() && !player.is_calm();
        let owed = if player.is_calm() {
            in_time
        } else {
            in_time.min(phone.acknowledged_moves - usize::from(finish.is_some()))
        };
        let is_missed = |away: &std::ops::Range<Millis>| away.end + 3_000 > self.go + self.deadline;
        let reloads = player.reloads.iter().map(|&at| at..at);
        let was_away = player.loss > 0.0
            || player
                .tunnel
                .iter()
                .chain(&player.locked)
                .cloned()
                .chain(reloads)
                .any(|away| is_missed(&away));
        require!(
            seat.moves >= owed || may_be_unheard && was_away,
            "seat {nth} lost moves: {} of {owed} count",
            seat.moves
        );
        Ok(())
    }

    fn check_time(&self) -> Result<(), String> {
        let Self { nth, player, phone, .. } = self;
        let (Some(finish), Some(&ended_at), Some(turned_at)) =
            (self.seat.finish, phone.moved_at.last(), phone.turned_at)
        else {
            return Ok(());
        };
        let (time, from_go) = (Millis::from(finish.time_ms), ended_at - self.go);
        let gain = from_go - time;
        if player.lie_ms > 0 {
            let allowance = Millis::from(self.plan.terms.allowance_ms);
            // Only a finish made after the last pulse before an outage is taken on trust.
            let trusted_from =
                self.plan.outages.first().map_or(ended_at, |first| ended_at.min(first.during.start - 1_000));
            require!(self.go + time >= trusted_from - allowance, "seat {nth} gained {gain} ms by lying");
        } else if player.locked.is_none() || player.reloads.is_empty() {
            // A page that is reloaded before it has set its clock again keeps the times that it had.
            let first_join = if player.reloads.is_empty() { 0 } else { self.clock_error() };
            require!(gain <= self.clock_error() + first_join, "honest seat {nth} gained {gain} ms");
        }
        // Exact times, with the places checked in the record, are what lets the faster hand win.
        let saw_go = (turned_at - self.go).abs() <= self.clock_error() && !self.was_down_in_countdown();
        let error = time - (ended_at - turned_at);
        require!(
            !player.is_calm() || !saw_go || error.abs() <= CALM_ERROR_MS,
            "calm seat {nth} is timed {error} ms from its hand"
        );
        require!(
            !player.is_calm() || finish.charged_ms == 0,
            "calm seat {nth} was charged {} ms",
            finish.charged_ms
        );
        Ok(())
    }

    fn was_down_in_countdown(&self) -> bool {
        let countdown = self.go - race::COUNTDOWN_MS..self.go;
        self.plan.outages.iter().any(|outage| countdown.contains(&outage.during.start))
    }
}
