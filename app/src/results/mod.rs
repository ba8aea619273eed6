//! The end screen.

mod reveal;
mod standings;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation as spawn};
use race::{Ending, MemberId, Results, View};

use crate::{
    format,
    frame::{frame, problem},
    page,
    platform::{announce, storage},
    race::Session,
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

pub fn end_screen(session: Session) -> AnyView {
    let (view, you) = (session.view.get_untracked(), session.you.get_untracked());
    let Some(results) = view.results() else { return ().into_any() };
    let own = results.standings.iter().find(|line| line.seat == you);
    let charge = own.and_then(|line| line.finish).filter(|finish| finish.charged_ms > 0).map(|finish| {
        let charge = format::time(finish.charged_ms);
        view! { <p class="hint">{format!("Your finish was slow to reach the server, which added {charge} s to your time.")}</p> }
    });
    let unfinished =
        session.own.get_untracked().map(|(position, _)| position).filter(|position| !position.is_done());
    let headline = headline(&view, results, you);
    let content = view! {
        <main class="results">
            <p class="flag still"></p>
            <h1>{headline.clone()}</h1>
            <p class="hint">{ending(results)}</p>
            {standings::standings(&view, results, you)}
            {charge}
            {reveal::reveal(&view, results)}
            {rematch(session, unfinished.map(page::board_path))}
        </main>
    };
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

fn rematch(session: Session, unfinished: Option<String>) -> impl IntoView {
    let trouble = RwSignal::new(None);
    let press = move |_| {
        spawn(async move {
            match api::ask_rematch(session.id, storage::NAME.load()).await {
                Ok(race) => page::go(&page::race_path(race)),
                Err(error) => trouble.set(Some(error.message)),
            }
        });
    };
    let asked = move || {
        session.view.with(|view| {
            let asker = view.results()?.rematch?.asked_by;
            let name = view.name(asker).filter(|_| asker != session.you.get())?.to_owned();
            Some(view! { <bdi>{name}</bdi> " wants a rematch." })
        })
    };
    view! {
        <footer class="actions">
            {problem(trouble)}
            <p class="hint" role="status">{asked}</p>
            <button class="button primary" on:click=press>"Rematch"</button>
            {unfinished.map(|path| view! { <a class="quiet" href=path>"Finish my board"</a> })}
        </footer>
    }
}
