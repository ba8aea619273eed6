//! From GO to fixed places.

use puzzle::{Board, Distance};

use super::{Phase, Race};
use crate::{
    Effect, Ending, Millis, Refusal, Report, Standing,
    member::{Member, Occupant, Role},
    places,
    play::{Play, ReportContext},
};

impl Race {
    /// The time since GO.
    pub(super) fn elapsed(&self) -> u32 {
        self.go.map_or(0, |go| (self.now - go).clamp(0, u32::MAX.into()) as u32)
    }

    fn people_playing(&self) -> impl Iterator<Item = &Play> {
        self.members.iter().filter(|member| member.is_person()).filter_map(Member::play)
    }

    pub(super) fn wait_began(&self) -> Option<u32> {
        let finishers =
            self.people_playing().filter(|play| play.finish().is_some_and(|finish| !finish.unrated));
        let first_finish = finishers.map(|play| play.wait_from).min()?;
        // A head start must not use up the wait of the seat that gave it.
        let last_start = self.people_playing().map(|play| play.starts_ms).max()?;
        Some(first_finish.max(last_start))
    }

    /// The time from GO at which the clocks start, once that is known.
    fn clock_origin(&self) -> Option<u32> {
        if !self.terms.occasion.is_from_first_move() {
            return Some(0);
        }
        self.people_playing().filter_map(|play| play.log.times().first().copied()).min()
    }

    /// The time from GO after which no move counts.
    pub(super) fn deadline(&self) -> u32 {
        let settings = self.terms.settings;
        let limit = settings.time_limit_ms + self.clock_origin().unwrap_or(0);
        let wait_ends = self.wait_began().zip(settings.wait_ms);
        wait_ends.map_or(limit, |(first, wait)| limit.min(first.saturating_add(wait)))
    }

    /// When to stop waiting for moves that are on their way, or that an outage has held up.
    fn settled_by(&self) -> u32 {
        let allowance = self.terms.allowance_ms;
        let deadline = self.deadline();
        let awaited_until = |member: &Member| {
            let play = member.play().filter(|play| member.is_person() && play.outcome.is_none())?;
            let outage = play.outage?;
            let Some(back) = outage.back else { return Some(outage.until) };
            // A socket sends lost moves again at once. A seat without one may take several polls to get them here.
            let has_caught_up = member.has_socket() || play.complete_to >= deadline;
            let caught_up_by = back.saturating_add(allowance);
            Some(if has_caught_up { caught_up_by } else { caught_up_by.max(outage.until) })
        };
        self.members.iter().filter_map(awaited_until).fold(deadline + allowance, u32::max)
    }

    pub(super) fn running_deadlines(&self) -> impl Iterator<Item = Millis> {
        let origin = self.clock_origin();
        let scripted =
            self.members.iter().filter_map(move |member| match (&member.occupant, member.play()) {
                (Occupant::Playback(script), Some(play)) => {
                    Some(script.times().get(play.log.len())? + origin?)
                }
                _ => None,
            });
        let deadline = self.deadline();
        let times = scripted.chain([0, deadline, self.settled_by()]);
        times.filter_map(|time| self.go.map(|go| go + Millis::from(time)))
    }

    pub(super) fn report(
        &mut self,
        sender: usize,
        report: &Report,
        effects: &mut Vec<Effect>,
    ) -> Result<(), Refusal> {
        let phase = self.phase();
        let arrival = self.elapsed();
        let deadline = self.ending.is_none().then(|| self.deadline());
        let is_backlog = self.is_reading_backlog();
        let member = &mut self.members[sender];
        if member.id != report.seat {
            return Err(Refusal::NotYourSeat);
        }
        let (play, deal) = match (&mut member.role, &self.deal) {
            (Role::Watcher(_), _) => return Err(Refusal::NoSeat),
            (Role::Playing(play), Some(deal)) if phase != Phase::Countdown => (play, deal),
            _ => return Err(Refusal::BeforeGo),
        };
        if !is_backlog {
            play.come_back(arrival);
        }
        let answer = play.take_report(report, &ReportContext { terms: &self.terms, deal, arrival, deadline });
        if answer == Err(Refusal::ImpossibleFinish) {
            effects.push(Effect::FewestBeaten(deal.board, play.route_with(report)));
        }
        answer
    }

    pub(super) fn advance_running(&mut self) {
        let elapsed = self.elapsed();
        let deadline = self.deadline();
        let everyone_done = self.people_playing().all(|play| play.outcome.is_some());
        let all_reported =
            self.people_playing().all(|play| play.outcome.is_some() || play.complete_to >= deadline);
        let ends_at = if all_reported { deadline } else { self.settled_by() };
        if everyone_done || elapsed >= ends_at {
            self.end(deadline);
            return;
        }
        if let Some(origin) = self.clock_origin() {
            self.follow_scripts(elapsed.min(deadline).saturating_sub(origin));
        }
    }

    fn follow_scripts(&mut self, time: u32) {
        for member in &mut self.members {
            if let (Occupant::Playback(script), Role::Playing(play)) = (&member.occupant, &mut member.role) {
                play.follow_script(script, time, &self.terms);
            }
        }
    }

    fn end(&mut self, deadline: u32) {
        let Some(board) = self.deal.as_ref().map(|deal| deal.board) else { return };
        let origin = self.clock_origin().unwrap_or(0);
        let limit = self.terms.settings.time_limit_ms;
        for member in self.members.iter_mut().filter(|member| member.is_person()) {
            if let Role::Playing(play) = &mut member.role {
                play.cut(board, deadline);
                play.restart_clock(origin, &self.terms);
            }
        }
        self.go = self.go.map(|go| go + Millis::from(origin));
        let (ending, until) = if self.people_playing().all(|play| play.outcome.is_some()) {
            // Nobody waits for a script: the rest of it is known.
            (Ending::EveryoneDone, limit)
        } else if deadline - origin < limit {
            (Ending::WaitRanOut, deadline - origin)
        } else {
            (Ending::TimeLimit, limit)
        };
        self.follow_scripts(until);
        for member in self.members.iter_mut().filter(|member| !member.is_person()) {
            if let Role::Playing(play) = &mut member.role {
                play.cut(board, until);
            }
        }
        self.ending = Some(ending);
        // Where every seat finished there is nothing to search, and this fixes the places.
        self.fix_places(&[]);
    }

    pub(super) fn unfinished_positions(&self) -> impl Iterator<Item = Board> {
        self.members
            .iter()
            .filter_map(Member::play)
            .filter(|play| play.finish().is_none())
            .map(|play| play.position)
    }

    /// Takes a distance for each unfinished seat. Any other answer is not to our question.
    pub(super) fn fix_places(&mut self, distances: &[Distance]) {
        if self.ending.is_none()
            || self.standings.is_some()
            || distances.len() != self.unfinished_positions().count()
        {
            return;
        }
        let mut distances = distances.iter().copied();
        let standing = |member: &Member| {
            let play = member.play()?;
            let distance = if play.finish().is_some() { Distance::Exactly(0) } else { distances.next()? };
            Some(Standing {
                seat: member.id,
                place: None,
                finish: play.finish(),
                moves: play.log.len(),
                distance,
                route: None,
            })
        };
        let mut standings: Vec<Standing> = self.members.iter().filter_map(standing).collect();
        // At the larger sizes every seat has the same kind of bound, and none is levelled.
        if self.terms.settings.size.has_fewest() {
            places::level_with_lowest_bound(&mut standings);
        }
        places::place(&mut standings);
        self.standings = Some(standings);
    }
}
