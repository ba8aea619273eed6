//! What a race's end screen says of the race as a whole.

use race::{Ending, MemberId, Occasion, Results, Standing, View};

use super::{
    numbers::{change, margin, place, seconds},
    t,
    terms::{isolated, sentences},
};

/// How the race came out.
pub struct Headline {
    pub shown: String,
    /// The same as whole sentences, with the player's own place.
    pub spoken: String,
}

/// How the race came out for `you`, who may have been watching. Only a finisher has their place in large type.
/// A crowd has more `seats` than `standings`.
pub fn headline(
    standings: &[Standing],
    seats: usize,
    you: MemberId,
    name_of: &dyn Fn(MemberId) -> String,
) -> Headline {
    let winners: Vec<MemberId> =
        standings.iter().filter(|row| row.place == Some(1)).map(|row| row.seat).collect();
    let (shown, spoken) = match (standings, &winners[..]) {
        ([Standing { finish: Some(finish), .. }], _) => {
            (seconds(finish.time_ms), t!(race_done_spoken, time = seconds(finish.time_ms)))
        }
        ([_], _) => (t!(headline_not_finished), t!(headline_not_finished_spoken)),
        (_, []) => (t!(headline_nobody), t!(headline_nobody_spoken)),
        (_, &[winner]) if winner == you => (t!(headline_you_win), t!(headline_you_win_spoken)),
        (_, &[winner]) => {
            let name = isolated(&name_of(winner));
            (t!(headline_wins, name), t!(headline_wins_spoken, name))
        }
        (_, several) if several.contains(&you) => (t!(headline_you_share), t!(headline_you_share_spoken)),
        _ => (t!(headline_shared), t!(headline_shared_spoken)),
    };
    let own = standings.iter().find(|row| row.seat == you).filter(|_| standings.len() > 1);
    let own_place = own.and_then(|row| row.place).map(|place| t!(results_your_place, place, seats));
    Headline {
        shown: own.and_then(|own| behind(own, &standings[0])).unwrap_or(shown),
        spoken: sentences(&[Some(spoken), own_place]),
    }
}

/// The headline of a finisher who did not win.
fn behind(own: &Standing, winner: &Standing) -> Option<String> {
    let gap_ms = own.finish?.time_ms.checked_sub(winner.finish?.time_ms)?;
    match own.place? {
        1 => None,
        2 if gap_ms > 0 => Some(t!(headline_behind, place = place(2), margin = margin(gap_ms))),
        other => Some(t!(headline_place, place = place(other))),
    }
}

/// That a finish beat the player's best race at its kind of board.
pub fn best(view: &View, by_ms: u32) -> String {
    t!(results_best, size = view.settings.size, shuffle = view.settings.shuffle, margin = margin(by_ms))
}

/// Why the race ended, if it cut somebody off. The host of a led table may have ended it.
pub fn ending(results: &Results, is_led: bool) -> Option<String> {
    match results.ending {
        Ending::EveryoneDone => None,
        Ending::TimeLimit if is_led => Some(t!(ending_time_called)),
        Ending::TimeLimit => Some(t!(ending_time_limit)),
        Ending::WaitRanOut => Some(t!(ending_wait)),
    }
}

/// Why the places differ from the order in which the tokens stood on the track, if they do.
pub fn order(view: &View, standings: &[Standing]) -> Option<String> {
    let unfinished = standings.iter().filter(|row| row.finish.is_none());
    let figures: Vec<(usize, usize)> = unfinished
        .filter_map(|row| Some((row.place?, view.seat(row.seat)?.progress?.position.settled())))
        .collect();
    let is_upset = |pair: &[(usize, usize)]| {
        let [(place, settled), (next_place, next_settled)] = [pair[0], pair[1]];
        settled < next_settled || (place == next_place && settled != next_settled)
    };
    figures.windows(2).any(is_upset).then(|| t!(results_order))
}

/// What the result counts for, where that is news. A rating is told once it can be relied on.
pub fn counting(view: &View, results: &Results, you: MemberId) -> Option<String> {
    if !results.saved {
        return Some(t!(saving_not_yet));
    }
    if matches!(view.occasion, Occasion::Daily { is_first: false, .. }) {
        return Some(t!(practice_repeated));
    }
    let own = results.ratings.iter().find(|rating| rating.seat == you && !rating.provisional)?;
    Some(t!(
        saving_rating,
        size = view.settings.size,
        rating = own.after,
        change = change(own.after - own.before)
    ))
}

#[cfg(test)]
mod tests {
    use super::{
        super::samples::{lobby, stand, standings},
        *,
    };

    #[test]
    fn the_headline_is_true_of_whoever_reads_it() {
        let (view, seats @ [ada, ben, cy]) = lobby(["Ada", "Ben", "Cy"]);
        let name_of = |seat| view.name(seat).unwrap().into();
        let told = |places: [usize; 3], you| {
            headline(&standings(seats, places.map(|place| (place, None))), 3, you, &name_of).spoken
        };
        assert_eq!(told([1, 2, 3], ada), "You win! Your place is 1 of 3.");
        assert_eq!(told([1, 2, 3], ben), "\u{2068}Ada\u{2069} wins. Your place is 2 of 3.");
        assert_eq!(told([1, 1, 3], ben), "You share first place. Your place is 1 of 3.");
        assert_eq!(told([1, 1, 3], cy), "First place is shared. Your place is 3 of 3.");
        assert_eq!(told([1, 1, 3], MemberId(99)), "First place is shared.");
    }

    #[test]
    fn a_finisher_sees_their_place_and_one_who_was_cut_off_does_not() {
        let (view, seats) = lobby(["Ada", "Ben", "Cy", "Dev"]);
        let name_of = |seat| view.name(seat).unwrap().into();
        let rows = standings(seats, [(1, Some(24_481)), (2, Some(25_807)), (3, Some(41_072)), (4, None)]);
        let shown = seats.map(|you| headline(&rows, 4, you, &name_of).shown);
        assert_eq!(shown, ["You win!", "2nd, by 1.3 s", "3rd place", "\u{2068}Ada\u{2069} wins"]);
    }

    #[test]
    fn the_order_is_explained_only_where_it_differs_from_the_tracks() {
        let (mut view, seats) = lobby(["Ada", "Ben"]);
        stand(&mut view.seats[0], "1 2 3/4 8 5/7 6 0");
        stand(&mut view.seats[1], "0 2 3/1 5 6/4 7 8");
        let [ada, ben] = seats;
        let is_explained = |seats, places: [usize; 2]| {
            order(&view, &standings(seats, places.map(|place| (place, None)))).is_some()
        };
        assert!(!is_explained([ada, ben], [1, 2]));
        assert!(is_explained([ben, ada], [1, 2]));
        assert!(is_explained([ada, ben], [1, 1]));
    }
}
