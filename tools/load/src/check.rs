//! Whether a result is what was played. It shares no code with the rules that placed it.

use puzzle::{Board, Distance};
use race::{
    Finish, MemberId, MoveLog, Results, Standing,
    record::{Record, Seat},
};

/// No move counts as later than it arrived. On loopback that is at once, so a seat whose clock is a
/// little ahead has that much taken off.
const CLOCK_ERROR_MS: u32 = 100;

/// One seat's own account of a race.
#[derive(Clone)]
pub struct Played {
    pub seat: MemberId,
    pub log: MoveLog,
    /// This is the finish as the server first showed it.
    pub acknowledged: Option<Finish>,
    pub results: Results,
}

fn require(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(fault) }
}

fn manhattan(position: Board) -> u32 {
    let side = position.size().side();
    let apart = |(square, &tile): (usize, &u8)| match usize::from(tile).checked_sub(1) {
        Some(home) => (home / side).abs_diff(square / side) + (home % side).abs_diff(square % side),
        None => 0,
    };
    position.tiles().iter().enumerate().map(apart).sum::<usize>() as u32
}

/// A scene has no routes. Each is taken to be what its seat played, and the record is held against that later.
pub fn fill_in_routes(played: &mut [Played]) {
    let logs: Vec<_> = played.iter().map(|own| (own.seat, own.log.route().clone())).collect();
    for line in played.iter_mut().flat_map(|own| &mut own.results.standings) {
        let made = logs.iter().find(|(seat, _)| *seat == line.seat);
        line.route = line.route.take().or(made.map(|(_, route)| route.iter().take(line.moves).collect()));
    }
}

/// Checks a table at which every seat was shown the whole result.
pub fn result(played: &[Played], wait_ms: u32) -> Result<(), &'static str> {
    let results = &played[0].results;
    let standings = &results.standings;
    require(
        played.iter().all(|seat| seat.results.standings == *standings),
        "the seats were shown different results",
    )?;
    require(
        standings.len() == played.len() && results.ratings.len() == played.len(),
        "a seat is not placed and rated",
    )?;
    let first_finish = standings[0].finish.ok_or("nobody finished")?.time_ms;
    played.iter().try_for_each(|own| seat(own, standings, first_finish + wait_ms))
}

/// Checks one seat of a crowd, which was shown a few lines of the result, against the whole record.
pub fn seat_in_crowd(own: &Played, whole: &[Standing], deadline_ms: u32) -> Result<(), &'static str> {
    let shown = &own.results.standings;
    let is_true = |line: &Standing| {
        whole
            .iter()
            .any(|stored| stored.seat == line.seat && Standing { route: None, ..stored.clone() } == *line)
    };
    require(shown.iter().all(is_true), "a seat was shown what the record does not hold")?;
    require(shown.iter().any(|line| line.seat == own.seat), "a seat was not shown its own place")?;
    seat(own, whole, deadline_ms)
}

pub fn standings_in(record: &Record) -> Vec<Standing> {
    let line = |seat: &Seat| Standing {
        seat: seat.seat,
        place: seat.place,
        finish: seat.finish,
        moves: seat.moves,
        distance: seat.distance,
        route: Some(seat.route.clone()),
    };
    record.seats.iter().map(line).collect()
}

fn seat(own: &Played, standings: &[Standing], deadline_ms: u32) -> Result<(), &'static str> {
    let order = |line: &Standing| match line.finish {
        Some(finish) => (0, finish.time_ms, line.moves),
        None => (1, line.distance.moves(), line.moves),
    };
    let line = standings.iter().find(|line| line.seat == own.seat).ok_or("a seat is missing")?;
    let ahead = standings.iter().filter(|other| order(other) < order(line)).count();
    require(line.place == Some(ahead + 1), "a place does not follow from the figures")?;
    require(own.acknowledged == line.finish, "a finish changed after it was shown")?;

    let route = line.route.as_ref().ok_or("a route is missing")?;
    let due = own.log.times().iter().filter(|&&at| at <= deadline_ms).count();
    require(own.log.route().moves().starts_with(route.moves()), "a route is not what was played")?;
    require(line.moves == route.len() && due <= route.len(), "moves that were made in time are missing")?;

    let position = own.results.board.after(route).map_err(|_| "a route cannot be played")?;
    let time = line.finish.map(|finish| finish.time_ms - finish.charged_ms);
    require(time.is_some() == position.is_done(), "a finish does not follow from its route")?;
    let believable = own.log.last_time().saturating_sub(CLOCK_ERROR_MS)..=own.log.last_time();
    require(time.is_none_or(|time| believable.contains(&time)), "a time is not the seat's own")?;
    let least = manhattan(position);
    if let Distance::Exactly(moves) = line.distance {
        require(moves >= least && (moves - least).is_multiple_of(2), "a distance is impossible")?;
    }
    Ok(())
}

pub fn is_stored(shown: &[Standing], record: &Record) -> bool {
    standings_in(record) == shown
}

#[cfg(test)]
mod tests {
    use race::{Ending, RatingChange};

    use super::*;

    /// The first seat finishes at two seconds, and the second stops a move short.
    fn race(spoil: impl Fn(&mut Results)) -> Vec<Played> {
        let finish = Finish { time_ms: 2_000, charged_ms: 0, unrated: false };
        let lines =
            [(0, "L2", Some(finish), 0), (1, "L", None, 1)].map(|(seat, route, finish, distance)| Standing {
                seat: MemberId(seat),
                place: Some(seat as usize + 1),
                finish,
                moves: 2 - seat as usize,
                distance: Distance::Exactly(distance),
                route: route.parse().ok(),
            });
        let mut results = Results {
            board: "1 2 3/4 5 6/0 7 8".parse().unwrap(),
            go: 0,
            ending: Ending::WaitRanOut,
            standings: lines.to_vec(),
            seed: None,
            claim: None,
            figure: None,
            rematch: None,
            saved: true,
            ratings: vec![RatingChange { seat: MemberId(0), before: 0, after: 0, provisional: true }; 2],
        };
        spoil(&mut results);
        let played = |line: Standing| Played {
            seat: line.seat,
            log: line.route.unwrap().iter().map(|way| (way, 2_000)).collect(),
            acknowledged: line.finish,
            results: results.clone(),
        };
        lines.map(played).into()
    }

    #[test]
    fn a_true_result_passes_and_each_kind_of_false_one_is_named() {
        let fault = |spoil: fn(&mut Results)| result(&race(spoil), 1_000).err().unwrap_or("none");
        assert_eq!(fault(|_| {}), "none");
        assert!(fault(|results| results.standings[1].place = Some(1)).contains("place"));
        assert!(
            fault(|results| results.standings[0].finish.as_mut().unwrap().time_ms += 1).contains("finish")
        );
        assert!(fault(|results| results.standings[1].route = "D".parse().ok()).contains("route"));
        assert!(fault(|results| results.standings[1].route = Some(Default::default())).contains("missing"));
        assert!(fault(|results| results.standings[1].distance = Distance::Exactly(2)).contains("distance"));
        assert!(fault(|results| results.ratings.clear()).contains("rated"));
    }
}
