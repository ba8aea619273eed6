//! The host's sheet, as the text of a CSV file that spreadsheets open as it is meant.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use puzzle::Distance;
use race::{DAY_MS, Day, Millis, table::SheetLine};

/// Without this mark, Excel reads the file in the machine's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

const COLUMNS: [&str; 13] = [
    "name",
    "person",
    "series",
    "round",
    "started_utc",
    "size",
    "place",
    "time_ms",
    "moves",
    "from_done",
    "from_done_is",
    "points",
    "total",
];

pub fn write(lines: &[SheetLine]) -> String {
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(COLUMNS).expect("a vector takes any bytes");
    for line in lines {
        writer.write_record(cells(line)).expect("a vector takes any bytes");
    }
    String::from_utf8(writer.into_inner().expect("a vector takes any bytes")).expect("it was text")
}

fn cells(line: &SheetLine) -> [String; COLUMNS.len()] {
    fn or_empty(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let kind = |distance| if matches!(distance, Distance::Exactly(_)) { "exact" } else { "at least" };
    [
        as_text(&line.name.to_string()),
        line.person.0.to_string(),
        line.series.to_string(),
        line.round.to_string(),
        date_and_time(line.go),
        line.size.side().to_string(),
        or_empty(line.place),
        or_empty(line.time_ms),
        or_empty(line.moves),
        or_empty(line.distance.map(Distance::moves)),
        or_empty(line.distance.map(kind)),
        line.points.to_string(),
        line.total.to_string(),
    ]
}

/// Puts an apostrophe before a name that a spreadsheet would take for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let is_formula = name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_figure = name.contains(char::is_numeric) && !name.contains(char::is_alphabetic);
    if is_formula || is_figure || name.parse::<f64>().is_ok_and(f64::is_finite) {
        return format!("'{name}");
    }
    name.into()
}

fn date_and_time(at: Millis) -> String {
    let seconds = at.rem_euclid(DAY_MS) / 1_000;
    format!("{} {:02}:{:02}:{:02}", Day::of(at).date(), seconds / 3_600, seconds / 60 % 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_changed_only_if_it_would_not_stay_text() {
        for name in ["=1+1", "+x", "-2", "@SUM(A1)", "＝A1", "007", "3/4", "1e5"] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        for name in ["Ada", "R2-D2", "李雷", "ليلى", "🦊", "Nan", "a=b"] {
            assert_eq!(as_text(name), name);
        }
    }

    #[test]
    fn an_instant_is_written_as_spreadsheets_read_it() {
        assert_eq!(date_and_time(1_700_000_000_999), "2023-11-14 22:13:20");
    }
}
