//! The one outlet: what the terms let anybody see.

use std::collections::HashSet;

use super::Race;
use crate::{
    Opens, Progress, Results, SeatView, Stage, Standing, View, WatcherView,
    member::{Member, Role},
};

impl Race {
    pub fn view(&self) -> View {
        let (mut seats, mut watchers, mut taken) = (Vec::new(), Vec::new(), HashSet::new());
        for member in &self.members {
            let (id, present) = (member.id, member.absent_since.is_none());
            match member.role {
                Role::Watcher(_) if member.is_gone(self.now) => {}
                Role::Watcher(why) => {
                    watchers.push(WatcherView { id, name: distinct_name(member, &mut taken), why })
                }
                _ => seats.push(SeatView {
                    id,
                    name: distinct_name(member, &mut taken),
                    person: member.is_person(),
                    present,
                    ready: member.is_ready(),
                    progress: (member.play()).map(|play| Progress {
                        position: play.position,
                        moves: play.log.len(),
                        outcome: play.outcome,
                    }),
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
            speed_limit: self.terms.speed_limit,
            friendly: self.terms.friendly,
            commitment: self.deal.as_ref().and_then(|deal| deal.commitment()),
            host: self.host(),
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
            let play = self.members.iter().find(|member| member.id == standing.seat).and_then(Member::play);
            let route = play.filter(|_| is_open(self.terms.routes_open)).map(|play| play.log.route().clone());
            Standing { route, ..standing.clone() }
        };
        Stage::Ended(Results {
            board: deal.board,
            go,
            ending,
            standings: standings.iter().map(with_route).collect(),
            seed: deal.seed.filter(|_| is_open(self.terms.seed_opens)),
            claim: is_open(self.terms.claim_opens).then(|| deal.claim.clone()),
            rematch: self.rematch,
        })
    }
}

/// The number goes first, so that it is not what a narrow screen cuts off.
fn distinct_name(member: &Member, taken: &mut HashSet<String>) -> String {
    let (mut name, mut nth) = (member.name.to_string(), 1);
    while !taken.insert(name.to_lowercase()) {
        nth += 1;
        name = format!("({nth}) {}", member.name);
    }
    name
}
