//! Where each tile is.

use leptos::prelude::*;
use puzzle::Board;

use crate::platform::{effect, events::notify_after_paint};

/// A signal for each tile's square and for each square's tile, so that a move wakes only its own.
#[derive(Clone)]
pub struct Layout {
    pub side: usize,
    pub square_of_tile: Vec<RwSignal<u8>>,
    pub tile_on_square: Vec<RwSignal<u8>>,
}

impl Layout {
    /// Follows a position, for as long as it keeps its size.
    pub fn following(position: Signal<Board>) -> Self {
        let start = position.get_untracked();
        let square_of = |tile| start.square_of(tile).unwrap_or(0) as u8;
        let layout = Self {
            side: start.size().side(),
            square_of_tile: (0..start.tiles().len() as u8).map(square_of).map(RwSignal::new).collect(),
            tile_on_square: start.tiles().iter().copied().map(RwSignal::new).collect(),
        };
        let follower = layout.clone();
        effect(move |shown: Option<Board>| {
            let now = position.try_get().filter(|now| now.size() == start.size()).unwrap_or(start);
            follower.move_tiles(&shown.unwrap_or(start), &now);
            now
        });
        layout
    }

    fn move_tiles(&self, before: &Board, now: &Board) {
        for (square, (&was, &tile)) in before.tiles().iter().zip(now.tiles()).enumerate() {
            if was != tile {
                // These are for a screen reader, so they can wait for the frame.
                *self.tile_on_square[square].write_untracked() = tile;
                notify_after_paint(self.tile_on_square[square]);
                self.square_of_tile[usize::from(tile)].set(square as u8);
            }
        }
    }
}
