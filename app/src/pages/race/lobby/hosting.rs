//! The host's further controls: the lock, generated names, head starts and removing a player.

use api::Change;
use leptos::prelude::*;
use race::{MemberId, View};

use crate::{
    play::race::{Session, choices},
    text::{self, t},
    ui::{Confirm, Each, Menu, MenuItem, TokenMark},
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
        <div class="hosting">
            {rules}
            <h3>{t!(lobby_players)}</h3>
            <p class="fine">{t!(hosting_head_starts)}</p>
            <Each of=seats key=|id: &MemberId| id.0.to_string() let:seat>
                <Player session seat />
            </Each>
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

/// One player's head start, and the way to remove them.
#[component]
fn Player(session: Session, seat: MemberId) -> impl IntoView {
    let name = move || session.name_of(seat);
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
        <div class="hosted">
            <TokenMark token=Signal::derive(move || session.token_of(seat)) />
            <bdi class="name">{name}</bdi>
            <Show when=move || session.you.get() != seat>
                <Confirm
                    text="×".into()
                    warning=move || t!(lobby_remove_warning, name = text::isolated(&name()))
                    agree=t!(lobby_remove_agree)
                    label=move || t!(lobby_remove, name = name())
                    on_confirm=move || session.change(Change::Remove(seat))
                />
            </Show>
            <Menu label=move || t!(hosting_head_start_for, name = name()) items on_choose=choose />
        </div>
    }
}
