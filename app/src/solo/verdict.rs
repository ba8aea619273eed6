//! What the finish says.

use puzzle::Claim;
use race::solo::{Average, Game, Practice, Statistics};

use crate::{format, statistics::attempts};

#[derive(Clone, PartialEq)]
pub struct Verdict {
    pub headline: String,
    pub detail: String,
    pub is_feat: bool,
}

pub fn why_practice(practice: Practice) -> &'static str {
    match practice {
        Practice::Known => "Practice: this board was not freshly dealt.",
        Practice::Repeated => "Practice: only the first attempt counts.",
        Practice::Aided => "Practice: a game with help does not count.",
        Practice::Paused => "Practice: a paused game does not count.",
    }
}

/// Where a game that counts stands among the others.
fn standing(game: &Game) -> Option<String> {
    let dealt = game.dealt()?;
    let attempts = attempts::load(dealt.size, dealt.shuffle);
    let (_, earlier) = attempts.split_last()?;
    let is_best = Statistics(earlier).best(1).is_some_and(|best| Average::Time(game.time(0)) < best);
    let average =
        Statistics(&attempts).latest(5).map(|average| format!("Average of 5: {}", format::average(average)));
    if is_best { Some("Your best time!".into()) } else { average }
}

pub fn verdict(game: &Game) -> Option<Verdict> {
    let moves = game.is_finished().then(|| game.moves())?;
    let (headline, is_feat) = match game.claim().map(|claim| (claim, moves.checked_sub(claim.route().len())))
    {
        _ if moves == 0 => ("This board is in order already.".into(), false),
        None => ("Done!".into(), false),
        Some((Claim::Fewest(_), Some(0))) => ("Perfect! No route is shorter.".into(), true),
        Some((Claim::Fewest(fewest), _)) => {
            (format!("{} over Fewest", format::count(moves - fewest.moves(), "move")), false)
        }
        Some((Claim::Par(_), Some(0))) => ("You matched Par!".into(), false),
        Some((Claim::Par(_), Some(over))) => (format!("{} over Par", format::count(over, "move")), false),
        Some((Claim::Par(par), None)) => (format!("You beat Par by {}!", par.moves() - moves), true),
    };
    let pace = (moves as i64 * 100_000)
        .checked_div(game.time(0).into())
        .map(|pace| format!("{} moves a second.", format::hundredths(pace)));
    let standing = game.practice().map(|practice| why_practice(practice).into()).or_else(|| standing(game));
    Some(Verdict {
        headline,
        detail: pace.into_iter().chain(standing).collect::<Vec<_>>().join(" "),
        is_feat,
    })
}
