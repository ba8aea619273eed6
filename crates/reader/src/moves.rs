//! Routes, and the boards that they stand for when they come alone.

use puzzle::{Board, Direction, Route, RouteError, Size};

use crate::{Found, ReadError, Source, goal::opposite, words};

/// What follows a label, or a list's number.
pub(crate) fn without_label(text: &str) -> &str {
    let text = text.rsplit([':', '=']).next().unwrap_or_default();
    let Some((first, rest)) = text.trim_start().split_once(' ') else { return text };
    let is_number = first.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok());
    let is_label = ["scramble", "solution"].iter().any(|label| label.eq_ignore_ascii_case(first));
    if is_number || is_label { rest } else { text }
}

/// Reads moves as letters, arrows or English words, with any label, quotes or brackets around them.
pub fn read_route(text: &str) -> Result<Route, RouteError> {
    let plain = words::plain(text);
    let lines = plain.lines().filter(|line| !line.trim_start().starts_with("```") || line.ends_with("```"));
    let text = lines.collect::<Vec<_>>().join(" ");
    let moves = without_label(&text);
    let letter = |c| match c {
        '↑' => 'U',
        '↓' => 'D',
        '←' => 'L',
        '→' => 'R',
        c => c,
    };
    let mut letters = String::new();
    for word in moves.trim_end().trim_end_matches('.').split(|c: char| " \t,;[](){}\"'`*".contains(c)) {
        match Direction::ALL.iter().find(|direction| direction.word().eq_ignore_ascii_case(word)) {
            Some(direction) => letters.push(direction.letter()),
            None => letters.extend(word.chars().map(letter)),
        }
        letters.push(' ');
    }
    letters.parse()
}

/// Plays a scramble from done. Only one of tile moves and gap moves can make its first move.
pub fn scramble(route: &Route, size: Option<Size>) -> Result<Found, ReadError> {
    let is_of_gap = matches!(route.iter().next(), Some(Direction::Up | Direction::Left));
    let route = if is_of_gap { opposite(route) } else { route.clone() };
    let mut sizes = Size::ALL.into_iter().filter(|&tried| size.is_none_or(|size| size == tried));
    let board = sizes.find_map(|size| Board::done(size).after(&route).ok());
    let board = board.ok_or(ReadError::OffTheBoard(size.unwrap_or(Size::SIX)))?;
    Ok(Found { board, source: Source::Scramble, is_size_assumed: size.is_none() })
}

/// Finds the board that a solution solves, at `size` or else the smallest that it fits. Its last move tells
/// tile moves from gap moves.
pub fn undo(solution: &Route, size: Option<Size>) -> Result<Found, ReadError> {
    let found = scramble(&solution.reversed(), size)?;
    let is_of_gap = matches!(solution.iter().next_back(), Some(Direction::Down | Direction::Right));
    let solution = if is_of_gap { opposite(solution) } else { solution.clone() };
    Ok(Found { source: Source::Solution(solution), ..found })
}
