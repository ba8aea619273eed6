//! The standings of a series, and the long lists of a crowd.

use leptos::prelude::*;
use race::scene::{Listing, Row};

use crate::{
    pages::race::paging::PagedSheet,
    platform::document::WindowSize,
    play::race::{Session, pages::Pages},
    text::{self, t},
    ui::{PlaceLine, Places},
};

fn line_of(session: Session, row: &Row, place: Option<usize>, detail: String, figure: String) -> PlaceLine {
    let (name, token) = (text::names::of_row(row), session.token_in(row));
    PlaceLine { place, name, token, climbed: 0, detail, figure, is_own: row.id == session.you.get() }
}

fn score_line(session: Session, row: &Row) -> Option<PlaceLine> {
    let score = row.score.as_ref()?;
    let line = line_of(
        session,
        row,
        Some(score.place),
        t!(signed, sign = '+', number = score.gained),
        score.points.to_string(),
    );
    Some(PlaceLine { climbed: score.climbed, ..line })
}

fn result_line(session: Session, row: &Row) -> Option<PlaceLine> {
    let standing = row.standing.as_ref()?;
    let figure = match standing.finish {
        Some(finish) if finish.unrated => t!(unrated),
        Some(finish) => text::seconds(finish.time_ms),
        None => t!(people_from_done, distance = text::distance(standing.distance)),
    };
    Some(line_of(session, row, standing.place, text::moves(standing.moves), figure))
}

fn page(session: Session, pages: Pages, line: fn(Session, &Row) -> Option<PlaceLine>) -> AnyView {
    let lines = move || pages.rows().iter().filter_map(|row| line(session, row)).collect();
    (move || view! { <Places label=t!(people) lines=lines() /> }).into_any()
}

/// The best of the series, and the player between their neighbours.
#[component]
pub fn Series(session: Session) -> impl IntoView {
    let heading = text::table::round(untrack(|| session.table()))?;
    let best = if WindowSize::now().is_large() { 10 } else { 5 };
    let lines = move || {
        let (scores, scene) = (session.scores(), session.scene.read());
        let own = scores.iter().position(|&(id, _)| id == session.you.get());
        let is_shown = |nth: &usize| *nth < best || own.is_some_and(|own| own.abs_diff(*nth) <= 1);
        (0..scores.len())
            .filter(is_shown)
            .filter_map(|nth| score_line(session, scene.row(scores[nth].0)?))
            .collect()
    };
    let everybody = (session.scene.read_untracked().counts.scored > best).then(|| {
        let list = |session, pages| page(session, pages, score_line);
        view! { <PagedSheet session listing=Listing::Standings title=t!(series_all) list /> }
    });
    Some(view! {
        <section class="series">
            <h2>{t!(series_after, round = heading)}</h2>
            {move || view! { <Places label=t!(series_standings) lines=lines() /> }}
            {everybody}
            <h2>{t!(series_this_round)}</h2>
        </section>
    })
}

/// The way to every place of a crowd, whose end screen has only the best and the player's own.
#[component]
pub fn AllPlaces(session: Session) -> impl IntoView {
    let list = |session, pages| page(session, pages, result_line);
    let seats = untrack(|| session.seat_count());
    (seats > session.view.read_untracked().results()?.standings.len())
        .then(|| view! { <PagedSheet session listing=Listing::Results title=t!(results_all, seats) list /> })
}
