//! The places of a race that has ended.

use leptos::prelude::*;
use puzzle::Distance;
use race::{MemberId, Occasion, Outcome, Results, SeatView, Standing, Token, View};

use super::{
    rich::{Rich, SLOT},
    token::TokenMark,
};
use crate::text::{self, t};

/// Whose row it is.
struct Who {
    name: String,
    token: Token,
    is_own: bool,
}

/// A row for each seat that has a place, and below them a line for each that is unrated.
#[component]
pub fn Standings(
    /// The race. Ratings may come late, and a player may delete their name.
    race: RwSignal<View>,
    /// Whose row stands out.
    you: MemberId,
    /// What a seat is called.
    name_of: Callback<MemberId, String>,
    /// The token that a seat wears.
    token_of: Callback<MemberId, Token>,
) -> impl IntoView {
    let each = move |show: fn(&View, &Results, &Standing, Who) -> Option<AnyView>| {
        let view = race.read();
        let results = view.results()?;
        let who = |seat| Who { name: name_of.run(seat), token: token_of.run(seat), is_own: seat == you };
        Some(
            results
                .standings
                .iter()
                .filter_map(|row| show(&view, results, row, who(row.seat)))
                .collect_view(),
        )
    };
    view! {
        <table class="standings">
            <thead>
                <tr>
                    <th scope="col"><span class="unseen">{t!(standings_place)}</span></th>
                    <th scope="col">{t!(standings_seat)}</th>
                    <th scope="col">{t!(time)}</th>
                    <th scope="col">{t!(standings_moves)}</th>
                    <th scope="col">{t!(standings_from_done)}</th>
                </tr>
            </thead>
            <tbody>{move || each(placed)}</tbody>
        </table>
        {move || each(unrated)}
    }
}

fn marks(view: &View, results: &Results, seat: &SeatView) -> String {
    // One race is no tally.
    let winners = results.standings.iter().filter(|row| row.place == Some(1)).count();
    let has_tally = view.seats.iter().map(|seat| seat.wins as usize).sum::<usize>() > winners;
    let mut marks = text::lobby::marks(seat, if has_tally { seat.wins } else { 0 });
    let is_practice = match view.occasion {
        Occasion::Ghost(challenge) if seat.person => challenge.is_repeat,
        Occasion::Ghost(challenge) => challenge.practice.is_some(),
        Occasion::Daily { is_first, .. } => !is_first,
        Occasion::Table | Occasion::Quick => false,
    };
    if is_practice {
        marks.insert(0, t!(mark_practice));
    }
    text::list(&marks)
}

fn placed(view: &View, results: &Results, row: &Standing, who: Who) -> Option<AnyView> {
    let place = row.place?.to_string();
    let seat = view.seat(row.seat)?;
    let time = match seat.progress.and_then(|progress| progress.outcome) {
        Some(Outcome::Finished(finish)) => text::time(finish.time_ms),
        Some(Outcome::GaveUp) => t!(gave_up),
        None => text::NOTHING.into(),
    };
    let rating = results.ratings.iter().find(|new| new.seat == row.seat && !new.provisional).map(|new| {
        let text = t!(standings_rating, rating = new.after, change = text::change(new.after - new.before));
        view! { <small class="rating"><Rich text part=|word| view! { <span class="unseen">{word}</span> } /></small> }
    });
    let row = view! {
        <tr class:own=who.is_own>
            <td><span class="place" data-place=place.clone()>{place.clone()}</span></td>
            <th scope="row" class="faced">
                <TokenMark token=who.token />
                <bdi class="name">{who.name}</bdi>
                {rating}
                <small class="marks">{Some(marks(view, results, seat)).filter(|marks| !marks.is_empty())}</small>
            </th>
            <td>{time}</td>
            <td>{row.moves.to_string()}</td>
            <td class="from-done" class:bound=matches!(row.distance, Distance::AtLeast(_))>
                {text::distance(row.distance)}
            </td>
        </tr>
    };
    Some(row.into_any())
}

fn unrated(view: &View, _: &Results, row: &Standing, Who { name, .. }: Who) -> Option<AnyView> {
    let time = text::time(row.finish.filter(|finish| finish.unrated)?.time_ms);
    let text = t!(standings_unrated, name = SLOT, moves = row.moves, time, limit = view.speed_limit);
    Some(view! { <p class="unrated"><Rich text part=|_| view! { <bdi>{name}</bdi> } /></p> }.into_any())
}
