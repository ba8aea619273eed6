//! Which game a page goes on with. No choice here ends a game.

use journal::{EntryId, Kind, OpenGame};
use puzzle::{Board, Dealt, Seed};

use crate::{
    platform::{history, random::random_bits},
    services::journal::games,
};

pub(super) fn random_id() -> EntryId {
    EntryId::from_random(random_bits())
}

pub(super) fn fresh((size, shuffle): Kind) -> Dealt {
    Dealt { seed: Seed(random_bits()), size, shuffle }
}

/// The game that this very step of the history showed, if it is still in hand.
pub(super) fn left_here() -> Option<OpenGame> {
    games::load(history::note()?.parse().ok()?)
}

/// Of the `games` in hand, the latest first, the one at this kind of board. A return finds the page as it was left,
/// even if that game is over.
pub(super) fn of_kind(games: &[OpenGame], kind: Kind, is_return: bool) -> Option<&OpenGame> {
    let own = || games.iter().filter(move |game| game.kind == Some(kind));
    if is_return {
        return own().next();
    }
    own().find(|game| game.is_half_played()).or_else(|| own().find(|game| !game.is_finished()))
}

/// The same for a board from a link. A link to an attempt that is in hand goes on with that, so that it cannot be
/// practised on the side.
pub(super) fn of_board(games: &[OpenGame], board: Board, is_return: bool) -> Option<&OpenGame> {
    let own = || games.iter().filter(move |game| game.board() == board);
    let attempt = own().find(|game| game.kind.is_some() && !game.is_finished());
    attempt.or_else(|| own().find(|game| game.kind.is_none() && (is_return || !game.is_finished())))
}

#[test]
fn a_return_finds_the_last_game_on_show_and_any_other_visit_one_that_is_half_played() {
    let kind = (puzzle::Size::THREE, puzzle::Shuffle::Quick);
    let mut games =
        [1, 2].map(|seed| OpenGame::fresh(Dealt { seed: Seed(seed), size: kind.0, shuffle: kind.1 }));
    let run = (0..9).find_map(|square| games[1].position().tap(square)).unwrap();
    games[1].slide(run, 0);
    assert_eq!(of_kind(&games, kind, true), Some(&games[0]));
    assert_eq!(of_kind(&games, kind, false), Some(&games[1]));
    assert_eq!(of_kind(&games, (puzzle::Size::FOUR, kind.1), true), None);
    assert_eq!(of_board(&games, games[1].board(), false), Some(&games[1]));
}
