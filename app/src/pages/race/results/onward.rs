//! Where the end screen leads, which depends on the occasion.

use leptos::{ev, prelude::*};
use race::Occasion;
use routes::Page;

use crate::{
    pages::{
        parts::{Boast, RematchNews, ShareSolve},
        race::host_controls::{DownloadSheet, LedPeople},
    },
    platform::events::{is_aimed_at, is_shortcut, listen},
    play::race::Session,
    services::{
        journal::local_races,
        navigation::use_navigator,
        server::{ServerAction, Trouble},
    },
    text::{self, t},
    ui::{Actions, Link},
};

const MAIN: &str = "button primary";

#[component]
pub fn Onward(
    session: Session,
    /// Whether the board may be shown, which today's daily one may not.
    is_open: bool,
) -> impl IntoView {
    let trouble = session.trouble;
    let size = session.view.read_untracked().settings.size;
    let own = session.own.get_untracked();
    let has_finished = untrack(|| session.own_seat()).as_ref().and_then(text::live::rated_time).is_some();
    let share =
        move |class| Boast::of_race(session).map(|boast| view! { <ShareSolve boast class /> }).into_any();
    let link = |class, to: Page, text: String| view! { <Link class to text /> }.into_any();
    let rematch = move || view! { <Rematch session trouble /> }.into_any();
    let ways = match session.view.read_untracked().occasion {
        Occasion::Table => vec![rematch(), share("button"), view! { <HostTools session /> }.into_any()],
        Occasion::Quick => {
            vec![rematch(), share("button"), link("quiet", Page::Quick(size), t!(results_new_rivals))]
        }
        Occasion::Daily { day, .. } if is_open => {
            vec![link(MAIN, Page::Dailies(size, Some(day)), t!(daily_its_ranking)), share("button")]
        }
        Occasion::Daily { .. } => {
            vec![link(MAIN, Page::Daily(size), t!(results_daily_ranking)), share("button")]
        }
        // Whoever sent the challenge may be reading a friend's try, which is not theirs to try again.
        Occasion::Ghost(challenge) if own.is_none() => {
            vec![link(MAIN, Page::Ghost(challenge.ghost), t!(results_see_challenge))]
        }
        Occasion::Ghost(challenge) if has_finished => {
            vec![share(MAIN), link("button", Page::Ghost(challenge.ghost), t!(results_try_again))]
        }
        Occasion::Ghost(challenge) => {
            vec![link(MAIN, Page::Ghost(challenge.ghost), t!(results_try_again)), share("button")]
        }
    };
    let news = move || match session.rematch_asked_by().filter(|_| !session.is_led.get()) {
        Some(name) => view! { <RematchNews name /> }.into_any(),
        None => {
            session.table().filter(|_| !session.is_leading()).and_then(text::table::whereabouts).into_any()
        }
    };
    view! {
        <Actions trouble>
            <p class="hint" role="status">{news}</p>
            {ways}
        </Actions>
    }
}

/// Only a series or a led table puts these on the end screen. Any other host has the sheet in the lobby.
#[component]
fn HostTools(session: Session) -> impl IntoView {
    let is_wanted = untrack(|| session.table()).is_some_and(|table| table.plays_rounds());
    is_wanted
        .then(|| view! { <div class="table-orders"><LedPeople session /> <DownloadSheet session /></div> })
}

#[component]
fn Rematch(session: Session, trouble: Trouble) -> impl IntoView {
    let navigator = use_navigator();
    let action = ServerAction::new(trouble);
    let gone_from = move || session.table().filter(|table| table.gone_to.is_some());
    let is_offered = move || !session.is_led.get() || session.is_leading() || gone_from().is_some();
    let rematch = move || {
        if let Some(table) = gone_from().filter(|table| table.is_led) {
            return navigator.go(Page::Table(table.id));
        }
        action.run(async move {
            let next = local_races::page_of(session.rematch().await?);
            // A led table's pages all have one address, so it keeps one place in the history.
            if session.is_led.get_untracked() {
                navigator.redirect(next)
            } else {
                navigator.go(next)
            }
            Ok(())
        });
    };
    let is_joining = move || gone_from().is_some_and(|table| table.is_led || session.own.read().is_none());
    let words = move || if is_joining() { t!(table_join_next) } else { text::table::next(session.table()) };
    let is_plain_rematch =
        move || !is_joining() && !session.table().is_some_and(|table| table.plays_rounds());
    listen(ev::keydown, move |key| {
        let is_meant =
            !key.repeat() && !is_shortcut(&key) && !is_aimed_at(&key, "button, a, summary, dialog *");
        if key.key() == "Enter" && is_meant && is_offered() {
            rematch();
        }
    });
    view! {
        <button
            class=MAIN
            aria-keyshortcuts="Enter"
            hidden=move || !is_offered()
            disabled=move || action.is_pending()
            on:click=move |_| rematch()
        >
            {words}
        </button>
        <p class="hint key-hint" hidden=move || !is_plain_rematch()>{t!(rematch_key)}</p>
    }
}
