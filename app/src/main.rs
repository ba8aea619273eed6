//! The game in the browser.

mod board;
mod format;
mod frame;
mod help;
mod home;
mod page;
mod platform;
mod race;
mod results;
mod solo;

use leptos::prelude::*;

use crate::page::Page;

fn main() {
    if let Some(shell) = document().get_element_by_id("shell") {
        shell.remove();
    }
    mount_to_body(|| {
        let page = page::follow();
        move || match page.get() {
            Page::Home => home::home().into_any(),
            Page::Race(id) => race::race_page(id).into_any(),
            Page::Code(code) => race::code_page(code).into_any(),
            Page::UnknownRace => race::unknown_race().into_any(),
            Page::Board(board) => solo::board_page(board).into_any(),
            Page::Help => help::help().into_any(),
            Page::Unknown => {
                frame::dead_end("No such page", "Check the link, or start from home.".into()).into_any()
            }
        }
    });
}
