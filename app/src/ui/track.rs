//! The track, on which each token stands at its count of settled tiles.

use std::cmp::Reverse;

use leptos::prelude::*;
use puzzle::Size;
use race::Token;

use super::{
    Each,
    token::{TokenMark, token_colour},
};
use crate::text::t;

/// One player on the track.
#[derive(Clone, PartialEq)]
pub struct Lane {
    /// It tells them from the others, wherever they stand in the list.
    pub id: u32,
    pub name: String,
    pub token: Token,
    /// Their board's count of settled tiles.
    pub settled: usize,
    /// Their time, once they have finished. It orders those who stand at the flag.
    pub finish_ms: Option<u32>,
    /// A word or a time, to go under their name.
    pub note: Option<String>,
    /// Whether it is the player at this device.
    pub is_own: bool,
}

/// The lanes to show, from the top. While all fit they keep their order, so that the eye can find them.
fn choose(lanes: &[Lane], players: usize, room: usize) -> Vec<usize> {
    if players <= room.min(lanes.len()) {
        return (0..lanes.len()).collect();
    }
    let figures = |nth: usize| (Reverse(lanes[nth].settled), lanes[nth].finish_ms.unwrap_or(u32::MAX));
    let mut by_progress = Vec::new();
    for nth in 0..lanes.len() {
        by_progress.insert(by_progress.partition_point(|&other| figures(other) <= figures(nth)), nth);
    }
    let Some(own) = by_progress.iter().position(|&nth| lanes[nth].is_own) else {
        by_progress.truncate(room);
        return by_progress;
    };
    // The player comes first, then the leader, then the two neighbours, and then the next leaders.
    let mut wanted = vec![own];
    for rank in [0, own.saturating_sub(1), own + 1].into_iter().chain(1..room) {
        if wanted.len() < room && rank < lanes.len() && !wanted.contains(&rank) {
            wanted.push(rank);
        }
    }
    (0..lanes.len()).filter(|rank| wanted.contains(rank)).map(|rank| by_progress[rank]).collect()
}

/// A lane for each player. Of a larger field it shows the leaders, the player and their neighbours.
#[component]
pub fn Track(
    /// The board's size. Each of its rows is a stretch of the track.
    size: Size,
    /// The players whose progress is known, in their order of arrival.
    #[prop(into)]
    lanes: Signal<Vec<Lane>>,
    /// How many are racing in all.
    players: usize,
    /// How many lanes there is room for.
    #[prop(into)]
    room: Signal<usize>,
) -> impl IntoView {
    let lanes = Memo::new(move |_| lanes.get());
    let shown = Memo::new(move |_| {
        let lanes = lanes.read();
        choose(&lanes, players, room.get()).into_iter().map(|nth| lanes[nth].id).collect::<Vec<_>>()
    });
    let left_out = Memo::new(move |_| players.saturating_sub(shown.read().len()));
    // A lane that was moved in the page would jump, so they keep their order there and change rows by transform.
    let in_page_order = move || {
        lanes.read().iter().filter(|lane| shown.read().contains(&lane.id)).cloned().collect::<Vec<_>>()
    };
    let lane = move |first: Lane| {
        let id = first.id;
        let lane =
            Memo::new(move |_| lanes.read().iter().find(|lane| lane.id == id).unwrap_or(&first).clone());
        let row = Memo::new(move |_| shown.read().iter().position(|&lane| lane == id).unwrap_or(0));
        view! { <LaneView lane row tiles=size.squares() - 1 /> }
    };
    view! {
        <div class="track" data-side=size.side().to_string() style=("--lanes", move || shown.read().len().to_string())>
            <ul aria-label=t!(track)>
                <Each of=in_page_order key=|lane: &Lane| lane.id.to_string() children=lane />
            </ul>
            <small hidden=move || left_out.get() == 0>{move || t!(track_more, players = left_out.get())}</small>
        </div>
    }
}

#[component]
fn LaneView(lane: Memo<Lane>, row: Memo<usize>, tiles: usize) -> impl IntoView {
    let settled = Memo::new(move |_| lane.read().settled);
    let token = Memo::new(move |_| lane.read().token);
    let percent = move || settled.get() * 100 / tiles;
    let is_own = lane.read_untracked().is_own;
    view! {
        <li class="lane" class:own=is_own style:transform=move || format!("translateY({}%)", row.get() * 100)>
            <span class="who">
                <bdi class="name">{move || if is_own { t!(you) } else { lane.read().name.clone() }}</bdi>
                <small>{move || lane.read().note.clone()}</small>
            </span>
            <div class="rail" role="img" aria-label=move || t!(track_settled, settled = settled.get(), tiles)>
                <i
                    style:background=move || token_colour(token.get())
                    style:transform=move || format!("scaleX({}%)", percent())
                ></i>
                <div class="runner" style:transform=move || format!("translateX({}%)", percent())>
                    <TokenMark token />
                </div>
            </div>
        </li>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lanes(settled: &[usize], own: Option<usize>) -> Vec<Lane> {
        let lane = |(nth, &settled)| Lane {
            id: nth as u32,
            name: String::new(),
            token: Token::COMPUTER,
            settled,
            finish_ms: None,
            note: None,
            is_own: Some(nth) == own,
        };
        settled.iter().enumerate().map(lane).collect()
    }

    fn choose(lanes: &[Lane], room: usize) -> Vec<usize> {
        super::choose(lanes, lanes.len(), room)
    }

    #[test]
    fn a_few_of_a_crowd_go_by_progress_even_if_they_fit() {
        assert_eq!(super::choose(&lanes(&[0, 9, 4], None), 1_000, 10), [1, 2, 0]);
    }

    #[test]
    fn a_field_that_fits_keeps_its_order() {
        assert_eq!(choose(&lanes(&[0, 9, 4], Some(2)), 3), [0, 1, 2]);
    }

    #[test]
    fn a_larger_one_shows_the_leaders_and_the_player_between_their_neighbours() {
        let settled = [1, 8, 3, 6, 5, 4, 7, 2];
        assert_eq!(choose(&lanes(&settled, Some(2)), 5), [1, 6, 5, 2, 7]);
        assert_eq!(choose(&lanes(&settled, Some(2)), 3), [1, 5, 2]);
        assert_eq!(choose(&lanes(&settled, Some(0)), 4), [1, 6, 7, 0]);
        assert_eq!(choose(&lanes(&settled, Some(1)), 4), [1, 6, 3, 4]);
        assert_eq!(choose(&lanes(&settled, None), 2), [1, 6]);
    }

    #[test]
    fn at_the_flag_the_better_time_is_above() {
        let mut lanes = lanes(&[8, 8, 0], None);
        (lanes[0].finish_ms, lanes[1].finish_ms) = (Some(9_000), Some(8_000));
        assert_eq!(choose(&lanes, 2), [1, 0]);
    }
}
