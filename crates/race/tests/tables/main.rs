//! A table from race to race, and what each screen is told of it.

mod leading;
mod memory;
mod room;
mod scenes;
mod series;
#[expect(dead_code, reason = "the tests of the rules use the rest of it")]
#[path = "../rules/table.rs"]
mod table;
