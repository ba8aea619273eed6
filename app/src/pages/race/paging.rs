//! A long list of people, in a sheet of its own.

use leptos::prelude::*;
use race::scene::{Listing, People};

use crate::{
    play::race::{Session, pages::Pages},
    text::t,
    ui::Sheet,
};

/// A button, and its sheet with one page of the list, a search, and the ways to the other pages.
#[component]
pub fn PagedSheet(
    session: Session,
    listing: Listing,
    /// The words on the button, which also head the sheet.
    title: String,
    /// Shows the rows of the page.
    list: fn(Session, Pages) -> AnyView,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let pages = Pages::follow(session, listing, is_open);
    let Pages { from, named, .. } = pages;
    let search = move |typed| {
        from.set(0);
        named.set(event_target_value(&typed));
    };
    let end = move || pages.total().unwrap_or(0).min(from.get() + People::PAGE);
    let extent = move || match pages.total() {
        None => t!(one_moment),
        Some(0) => t!(people_nobody),
        Some(total) => t!(people_extent, first = end().min(from.get() + 1), last = end(), total),
    };
    let earlier = move |_| from.set(from.get().saturating_sub(People::PAGE));
    view! {
        <button class="quiet" on:click=move |_| is_open.set(true)>{title.clone()}</button>
        <Sheet title is_open trouble=session.trouble>
            <input dir="auto" aria-label=t!(people_search) placeholder=t!(people_search) on:input=search />
            <div class="pager">
                <button class="quiet" hidden=move || from.get() == 0 on:click=earlier>{t!(people_earlier)}</button>
                <small role="status">{extent}</small>
                <button class="quiet" hidden=move || pages.total() <= Some(end()) on:click=move |_| from.set(end())>
                    {t!(people_later)}
                </button>
            </div>
            {list(session, pages)}
        </Sheet>
    }
}
