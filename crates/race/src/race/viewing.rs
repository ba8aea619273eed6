//! The one outlet: what the terms let anybody see.

use std::collections::BTreeMap;

use super::Race;
use crate::{
    Ghost, MemberId, Millis, Name, Opens, Outcome, PlayerId, Progress, Refusal, Results, SeatView, Solve,
    Stage, Standing, View, WatcherView,
    member::{Member, Occupant, Role},
    practice::Practice,
    protocol::ServerMessage,
    record::{Record, Seat},
};

impl Member {
    pub(super) fn progress(&self) -> Option<Progress> {
        self.play().map(|play| Progress {
            position: play.position,
            moves: play.log.len(),
            outcome: play.outcome,
        })
    }
}

impl Race {
    /// All that anybody at the table may see now. It is the same for everybody and is built anew on each
    /// call, so make one and share it.
    pub fn view(&self) -> View {
        let mut seats = Vec::with_capacity(self.members.len());
        let mut watchers = Vec::new();
        let mut taken = BTreeMap::new();
        let host = self.host();
        for member in &self.members {
            let id = member.id;
            match member.role {
                Role::Watcher(_)
                    if member.is_gone(self.now) && (self.at_table.is_none() || host != Some(id)) => {}
                Role::Watcher(why) => {
                    watchers.push(WatcherView { id, name: self.distinct_name(member, &mut taken), why })
                }
                Role::Seated { .. } | Role::Playing(_) => seats.push(SeatView {
                    id,
                    name: self.distinct_name(member, &mut taken),
                    person: member.is_person(),
                    present: member.absent_since.is_none(),
                    ready: member.is_ready(),
                    pacer: member.pacer,
                    head_start_ms: member.head_start_ms,
                    wins: self.wins(member),
                    progress: member.progress(),
                }),
            }
        }
        View {
            id: self.id,
            revision: self.revision,
            code: self.code,
            settings: self.terms.settings,
            least_seats: self.terms.least_seats,
            most_seats: self.terms.most_seats,
            most_name_chars: self.terms.most_name_chars,
            speed_limit: self.terms.speed_limit,
            friendly: self.is_friendly(),
            occasion: self.terms.occasion,
            locked: self.terms.locked,
            generated_names: self.terms.generated_names,
            commitment: self.deal.as_ref().and_then(|deal| deal.commitment()),
            host,
            seats,
            watchers,
            stage: self.stage(),
        }
    }

    fn stage(&self) -> Stage {
        let (Some(deal), Some(go)) = (&self.deal, self.go) else { return Stage::Lobby };
        let (Some(ending), Some(standings)) = (self.ending, &self.standings) else {
            return Stage::Racing { board: deal.board, go, deadline_ms: self.deadline() };
        };
        let is_open = |opens: Opens| opens.instant().is_none_or(|instant| instant <= self.now);
        let with_route = |standing: &Standing| {
            let play = self.member(standing.seat).and_then(Member::play);
            let route = play.filter(|_| is_open(self.terms.routes_open)).map(|play| play.log.route().clone());
            Standing { route, ..standing.clone() }
        };
        let is_known = |seat| self.member(seat).and_then(Member::player).is_some();
        let shows_figure =
            self.terms.occasion.rules().sealed_on.is_some() && !is_open(self.terms.claim_opens);
        Stage::Ended(Results {
            board: deal.board,
            go,
            ending,
            standings: standings.iter().map(with_route).collect(),
            seed: deal.seed.filter(|_| is_open(self.terms.seed_opens)),
            claim: is_open(self.terms.claim_opens).then(|| deal.claim.clone()),
            figure: shows_figure.then(|| (&deal.claim).into()),
            rematch: self.rematch.map(|asked| asked.rematch),
            saved: self.is_saved(),
            ratings: self.ratings().iter().filter(|change| is_known(change.seat)).copied().collect(),
        })
    }

    /// The welcome that opens a connection.
    pub fn welcome(&self, player: PlayerId) -> Result<ServerMessage, Refusal> {
        let you = self.member_id(player).ok_or(Refusal::NotJoined)?;
        Ok(ServerMessage::Welcome { you, log: self.log_of(player).cloned().unwrap_or_default() })
    }

    /// What a [`Poll`](crate::protocol::Poll) is answered with, once its events have been applied. `reported`
    /// is what came of its report, if it held one.
    pub fn poll_answer(
        &self,
        player: PlayerId,
        ping: Millis,
        reported: Option<Result<(), Refusal>>,
        now: Millis,
    ) -> Result<Vec<ServerMessage>, Refusal> {
        let mut messages = self.poll_messages(player, ping, reported, now)?;
        messages.insert(1, ServerMessage::Snapshot(Box::new(self.view())));
        Ok(messages)
    }

    /// The same without the view, for a [`Polled`](crate::scene::Polled).
    pub fn poll_messages(
        &self,
        player: PlayerId,
        ping: Millis,
        reported: Option<Result<(), Refusal>>,
        now: Millis,
    ) -> Result<Vec<ServerMessage>, Refusal> {
        let last = match reported {
            Some(answer) => answer.err().map(ServerMessage::Refused),
            None => Some(self.welcome(player)?),
        };
        Ok([ServerMessage::Pong { ping, now }].into_iter().chain(last).collect())
    }

    /// The whole race, once its terms have opened all that is in it.
    pub fn record(&self) -> Result<Record, Refusal> {
        let view = self.view();
        let results = view.results().ok_or(Refusal::NotEnded)?;
        let deal =
            self.deal.as_ref().filter(|deal| deal.seed == results.seed).ok_or(Refusal::RecordClosed)?;
        let seat = |standing: &Standing| {
            let seat = view.seat(standing.seat)?;
            let route = standing.route.clone()?;
            let play = self.member(seat.id)?.play()?;
            Some(Seat {
                seat: seat.id,
                name: seat.name.clone(),
                person: seat.person,
                starts_ms: play.starts_ms,
                place: standing.place,
                finish: standing.finish,
                gave_up: play.outcome == Some(Outcome::GaveUp),
                moves: standing.moves,
                distance: standing.distance,
                position: play.position,
                route,
                times: play.log.times().to_vec(),
            })
        };
        Ok(Record {
            version: Record::VERSION,
            race: self.id,
            go: results.go,
            dealer: puzzle::DEALER_VERSION,
            seed: deal.seed,
            commitment: deal.commitment(),
            settings: self.terms.settings,
            speed_limit: self.terms.speed_limit,
            allowance_ms: self.terms.allowance_ms,
            board: deal.board,
            claim: results.claim.as_ref().ok_or(Refusal::RecordClosed)?.into(),
            wait_began_ms: self.wait_began(),
            ending: results.ending,
            seats: results.standings.iter().map(seat).collect::<Option<_>>().ok_or(Refusal::RecordClosed)?,
        })
    }

    /// A seat's finished solve as a ghost, which opens when the record does.
    pub fn ghost_of(&self, seat: MemberId) -> Result<Ghost, Refusal> {
        let record = self.record()?;
        let own = record.seats.into_iter().find(|own| own.seat == seat).ok_or(Refusal::NoSeat)?;
        let finish = own.finish.ok_or(Refusal::NotFinished)?;
        if own.moves > Solve::MOST_MOVES {
            return Err(Refusal::RunTooLong);
        }
        // It finishes at the time that placed it, and waits for nobody's head start.
        let times = own.times[..own.moves - 1].iter().chain([&finish.time_ms]).map(|at| at - own.starts_ms);
        let member = self.member(seat);
        Ok(Ghost {
            name: self.shown_name(member.ok_or(Refusal::NoSeat)?),
            deal: self.deal.clone().ok_or(Refusal::NotEnded)?,
            log: own.route.iter().zip(times).collect(),
            from_first_move: self.terms.occasion.is_from_first_move(),
            practice: self.terms.occasion.rules().is_repeat.then_some(Practice::Repeated),
        })
    }

    pub(super) fn shown_name(&self, member: &Member) -> Name {
        member
            .player()
            .filter(|_| self.terms.generated_names)
            .map_or_else(|| member.name.clone(), Name::friendly)
    }

    /// The number goes first, so that it is not what a narrow screen cuts off. `taken` holds each name so far, with
    /// the last number that was tried for it.
    fn distinct_name(&self, member: &Member, taken: &mut BTreeMap<String, usize>) -> String {
        let shown = String::from(self.shown_name(member))
            + if member.is_ghost() { crate::ghost::NAME_SUFFIX } else { "" };
        if member.occupant == Occupant::Former {
            return shown;
        }
        let mut name = shown.clone();
        while taken.contains_key(&name.to_lowercase()) {
            let nth = taken.entry(shown.to_lowercase()).or_default();
            *nth += 1;
            name = format!("({nth}) {shown}");
        }
        taken.insert(name.to_lowercase(), 1);
        name
    }
}
