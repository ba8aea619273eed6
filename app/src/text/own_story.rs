//! The one line of an end screen that is about the player who reads it.

use puzzle::{Board, Distance};
use race::{MemberId, Standing};

use super::{
    numbers::{margin, seconds},
    t,
    terms::{isolated, moves},
};

/// How a finisher's time stands to their nearest rival's.
pub fn margin_line(
    standings: &[Standing],
    own: &Standing,
    name_of: &dyn Fn(MemberId) -> String,
) -> Option<String> {
    let own_ms = own.finish?.time_ms;
    let place = own.place?;
    // The best of the others is the winner, or else whoever came nearest to beating the player.
    let Some(rival) = standings.iter().find(|row| row.seat != own.seat) else {
        return Some(moves(own.moves));
    };
    let name = isolated(&name_of(rival.seat));
    let Some(rival_finish) = rival.finish.filter(|finish| !finish.unrated) else {
        return Some(t!(own_story_time, time = seconds(own_ms), moves = own.moves));
    };
    let gap_ms = own_ms.abs_diff(rival_finish.time_ms);
    if gap_ms == 0 {
        return Some(t!(own_story_level, name));
    }
    Some(match place {
        1 => t!(own_story_ahead, name, margin = margin(gap_ms)),
        // The headline has the margin already.
        2 => t!(own_story_winner, name, time = seconds(rival_finish.time_ms)),
        _ => t!(own_story_behind, name, margin = margin(gap_ms)),
    })
}

/// How near a player came who did not finish. A distance that is only a bound is no comfort, so it is left out.
pub fn how_near(position: Board, distance: Distance) -> Option<String> {
    let settled = position.settled();
    match distance {
        Distance::Exactly(moves) => Some(t!(own_story_near, rows = position.settled_rows(), moves)),
        Distance::AtLeast(_) if settled > 0 => Some(t!(own_story_settled, settled)),
        Distance::AtLeast(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::samples::{lobby, standings},
        *,
    };

    fn lines<const SEATS: usize>(rows: [(usize, Option<u32>); SEATS]) -> Vec<String> {
        let (view, seats) = lobby(std::array::from_fn(|nth| ["Ada", "Ben", "Cy"][nth]));
        let rows = standings(seats, rows);
        let line = |own| margin_line(&rows, own, &|seat| view.name(seat).unwrap().into());
        rows.iter().filter_map(line).map(|line| line.replace(['\u{2068}', '\u{2069}'], "")).collect()
    }

    #[test]
    fn each_finisher_is_measured_against_the_best_of_the_others() {
        assert_eq!(
            lines([(1, Some(24_481)), (2, Some(25_807)), (3, Some(41_072))]),
            ["You were 1.3 s ahead of Ben.", "Ada won in 24.48 s.", "You were 16.5 s behind Ada."]
        );
        assert_eq!(lines([(1, Some(9_000)), (2, None)]), ["You did it in 9.00 s and 30 moves."]);
        assert_eq!(lines([(1, Some(9_000)), (2, Some(9_000))])[1], "You had the very same time as Ada.");
    }

    #[test]
    fn one_who_was_cut_off_is_told_what_they_had() {
        let [one_row, none] = ["1 2 3/4 8 5/7 6 0", "0 2 3/1 5 6/4 7 8"].map(|text| text.parse().unwrap());
        let told = |position, distance| how_near(position, distance).unwrap_or_default();
        assert_eq!(told(one_row, Distance::Exactly(4)), "You had the first row, and were 4 moves from done.");
        assert_eq!(told(none, Distance::Exactly(1)), "You were 1 move from done.");
        assert_eq!(told(one_row, Distance::AtLeast(4)), "You had 5 tiles in order.");
        assert_eq!(told(none, Distance::AtLeast(4)), "");
    }
}
