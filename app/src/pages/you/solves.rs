//! One list of the player's solves of every mode: their journal, and any races that only the server knows of.

use api::{PastRace, Played};
use journal::{Mode, OpenGame, Summary};
use leptos::prelude::*;
use race::Millis;
use routes::Page;

use crate::{
    platform::{date, effect},
    services::{
        journal::{games, use_journal},
        server::ServerAction,
    },
    text::{self, t},
    ui::{Each, Entry, Problem},
};

/// So many are listed at first, and then a page of the server's at a time.
const AT_FIRST: usize = 8;

#[derive(Clone)]
struct Row {
    at: Millis,
    to: Page,
    name: String,
    detail: Vec<String>,
    time_ms: Option<u32>,
    rating_change: Option<i32>,
}

impl Row {
    fn of_race(played: &Played) -> Self {
        let PastRace { race, go, time_ms, rating_change, .. } = played.past;
        let detail = vec![text::ranks::outcome(played), date::local_day(go)];
        Self { at: go, to: Page::Race(race), name: text::ranks::mode(played), detail, time_ms, rating_change }
    }

    /// The server knows more of a race than the device saw, such as a day's rank.
    fn of_entry(summary: &Summary, races: &[Played]) -> Self {
        let to = Page::Solve(summary.id);
        if let Some(played) = races.iter().find(|played| played.past.race == summary.id) {
            return Self { to, ..Self::of_race(played) };
        }
        let rest = [text::moves(summary.moves as usize), date::local_day(summary.at)];
        let detail = text::journal::outcome(summary).into_iter().chain(rest).collect();
        let name = text::journal::name(summary);
        Self { at: summary.at, to, name, detail, time_ms: summary.time_ms, rating_change: None }
    }

    fn of_game(game: &OpenGame) -> Option<Self> {
        let summary = game.if_dropped()?.summary;
        let spoilt = (summary.mode == Mode::Spoilt).then(|| t!(solve_spoilt));
        let detail = [t!(solves_in_hand), text::moves(game.moves())].into_iter().chain(spoilt).collect();
        Some(Self { detail, ..Self::of_entry(&summary, &[]) })
    }

    fn key(&self) -> String {
        format!("{} {} {:?} {:?}", self.to, self.detail.concat(), self.time_ms, self.rating_change)
    }

    fn view(self) -> impl IntoView {
        let Self { to, name, detail, time_ms, rating_change, .. } = self;
        view! { <Entry to=Some(to) time_ms detail=text::list(&detail) rating_change>{name}</Entry> }
    }
}

/// Where the server's next page starts, if it may have one.
fn next_page(page: &[Played]) -> Option<Millis> {
    page.last().filter(|_| page.len() == PastRace::PAGE).map(|last| last.past.go)
}

/// The latest solves, newest first, with a button for earlier ones.
#[component]
pub fn Solves(
    /// The server's latest races, once it has answered.
    first_page: Signal<Option<Vec<Played>>>,
) -> impl IntoView {
    let journal = use_journal();
    let races = RwSignal::new(Vec::<Played>::new());
    let before = RwSignal::new(None);
    let take_page = move |page: Vec<Played>| {
        before.set(next_page(&page));
        races.write().extend(page);
    };
    effect(move || {
        if let Some(page) = first_page.get() {
            take_page(page);
        }
    });

    let in_hand = StoredValue::new(games::all().iter().filter_map(Row::of_game).collect::<Vec<_>>());
    let shown = RwSignal::new(AT_FIRST);
    // One more than is shown tells whether there are earlier ones.
    let rows = Signal::derive(move || {
        let (index, races, wanted) = (journal.index.read(), races.read(), shown.get() + 1);
        let mut rows = in_hand.get_value();
        let entries = index.all().iter().rev().take(wanted).map(|summary| Row::of_entry(summary, &races));
        let others = races.iter().filter(|played| index.get(played.past.race).is_none()).map(Row::of_race);
        rows.extend(
            entries.filter(|row| in_hand.read_value().iter().all(|game| game.to != row.to)).chain(others),
        );
        rows.sort_by_key(|row| -row.at);
        rows.truncate(wanted);
        rows
    });
    let trouble = RwSignal::new(None);
    let action = ServerAction::new(trouble);
    let show_earlier = move |_| {
        *shown.write() += PastRace::PAGE;
        if let Some(before) = before.get_untracked() {
            action.run(async move { api::get_history(Some(before)).await.map(take_page) });
        }
    };
    let listed = move || rows.get().into_iter().take(shown.get()).collect();
    let has_earlier = move || rows.read().len() > shown.get() || before.get().is_some();
    view! {
        <section class="solves">
            <h2>{t!(solves)}</h2>
            <p class="card empty" hidden=move || !rows.read().is_empty()>{t!(solves_none)}</p>
            <ul class="entries"><Each of=listed key=Row::key children=Row::view /></ul>
            <Problem trouble />
            <button class="quiet" hidden=move || !has_earlier() || action.is_pending() on:click=show_earlier>
                {t!(solves_earlier)}
            </button>
        </section>
    }
}
