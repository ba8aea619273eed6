//! Plain moves, which are nearly all that a race hears. [`Race::apply`](crate::Race::apply) looks at every seat for
//! each event, so in a crowd they take a shorter way that looks at one.

use super::Sitting;
use crate::{Millis, Phase, PlayerId, Report, member::Role, play::ReportContext};

/// A stretch of a live race in which nothing happens unless a seat stops playing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Calm {
    until: Millis,
    /// The time from GO after which no move counts.
    deadline: u32,
    /// The race's revision when the stretch began.
    since: u64,
    /// Each report that it has taken is one revision more.
    reports: u64,
}

impl Sitting {
    fn find_calm(&self) -> Option<Calm> {
        let race = &self.race;
        // Where the clocks wait for a first move, that move changes the deadline.
        let is_steady = !race.terms.occasion.is_from_first_move() && !race.is_reading_backlog();
        if !is_steady || race.phase() != Phase::Live {
            return None;
        }
        Some(Calm {
            until: race.next_deadline()?,
            deadline: race.deadline(),
            since: race.revision,
            reports: 0,
        })
    }

    /// Whether nothing but plain moves has come since the race was at this revision.
    pub(super) fn has_only_moved_since(&self, revision: u64) -> bool {
        self.calm.is_some_and(|calm| calm.since < revision && calm.since + calm.reports == self.race.revision)
    }

    /// Takes a report that only adds moves to a seat that plays on, and says whether this was one.
    pub(super) fn take_plain_moves(&mut self, player: PlayerId, report: &Report, now: Millis) -> bool {
        self.calm = self.calm.or_else(|| self.find_calm());
        let Some(calm) = self.calm.filter(|calm| now < calm.until) else { return false };
        let race = &mut self.race;
        let (Ok(index), Some(deal), Some(go)) = (race.position_of(report.seat), &race.deal, race.go) else {
            return false;
        };
        let member = &mut race.members[index];
        let is_own = member.player() == Some(player);
        let Role::Playing(play) = &mut member.role else { return false };
        let only_adds =
            report.declares.is_none() && report.from == play.log.len() && !report.moves.is_empty();
        let plays_on = play.position.after(report.moves.route()).is_ok_and(|position| !position.is_done());
        if !is_own || !only_adds || !plays_on {
            return false;
        }
        let now = now.max(race.now);
        let arrival = (now - go) as u32;
        let context = ReportContext { terms: &race.terms, deal, arrival, deadline: Some(calm.deadline) };
        if play.take_report(report, &context).is_err() {
            return false;
        }
        play.come_back(arrival);
        race.now = now;
        race.revision += 1;
        self.calm = Some(Calm { reports: calm.reports + 1, ..calm });
        true
    }
}
