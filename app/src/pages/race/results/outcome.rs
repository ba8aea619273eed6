//! The top of the end screen: the headline, the player's own line, and the podium.

use leptos::{prelude::*, task::spawn_local};
use race::Standing;
use routes::Page;

use crate::{
    play::race::{OwnFinish, Session, record, rows_first},
    services::journal::local_races,
    text::{self, results::Headline, t},
    ui::{Confetti, Keyed, Link, Podium, Step},
};

/// In a larger race few are first to anything, and its record is long.
const MOST_SEATS_FOR_FIRSTS: usize = 8;

/// Follows the headline, in which a name may be deleted while it is on show.
pub fn headline(session: Session) -> Option<Headline> {
    let (you, name_of) = (session.you.get(), |seat| session.name_of(seat));
    if is_final(session) {
        let winner = text::table::winner(&session.scores(), you, &name_of);
        return Some(Headline {
            spoken: text::sentences(&[Some(winner.clone()), standing(session)]),
            shown: winner,
        });
    }
    Some(text::results::headline(
        &session.view.read().results()?.standings,
        session.seat_count(),
        you,
        &name_of,
    ))
}

/// Follows whether this race has ended a series, whose winners then take the race's place.
fn is_final(session: Session) -> bool {
    session.table().is_some_and(|table| table.is_last_round())
}

fn standing(session: Session) -> Option<String> {
    Some(text::table::own_standing(&session.own_score()?, session.scene.read().counts.scored))
}

fn own_row(session: Session) -> Option<Standing> {
    session.view.read().results()?.standings.iter().find(|row| row.seat == session.you.get()).cloned()
}

/// The most rows that a player who did not win had first. Only the record has the times of the moves.
fn use_rows_first(session: Session) -> ReadSignal<Option<usize>> {
    let (rows, set_rows) = signal(None);
    let you = session.you.get_untracked();
    let has_lost =
        untrack(|| own_row(session)).is_some_and(|own| own.finish.is_some() && own.place > Some(1));
    if has_lost && untrack(|| session.seat_count()) <= MOST_SEATS_FOR_FIRSTS {
        spawn_local(async move {
            // Without the record, the line tells of the margin.
            if let Ok(record) = record(session.id, false).await {
                set_rows.try_set(rows_first(record.board, &record.seats, you));
            }
        });
    }
    rows
}

fn story(session: Session, best_by: Option<u32>, rows_first: Option<usize>) -> Option<String> {
    let view = session.view.read();
    let own = own_row(session)?;
    if own.finish.is_none() {
        return text::own_story::how_near(session.own_seat()?.progress?.position, own.distance);
    }
    let best = best_by.map(|by_ms| text::results::best(&view, by_ms));
    best.or(rows_first.map(|rows| t!(own_story_first, rows))).or_else(|| {
        text::own_story::margin_line(&view.results()?.standings, &own, &|seat| session.name_of(seat))
    })
}

/// A race of one has no podium.
fn steps(session: Session) -> Option<Vec<Step>> {
    let step_of =
        |id, place, figure| Step { place, name: session.name_of(id), token: session.token_of(id), figure };
    if is_final(session) {
        let best = session.scores().into_iter().take(3);
        return Some(
            best.map(|(id, line)| step_of(id, line.place, Some(t!(series_points, points = line.points))))
                .collect(),
        );
    }
    let step = |row: &Standing| {
        Some(step_of(row.seat, row.place?, row.finish.map(|finish| text::seconds(finish.time_ms))))
    };
    let view = session.view.read();
    let standings = &view.results()?.standings;
    (standings.len() > 1).then(|| standings.iter().filter_map(step).take(3).collect())
}

#[component]
pub fn Outcome(session: Session, finish: OwnFinish, is_open: Memo<bool>) -> impl IntoView {
    let rows_first = use_rows_first(session);
    let unfinished =
        session.own.get_untracked().map(|own| own.position).filter(|position| !position.is_done());
    let finish_board = move || {
        let to = Page::Finish(local_races::subject_of(session.id));
        (unfinished.is_some() && is_open.get())
            .then(|| view! { <Link class="button finish-board" to text=t!(coach_offer) /> })
    };
    let own_story =
        move || story(session, finish.best_by.get(), rows_first.get()).filter(|_| !is_final(session));
    let is_cheered = untrack(|| is_final(session) && session.own_score().is_none_or(|own| own.place == 1));
    let steps = Memo::new(move |_| steps(session));
    view! {
        <div class="outcome">
            <h1>{move || headline(session).map(|headline| headline.shown)}</h1>
            <p class="own-story">{own_story}</p>
            <p class="own-standing">{move || standing(session)}</p>
            {finish_board}
            <Keyed on=move || steps.get() let:steps>
                {steps.map(|steps| view! { <Podium steps /> })}
            </Keyed>
        </div>
        {is_cheered.then(|| view! { <Confetti /> })}
    }
}
