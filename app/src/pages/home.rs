//! `/`

use api::{By, Leaderboard, Period};
use leptos::prelude::*;
use puzzle::{Shuffle, Size};
use routes::Page;

use super::parts::WaysIn;
use crate::{
    services::journal::games,
    text::t,
    ui::{Frame, Link, Rich},
};

/// Every way to play.
#[component]
pub fn HomePage() -> impl IntoView {
    let size = Size::default();
    let leaderboard = Leaderboard { size, shuffle: Shuffle::Full, by: By::Rating, period: Period::All };
    view! {
        <Frame class="home" translatable=true>
            <h1 class="motto"><Rich text=t!(home_motto) part=|words| view! { <em>{words}</em> } /></h1>
            <p class="hint">{t!(home_pitch)}</p>
            <WaysIn />
            <nav class="row ways" aria-label=t!(home_more_ways)>
                <Link class="button" to=Page::Quick(size) text=t!(quick) />
                <Link class="button" to=Page::Daily(size) text=t!(daily) />
                <Link class="button" to=Page::Lesson text=t!(lesson) />
            </nav>
            <section class="card alone">
                <h2>{t!(home_alone)}</h2>
                <Sizes shuffle=Shuffle::Quick />
                <Sizes shuffle=Shuffle::Full />
            </section>
            <nav class="more-pages" aria-label=t!(home_more_pages)>
                <Link class="quiet" to=Page::Leaderboard(leaderboard) text=t!(leaderboard) />
                <Link class="quiet" to=Page::Profile text=t!(profile) />
                <Link class="quiet" to=Page::Statistics text=t!(statistics) />
                <Link class="quiet" to=Page::Paste text=t!(paste) />
            </nav>
        </Frame>
    }
}

/// A link for every size of one shuffle, so that any board is one tap away.
#[component]
fn Sizes(shuffle: Shuffle) -> impl IntoView {
    let unfinished = games::unfinished().filter(|dealt| dealt.shuffle == shuffle).map(|dealt| dealt.size);
    let link = move |(nth, size): (usize, Size)| {
        let unseen = |words| view! { <span class="unseen">{words}</span> };
        view! {
            <a class="size" data-row=nth.to_string() href=Page::Solo(size, shuffle).to_string()>
                <Rich text=t!(home_size, size, shuffle) part=unseen />
                {(unfinished == Some(size)).then(|| view! { <small>" " {t!(home_go_on)}</small> })}
            </a>
        }
    };
    view! {
        <p><Rich text=t!(home_shuffle, shuffle) part=|word| view! { <b>{word}</b> } /></p>
        {Size::ALL.into_iter().enumerate().map(link).collect_view()}
    }
}
