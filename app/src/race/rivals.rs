use leptos::prelude::*;
use race::{MemberId, Outcome, Phase, SeatView};

use super::Session;
use crate::{
    board::{face_down, watched},
    format,
};

fn caption(seat: &SeatView) -> String {
    let Some(progress) = seat.progress else { return String::new() };
    match progress.outcome {
        Some(Outcome::Finished(finish)) if finish.unrated => "unrated".into(),
        Some(Outcome::Finished(finish)) => format::time(finish.time_ms),
        Some(Outcome::GaveUp) => "gave up".into(),
        None if seat.present => format::count(progress.moves, "move"),
        None => format!("{}, away", progress.moves),
    }
}

fn rival(session: Session, id: MemberId, face_up: Memo<bool>) -> impl IntoView {
    let seat = Memo::new(move |_| session.view.with(|view| view.seat(id).cloned()));
    let of_seat = move |read: fn(&SeatView) -> String| seat.with(|seat| seat.as_ref().map(read));
    let board = move || {
        let (start, _) = session.view.with_untracked(|view| view.start())?;
        let position = Signal::derive(move || {
            seat.with(|seat| seat.as_ref()?.progress).map_or(start, |now| now.position)
        });
        Some(if face_up.get() { watched(position, &[]) } else { face_down(start.size()) })
    };
    view! {
        <li class="rival">
            {board}
            <bdi class="name">{move || of_seat(|seat| seat.name.clone())}</bdi>
            <small>{move || of_seat(caption)}</small>
        </li>
    }
}

/// Other seats' boards as they move: at most `most` of them, and a count of the rest.
pub fn rivals(session: Session, most: usize) -> AnyView {
    let face_up = Memo::new(move |_| session.phase.get() != Phase::Countdown);
    // Seats are fixed from the countdown on.
    let you = session.you.get_untracked();
    let others: Vec<MemberId> = session
        .view
        .with_untracked(|view| view.seats.iter().map(|seat| seat.id).filter(|&id| id != you).collect());
    let more = others.len().saturating_sub(most);
    view! {
        <ul class="rivals" aria-label="Rivals">
            {others.into_iter().take(most).map(|id| rival(session, id, face_up)).collect_view()}
            {(more > 0).then(|| view! { <li class="more">{format!("+{more}")}</li> })}
        </ul>
    }
    .into_any()
}
