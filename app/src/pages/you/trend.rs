//! The trend, the bests and the averages of playing alone, at one kind of board.

use journal::{EntryId, Kind, SessionId, Summary, files::write_sheet};
use leptos::{prelude::*, task::spawn_local};
use puzzle::{Shuffle, Size};
use race::solo::{AVERAGES, Average, Statistics};
use routes::Page;

use super::{chart::TimeChart, weakest::Weakest};
use crate::{
    platform::effect,
    services::{journal::use_journal, toasts::use_toasts},
    text::{self, NOTHING, t},
    ui::{Keyed, Link, SessionMenu, ShuffleChoice, SizeChoice, session_choices},
};

#[component]
pub fn Trend(
    /// Whether the table of averages starts open.
    shows_figures: bool,
) -> impl IntoView {
    let journal = use_journal();
    let (size, shuffle) = (RwSignal::new(Size::FOUR), RwSignal::new(Shuffle::Quick));
    // It starts at the kind of the latest attempt, which may come only with an import or from the server.
    let has_attempt =
        Memo::new(move |_| journal.index.read().all().iter().any(|summary| summary.mode.is_attempt()));
    let choose_latest = move || {
        if let Some(latest) =
            journal.index.read_untracked().all().iter().rfind(|summary| summary.mode.is_attempt())
        {
            size.set(latest.size);
            shuffle.set(latest.shuffle.unwrap_or(Shuffle::Quick));
        }
    };
    choose_latest();
    effect(move |had: Option<bool>| {
        if has_attempt.get() && had == Some(false) {
            choose_latest();
        }
        has_attempt.get()
    });
    let is_open = RwSignal::new(shows_figures);
    view! {
        <section class="trend">
            <SizeChoice chosen=size on_choose=move |picked| size.set(picked) />
            <ShuffleChoice shuffle />
            <Keyed on=move || (size.get(), shuffle.get()) let:kind>
                <OfKind kind is_open />
            </Keyed>
            <Weakest size />
        </section>
    }
}

#[component]
fn OfKind(kind: Kind, is_open: RwSignal<bool>) -> impl IntoView {
    let journal = use_journal();
    let session = RwSignal::new(None::<SessionId>);
    let attempts = Memo::new(move |_| journal.index.read().attempts(kind, session.get()));
    let is_empty = Memo::new(move |_| attempts.read().is_empty());
    let toasts = use_toasts();
    let export = move |_| {
        let is_shown = |summary: &&Summary| {
            summary.is_attempt_at(kind)
                && session.get_untracked().is_none_or(|session| session == summary.session)
        };
        let ids: Vec<EntryId> =
            journal.index.read_untracked().all().iter().filter(is_shown).map(|summary| summary.id).collect();
        spawn_local(async move {
            let name = format!("tilerace-{0}x{0}-{1}.csv", kind.0.side(), kind.1.key());
            toasts.offer_file("text/csv", name, write_sheet(&journal.entries(&ids).await));
        });
    };
    // The best averages take a moment over years of solves, so they wait until they are asked for.
    let figures = move || {
        let attempts = attempts.read();
        is_open.get().then(|| (averages(Statistics(&attempts)), totals(Statistics(&attempts), kind.0)))
    };
    let toggled = move |toggle| is_open.set(event_target::<web_sys::Element>(&toggle).has_attribute("open"));
    view! {
        <SessionFilter kind session />
        <Show when=move || !is_empty.get() fallback=move || view! { <NothingYet kind /> }>
            <div class="card">
                {move || headline(Statistics(&attempts.read()))}
                {move || view! { <TimeChart attempts=attempts.get() /> }}
            </div>
            <details open=is_open.get_untracked() on:toggle=toggled>
                <summary>{t!(statistics)}</summary>
                {figures}
                <p class="fine">{t!(statistics_note)}</p>
                <button class="button" on:click=export>{t!(statistics_export)}</button>
            </details>
        </Show>
    }
}

#[component]
fn NothingYet(kind: Kind) -> impl IntoView {
    let to = Page::Solo(kind.0, kind.1);
    view! { <p class="card empty">{t!(statistics_none)} " " <Link to text=t!(home_alone) /></p> }
}

/// Narrows the figures to one session. Only a player who has had several is offered it.
#[component]
fn SessionFilter(kind: Kind, session: RwSignal<Option<SessionId>>) -> impl IntoView {
    let journal = use_journal();
    let choices = Memo::new(move |_| session_choices(t!(session_all), journal.index.read().sessions(kind)));
    view! {
        <Show when=move || { choices.read().len() > 2 }>
            <SessionMenu choices chosen=session />
        </Show>
    }
}

fn or_nothing(average: Option<Average>) -> String {
    average.map_or(NOTHING.into(), text::average)
}

/// The best time, and the latest averages of 5 and 12.
fn headline(statistics: Statistics) -> impl IntoView + use<> {
    let best = statistics.finished().map(|(time_ms, _)| Average::Time(time_ms)).min();
    let latest = [5, 12].map(|count| (t!(session_average, count), statistics.latest(count)));
    let figure = |(name, average)| view! { <div><dt>{name}</dt><dd>{or_nothing(average)}</dd></div> };
    let figures = [(t!(session_best), best)].into_iter().chain(latest);
    view! { <dl class="leading-figures">{figures.map(figure).collect_view()}</dl> }
}

fn averages(statistics: Statistics) -> impl IntoView + use<> {
    let row = |count: usize| {
        let name = if count == 1 { t!(time) } else { t!(statistics_average, count) };
        let [latest, best] = [statistics.latest(count), statistics.best(count)].map(or_nothing);
        view! { <tr><th scope="row">{name}</th><td>{latest}</td><td>{best}</td></tr> }
    };
    view! {
        <table class="averages">
            <thead>
                <tr>
                    <td></td>
                    <th scope="col">{t!(statistics_latest)}</th>
                    <th scope="col">{t!(statistics_best)}</th>
                </tr>
            </thead>
            <tbody>{[1].into_iter().chain(AVERAGES).map(row).collect_view()}</tbody>
        </table>
    }
}

fn totals(statistics: Statistics, size: Size) -> impl IntoView + use<> {
    let finished =
        t!(statistics_finished_of, finished = statistics.finished().count(), attempts = statistics.0.len());
    let over = if size.has_fewest() { t!(statistics_over_fewest) } else { t!(statistics_over_par) };
    let totals = [
        (t!(statistics_finished), Some(finished)),
        (t!(statistics_least_moves), statistics.least_moves().map(|moves| moves.to_string())),
        (t!(statistics_pace), statistics.pace().map(text::hundredths)),
        (over, statistics.moves_over().map(text::hundredths)),
    ];
    let total = |(name, value): (String, Option<String>)| {
        view! { <div><dt>{name}</dt><dd>{value.unwrap_or(NOTHING.into())}</dd></div> }
    };
    view! { <dl class="totals">{totals.into_iter().map(total).collect_view()}</dl> }
}
