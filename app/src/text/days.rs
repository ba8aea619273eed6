//! The days of UTC, by which leaderboards and daily boards turn, as the player reads them.

use race::{Date, Day};

use super::t;

/// `18 Jan 2027`
pub fn date(day: Day) -> String {
    let Date { year, month, day } = day.date();
    t!(date, day, month, year)
}

/// `18 Jan`, for a day of the last few months.
pub fn recent(day: Day) -> String {
    let Date { month, day, .. } = day.date();
    t!(date_recent, day, month)
}

/// The month that a day is in: `January 2027`.
pub fn month(day: Day) -> String {
    let Date { year, month, .. } = day.date();
    t!(date_month, month, year)
}

#[test]
fn a_day_is_named_by_its_date_in_utc() {
    assert_eq!([date(Day(20_836)), date(Day(20_818))], ["18 Jan 2027", "31 Dec 2026"]);
    assert_eq!(recent(Day(20_836)), "18 Jan");
    assert_eq!(month(Day(20_818)), "December 2026");
}
