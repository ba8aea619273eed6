//! The words for a solve in the journal, and for a file that cannot be imported.

use journal::{
    EntryFault, Mode, Summary,
    files::{FileFault, MOST_BYTES},
};

use super::{place, t, terms::embedded};

/// What it was: `4×4 easy, alone`.
pub fn name(summary: &Summary) -> String {
    let size = summary.size;
    let mode = match summary.mode {
        Mode::Alone | Mode::Spoilt | Mode::Practice => {
            let board =
                summary.shuffle.map_or(size.to_string(), |shuffle| t!(size_and_shuffle, size, shuffle));
            return t!(solve_alone, board);
        }
        Mode::Friends => "friends",
        Mode::Computer => "computer",
        Mode::Quick => "quick",
        Mode::Challenge => "challenge",
        Mode::Daily | Mode::DailyPractice => "daily",
    };
    t!(profile_mode, mode, size)
}

/// How it went or how it counts, if there is anything to say beside its time.
pub fn outcome(summary: &Summary) -> Option<String> {
    if summary.strike.is_struck {
        return Some(t!(solve_struck));
    }
    match (summary.mode, summary.placing) {
        (Mode::Spoilt, _) => Some(t!(solve_spoilt)),
        (Mode::Practice | Mode::DailyPractice, _) => Some(t!(profile_practice)),
        (Mode::Daily, _) | (_, None) => summary.time_ms.is_none().then(|| t!(profile_unfinished)),
        (_, Some(placing)) => Some(match placing.place {
            Some(nth) => t!(profile_place, place = place(nth as usize), of = placing.seats),
            None => t!(profile_unrated),
        }),
    }
}

fn entry_fault(fault: EntryFault) -> String {
    match fault {
        EntryFault::NoBoard => t!(import_no_board),
        EntryFault::OtherBoard => t!(import_other_board),
        EntryFault::FalseRoute => t!(import_false_route),
        EntryFault::Date => t!(import_bad_date),
    }
}

/// Why a file was not imported.
pub fn file_fault(fault: FileFault) -> String {
    match fault {
        FileFault::TooLarge => t!(import_too_large, most = MOST_BYTES >> 20),
        FileFault::Foreign => t!(import_foreign),
        FileFault::Damaged => t!(import_damaged),
        FileFault::Newer => t!(import_newer),
        FileFault::Empty => t!(import_empty),
        FileFault::Entry(nth, fault) => t!(import_entry, nth, cause = entry_fault(fault)),
        FileFault::NoColumn(column) => t!(import_no_column, column),
        FileFault::Cell { line, column, text } if text.is_empty() => {
            t!(import_empty_cell, line = line as usize, column)
        }
        FileFault::Cell { line, column, text } => {
            t!(import_cell, line = line as usize, column, text = embedded(&text))
        }
        FileFault::AmbiguousDate(line, text) => t!(import_ambiguous_date, line = line as usize, text),
        FileFault::Row(line, fault) => t!(import_row, line = line as usize, cause = entry_fault(fault)),
    }
}
