//! The choice of a session of solves.

use journal::{SessionId, Summary};
use leptos::prelude::*;

use super::menu::{Menu, MenuItem};
use crate::{platform::date, text::t};

/// The lines of a [`SessionMenu`]: one with the `usual` words that names no session, and then each session, newest
/// first. `firsts` has each session's first attempt, oldest first.
pub fn session_choices(usual: String, firsts: Vec<Summary>) -> Vec<(Option<SessionId>, String)> {
    let line = |first: Summary| (Some(first.session), t!(session_from, date = date::local_instant(first.at)));
    [(None, usual)].into_iter().chain(firsts.into_iter().rev().map(line)).collect()
}

/// A menu of sessions, each named by when it began.
#[component]
pub fn SessionMenu(
    /// Its lines, as [`session_choices`] gives them.
    choices: Memo<Vec<(Option<SessionId>, String)>>,
    /// The line that is on, which the player's pick sets.
    chosen: RwSignal<Option<SessionId>>,
) -> impl IntoView {
    let item = move |(session, text): (Option<SessionId>, String)| MenuItem {
        value: session.map(|session| session.to_string()).unwrap_or_default(),
        text,
        is_chosen: session == chosen.get(),
    };
    let items = Signal::derive(move || choices.get().into_iter().map(item).collect());
    let choose = move |index: usize| chosen.set(choices.read_untracked()[index].0);
    view! { <Menu label=t!(session) items on_choose=choose /> }
}
