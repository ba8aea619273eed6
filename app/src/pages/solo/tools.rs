//! The bar above a game alone.

use leptos::{ev::MouseEvent, prelude::*, task::spawn_local};
use race::Figure;
use routes::{Page, Subject};

use crate::{
    pages::parts::{Boast, ShareSolve},
    platform::{history, share},
    play::solo::Solo,
    text::{self, t},
    ui::{Keyed, Link, set_title},
};

/// The way home, the game's name, and the ways to its review and to share it.
#[component]
pub fn Tools(solo: Solo) -> impl IntoView {
    let title = solo.game.with_untracked(|game| match game.dealt() {
        Some(dealt) => t!(size_and_shuffle, size = dealt.size, shuffle = dealt.shuffle),
        None => game.board().size().to_string(),
    });
    set_title(&title);
    let has_review = move || solo.game.with(|game| game.is_finished() && game.moves() > 0);
    let solve = Memo::new(move |_| solo.game.read().solve());
    let share = move |solve: Option<race::Solve>| {
        let Some(solve) = solve else { return view! { <ShareBoard solo /> }.into_any() };
        let boast = move || Boast::of_solve(solve.clone(), solo.game.read().claim().map(Figure::from));
        view! { <ShareSolve boast=Signal::derive(boast) class="quiet share solved" /> }.into_any()
    };
    view! {
        <div class="tools">
            <Link class="quiet" to=Page::Home text=t!(home) />
            <h1>{title}</h1>
            <a
                class="quiet review-link"
                href=move || Page::Review(Subject::Solve(solo.game.read().id)).to_string()
                hidden=move || !has_review()
            >
                {t!(review)}
            </a>
            <Keyed on=move || solve.get() children=share />
        </div>
    }
}

/// Until there is a solve to share, a link to this board, which a click shares and does not follow.
#[component]
fn ShareBoard(solo: Solo) -> impl IntoView {
    let page = Memo::new(move |_| {
        solo.game.with(|game| game.dealt().map_or(Page::Board(game.board()), Page::Dealt))
    });
    // It holds the page too, so that the next board is not said to have been copied.
    let outcome = RwSignal::new(None);
    let press = move |click: MouseEvent| {
        click.prevent_default();
        click.stop_propagation();
        let page = page.get_untracked();
        spawn_local(async move {
            let copied = share::share_or_copy(
                &t!(solo_share_text),
                &text::language::link_to_send(&history::link_to(&page.to_string())),
            )
            .await;
            outcome.try_set(copied.map(|copied| (page, copied)));
        });
    };
    let text = move || match outcome.get() {
        Some((shared, copied)) if shared == page.get() => text::copied(copied),
        _ => t!(share),
    };
    view! { <a class="quiet share" href=move || page.get().to_string() on:click=press>{text}</a> }
}
