//! Numbers as the player reads them. Times are cut, never rounded up.

use std::{cmp::Ordering, fmt::Display};

use race::solo::Average;

use super::t;
use crate::platform::plurals;

/// Stands where there is no figure.
pub const NOTHING: &str = "–";

/// A whole part and its decimals, with the language's own mark between them.
fn decimal(whole: impl Display, decimals: u32, digits: usize) -> String {
    format!("{whole}{}{decimals:0digits$}", t!(decimal_mark))
}

/// `1:02.345`, or `2.345` under a minute.
pub fn time(ms: u32) -> String {
    let whole = if ms < 60_000 { (ms / 1_000).to_string() } else { minutes(ms) };
    decimal(whole, ms % 1_000, 3)
}

/// A time in a headline: `24.48 s`, or `1:02.34` from a minute on.
pub fn seconds(ms: u32) -> String {
    let hundredths = ms / 10 % 100;
    if ms < 60_000 {
        t!(duration_seconds, seconds = decimal(ms / 1_000, hundredths, 2))
    } else {
        decimal(minutes(ms), hundredths, 2)
    }
}

/// The gap between two times: `1.3 s`, with more digits only where that would read as nothing.
pub fn margin(ms: u32) -> String {
    match ms {
        0..100 => t!(duration_seconds, seconds = time(ms)),
        100..60_000 => t!(duration_seconds, seconds = decimal(ms / 1_000, ms / 100 % 10, 1)),
        60_000.. => minutes(ms),
    }
}

/// `1st`, `2nd`, `23rd`
pub fn place(place: usize) -> String {
    t!(place_ordinal, place, form = plurals::ordinal_form_of(place as i64))
}

/// A time, or a dash where there is none.
pub fn time_or_nothing(ms: Option<u32>) -> String {
    ms.map_or(NOTHING.into(), time)
}

/// `1:02`
pub fn minutes(ms: u32) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1_000 % 60)
}

/// A running clock: `1:02.3`
pub fn clock(ms: u32) -> String {
    decimal(minutes(ms), ms / 100 % 10, 1)
}

/// A setting: `90 s`, or `5 min`.
pub fn duration(ms: u32) -> String {
    if ms.is_multiple_of(60_000) {
        t!(duration_minutes, minutes = ms / 60_000)
    } else if ms.is_multiple_of(1_000) {
        t!(duration_seconds, seconds = ms / 1_000)
    } else {
        t!(duration_seconds, seconds = decimal(ms / 1_000, ms % 1_000, 3))
    }
}

/// `3.25`, from 325.
pub fn hundredths(number: i64) -> String {
    let size = decimal(number.abs() / 100, (number.abs() % 100) as u32, 2);
    if number < 0 { t!(signed, sign = '−', number = size) } else { size }
}

/// An average's time, or that it was not finished.
pub fn average(average: Average) -> String {
    match average {
        Average::Time(ms) => time(ms),
        Average::NotFinished => t!(not_finished),
    }
}

/// `+12`, `−12` or `±0`
pub fn change(points: i32) -> String {
    let sign = match points.cmp(&0) {
        Ordering::Less => '−',
        Ordering::Equal => '±',
        Ordering::Greater => '+',
    };
    t!(signed, sign, number = points.abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_cut_and_never_rounded_up() {
        assert_eq!([7, 59_999, 60_000, 3_725_009].map(time), ["0.007", "59.999", "1:00.000", "62:05.009"]);
        assert_eq!([99, 59_999].map(clock), ["0:00.0", "0:59.9"]);
        assert_eq!([40_607, 59_999, 62_349].map(seconds), ["40.60 s", "59.99 s", "1:02.34"]);
        assert_eq!([99, 1_399, 65_900].map(margin), ["0.099 s", "1.3 s", "1:05"]);
    }

    #[test]
    fn a_duration_takes_the_largest_unit_that_is_exact() {
        assert_eq!([120_000, 90_000, 1_050].map(duration), ["2 min", "90 s", "1.050 s"]);
    }

    #[test]
    fn a_sign_is_kept_however_small_the_number() {
        assert_eq!([-5, 325].map(hundredths), ["−0.05", "3.25"]);
        assert_eq!([-12, 0, 12].map(change), ["−12", "±0", "+12"]);
    }
}
