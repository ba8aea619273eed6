//! The end screen.

mod check;
mod reveal;
mod standings;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation as spawn};
use race::{Ending, MemberId, Name, Results, View};

use crate::{
    format,
    frame::{changing, frame, problem},
    page,
    platform::{announce, server::call},
    race::{Session, named},
};

fn headline(view: &View, results: &Results, you: MemberId) -> String {
    let winners: Vec<MemberId> =
        results.standings.iter().filter(|line| line.place == Some(1)).map(|line| line.seat).collect();
    match winners[..] {
        [] => "Nobody placed".into(),
        [winner] if winner == you => "You win!".into(),
        [winner] => format!("{} wins", format::isolated(view.name(winner).unwrap_or_default())),
        _ if winners.contains(&you) => "You share first place".into(),
        _ => "First place is shared".into(),
    }
}

fn ending(results: &Results) -> &'static str {
    match results.ending {
        Ending::EveryoneDone if results.standings.iter().all(|line| line.finish.is_some()) => {
            "Everybody finished."
        }
        Ending::EveryoneDone => "Everybody finished or gave up.",
        Ending::TimeLimit => "The time limit ended the race.",
        Ending::WaitRanOut => "The wait after the first finish ran out.",
    }
}

/// Whether the result is stored, and what it did to the player's rating.
fn saving(view: &View, results: &Results, you: MemberId) -> String {
    match results.ratings.iter().find(|change| change.seat == you) {
        _ if !results.saved => "This result is not saved yet. The server will keep trying.".into(),
        Some(own) => format!(
            "Saved. Your {} rating is {} ({}){}.",
            view.settings.size,
            own.after,
            format::change(own.after - own.before),
            if own.provisional { ", provisional" } else { "" }
        ),
        None if results.ratings.is_empty() => "Saved. It was a friendly, so no rating changed.".into(),
        None => "Saved.".into(),
    }
}

pub fn end_screen(session: Session) -> AnyView {
    let (view, you) = (session.view.get_untracked(), session.you.get_untracked());
    let Some(results) = view.results() else { return ().into_any() };
    // The ratings may come late, and a player may delete their name.
    let latest = move |show: fn(&View, &Results, MemberId) -> AnyView| {
        changing(move || session.view.with(|view| Some(show(view, view.results()?, you))))
    };
    let own = results.standings.iter().find(|line| line.seat == you);
    let charge = own.and_then(|line| line.finish).filter(|finish| finish.charged_ms > 0).map(|finish| {
        let charge = format::time(finish.charged_ms);
        view! { <p class="hint">{format!("Your finish was slow to reach the server, which added {charge} s to your time.")}</p> }
    });
    let unfinished =
        session.own.get_untracked().map(|(position, _)| position).filter(|position| !position.is_done());
    let path = page::race_path(session.id);
    let content = view! {
        <main class="results">
            <p class="flag still"></p>
            <h1>{latest(|view, results, you| headline(view, results, you).into_any())}</h1>
            <p class="hint">{ending(results)}</p>
            {latest(standings::standings)}
            {charge}
            <p class="saving" role="status">{latest(|view, results, you| saving(view, results, you).into_any())}</p>
            <nav class="row">
                <a class="button" href=format!("{path}/replay")>"Replay"</a>
                <a class="button" href=format!("{path}/review")>"Review"</a>
                <a class="button" href=page::leaderboard_path(view.settings.size, view.settings.shuffle)>"Leaderboard"</a>
            </nav>
            {reveal::reveal(&view, results)}
            {check::check(session)}
            {rematch(session, unfinished.map(page::board_path))}
        </main>
    };
    let headline = headline(&view, results, you);
    let screen = frame("Results", content.into_any());
    let place = own
        .and_then(|line| line.place)
        .map(|place| format!(" Your place is {place} of {}.", results.standings.len()));
    announce(&format!(
        "{headline}{}{}",
        if headline.ends_with('!') { "" } else { "." },
        place.unwrap_or_default()
    ));
    screen
}

pub fn rematch_news(session: Session) -> Option<AnyView> {
    session.view.with(|view| {
        let asker = view.results()?.rematch?.asked_by;
        let name = view
            .name(asker)
            .filter(|&name| asker != session.you.get() && name != Name::former().to_string())?;
        Some(view! { <bdi>{name.to_owned()}</bdi> " wants a rematch." }.into_any())
    })
}

fn rematch(session: Session, unfinished: Option<String>) -> impl IntoView {
    let trouble = RwSignal::new(None);
    let press = move |_| {
        spawn(async move {
            match named(|name| call(api::AskRematch { race: session.id, name })).await {
                Ok(race) => page::go(&page::race_path(race)),
                Err(error) => trouble.set(Some(error.message)),
            }
        });
    };
    let asked = move || rematch_news(session);
    view! {
        <footer class="actions">
            {problem(trouble)}
            <p class="hint" role="status">{changing(asked)}</p>
            <button class="button primary" on:click=press>"Rematch"</button>
            {unfinished.map(|path| view! { <a class="quiet" href=path>"Finish my board"</a> })}
        </footer>
    }
}
