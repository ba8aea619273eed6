//! Days and their dates, against a calendar that is turned one leaf at a time.

use race::{Date, DateError, Day};

fn days_in(year: i64, month: i64) -> i64 {
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    [31, 28 + i64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month as usize - 1]
}

#[test]
fn every_day_of_five_centuries_has_its_date_and_its_month() {
    let mut first = Day(0);
    for (year, month) in (1970..2470).flat_map(|year| (1..=12).map(move |month| (year, month))) {
        let next = Day(first.0 + days_in(year, month));
        for (day, counted) in (1..).zip((first.0..next.0).map(Day)) {
            let date = Date { year, month, day };
            assert_eq!((counted.date(), Day::from(date)), (date, counted));
            assert_eq!((counted.first_of_month(), counted.first_of_next_month()), (first, next));
        }
        first = next;
    }
}

#[test]
fn a_date_is_read_as_it_is_written_and_only_if_it_exists() {
    let monday: Date = "2027-01-18".parse().unwrap();
    assert_eq!((monday.to_string(), Day::from(monday)), ("2027-01-18".into(), Day(20_836)));
    assert_eq!([20_835, 20_836].map(|day| Day(day).days_since_monday()), [6, 0]);
    for text in ["2027-02-29", "2027-13-01", "2027-00-10", "2027-01-00", "2027-01", "2027-01-18-1", "4", ""] {
        assert_eq!(text.parse::<Date>(), Err(DateError), "{text}");
    }
}
