//! `/dailies/SIZE/DATE`

use api::{By, Leaderboard, PastDaily, Period};
use leptos::prelude::*;
use puzzle::{Shuffle, Size};
use race::{Day, Refusal};
use routes::Page;

use super::{
    RanksFrame,
    calendar::{Calendar, Month},
    ready, say,
};
use crate::{
    services::{
        navigation::use_navigator,
        server::{Loading, load},
    },
    text::{self, t},
    ui::{BoardFigure, Keyed, Link, RankingTable, SizeChoice},
};

/// The calendar of past daily boards, and one day's ranking.
#[component]
pub fn DailiesPage(
    /// The size that is on show at first.
    size: Size,
    /// The day that is on show at first. With none it is yesterday, by the server's clock.
    day: Option<Day>,
) -> impl IntoView {
    let size = RwSignal::new(size);
    let day = RwSignal::new(day);
    // The calendar keeps the last answer while the next loads, so that it neither jumps nor loses the focus.
    let month = RwSignal::new(None);
    let chosen = Signal::derive(move || Leaderboard {
        size: size.get(),
        shuffle: Shuffle::Full,
        by: By::Time,
        period: Period::All,
    });
    view! {
        <RanksFrame title=t!(dailies) chosen current=None>
            <div class="choices">
                <SizeChoice chosen=size on_choose=move |picked| size.set(picked) />
                <a class="button" href=move || Page::Daily(size.get()).to_string()>{t!(daily_today)}</a>
                <Show when=move || month.read().is_some()>
                    <Calendar month day size=size.into() />
                </Show>
            </div>
            <div class="listing">
                <Keyed on=move || (size.get(), day.get()) let:asked>
                    <OneDay size=asked.0 day=asked.1 month />
                </Keyed>
            </div>
        </RanksFrame>
    }
}

/// Loads one day, puts it in the address bar, and tells the calendar of its month.
#[component]
fn OneDay(size: Size, day: Option<Day>, month: RwSignal<Option<Month>>) -> impl IntoView {
    let navigator = use_navigator();
    navigator.rename(Page::Dailies(size, day));
    let answer = load(move || api::get_past_daily(size, day));
    move || {
        let answer = answer.get();
        // A day that is not over has no past to show, and only today's board can be played.
        if matches!(&answer, Loading::Refused(error) if error.refusal == Some(Refusal::DailySealed)) {
            navigator.redirect(Page::Daily(size));
        }
        ready(answer).map_or_else(say, |past| {
            month.set(Some(Month::of(&past)));
            ranking(past, size)
        })
    }
}

fn ranking(past: PastDaily, size: Size) -> AnyView {
    let date = text::days::date(past.day);
    let Some((dealt, figure)) = past.dealt.zip(past.figure) else {
        return say(t!(dailies_no_board, size, date));
    };
    let rank = past.ranks.own.as_ref().map(|own| own.row.rank);
    let own = past.attempt.map(|attempt| {
        let to = past.is_race_kept.then(|| Page::Race(attempt.race).to_string());
        view! { <a href=to>{text::ranks::attempt(attempt, rank)}</a> }
    });
    let table = if past.ranks.top.is_empty() {
        say(t!(dailies_nobody))
    } else {
        view! { <RankingTable ranks=past.ranks by=By::Time /> }.into_any()
    };
    view! {
        <section class="past-day">
            <div>
                <h2>{date}</h2>
                <BoardFigure figure />
                {own}
            </div>
            <Link class="button primary" to=Page::Dealt(dealt) text=t!(daily_practise) />
        </section>
        {table}
    }
    .into_any()
}
