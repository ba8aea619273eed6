//! What the finish of a game alone says.

use journal::Line;
use leptos::prelude::*;
use race::{
    Figure,
    record::Kind,
    solo::{Game, Practice},
};

use super::Solo;
use crate::text::{self, t};

/// Another tab or device may have added so many attempts since this one.
const RECENT: usize = 20;
/// A solve that is this near to Fewest or Par is told so. To any other, that would only be a scolding.
const NEAR_MOVES: usize = 10;

#[derive(Clone, PartialEq)]
pub struct Verdict {
    /// How the moves compare with Fewest or Par.
    pub headline: String,
    /// The pace, and how the game counts.
    pub detail: String,
    /// Whether the route calls for a celebration.
    pub is_feat: bool,
    /// That the time is a new best, if it is.
    pub best: Option<String>,
}

/// Why a game does not count.
pub fn why_practice(practice: Practice) -> String {
    match practice {
        Practice::Known => t!(practice_known),
        Practice::Repeated => t!(practice_repeated),
        Practice::Aided => t!(practice_aided),
        Practice::Paused => t!(practice_paused),
    }
}

/// The headline for a finish in so many moves, and whether that is a feat.
fn compare(moves: usize, figure: Option<Figure>) -> (String, bool) {
    if moves == 0 {
        return (t!(board_in_order), false);
    }
    let Some(figure) = figure else { return (t!(headline_done), false) };
    match (figure.kind, moves.checked_sub(figure.moves)) {
        (_, Some(over)) if over > NEAR_MOVES => (t!(headline_done), false),
        (Kind::Fewest, None | Some(0)) => (t!(verdict_perfect), true),
        (Kind::Fewest, Some(over)) => (t!(verdict_over_fewest, moves = over), false),
        (Kind::Par, None) => (t!(verdict_beat_par, moves = figure.moves - moves), true),
        (Kind::Par, Some(0)) => (t!(verdict_matched_par), false),
        (Kind::Par, Some(over)) => (t!(verdict_over_par, moves = over), false),
    }
}

impl Solo {
    /// Follows the verdict on the game, once it is finished.
    pub fn verdict(self) -> Option<Verdict> {
        let game = self.game.read();
        if !game.is_finished() {
            return None;
        }
        let line = self.sessions.and_then(|sessions| {
            sessions
                .ledger
                .read()
                .lines()
                .iter()
                .rev()
                .take(RECENT)
                .find(|line| line.summary.id == game.id)
                .copied()
        });
        Some(Verdict::of(&game, line))
    }
}

impl Verdict {
    fn of(game: &Game, line: Option<Line>) -> Self {
        let (headline, is_feat) = compare(game.moves(), game.claim().map(Figure::from));
        let time_ms = game.time(0);
        let pace = (game.moves() as i64 * 100_000).checked_div(time_ms.into());
        let best = line
            .and_then(|line| line.record_by_ms)
            .map(|by_ms| t!(verdict_best, margin = text::margin(by_ms)));
        let average = line.and_then(|line| line.figures[1]).filter(|_| best.is_none());
        let average = average.map(|average| t!(verdict_average, average = text::average(average)));
        let standing = game.practice().map(why_practice).or(average);
        let pace = pace.map(|pace| t!(verdict_pace, pace = text::hundredths(pace)));
        Self { headline, detail: text::sentences(&[pace, standing]), is_feat, best }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_fewest_itself_or_a_beaten_par_is_a_feat() {
        let against = |kind, moves| compare(moves, Some(Figure { kind, moves: 20 }));
        assert_eq!(against(Kind::Fewest, 20), ("Perfect! No route is shorter.".into(), true));
        assert_eq!(against(Kind::Fewest, 22), ("2 moves over Fewest".into(), false));
        assert_eq!(against(Kind::Fewest, 58), ("Done!".into(), false));
        assert_eq!(against(Kind::Par, 20), ("You matched Par!".into(), false));
        assert_eq!(against(Kind::Par, 18), ("You beat Par by 2!".into(), true));
    }
}
