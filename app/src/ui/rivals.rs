//! Other seats' boards, as they move.

use leptos::prelude::*;
use race::{MemberId, View};

use super::{
    Each,
    board::{BoardView, FaceDownBoard},
    rich::Rich,
};
use crate::{
    platform::document::{WindowSize, use_window_size},
    text::{self, t},
};

/// How many rivals fit beside or above the player's own board.
fn room(window @ WindowSize { width, height }: WindowSize) -> usize {
    const RIVAL_PX: usize = 110;
    let strip = if window.is_wide() { (width - height).min(480) } else { width.min(640) };
    (strip / RIVAL_PX).max(3)
}

/// How many columns give the largest boards on a classroom's screen, of which they have three quarters.
fn columns(WindowSize { width, height }: WindowSize, count: usize) -> usize {
    const CAPTION_PX: usize = 34;
    let board_px = |&columns: &usize| {
        let rows = count.div_ceil(columns);
        (width * 3 / 4 / columns).min((height / rows).saturating_sub(CAPTION_PX))
    };
    (1..=count).rev().max_by_key(board_px).unwrap_or(1)
}

/// A small board for each of some seats. Make it from the countdown on.
#[component]
pub fn Rivals(
    /// The race.
    race: RwSignal<View>,
    /// Whose boards they are.
    seats: Memo<Vec<MemberId>>,
    /// What a seat is called.
    name_of: Callback<MemberId, String>,
    /// Whether the tiles are on show.
    face_up: Memo<bool>,
    /// Shows only as many as fit beside the player's own board, with a button for the next ones.
    paged: bool,
) -> impl IntoView {
    let count = move || seats.read().len();
    let window = use_window_size();
    let columns = move || columns(window.get(), count());
    let first = RwSignal::new(0);
    let shown = Memo::new(move |_| if paged { room(window.get()).min(count()) } else { count() });
    let page =
        move || seats.read().iter().copied().cycle().skip(first.get()).take(shown.get()).collect::<Vec<_>>();
    let more = move || {
        let text = t!(rivals_more, rivals = count() - shown.get());
        view! { <Rich text part=|words| view! { <span class="unseen">{words}</span> } /> }
    };
    view! {
        <ul
            class="rivals"
            aria-label=t!(rivals)
            style=("--columns", move || columns().to_string())
            style=("--rows", move || count().div_ceil(columns()).to_string())
        >
            <Each of=page key=|id: &MemberId| id.0.to_string() let:id>
                <Rival race id name_of face_up />
            </Each>
            <li class="more" hidden=move || shown.get() == count()>
                <button class="quiet" on:click=move |_| *first.write() += shown.get()>{more}</button>
            </li>
        </ul>
    }
}

#[component]
fn Rival(
    race: RwSignal<View>,
    id: MemberId,
    name_of: Callback<MemberId, String>,
    face_up: Memo<bool>,
) -> impl IntoView {
    let seat = Memo::new(move |_| race.read().seat(id).cloned());
    let board = move || {
        let (start, _) = race.read_untracked().start()?;
        if !face_up.get() {
            return Some(view! { <FaceDownBoard size=start.size() /> }.into_any());
        }
        let progress = move || seat.read().as_ref()?.progress;
        let position = Signal::derive(move || progress().map_or(start, |progress| progress.position));
        Some(view! { <BoardView position /> }.into_any())
    };
    view! {
        <li class="rival">
            {board}
            <bdi class="name">{move || name_of.run(id)}</bdi>
            <small>{move || seat.read().as_ref().map(text::live::progress)}</small>
        </li>
    }
}

#[test]
fn a_phone_shows_three_rivals_and_a_projector_lays_forty_out_in_rows() {
    assert_eq!(room(WindowSize { width: 320, height: 568 }), 3);
    assert_eq!(room(WindowSize { width: 1920, height: 1080 }), 4);
    assert_eq!(columns(WindowSize { width: 1280, height: 720 }, 40), 8);
    assert_eq!(columns(WindowSize { width: 1280, height: 720 }, 0), 1);
}
