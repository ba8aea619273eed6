//! What a race's end screen says.

use race::{Ending, MemberId, Occasion, Results, Standing, View};

use super::{
    numbers::change,
    t,
    terms::{isolated, sentences},
};

/// How the race came out.
pub struct Headline {
    pub shown: String,
    /// The same as whole sentences, with the player's own place.
    pub spoken: String,
}

/// How the race came out for `you`, who may have been watching.
pub fn headline(view: &View, standings: &[Standing], you: MemberId) -> Headline {
    let winners: Vec<MemberId> =
        standings.iter().filter(|row| row.place == Some(1)).map(|row| row.seat).collect();
    let (shown, spoken) = match (standings, &winners[..]) {
        ([only], _) if only.finish.is_some() => (t!(headline_done), t!(headline_done_spoken)),
        ([_], _) => (t!(headline_not_finished), t!(headline_not_finished_spoken)),
        (_, []) => (t!(headline_nobody), t!(headline_nobody_spoken)),
        (_, &[winner]) if winner == you => (t!(headline_you_win), t!(headline_you_win_spoken)),
        (_, &[winner]) => {
            let name = isolated(view.name(winner).unwrap_or_default());
            (t!(headline_wins, name), t!(headline_wins_spoken, name))
        }
        (_, several) if several.contains(&you) => (t!(headline_you_share), t!(headline_you_share_spoken)),
        _ => (t!(headline_shared), t!(headline_shared_spoken)),
    };
    let place = standings.iter().find(|row| row.seat == you).and_then(|row| row.place);
    let place = place.map(|place| t!(results_your_place, place, seats = standings.len()));
    Headline { shown, spoken: sentences(&[Some(spoken), place]) }
}

/// Why the race ended, unless that goes without saying.
pub fn ending(results: &Results) -> Option<String> {
    let all_finished = results.standings.iter().all(|row| row.finish.is_some());
    match results.ending {
        Ending::EveryoneDone if results.standings.len() == 1 => None,
        Ending::EveryoneDone if all_finished => Some(t!(ending_all_finished)),
        Ending::EveryoneDone => Some(t!(ending_all_done)),
        Ending::TimeLimit => Some(t!(ending_time_limit)),
        Ending::WaitRanOut => Some(t!(ending_wait)),
    }
}

/// Whether the result is stored, and what it did to the player's rating.
pub fn saving(view: &View, results: &Results, you: MemberId) -> String {
    if !results.saved {
        return t!(saving_not_yet);
    }
    if let Occasion::Daily { is_first, .. } = view.occasion {
        return if is_first { t!(saving_daily) } else { t!(saving_daily_practice) };
    }
    if results.ratings.is_empty() {
        return if view.friendly { t!(saving_friendly) } else { t!(saving_no_change) };
    }
    let Some(own) = results.ratings.iter().find(|rating| rating.seat == you) else { return t!(saving_done) };
    let size = view.settings.size;
    let change = change(own.after - own.before);
    if own.provisional {
        t!(saving_rating_provisional, size, rating = own.after, change)
    } else {
        t!(saving_rating, size, rating = own.after, change)
    }
}

#[test]
fn the_headline_is_true_of_whoever_reads_it() {
    let (view, seats @ [ada, ben, cy]) = super::samples::lobby(["Ada", "Ben", "Cy"]);
    let told = |places: [usize; 3], you| {
        let row = |(seat, place)| {
            let distance = puzzle::Distance::Exactly(place as u32);
            Standing { seat, place: Some(place), finish: None, moves: 0, distance, route: None }
        };
        let standings: Vec<Standing> = seats.into_iter().zip(places).map(row).collect();
        headline(&view, &standings, you).spoken
    };
    assert_eq!(told([1, 2, 3], ada), "You win! Your place is 1 of 3.");
    assert_eq!(told([1, 2, 3], ben), "\u{2068}Ada\u{2069} wins. Your place is 2 of 3.");
    assert_eq!(told([1, 1, 3], ben), "You share first place. Your place is 1 of 3.");
    assert_eq!(told([1, 1, 3], cy), "First place is shared. Your place is 3 of 3.");
    assert_eq!(told([1, 1, 3], MemberId(99)), "First place is shared.");
}
