//! Adding a computer to the race.

use api::Change;
use leptos::prelude::*;
use race::{Level, Token};

use crate::{
    play::race::Session,
    services::journal::pace,
    text::{self, t},
    ui::{Sheet, TokenMark},
};

/// An empty place among the people, and the sheet of computers that can fill it.
#[component]
pub fn AddComputer(session: Session) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let suited = pace::suited_level();
    let add = move |level: Level| {
        let mut levels: Vec<Level> =
            session.view.read_untracked().seats.iter().filter_map(|seat| seat.pacer).collect();
        levels.push(level);
        session.change(Change::Pacers(levels));
        is_open.set(false);
    };
    let choice = move |level: Level| {
        let time = move || text::minutes(level.time_ms(session.view.read().settings.size));
        view! {
            <button class="button computer" on:click=move |_| add(level)>
                <TokenMark token=Token::COMPUTER />
                <span>{text::names::of_level(level)}</span>
                {(suited == Some(level)).then(|| view! { " " <mark>{t!(hosting_your_pace)}</mark> })}
                " "
                <small>{move || t!(hosting_about, time = time())}</small>
            </button>
        }
    };
    view! {
        <button class="add-computer" aria-label=t!(hosting_add_computer) on:click=move |_| is_open.set(true)>
            <i aria-hidden="true"></i>
            {t!(hosting_computer)}
        </button>
        <Sheet title=t!(hosting_add_computer) is_open>{Vec::from(Level::ALL.map(choice))}</Sheet>
    }
}
