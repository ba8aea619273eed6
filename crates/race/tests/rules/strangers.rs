use puzzle::Size;
use race::*;

use crate::table::*;

const LATE: u8 = 7;

fn typed() -> Name {
    "Ada Lovelace".parse().unwrap()
}

fn name_of(table: &Table, who: u8) -> String {
    let member = table.race.member_id(player(who)).unwrap();
    table.race.view().name(member).unwrap().to_owned()
}

fn generated(who: u8) -> String {
    Name::friendly(player(who)).to_string()
}

/// Lets the race run out, and gives its rematch as it would be loaded again.
fn stored_rematch(mut table: Table) -> Table {
    table.pass(130_000);
    let mut table = table.rematch();
    table.race = serde_json::from_str(&serde_json::to_string(&table.race).unwrap()).unwrap();
    table
}

fn quick() -> Table {
    Table::with(Terms::default().quick(Size::THREE), 2)
}

#[test]
fn a_name_that_is_sent_to_a_quick_match_is_not_there_for_a_rematchs_host_to_show() {
    let mut table = quick();
    table.command(BEN, Command::Rename(typed())).unwrap();
    table.command(CY, Command::Join(Some(typed()))).unwrap();
    table.apply(Event::Connected(player(CY))).unwrap();
    let mut table = stored_rematch(table);
    table.command(ADA, Command::GenerateNames(false)).unwrap();
    assert_eq!([name_of(&table, BEN), name_of(&table, CY)], [generated(BEN), generated(CY)]);
}

#[test]
fn a_name_that_is_brought_to_any_later_race_of_that_table_is_not_taken() {
    let mut table = stored_rematch(quick());
    table.command(BEN, Command::Rename(typed())).unwrap();
    table.command(ADA, Command::GenerateNames(false)).unwrap();
    assert_eq!(name_of(&table, BEN), generated(BEN));

    let mut table = stored_rematch(table.started());
    table.command(LATE, Command::Join(Some(typed()))).unwrap();
    assert_eq!(name_of(&table, LATE), generated(LATE));
}

#[test]
fn a_name_that_is_typed_in_plain_view_of_the_strangers_is_shown_and_kept() {
    let mut table = stored_rematch(quick());
    table.command(ADA, Command::GenerateNames(false)).unwrap();
    table.command(ADA, Command::Rename(typed())).unwrap();
    assert_eq!(name_of(&stored_rematch(table.started()), ADA), "Ada Lovelace");
}

#[test]
fn a_quick_match_that_was_stored_with_a_typed_name_does_not_pass_it_on() {
    let mut table = quick();
    let stored = serde_json::to_string(&table.race).unwrap();
    assert!(stored.contains(&generated(BEN)));
    table.race = serde_json::from_str(&stored.replace(&generated(BEN), "Ada Lovelace")).unwrap();
    table.apply(Event::Tick).unwrap();
    let mut table = stored_rematch(table);
    table.command(ADA, Command::GenerateNames(false)).unwrap();
    assert_eq!(name_of(&table, BEN), generated(BEN));
}

#[test]
fn among_friends_a_hidden_name_shows_again() {
    let mut table = Table::lobby(2);
    table.command(ADA, Command::GenerateNames(true)).unwrap();
    let mut table = stored_rematch(table.started());
    table.command(LATE, Command::Join(Some(typed()))).unwrap();
    table.command(ADA, Command::GenerateNames(false)).unwrap();
    assert_eq!(name_of(&table, LATE), "Ada Lovelace");
}
