//! `/leaderboard`

use api::{By, Leaderboard, Period, Ranks};
use leptos::prelude::*;
use puzzle::Shuffle;
use race::Terms;
use routes::Page;

use super::{RanksFrame, ready, say};
use crate::{
    services::{navigation::use_navigator, server::load},
    text::{self, t},
    ui::{Keyed, Link, Menu, MenuItem, RankingTable, Rich, SizeChoice},
};

/// The leaderboards by time or those by rating, one at a time.
#[component]
pub fn LeaderboardPage(
    /// The one that is on show at first.
    first: Leaderboard,
) -> impl IntoView {
    let chosen = RwSignal::new(first);
    let (title, caution) = match first.by {
        By::Time => (t!(leaderboard_times), t!(leaderboard_times_caution)),
        By::Rating => (t!(ranks_ratings), t!(leaderboard_ratings_caution)),
    };
    view! {
        <RanksFrame title chosen=chosen.into() current=Some(first.by)>
            <Choices chosen />
            <div class="listing">
                <Keyed on=move || chosen.get() let:leaderboard>
                    <Rows leaderboard />
                </Keyed>
            </div>
            <div>
                <p class="fine">{caution}</p>
                <About by=first.by />
            </div>
        </RanksFrame>
    }
}

#[component]
fn Choices(chosen: RwSignal<Leaderboard>) -> impl IntoView {
    let item = |nth: usize, text, is_chosen| MenuItem { value: nth.to_string(), text, is_chosen };
    let periods = Signal::derive(move || {
        let names = [t!(leaderboard_today), t!(leaderboard_week), t!(leaderboard_all)];
        let is_chosen = |nth| Period::ALL[nth] == chosen.get().period;
        names.into_iter().enumerate().map(|(nth, name)| item(nth, name, is_chosen(nth))).collect()
    });
    let shuffles = Signal::derive(move || {
        let line =
            |(nth, shuffle)| item(nth, t!(leaderboard_shuffle, shuffle), shuffle == chosen.get().shuffle);
        Shuffle::ALL.into_iter().enumerate().map(line).collect()
    });
    view! {
        <div class="choices">
            <SizeChoice
                chosen=Signal::derive(move || chosen.get().size)
                on_choose=move |size| chosen.write().size = size
            />
            <div class="row">
                <Menu
                    label=t!(leaderboard_when)
                    items=periods
                    on_choose=move |nth: usize| chosen.write().period = Period::ALL[nth]
                />
                <Menu
                    label=t!(shuffle)
                    items=shuffles
                    on_choose=move |nth: usize| chosen.write().shuffle = Shuffle::ALL[nth]
                />
            </div>
        </div>
    }
}

/// One leaderboard, which also puts itself in the address bar.
#[component]
fn Rows(leaderboard: Leaderboard) -> impl IntoView {
    use_navigator().rename(Page::Leaderboard(leaderboard));
    let answer = load(move || api::get_ranks(leaderboard));
    move || ready(answer.get()).map_or_else(say, |ranks| table(leaderboard, ranks))
}

fn table(leaderboard: Leaderboard, ranks: Ranks) -> AnyView {
    let absence = ranks.own.is_none().then(|| text::ranks::absence(leaderboard, ranks.absence));
    if ranks.top.is_empty() {
        return say(text::sentences(&[Some(t!(leaderboard_empty)), absence]));
    }
    view! {
        <RankingTable ranks by=leaderboard.by />
        {absence.map(|absence| view! { <p class="card absent">{absence}</p> })}
    }
    .into_any()
}

/// The small print. While it is open, the style sheet shows every row's tag.
#[component]
fn About(by: By) -> impl IntoView {
    let figures = if by == By::Time { t!(leaderboard_about_times) } else { t!(leaderboard_about_ratings) };
    view! {
        <details class="about">
            <summary>{t!(leaderboard_about)}</summary>
            <p>{figures}</p>
            <p>{t!(leaderboard_limit, limit = Terms::default().speed_limit)}</p>
            <p><Rich text=t!(leaderboard_names) part=|text| view! { <Link to=Page::You text /> } /></p>
        </details>
    }
}
