//! The session's solves, beside the board at a desk.

use journal::{Ledger, Line, SessionId};
use leptos::prelude::*;
use race::solo::Average;
use routes::Page;

use crate::{
    platform::events::{blur_if_pointed, blur_target},
    play::solo::{Sessions, follow_ledger},
    text::{self, NOTHING, t},
    ui::{Each, Keyed, SessionMenu, session_choices},
};

/// So many more are listed at a time.
const PAGE: usize = 50;

/// The current session or an earlier one, and the way to a new one.
#[component]
pub fn Solves(sessions: Sessions) -> impl IntoView {
    let chosen = RwSignal::new(None::<SessionId>);
    let choices = Memo::new(move |_| session_choices(t!(session_current), sessions.earlier()));
    let begin = move |click| {
        blur_if_pointed(click);
        sessions.begin();
        chosen.set(None);
    };
    let table = move |session: Option<SessionId>| {
        let ledger = session.map_or(sessions.ledger, |session| follow_ledger(sessions.kind, session.into()));
        view! { <SessionTable ledger /> }
    };
    view! {
        <section class="session" aria-label=t!(solves)>
            // The menu gives up the focus, or it would take the arrows and Space from the game.
            <header on:change=|changed| blur_target(&changed)>
                <SessionMenu choices chosen />
                <button class="quiet" disabled=move || sessions.ledger.read().lines().is_empty() on:click=begin>
                    {t!(session_new)}
                </button>
            </header>
            <Keyed on=move || chosen.get() children=table />
        </section>
    }
}

#[component]
fn SessionTable(ledger: ReadSignal<Ledger>) -> impl IntoView {
    let shown = RwSignal::new(PAGE);
    let lines = move || ledger.read().lines().iter().rev().take(shown.get()).copied().collect();
    let key = |line: &Line| format!("{} {} {:?} {:?}", line.summary, line.nth, line.figures, line.is_best);
    let count = move || ledger.read().lines().len();
    let heading = |count| {
        view! { <th scope="col">{if count == 1 { t!(time) } else { t!(session_average, count) }}</th> }
    };
    let best = move |column: usize| view! { <td>{move || text::time_or_nothing(ledger.read().bests()[column])}</td> };
    view! {
        <div class="scroller">
            <p class="fine" hidden=move || { count() > 0 }>{t!(session_empty)}</p>
            <table hidden=move || count() == 0>
                <thead>
                    <tr><th scope="col">{t!(session_number)}</th>{Vec::from(Ledger::COUNTS.map(heading))}</tr>
                    <tr class="bests"><th scope="row">{t!(session_best)}</th>{Vec::from([0, 1, 2].map(best))}</tr>
                </thead>
                <tbody><Each of=lines key children=row /></tbody>
            </table>
            <button class="quiet" hidden=move || count() <= shown.get() on:click=move |_| *shown.write() += PAGE>
                {t!(session_earlier)}
            </button>
        </div>
    }
}

fn row(line: Line) -> impl IntoView {
    let summary = line.summary;
    let figure = |column: usize| {
        // A struck attempt still shows its own time.
        let own = (column == 0).then(|| summary.time_ms.map_or(Average::NotFinished, Average::Time));
        let figure = line.figures[column].or(own).map_or(NOTHING.into(), text::average);
        if line.is_best[column] {
            view! { <mark>{figure}<span class="unseen">" " {t!(session_new_best)}</span></mark> }.into_any()
        } else {
            figure.into_any()
        }
    };
    view! {
        <tr class:struck=summary.strike.is_struck>
            <th scope="row">{line.nth}</th>
            <td><a href=Page::Solve(summary.id).to_string()>{figure(0)}</a></td>
            <td>{figure(1)}</td>
            <td>{figure(2)}</td>
        </tr>
    }
}
