//! `/leaderboard`

use api::{By, Leaderboard, Period, Ranking};
use leptos::prelude::*;
use race::Terms;
use routes::Page;

use crate::{
    services::{
        navigation::use_navigator,
        server::{Loading, load},
    },
    text::{self, t},
    ui::{Choice, Frame, Keyed, Link, RankingTable, Rich, ShuffleChoice, SizeChoice},
};

/// The leaderboards, one at a time.
#[component]
pub fn LeaderboardPage(
    /// The one that is on show at first.
    first: Leaderboard,
) -> impl IntoView {
    let size = RwSignal::new(first.size);
    let shuffle = RwSignal::new(first.shuffle);
    let by = RwSignal::new(first.by);
    let period = RwSignal::new(first.period);
    let chosen =
        move || Leaderboard { size: size.get(), shuffle: shuffle.get(), by: by.get(), period: period.get() };
    let periods = vec![
        (Period::Today, t!(leaderboard_today)),
        (Period::Week, t!(leaderboard_week)),
        (Period::All, t!(leaderboard_all)),
    ];
    view! {
        <Frame title=t!(leaderboard) class="leaderboard">
            <h1>{t!(leaderboard)}</h1>
            <SizeChoice chosen=size on_choose=move |picked| size.set(picked) />
            <ShuffleChoice shuffle />
            <Choice
                name="by"
                label=t!(leaderboard_by)
                options=vec![(By::Rating, t!(leaderboard_rating)), (By::Time, t!(time))]
                chosen=move || by.get()
                on_choose=move |picked| by.set(picked)
            />
            <Choice
                name="period"
                label=t!(leaderboard_when)
                options=periods
                chosen=move || period.get()
                on_choose=move |picked| period.set(picked)
            />
            <Keyed on=chosen let:leaderboard>
                <Rows leaderboard />
            </Keyed>
            <p class="fine">
                <Rich text=t!(leaderboard_note) part=|text| view! { <Link to=Page::Profile text /> } />
            </p>
            <p class="fine">{t!(leaderboard_limit, limit = Terms::default().speed_limit)}</p>
        </Frame>
    }
}

/// One leaderboard, which also puts itself in the address bar.
#[component]
fn Rows(leaderboard: Leaderboard) -> impl IntoView {
    use_navigator().rename(Page::Leaderboard(leaderboard));
    let answer = load(move || api::get_leaderboard(leaderboard));
    let say = |text: String| view! { <p class="card empty" role="status">{text}</p> }.into_any();
    move || match answer.get() {
        Loading::Waiting => say(t!(one_moment)),
        Loading::Unreachable => say(t!(leaderboard_offline)),
        Loading::Refused(error) => say(text::api_error(&error)),
        Loading::Ready(ranking) if ranking.top.is_empty() => say(t!(leaderboard_empty)),
        Loading::Ready(ranking) => view! { <Table ranking by=leaderboard.by /> }.into_any(),
    }
}

#[component]
fn Table(ranking: Ranking, by: By) -> impl IntoView {
    let (heading, way_on) = match by {
        By::Time => (t!(leaderboard_best_time), t!(leaderboard_needs_time)),
        By::Rating => (t!(leaderboard_rating), t!(leaderboard_needs_rating)),
    };
    let is_absent = ranking.own.is_none();
    view! {
        <RankingTable ranking by heading />
        {is_absent.then(|| view! { <p class="card absent">{way_on}</p> })}
    }
}
