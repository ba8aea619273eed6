//! The host's further controls: the lock, generated names, the people, the score and the table itself.

use api::Change;
use leptos::prelude::*;
use race::{MemberId, View, table::Order};

use crate::{
    pages::race::host_controls::{DownloadSheet, HeadStart},
    play::race::Session,
    text::{self, t},
    ui::{Confirm, Each, TokenMark},
};

#[component]
pub fn Hosting(session: Session) -> impl IntoView {
    let is_led = session.is_led.get_untracked();
    let rules = (!session.is_local).then(|| {
        // A led table's lobby has Lock among its own buttons.
        let lock = (!is_led).then(|| {
            view! { <Rule session label=t!(hosting_lock) is_on=|view| view.locked change=Change::Lock /> }
        });
        view! {
            {lock}
            <Rule
                session
                label=t!(hosting_generate_names)
                is_on=|view| view.generated_names
                change=Change::GenerateNames
            />
        }
    });
    let seats = move || session.view.read().seats.iter().map(|seat| seat.id).collect::<Vec<_>>();
    // A led table has a sheet of its own for its people.
    let players = (!is_led).then(|| {
        view! {
            <h3>{t!(lobby_players)}</h3>
            <p class="fine">{t!(hosting_head_starts)}</p>
            <Each of=seats key=|id: &MemberId| id.0.to_string() let:seat>
                <Player session seat />
            </Each>
        }
    });
    let order = move |text: String, warning: String, order: Order| {
        view! { <Confirm agree=text.clone() text warning on_confirm=move || session.order(order.clone()) /> }
    };
    let has_score = Memo::new(move |_| session.table().is_some_and(|table| table.has_sheet));
    view! {
        <div class="hosting">
            {rules}
            {players}
            <div class="table-orders">
                <DownloadSheet session />
                {move || has_score.get().then(|| order(t!(lead_clear), t!(lead_clear_warning), Order::ClearScore))}
                {is_led.then(|| order(t!(lead_delete), t!(lead_delete_warning), Order::Close))}
            </div>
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
    let given = Memo::new(move |_| session.view.read().seat(seat).map_or(0, |seat| seat.head_start_ms));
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
            <HeadStart session seat name=Signal::derive(name) given />
        </div>
    }
}
