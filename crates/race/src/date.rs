//! Days as a calendar has them.

use std::{fmt, str::FromStr};

use crate::Day;

/// A [`Day`] by the Gregorian calendar. It is written and read as `2027-01-18`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    /// The year, in full.
    pub year: i64,
    /// January is 1.
    pub month: i64,
    /// The first of the month is 1.
    pub day: i64,
}

/// The text is not a date, or names a day that its month does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a date is written like 2027-01-18")]
pub struct DateError;

/// The sums here start each year in March, so that a leap day comes last. Year 0 began this long before the epoch.
const EPOCH: i64 = 719_468;

fn days_before_year(year: i64) -> i64 {
    365 * year + year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400)
}

/// March is month 0. From then on, every five months have 153 days.
fn days_before_month(month: i64) -> i64 {
    (153 * month + 2) / 5
}

impl Day {
    /// Its year, month and day.
    pub fn date(self) -> Date {
        let days = self.0 + EPOCH;
        // Four centuries have 146,097 days, and this guess is at most one year late.
        let mut year = ((days + 2) * 400).div_euclid(146_097);
        if days_before_year(year) > days {
            year -= 1;
        }
        let day_of_year = days - days_before_year(year);
        let month = (5 * day_of_year + 2) / 153;
        Date {
            year: year + i64::from(month >= 10),
            month: (month + 2) % 12 + 1,
            day: day_of_year - days_before_month(month) + 1,
        }
    }

    /// The first day of its month.
    pub fn first_of_month(self) -> Self {
        Self(self.0 - self.date().day + 1)
    }

    /// The first day of the month after its own.
    pub fn first_of_next_month(self) -> Self {
        Self(self.first_of_month().0 + 31).first_of_month()
    }

    /// How many days it is since Monday, which starts a week.
    pub fn days_since_monday(self) -> i64 {
        // The epoch was a Thursday.
        (self.0 + 3).rem_euclid(7)
    }
}

impl From<Date> for Day {
    fn from(Date { year, month, day }: Date) -> Self {
        let year = year - i64::from(month < 3);
        Self(days_before_year(year) + days_before_month((month + 9) % 12) + day - 1 - EPOCH)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let numbers: Vec<Option<u16>> = text.split('-').map(|number| number.parse().ok()).collect();
        let [Some(year), Some(month), Some(day)] = numbers[..] else { return Err(DateError) };
        let date = Self { year: year.into(), month: month.into(), day: day.into() };
        // A day that its month lacks comes back as a day of another month.
        if Day::from(date).date() == date { Ok(date) } else { Err(DateError) }
    }
}
