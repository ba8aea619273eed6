//! What the finish of a game alone says.

use race::{
    Figure,
    record::Kind,
    solo::{Attempt, Game, Practice, Statistics},
};

use crate::{
    services::journal::attempts,
    text::{self, t},
};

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
    let Some(figure) = figure else { return (t!(verdict_done), false) };
    match (figure.kind, moves.checked_sub(figure.moves)) {
        (Kind::Fewest, None | Some(0)) => (t!(verdict_perfect), true),
        (Kind::Fewest, Some(over)) => (t!(verdict_over_fewest, moves = over), false),
        (Kind::Par, None) => (t!(verdict_beat_par, moves = figure.moves - moves), true),
        (Kind::Par, Some(0)) => (t!(verdict_matched_par), false),
        (Kind::Par, Some(over)) => (t!(verdict_over_par, moves = over), false),
    }
}

/// By how much a time beats the best of the attempts, of which it is the last.
fn best_by(attempts: &[Attempt], time_ms: u32) -> Option<u32> {
    let (_, earlier) = attempts.split_last()?;
    let best_ms = earlier.iter().filter_map(|attempt| attempt.time_ms).min()?;
    best_ms.checked_sub(time_ms).filter(|&by_ms| by_ms > 0)
}

fn average(attempts: &[Attempt]) -> Option<String> {
    Some(t!(verdict_average, average = text::average(Statistics(attempts).latest(5)?)))
}

impl Verdict {
    /// The verdict on a game, once it is finished.
    pub fn of(game: &Game) -> Option<Self> {
        if !game.is_finished() {
            return None;
        }
        let (headline, is_feat) = compare(game.moves(), game.claim().map(Figure::from));
        let time_ms = game.time(0);
        let pace = (game.moves() as i64 * 100_000).checked_div(time_ms.into());
        let counted = game.dealt().filter(|_| game.practice().is_none());
        let attempts = counted.map(|dealt| attempts::load(dealt.size, dealt.shuffle)).unwrap_or_default();
        let best = best_by(&attempts, time_ms).map(|by_ms| t!(verdict_best, margin = text::margin(by_ms)));
        let standing =
            game.practice().map(why_practice).or_else(|| average(&attempts).filter(|_| best.is_none()));
        let pace = pace.map(|pace| t!(verdict_pace, pace = text::hundredths(pace)));
        Some(Self { headline, detail: text::sentences(&[pace, standing]), is_feat, best })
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
        assert_eq!(against(Kind::Par, 20), ("You matched Par!".into(), false));
        assert_eq!(against(Kind::Par, 18), ("You beat Par by 2!".into(), true));
    }

    #[test]
    fn a_first_time_is_no_best_and_a_fifth_has_an_average() {
        let attempts = [1_734, 2_682, 1_549, 1_646, 2_002].map(|time| Attempt {
            at: 0,
            seed: puzzle::Seed(0),
            time_ms: Some(time),
            moves: 9,
            claim: None,
        });
        assert_eq!(best_by(&attempts[..1], 1_734), None);
        assert_eq!(best_by(&attempts[..2], 2_682), None);
        assert_eq!(best_by(&attempts[..3], 1_549), Some(185));
        assert_eq!(average(&attempts[..4]), None);
        assert_eq!(average(&attempts).unwrap(), "Average of 5: 1.794");
    }
}
