//! The host's further controls: pacers, the lock, generated names and head starts.

use api::Change;
use leptos::prelude::*;
use race::{Level, MemberId, View};

use crate::{
    play::race::{Session, choices},
    services::journal::pace,
    text::{self, t},
    ui::{Menu, MenuItem},
};

#[component]
pub fn Hosting(session: Session) -> impl IntoView {
    let rules = (!session.is_local).then(|| {
        view! {
            <Rule session label=t!(hosting_lock) is_on=|view| view.locked change=Change::Lock />
            <Rule
                session
                label=t!(hosting_generate_names)
                is_on=|view| view.generated_names
                change=Change::GenerateNames
            />
        }
    });
    let seats = move || session.view.read().seats.iter().map(|seat| seat.id).collect::<Vec<_>>();
    view! {
        <details class="hosting" open=session.is_local>
            <summary>{t!(hosting)}</summary>
            <AddPacer session />
            {rules}
            <p class="fine">{t!(hosting_head_starts)}</p>
            <For each=seats key=|&id| id let:seat>
                <HeadStart session seat />
            </For>
        </details>
    }
}

#[component]
fn AddPacer(session: Session) -> impl IntoView {
    let chosen = RwSignal::new(pace::suited_level().unwrap_or(Level::Beginner));
    let size = Memo::new(move |_| session.view.read().settings.size);
    let item = move |level: Level| MenuItem {
        value: level.word().into(),
        text: t!(hosting_level_and_time, level, time = text::minutes(level.time_ms(size.get()))),
        is_chosen: level == chosen.get(),
    };
    let add = move |_| {
        let mut levels: Vec<Level> =
            session.view.read_untracked().seats.iter().filter_map(|seat| seat.pacer).collect();
        levels.push(chosen.get_untracked());
        session.change(Change::Pacers(levels));
    };
    view! {
        <div class="row">
            <Menu
                label=t!(hosting_level)
                items=move || Level::ALL.map(item).into()
                on_choose=Callback::new(move |index: usize| chosen.set(Level::ALL[index]))
            />
            <button class="button" on:click=add>{t!(hosting_add_pacer)}</button>
        </div>
    }
}

/// A rule of the table that is on or off.
#[component]
fn Rule(
    session: Session,
    label: String,
    is_on: fn(&View) -> bool,
    change: fn(bool) -> Change,
) -> impl IntoView {
    let checked = move || {
        // A change that was refused must not stay on show.
        session.trouble.track();
        session.view.with(is_on)
    };
    let toggle = move |changed| session.change(change(event_target_checked(&changed)));
    view! {
        <label>
            {label}
            <input type="checkbox" prop:checked=checked on:change=toggle />
        </label>
    }
}

#[component]
fn HeadStart(session: Session, seat: MemberId) -> impl IntoView {
    let name = move || session.view.read().name(seat).unwrap_or_default().to_owned();
    // These are memos so that a snapshot does not close an open menu.
    let given = Memo::new(move |_| session.view.read().seat(seat).map_or(0, |seat| seat.head_start_ms));
    let limit = Memo::new(move |_| session.view.read().settings.time_limit_ms);
    let choices = move || choices::head_starts(given.get(), limit.get());
    let item = move |ms: u32| MenuItem {
        value: ms.to_string(),
        text: if ms == 0 { t!(hosting_no_head_start) } else { text::duration(ms) },
        is_chosen: ms == given.get(),
    };
    let items = Signal::derive(move || {
        session.trouble.track();
        choices().into_iter().map(item).collect()
    });
    let choose = move |index: usize| session.change(Change::HeadStart { seat, ms: choices()[index] });
    view! {
        <label>
            <bdi class="name">{name}</bdi>
            <Menu
                label=move || t!(hosting_head_start_for, name = name())
                items
                on_choose=choose
            />
        </label>
    }
}
