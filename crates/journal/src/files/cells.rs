//! Numbers and dates, as we write them and as a spreadsheet saves them again.

use race::{DAY_MS, Date, Day, Millis};

/// Reads `12345`, and also `12,345`, `12.345`, `12 345` and `12345.00`.
pub fn whole_number(text: &str) -> Option<u32> {
    let zeros = [".0", ",0", ".00", ",00"];
    let text = zeros.iter().find_map(|zeros| text.strip_suffix(zeros)).unwrap_or(text);
    let groups: Vec<&str> = text.split([',', '.', ' ', '\'', '’', '\u{a0}', '\u{202f}']).collect();
    groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat().parse().ok())?
}

/// `2026-12-25T09:30:00.000Z`
pub fn write_instant(at: Millis) -> String {
    let ms = at.rem_euclid(DAY_MS);
    let [hours, minutes, seconds] = [ms / 3_600_000, ms / 60_000 % 60, ms / 1_000 % 60];
    format!("{}T{hours:02}:{minutes:02}:{seconds:02}.{:03}Z", Day::of(at).date(), ms % 1_000)
}

/// Which comes first in a date that ends in its year.
#[derive(Clone, Copy)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

fn numbers(text: &str, separators: &[char]) -> Option<Vec<i64>> {
    text.split(separators).map(|number| number.parse::<u16>().ok().map(i64::from)).collect()
}

fn day(text: &str, order: DateOrder) -> Option<Day> {
    let [first, second, third] = numbers(text, &['-', '/', '.'])?[..] else { return None };
    let year = if third < 100 { 2_000 + third } else { third };
    // No country writes the month first with full stops.
    let date = match (first, order, text.contains('.')) {
        (100.., ..) => Date { year: first, month: second, day: third },
        (_, DateOrder::MonthFirst, false) => Date { year, month: first, day: second },
        _ => Date { year, month: second, day: first },
    };
    (Day::from(date).date() == date).then(|| date.into())
}

/// Reads `09:30`, `9:30:05 pm` or `09:30:05.250+01:00`, and gives the milliseconds from midnight UTC.
fn time_of_day(text: &str) -> Option<Millis> {
    let (clock, suffix) = text.split_at(text.find(['a', 'p', 'z', 'u', '+', '-']).unwrap_or(text.len()));
    let clock = clock.trim();
    let (clock, fraction) = clock.split_once(['.', ',']).unwrap_or((clock, "0"));
    let ms: u16 = format!("{fraction:0<3}").get(..3)?.parse().ok()?;
    let (hours, minutes, seconds) = match numbers(clock, &[':'])?[..] {
        [hours @ ..24, minutes @ ..60] => (hours, minutes, 0),
        [hours @ ..24, minutes @ ..60, seconds @ ..60] => (hours, minutes, seconds),
        _ => return None,
    };
    let minutes = match suffix {
        "" | "z" | "utc" => 60 * hours + minutes,
        "am" => 60 * (hours % 12) + minutes,
        "pm" => 60 * (hours % 12 + 12) + minutes,
        zone => 60 * hours + minutes - zone_minutes(zone)?,
    };
    Some((60 * minutes + seconds) * 1_000 + Millis::from(ms))
}

fn zone_minutes(zone: &str) -> Option<i64> {
    let sign = if zone.starts_with('-') { -1 } else { 1 };
    let [hours, minutes] = numbers(zone.strip_prefix(['+', '-'])?, &[':'])?[..] else { return None };
    Some(sign * (60 * hours + minutes))
}

/// Reads a date in numbers, with or without its time. With no zone it is in UTC, as ours are.
pub fn instant(text: &str, order: DateOrder) -> Option<Millis> {
    let text = text.to_ascii_lowercase();
    let (date, time) = text.split_once(['t', ' ']).unwrap_or((&text, "0:00"));
    Some(day(date.trim_end_matches(','), order)?.0 * DAY_MS + time_of_day(time)?)
}
