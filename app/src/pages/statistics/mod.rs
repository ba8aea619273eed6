//! `/statistics`

mod chart;

use leptos::prelude::*;
use puzzle::{Shuffle, Size};
use race::solo::{AVERAGES, Attempt, Statistics, csv};
use routes::Page;

use self::chart::TimeChart;
use crate::{
    platform::date,
    services::{
        journal::{attempts, games},
        toasts::use_toasts,
    },
    text::{self, NOTHING, t},
    ui::{Frame, ShuffleChoice, SizeChoice, StorageWarning},
};

/// The statistics of playing alone, which stay on the device.
#[component]
pub fn StatisticsPage() -> impl IntoView {
    let last = games::last_dealt();
    let size = RwSignal::new(last.map_or(Size::FOUR, |dealt| dealt.size));
    let shuffle = RwSignal::new(last.map_or(Shuffle::Quick, |dealt| dealt.shuffle));
    let figures = move || {
        let attempts = attempts::load(size.get(), shuffle.get());
        if attempts.is_empty() {
            return view! { <p class="card empty">{t!(statistics_none)}</p> }.into_any();
        }
        view! { <Figures size=size.get() shuffle=shuffle.get() attempts /> }.into_any()
    };
    view! {
        <Frame title=t!(statistics) class="statistics">
            <h1>{t!(statistics)}</h1>
            <StorageWarning />
            <SizeChoice chosen=size on_choose=move |picked| size.set(picked) />
            <ShuffleChoice shuffle />
            {figures}
            <a class="button primary" href=move || Page::Solo(size.get(), shuffle.get()).to_string()>{t!(play)}</a>
            <p class="fine">{t!(statistics_note)}</p>
        </Frame>
    }
}

#[component]
fn Figures(size: Size, shuffle: Shuffle, attempts: Vec<Attempt>) -> impl IntoView {
    let averages = averages(Statistics(&attempts));
    let totals = totals(Statistics(&attempts), size);
    let chart = view! { <TimeChart attempts=attempts.clone() /> };
    let toasts = use_toasts();
    let export = move |_| {
        let name = format!("tilerace-{0}x{0}-{1}.csv", size.side(), shuffle.key());
        toasts.offer_file("text/csv", name, csv(size, shuffle, &attempts, date::iso));
    };
    view! {
        {averages}
        {totals}
        {chart}
        <button class="button" on:click=export>{t!(statistics_export)}</button>
    }
}

fn averages(statistics: Statistics) -> impl IntoView + use<> {
    let row = |count: usize| {
        let name = if count == 1 { t!(time) } else { t!(statistics_average, count) };
        let [latest, best] = [statistics.latest(count), statistics.best(count)]
            .map(|average| average.map_or(NOTHING.into(), text::average));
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
