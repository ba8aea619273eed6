//! What a player has to tell of one solve, and the words for it.

use api::{GhostPage, Source};
use leptos::prelude::*;
use puzzle::{Board, Dealt, Distance, Size};
use race::{DAY_MS, Day, Figure, GhostId, Occasion, Results, Solve, Standing, Token};
use routes::Page;

use crate::{
    platform::date,
    play::race::{Session, is_unproven},
    services::player,
    text::{self, t},
};

/// One solve, as its player would tell a friend of it. It holds no position that a picture could give away.
#[derive(Clone, PartialEq)]
pub struct Boast {
    pub(super) size: Size,
    /// A player who has typed none has no name until the server gives the challenge one.
    pub(super) name: Option<String>,
    pub(super) token: Option<Token>,
    /// It is `None` if they did not finish.
    pub(super) time_ms: Option<u32>,
    pub(super) moves: usize,
    pub(super) figure: Option<Figure>,
    pub(super) is_practice: bool,
    pub(super) feat: Feat,
    pub(super) target: Target,
}

/// What there is to say beside the time.
#[derive(Clone, PartialEq)]
pub(super) enum Feat {
    Nothing,
    /// They finished first, alone, and this far ahead of the next to finish.
    Won {
        players: usize,
        lead: Option<(u32, String)>,
    },
    Placed {
        place: usize,
        players: usize,
    },
    /// They stopped exactly this many moves from done.
    Short(u32),
    Daily {
        day: Day,
        streak: u32,
    },
}

/// Where the friend is sent.
#[derive(Clone, PartialEq)]
pub(super) enum Target {
    /// To a challenge that the server has yet to make of this solve.
    Solve(Source),
    Challenge(GhostId),
    Page(Page),
}

impl Boast {
    fn plain(size: Size, time_ms: Option<u32>, moves: usize, target: Target) -> Self {
        Self {
            size,
            name: player::NAME.load().map(String::from),
            token: player::TOKEN.load(),
            time_ms,
            moves,
            figure: None,
            is_practice: false,
            feat: Feat::Nothing,
            target,
        }
    }

    /// A finished game alone. `figure` is the board's Fewest or Par, if that is known yet.
    pub fn of_solve(solve: Solve, figure: Option<Figure>) -> Self {
        let (size, time_ms, moves) = (solve.board.size(), solve.log.last_time(), solve.log.len());
        let is_practice = solve.practice.is_some();
        Self {
            figure,
            is_practice,
            ..Self::plain(size, Some(time_ms), moves, Target::Solve(Source::Solve(solve)))
        }
    }

    /// A first attempt at a daily board. It names no Fewest or Par, which others have yet to see.
    pub fn of_daily(size: Size, day: Day, time_ms: Option<u32>, moves: usize, streak: u32) -> Self {
        let target = Target::Page(Page::Daily(size));
        Self { feat: Feat::Daily { day, streak }, ..Self::plain(size, time_ms, moves, target) }
    }

    /// A challenge that has been made already.
    pub fn of_challenge(page: &GhostPage) -> Self {
        let ghost = page.ghost;
        let plain = Self::plain(ghost.size, Some(ghost.time_ms), page.moves, Target::Challenge(ghost.id));
        Self { is_practice: page.practice.is_some(), ..plain }
    }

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
                _ => Self {
                    figure: results.claim.as_ref().filter(|_| !is_unproven(session.id)).map(Figure::from),
                    feat: feat_in(results, session.seat_count(), own, &|standing| {
                        session.name_of(standing.seat)
                    }),
                    ..Self::plain(
                        size,
                        time_ms,
                        own.moves,
                        target_in(session, results.board, time_ms.is_some()),
                    )
                },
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

    /// The text that goes with the link.
    pub(super) fn message(&self) -> String {
        let (size, moves) = (self.size, self.moves);
        let time = self.time_ms.map(text::seconds);
        let practice = self.is_practice.then(|| t!(share_was_practice));
        let told = match (&self.feat, time) {
            (&Feat::Daily { day, streak }, time) => {
                let result =
                    time.map_or_else(|| t!(share_daily_unfinished), |time| t!(share_daily_time, time, moves));
                let streak = (streak > 1).then(|| t!(share_streak, days = streak));
                let lines = [Some(daily_title(size, day)), Some(result), practice, streak];
                return lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
            }
            (_, None) => return t!(share_unfinished, size),
            (Feat::Won { .. }, Some(time)) => t!(share_won, size, time),
            (_, Some(time)) => t!(share_solved, size, time),
        };
        text::sentences(&[Some(told), practice, Some(t!(share_dare))])
    }

    /// The words of the picture.
    pub(super) fn words(&self) -> Words {
        let name = self.name.as_deref().map(text::isolated);
        let headline = match (name, &self.feat) {
            (Some(name), _) if self.time_ms.is_none() => t!(card_tried, name),
            (Some(name), Feat::Won { .. }) => t!(card_won, name),
            (Some(name), &Feat::Placed { place, .. }) => t!(card_placed, name, place = text::place(place)),
            (Some(name), _) => t!(card_solved, name),
            (None, _) if self.time_ms.is_none() => t!(card_i_tried),
            (None, _) => t!(card_i_solved),
        };
        let big = match (self.time_ms, &self.feat) {
            (Some(time_ms), _) => text::seconds(time_ms),
            (None, &Feat::Short(moves)) => t!(card_short, moves),
            (None, _) => t!(profile_unfinished),
        };
        let story = match self.feat {
            _ if self.is_practice => Some(t!(card_practice)),
            Feat::Won { players, lead: Some((ms, ref name)) } => {
                Some(t!(card_lead, margin = text::margin(ms), name = text::isolated(name), players))
            }
            Feat::Won { players, .. } | Feat::Placed { players, .. } => Some(t!(card_players, players)),
            Feat::Daily { streak: days @ 2.., .. } => Some(t!(share_streak, days)),
            Feat::Daily { .. } | Feat::Short(_) | Feat::Nothing => None,
        };
        let (brand, call) = match (&self.feat, &self.target) {
            (&Feat::Daily { day, .. }, _) => (daily_title(self.size, day), t!(card_play_daily)),
            (_, Target::Page(_)) => (t!(app_name), t!(card_try)),
            _ => (t!(app_name), t!(ghost_race)),
        };
        Words { brand, headline, big, story, call }
    }
}

/// The lines of the picture, from the top.
pub(super) struct Words {
    pub brand: String,
    pub headline: String,
    pub big: String,
    pub story: Option<String>,
    pub call: String,
}

fn daily_title(size: Size, day: Day) -> String {
    t!(share_daily, size, date = date::iso_day(day.0 * DAY_MS))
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
