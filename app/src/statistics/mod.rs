//! The statistics of playing alone, which stay on the device.

pub mod attempts;
mod chart;

use leptos::prelude::*;
use puzzle::{Shuffle, Size};
use race::solo::{AVERAGES, Attempt, Statistics, csv};

use crate::{
    format,
    frame::{changing, choosing_boards, frame},
    page,
    platform::{share, storage},
    solo,
};

const NONE: &str = "–";

fn figures(size: Size, shuffle: Shuffle, attempts: Vec<Attempt>) -> AnyView {
    let statistics = Statistics(&attempts);
    let row = |count: usize| {
        let name = if count == 1 { "Time".into() } else { format!("Average of {count}") };
        let [latest, best] = [statistics.latest(count), statistics.best(count)]
            .map(|average| average.map_or(NONE.into(), format::average));
        view! { <tr><th scope="row">{name}</th><td>{latest}</td><td>{best}</td></tr> }
    };
    let totals = [
        ("Finished", Some(format!("{} of {}", statistics.finished().count(), attempts.len()))),
        ("Least moves", statistics.least_moves().map(|moves| moves.to_string())),
        ("Moves a second", statistics.pace().map(format::hundredths)),
        (
            if size.has_fewest() { "Moves over Fewest" } else { "Moves over Par" },
            statistics.moves_over().map(format::hundredths),
        ),
    ];
    let totals = totals
        .map(|(name, value)| view! { <div><dt>{name}</dt><dd>{value.unwrap_or(NONE.into())}</dd></div> });
    let (rows, chart) = ([1].into_iter().chain(AVERAGES).map(row).collect_view(), chart::chart(&attempts));
    let export = move |_| {
        let date = |at| js_sys::Date::new(&(at as f64).into()).to_iso_string().into();
        share::download(
            "text/csv",
            &format!("tilerace-{0}x{0}-{shuffle}.csv", size.side()),
            &csv(size, shuffle, &attempts, date),
        )
        .ok();
    };
    view! {
        <table class="averages">
            <thead><tr><td></td><th scope="col">"Latest"</th><th scope="col">"Best"</th></tr></thead>
            <tbody>{rows}</tbody>
        </table>
        <dl class="totals">{totals.into_iter().collect_view()}</dl>
        {chart}
        <button class="button" on:click=export>"Export as CSV"</button>
    }
    .into_any()
}

pub fn statistics_page() -> AnyView {
    let last = solo::last_dealt();
    let size = RwSignal::new(last.map_or(Size::FOUR, |dealt| dealt.size));
    let shuffle = RwSignal::new(last.map_or(Shuffle::Quick, |dealt| dealt.shuffle));
    let body = move || match attempts::load(size.get(), shuffle.get()) {
        none if none.is_empty() => {
            view! { <p class="card empty">"Nothing yet at this size and shuffle."</p> }.into_any()
        }
        attempts => figures(size.get(), shuffle.get(), attempts),
    };
    let content = view! {
        <main class="statistics">
            <h1>"Statistics"</h1>
            <p class="problem" role="status">{changing(storage::warning)}</p>
            {choosing_boards(size, shuffle)}
            {changing(body)}
            <a class="button primary" href=move || page::solo_path(size.get(), shuffle.get())>"Play"</a>
            <p class="fine">
                "Only a first attempt at a freshly dealt board counts, with no help and no pause. One that you start and \
                 drop counts as not finished (DNF). An average leaves out the best and the worst 5%."
            </p>
        </main>
    };
    frame("Statistics", content.into_any())
}
