//! The words for a player's standing: on a leaderboard, in a day's ranking, and in a past race.

use api::{Absence, By, DailyAttempt, Leaderboard, Mode, PastRace, Period, Played};

use super::{place, t};

/// Says why the player is not on a leaderboard.
pub fn absence(Leaderboard { size, shuffle, by, period }: Leaderboard, absence: Option<Absence>) -> String {
    let period = if period == Period::Today { "today" } else { "week" };
    match (absence, by) {
        (Some(Absence::Barred), _) => t!(public_name_barred),
        (Some(Absence::NotLately), By::Time) => t!(leaderboard_no_time_lately, period),
        (Some(Absence::NotLately), By::Rating) => t!(leaderboard_no_race_lately, period),
        (None, By::Time) => t!(leaderboard_no_time, size, shuffle),
        (None, By::Rating) => t!(leaderboard_no_rating, size, shuffle),
    }
}

/// How a first attempt at a daily board went: `3rd, in 24.48 s`.
pub fn attempt(attempt: DailyAttempt, rank: Option<u32>) -> String {
    match (attempt.moves, attempt.time_ms.map(super::seconds), rank) {
        (None, ..) => t!(daily_go_on_note),
        (_, None, _) => t!(daily_own_no_time),
        (_, Some(time), None) => t!(daily_own_time, time),
        (_, Some(time), Some(rank)) => t!(daily_own_place, place = place(rank as usize), time),
    }
}

/// What kind of race it was: `4×4 quick match`.
pub fn mode(played: &Played) -> String {
    let mode = match played.mode {
        Mode::Friends => "friends",
        Mode::Computer => "computer",
        Mode::Quick => "quick",
        Mode::Challenge => "challenge",
        Mode::Daily { .. } | Mode::DailyPractice => "daily",
    };
    t!(profile_mode, mode, size = played.past.size)
}

/// Where the player came. A daily attempt is raced alone, so its only place is the one in its day's ranking.
pub fn outcome(played: &Played) -> String {
    let PastRace { seats, time_ms, .. } = played.past;
    let placed = |nth: u32, of: u32| t!(profile_place, place = place(nth as usize), of);
    match (played.mode, played.past.place) {
        (Mode::DailyPractice, _) => t!(profile_practice),
        (_, None) => t!(profile_unrated),
        (Mode::Daily { rank: Some(rank), ranked, .. }, _) => placed(rank, ranked),
        (Mode::Daily { .. }, _) if time_ms.is_none() => t!(profile_unfinished),
        (Mode::Daily { .. }, _) => t!(profile_unranked),
        (_, Some(nth)) => placed(nth, seats),
    }
}

#[cfg(test)]
mod tests {
    use puzzle::Size;
    use race::{Day, RaceId};

    use super::*;

    fn outcome_of(mode: Mode, place: Option<u32>, seats: u32, time_ms: Option<u32>) -> String {
        let race = RaceId::from_random(0);
        let past = PastRace { race, go: 0, size: Size::FOUR, place, seats, time_ms, rating_change: None };
        outcome(&Played { past, mode })
    }

    #[test]
    fn a_daily_attempt_is_never_first_of_one_for_being_raced_alone() {
        let daily = |rank| Mode::Daily { day: Day(1), rank, ranked: 40 };
        assert_eq!(outcome_of(daily(Some(23)), Some(1), 1, Some(9_000)), "23rd of 40");
        assert_eq!(outcome_of(daily(None), Some(1), 1, None), "Not finished");
        assert_eq!(outcome_of(daily(None), Some(1), 1, Some(9_000)), "Not ranked");
        assert_eq!(outcome_of(daily(None), None, 1, Some(9)), "Unrated");
        assert_eq!(outcome_of(Mode::DailyPractice, Some(1), 1, Some(9_000)), "Practice");
    }

    #[test]
    fn any_other_race_has_its_own_place_even_unfinished() {
        assert_eq!(outcome_of(Mode::Quick, Some(2), 4, None), "2nd of 4");
    }
}
