//! What a host can do on any of a table's screens.

use api::Change;
use leptos::prelude::*;
use race::{
    MemberId, Phase,
    scene::{Listing, Row},
    table::Order,
};

use super::paging::PagedSheet;
use crate::{
    play::race::{Session, choices, pages::Pages},
    services::{server::ServerAction, toasts::use_toasts},
    text::{self, t},
    ui::{Confirm, Each, Keyed, Menu, MenuItem, TokenMark},
};

/// Ends a led race where it stands.
#[component]
pub fn EndNow(session: Session) -> impl IntoView {
    let can_end = move || session.is_leading() && session.phase.get() == Phase::Live;
    view! {
        <Show when=can_end>
            <Confirm
                text=t!(lead_end_now)
                warning=t!(lead_end_warning)
                agree=t!(lead_end_agree)
                on_confirm=move || session.order(Order::EndNow)
            />
        </Show>
    }
}

/// Gives the host the table's results as a CSV file, once there are any.
#[component]
pub fn DownloadSheet(session: Session) -> impl IntoView {
    let action = ServerAction::new(session.trouble);
    let toasts = use_toasts();
    let download = move || async move {
        let sheet = api::get_sheet(session.id).await?;
        toasts.offer_file("text/csv", format!("tilerace-{}.csv", session.view.read_untracked().code), sheet);
        Ok(())
    };
    let has_sheet = move || session.is_host() && session.table().is_some_and(|table| table.has_sheet);
    view! {
        <button class="quiet" hidden=move || !has_sheet() on:click=move |_| action.run(download())>
            {t!(lead_sheet)}
        </button>
    }
}

/// The menu of a seat's head start.
#[component]
pub fn HeadStart(session: Session, seat: MemberId, name: Signal<String>, given: Memo<u32>) -> impl IntoView {
    // This is a memo so that a snapshot does not close an open menu.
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
    view! { <Menu label=move || t!(hosting_head_start_for, name = name.get()) items on_choose=choose /> }
}

/// The sheet in which the host of a led table finds anybody, to rename or remove them or hand the table on.
#[component]
pub fn LedPeople(session: Session) -> impl IntoView {
    let list = |session, pages: Pages| {
        let key = |row: &Row| format!("{} {}", row.id.0, row.is_removed);
        view! { <Each of=move || pages.rows() key let:first><LedPerson session pages first /></Each> }
            .into_any()
    };
    view! {
        <Show when=move || session.is_leading()>
            <PagedSheet session listing=Listing::Everybody title=t!(people) list />
        </Show>
    }
}

#[component]
fn LedPerson(session: Session, pages: Pages, first: Row) -> impl IntoView {
    let id = first.id;
    let is_removed = first.is_removed;
    let is_person = first.seat.as_ref().is_none_or(|seat| seat.person);
    let is_seated = first.seat.is_some() && session.phase.get_untracked() == Phase::Lobby;
    let is_other = id != session.you.get_untracked();
    let token = session.token_in(&first);
    let row = move || pages.rows().into_iter().find(|row| row.id == id);
    // These are memos so that the next page that comes does not wipe what is being typed.
    let name = Memo::new(move |_| row().as_ref().map(text::names::of_row).unwrap_or_default());
    let given = Memo::new(move |_| row().and_then(|row| row.seat).map_or(0, |seat| seat.head_start_ms));
    let rename = move |changed| {
        if let Some(name) = session.read_name(&event_target_value(&changed)) {
            session.order(Order::Rename(id, name));
        }
    };
    let controls = move |is_open: bool| {
        let named = move || text::isolated(&name.get());
        if !is_open {
            return ().into_any();
        }
        if is_removed {
            let readmit = move |_| session.order(Order::Readmit(id));
            return view! { <button class="quiet" on:click=readmit>{t!(lead_readmit)}</button> }.into_any();
        }
        view! {
            <input
                dir="auto"
                aria-label=t!(lead_name)
                hidden=!is_person
                prop:value=move || name.get()
                on:change=rename
            />
            {is_seated.then(|| view! { <HeadStart session seat=id name=name.into() given /> })}
            {(is_other && is_person).then(|| view! {
                <Confirm
                    text=t!(lead_hand_on)
                    warning=move || t!(lead_hand_on_warning, name = named())
                    agree=t!(lead_hand_on)
                    on_confirm=move || session.order(Order::HandOn(id))
                />
            })}
            {is_other.then(|| view! {
                <Confirm
                    text=t!(lead_remove)
                    warning=move || t!(lead_remove_warning, name = named())
                    agree=t!(lobby_remove_agree)
                    on_confirm=move || session.change(Change::Remove(id))
                />
            })}
        }
        .into_any()
    };
    let is_open = RwSignal::new(false);
    let mark = if is_removed { Some(t!(mark_removed)) } else { (!is_other).then(|| t!(mark_you)) };
    view! {
        <div class="led-person">
            <button aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.set(!is_open.get())>
                <TokenMark token />
                <bdi class="name">{move || name.get()}</bdi>
                <small>{mark}</small>
            </button>
            <Keyed on=move || is_open.get() children=controls />
        </div>
    }
}
