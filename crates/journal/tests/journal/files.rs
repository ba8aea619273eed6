use journal::{
    Entry, EntryFault, Index,
    files::{FileFault, read, write_journal, write_sheet},
};

use crate::*;

const DAY: Millis = 86_400_000;

fn entries() -> Vec<Entry> {
    vec![
        old(1, MORNING, Some(12_345)),
        old(0xabc << 100, MORNING + 60_000, None),
        old(3, MORNING + DAY, Some(999)),
    ]
}

/// The sheet as release 0.1.0 wrote it, with these dates.
fn released(dates: [&str; 3]) -> String {
    let attempt = |entry: &Entry| race::solo::Attempt {
        seed: entry.dealt().unwrap().seed,
        ..entry.summary.attempt().unwrap()
    };
    let attempts: Vec<_> = entries().iter().map(attempt).collect();
    let date = |at| dates[attempts.iter().position(|attempt| attempt.at == at).unwrap()].to_owned();
    race::solo::csv(KIND.0, KIND.1, &attempts, date)
}

fn clean() -> String {
    released(["2027-01-15T08:00:00.000Z", "2027-01-15T08:01:00.000Z", "2027-01-16T08:00:00.000Z"])
}

#[test]
fn the_sheet_is_the_released_one_with_a_route_and_a_session_after_it() {
    let expected = clean().replace("\r\n", ",,\r\n").replace("seed,,", "seed,route,session");
    assert_eq!(write_sheet(&entries()), expected);

    let mut entry = solved(4, MORNING);
    entry.summary.session = MORNING - 1;
    let sheet = write_sheet(std::slice::from_ref(&entry));
    assert!(sheet.ends_with(&format!(",{},2027-01-15T07:59:59.999Z\r\n", fresh(4).1)), "{sheet}");
    let back = read(&sheet).unwrap();
    assert_eq!((write_sheet(&back), back[0].log()), (sheet, None));
    assert_eq!(entry.clone().merge(back[0].clone()), entry);
}

#[test]
fn a_sheet_reads_the_same_however_a_spreadsheet_saves_it() {
    let clean = clean();
    let each_line = |change: fn(&str) -> String| clean.lines().map(change).collect::<Vec<_>>().join("\n");
    for sheet in [
        clean.clone(),
        format!("\u{feff}{}", clean.replace(',', ";").replace("true", "WAHR").replace("false", "FALSCH")),
        format!("sep=;\r\n{}", clean.replace(',', ";").replace("12345", "12.345")),
        format!("My solves,,\n\n{}\n,,,\n", clean.to_uppercase().replace("\r\n", "\r\n,,,\r\n")),
        clean.replace(',', "\t").replace("\r\n", "\r"),
        clean.replace("12345", "\"12,345\"").replace(",40,", ",40.0,").replace(&format!("{:032}", 1), "1"),
        each_line(|line| format!("\"{}\"", line.replace(',', "\",\""))),
        each_line(|line| line.split(',').rev().collect::<Vec<_>>().join(", ")),
        released(["2027-01-15 08:00:00", "2027/01/15 09:01:00+01:00", "2027-01-16 8:00"]),
        released(["15/01/2027 08:00", "15/01/2027 08:01", "16/01/2027 08:00"]),
        released(["1/15/27 8:00 AM", "1/15/27 8:01 AM", "1/16/27 8:00:00 am"]),
        released(["15.01.2027 08:00", "15.01.2027 08:01", "16.01.2027 08:00"]),
    ] {
        assert_eq!(read(&sheet), Ok(entries()), "{sheet}");
    }
}

#[test]
fn attempts_whose_dates_were_cut_to_a_day_keep_their_order() {
    let mut index = Index::default();
    index.extend(read(&released(["2027-01-15"; 3])).unwrap().iter().map(|entry| entry.summary));
    let times: Vec<_> = index.all().iter().map(|summary| summary.time_ms).collect();
    assert_eq!(times, [Some(12_345), None, Some(999)]);
}

#[test]
fn a_bad_file_names_its_fault() {
    let clean = clean();
    let cell = |line, column, text: &str| FileFault::Cell { line, column, text: text.into() };
    let journal = write_journal(&[solved(1, MORNING), solved(2, MORNING)]);
    let [first, second] = [1, 2].map(|seed| format!("{seed:032}"));
    for (text, fault) in [
        (String::new(), FileFault::Foreign),
        ("name,age\nAda,36".into(), FileFault::Foreign),
        (r#"{"solves":[]}"#.into(), FileFault::Foreign),
        (clean.lines().next().unwrap().into(), FileFault::Empty),
        (clean.replace("seed", "sead"), FileFault::NoColumn("seed")),
        (clean.replace("999", "9.99"), cell(4, "time_ms", "9.99")),
        (clean.replace("12345", "x").replace("\r\n", "\n\n"), cell(3, "time_ms", "x")),
        (clean.replace("12345", ""), cell(2, "time_ms", "")),
        (clean.replace("01-16", "02-30"), cell(4, "date", "2027-02-30T08:00:00.000Z")),
        (clean.replace(&first, "1.2E+31"), cell(2, "seed", "1.2E+31")),
        (clean.replace(&first, &second), FileFault::Row(2, EntryFault::OtherBoard)),
        (released(["1/1/2027", "1/2/2027", "2/2/2027"]), FileFault::AmbiguousDate(3, "1/2/2027".into())),
        (journal[..journal.len() - 9].into(), FileFault::Damaged),
        (journal.replace(r#""journal_version":1"#, r#""journal_version":2"#), FileFault::Newer),
        (journal.replace(&second, &first), FileFault::Entry(2, EntryFault::OtherBoard)),
        (journal.replacen(r#""moves":"#, r#""moves":1"#, 1), FileFault::Entry(1, EntryFault::FalseRoute)),
        (journal.replacen(r#""at":"#, r#""at":-"#, 1), FileFault::Entry(1, EntryFault::Date)),
    ] {
        assert_eq!(read(&text), Err(fault), "{text}");
    }
}

#[test]
fn an_entry_of_the_first_version_is_read_and_written_as_it_was() {
    let file = concat!(
        r#"{"journal_version":1,"entries":[{"version":1,"id":"34679CDFGHJKMNPRTV","at":1800000000000,"#,
        r#""mode":"friends","size":3,"moves":2,"shuffle":"full","board":"1 2 3/4 5 6/0 7 8","time_ms":750,"#,
        r#""route":"L2","gaps":"500 250","claim":2,"claimed_route":"L2","placing":{"place":1,"seats":4},"#,
        r#""session":7,"strike":{"at":9,"is_struck":true},"sealed_until":8}]}"#,
    );
    let entries = read(file).unwrap();
    assert_eq!(entries[0].log().unwrap().times(), [500, 750]);
    assert_eq!(write_journal(&entries), file);
    assert_eq!(entries[0].summary.to_string(), "34679CDFGHJKMNPRTV 1800000000000 3 3 0 750 2 2 1 4 7 2 9 1");
}
