//! What was sealed until the end: the seed, and what is known of the board.

use leptos::prelude::*;
use race::{Figure, Results, View};
use routes::Page;

use crate::{
    services::journal::local_races,
    text::{self, t},
    ui::{BoardFigure, BoardView, Link, Rich, SLOT},
};

/// The board with its seed and its Fewest or Par. For today's daily board it has only the figure.
#[component]
pub fn Reveal(
    view: View,
    /// Whether the race was run without the solver, and has no figure to show.
    is_unproven: bool,
) -> impl IntoView {
    let results = view.results()?;
    if let Some(figure) = results.figure {
        let sealed = view! {
            <section class="card sealed" aria-label=t!(reveal)>
                <BoardFigure figure />
                <p class="fine">{t!(reveal_sealed)}</p>
            </section>
        };
        return Some(sealed.into_any());
    }
    let figure = results.claim.as_ref().filter(|_| !is_unproven).map(Figure::from);
    let size = view.settings.size;
    let kind = match results.seed {
        Some(_) => t!(reveal_dealt, size, shuffle = view.settings.shuffle),
        None => size.to_string(),
    };
    let seed = results.seed.map(|seed| {
        let part = move |_| view! { <code class="seed">{seed.to_string()}</code> };
        view! { <p class="fine"><Rich text=t!(reveal_seed, seed = SLOT) part /></p> }
    });
    let board = results.board;
    let subject = local_races::subject_of(view.id);
    let open = view! {
        <section class="card reveal" aria-label=t!(reveal)>
            <BoardView position=board />
            <div>
                {figure.map(|figure| view! { <BoardFigure figure /> })}
                {figure.and_then(|figure| par_beaten(&view, results, figure))}
                {is_unproven.then(|| view! { <p class="fine">{t!(reveal_unproven)}</p> })}
                <p class="fine">{kind}</p>
                <nav>
                    <Link to=Page::Replay(subject) text=t!(replay) />
                    <Link to=Page::Review(subject) text=t!(review) />
                    <Link to=Page::Board(board) text=t!(reveal_play_again) />
                </nav>
            </div>
            {seed}
        </section>
    };
    Some(open.into_any())
}

/// Cheers the shortest finish, if it is shorter than the figure. Only a Par can be beaten.
fn par_beaten(view: &View, results: &Results, figure: Figure) -> Option<impl IntoView + use<>> {
    let finishers = results.standings.iter().filter(|row| row.finish.is_some());
    let best = finishers.min_by_key(|row| row.moves).filter(|best| best.moves < figure.moves)?;
    let name = text::names::of_seat(view.seat(best.seat)?);
    let text = t!(reveal_par_beaten, name = SLOT, moves = best.moves);
    Some(view! { <p class="cheer"><Rich text part=|_| view! { <bdi>{name}</bdi> } /></p> })
}
