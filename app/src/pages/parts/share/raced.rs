//! What a player has to tell of a race.

use api::Source;
use leptos::prelude::*;
use puzzle::{Board, Dealt, Distance};
use race::{Figure, Occasion, Results, Solve, Standing};
use routes::Page;

use super::boast::{Boast, Feat, Target};
use crate::play::race::{Session, is_unproven};

impl Boast {
    /// The player's part in a race that has ended, of any kind. A watcher has none. It follows no signal.
    pub fn of_race(session: Session) -> Option<Self> {
        untrack(|| {
            let (view, you) = (session.view.get(), session.you.get());
            let results = view.results()?;
            let own = results.standings.iter().find(|standing| standing.seat == you)?;
            let size = view.settings.size;
            // A challenge leaves out the wait for another's head start, so this does too.
            let time_ms = own.finish.map(|finish| finish.time_ms.saturating_sub(view.starts_ms(you)));
            let boast = match view.occasion {
                Occasion::Daily { day, .. } if results.claim.is_none() => {
                    Self::of_daily(size, day, time_ms, own.moves, 0)
                }
                _ => {
                    let figure =
                        results.claim.as_ref().filter(|_| !is_unproven(session.id)).map(Figure::from);
                    let name_of = |standing: &Standing| session.name_of(standing.seat);
                    let feat = feat_in(results, session.seat_count(), own, &name_of);
                    let target = target_in(session, results.board, time_ms.is_some());
                    Self { figure, feat, ..Self::plain(size, time_ms, own.moves, target) }
                }
            };
            let is_practice = match view.occasion {
                Occasion::Daily { is_first, .. } => !is_first,
                Occasion::Ghost(challenge) => challenge.is_repeat,
                Occasion::Table | Occasion::Quick => false,
            };
            // A local race calls a player with no name "You", which is not for a friend to read.
            let name = if session.is_local { boast.name.clone() } else { Some(session.name_of(you)) };
            Some(Self { name, token: Some(session.token_of(you)), is_practice, ..boast })
        })
    }
}

fn feat_in(results: &Results, players: usize, own: &Standing, name_of: &dyn Fn(&Standing) -> String) -> Feat {
    let Some(finish) = own.finish else {
        return if let Distance::Exactly(moves) = own.distance { Feat::Short(moves) } else { Feat::Nothing };
    };
    let Some(place) = own.place.filter(|_| players > 1) else { return Feat::Nothing };
    let next = results.standings.iter().find(|other| other.seat != own.seat && other.place.is_some());
    if place > 1 || next.is_some_and(|next| next.place == Some(1)) {
        return Feat::Placed { place, players };
    }
    let lead = next.and_then(|next| Some((next.finish?.time_ms - finish.time_ms, name_of(next))));
    Feat::Won { players, lead: lead.filter(|&(ms, _)| ms > 0) }
}

/// A finish is a challenge, and any other solve sends the friend to its board. The server knows nothing of a
/// local race, so it is sent that solve whole.
fn target_in(session: Session, board: Board, is_finished: bool) -> Target {
    if !is_finished {
        return Target::Page(Page::Board(board));
    }
    let Some(ghost) = session.local_ghost() else { return Target::Solve(Source::Race(session.id)) };
    let dealt = ghost.deal.seed.map(|seed| Dealt { seed, size: board.size(), shuffle: ghost.deal.shuffle });
    Target::Solve(Source::Solve(Solve {
        board,
        dealt,
        log: ghost.log,
        from_first_move: false,
        practice: None,
    }))
}

#[cfg(test)]
mod tests {
    use race::{Ending, Finish, MemberId};

    use super::*;

    /// The feat of the first of these, each of which is a place and a time.
    fn feat(lines: &[(Option<usize>, Option<u32>)]) -> Feat {
        let standing = |(seat, &(place, time)): (u32, &(_, Option<u32>))| Standing {
            seat: MemberId(seat),
            place,
            finish: time.map(|time_ms| Finish { time_ms, charged_ms: 0, unrated: place.is_none() }),
            moves: 30,
            distance: Distance::Exactly(if time.is_some() { 0 } else { 18 }),
            route: None,
        };
        let results = Results {
            board: "1 2 3/4 5 6/0 7 8".parse().unwrap(),
            go: 0,
            ending: Ending::TimeLimit,
            standings: (0..).zip(lines).map(standing).collect(),
            seed: None,
            claim: None,
            figure: None,
            rematch: None,
            saved: true,
            ratings: Vec::new(),
        };
        feat_in(&results, lines.len(), &results.standings[0], &|_| "Ben".into())
    }

    #[test]
    fn only_a_finish_that_is_first_alone_is_a_win() {
        let first = (Some(1), Some(9_000));
        let won = |lead| Feat::Won { players: 2, lead };
        assert!(feat(&[first, (Some(2), Some(10_300))]) == won(Some((1_300, "Ben".into()))));
        assert!(feat(&[first, (Some(2), None)]) == won(None));
        assert!(feat(&[first, (None, Some(100))]) == won(None));
        assert!(feat(&[first, first]) == Feat::Placed { place: 1, players: 2 });
        assert!(feat(&[first]) == Feat::Nothing);
        assert!(feat(&[(Some(1), None), (Some(2), None)]) == Feat::Short(18));
        assert!(feat(&[(None, Some(100)), first]) == Feat::Nothing);
    }
}
