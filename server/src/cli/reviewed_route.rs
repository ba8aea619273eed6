//! Finds the board and the route in `review`'s arguments, and which way the route's letters are meant.

use puzzle::{Board, Route, Size};
use reader::{Found, Goal, Options, Source, opposite, read_board, read_route, undo};

use super::{
    complain,
    reading::{assumption, explain},
};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum MovesOf {
    /// A letter is the way that the tile goes
    Tile,
    /// A letter is the way that the gap goes
    Gap,
}

/// How the user writes boards and routes, which is how they get them back.
#[derive(Clone, Copy)]
pub struct Notation {
    pub goal: Goal,
    pub moves_of: MovesOf,
}

impl Notation {
    /// Turns the user's route into tile moves on a [`Board`], or back.
    pub fn turn(self, route: &Route) -> Route {
        let route = self.goal.turn(route);
        if self.moves_of == MovesOf::Gap { opposite(&route) } else { route }
    }
}

/// The board, and the route in tile moves, every one of which can be made. An error is a message.
pub fn read(
    first: &str,
    rest: &[String],
    options: Options,
    notation: Notation,
) -> Result<(Board, Route), String> {
    let read_first = |options| {
        read_board(first, options).map_err(|cause| format!("the board: {}", explain(&cause, options)))
    };
    let typed = |text: &str| read_route(text).map_err(|cause| format!("the route: {cause}"));
    let has_tiles = read_first(options).is_ok_and(|found| found.source == Source::Tiles);
    let starts_with_moves = !has_tiles && read_route(first).is_ok_and(|route| !route.is_empty());
    let (found, route) = if let Some(solve) = scramble_and_solution(first, rest, options, notation) {
        solve
    } else if starts_with_moves {
        // Typed without quotes, a solution comes as many arguments.
        let solution = typed(&format!("{first} {}", rest.join(" ")))?;
        with_its_solution(undo(&solution, options.size).map_err(|cause| format!("the route: {cause}"))?)?
    } else if rest.is_empty() {
        with_its_solution(read_first(options)?)?
    } else {
        (read_first(options)?, notation.turn(&typed(&rest.join(" "))?))
    };
    check(found.board, &route, notation)?;
    if let Some(assumption) = assumption(&found) {
        complain(&assumption);
    }
    Ok((found.board, route))
}

/// Two routes are a scramble and what was played on it, if the second can be played there.
fn scramble_and_solution(
    first: &str,
    rest: &[String],
    options: Options,
    notation: Notation,
) -> Option<(Found, Route)> {
    let [second] = rest else { return None };
    let route = notation.turn(&read_route(second).ok()?);
    let mut sizes = Size::ALL.into_iter().filter(|&size| options.size.is_none_or(|asked| asked == size));
    let found = sizes.find_map(|size| {
        let found = read_board(first, Options { size: Some(size), ..options }).ok()?;
        (found.source == Source::Scramble && found.board.after(&route).is_ok()).then_some(found)
    })?;
    Some((Found { is_size_assumed: options.size.is_none(), ..found }, route))
}

fn with_its_solution(found: Found) -> Result<(Found, Route), String> {
    let Source::Solution(route) = found.source.clone() else {
        return Err("give a route after the board, such as R2ULD".into());
    };
    Ok((found, route))
}

fn check(board: Board, route: &Route, notation: Notation) -> Result<(), String> {
    let solves = |route: &Route| board.is_solved_by(route);
    let (meant, other) = if notation.moves_of == MovesOf::Tile { ("tile", "gap") } else { ("gap", "tile") };
    let advice = (!solves(route) && solves(&opposite(route)))
        .then(|| format!("these letters solve the board as moves of the {other}: use --moves-of {other}"));
    if let Some(made) = board.along(route).position(|at| at.is_done()).filter(|&made| made < route.len()) {
        return Err(format!(
            "the board is done after {made} of these {} moves, and takes no more",
            route.len()
        ));
    }
    if board.after(route).is_err() {
        let nth = board.along(route).count();
        let letter = notation.turn(route).moves()[nth - 1].letter();
        let advice =
            advice.unwrap_or_else(|| format!("a letter is the way that the {meant} goes, not the {other}"));
        return Err(format!("move {nth}, {letter}, cannot be made: {advice}"));
    }
    if let Some(advice) = advice {
        complain(&advice);
    }
    Ok(())
}
