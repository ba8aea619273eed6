//! What the seats of one race know together, so that each can time the others' moves and no work is done twice.

use std::cell::{OnceCell, RefCell};

use puzzle::{Board, Route};
use race::{MemberId, Millis, protocol::ServerMessage};
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::hand::Hand;

#[derive(Default)]
pub struct RaceNotes {
    route: OnceCell<Route>,
    moves: RefCell<Vec<Vec<Millis>>>,
    latest: RefCell<Option<(Utf8Bytes, ServerMessage)>>,
}

impl RaceNotes {
    pub fn route(&self, board: Board) -> Route {
        self.route.get_or_init(|| Hand::route(board)).clone()
    }

    pub fn note_move(&self, seat: MemberId, now: Millis) {
        let mut moves = self.moves.borrow_mut();
        let seat = seat.0 as usize;
        if moves.len() <= seat {
            moves.resize(seat + 1, Vec::new());
        }
        moves[seat].push(now);
    }

    pub fn moved_at(&self, seat: MemberId, nth: usize) -> Millis {
        *self.moves.borrow()[seat.0 as usize].get(nth).expect("the server shows only moves that were made")
    }

    /// Every seat gets the same snapshot, and reading it once lets one core play thousands of seats.
    pub fn read(&self, text: Utf8Bytes) -> ServerMessage {
        let mut latest = self.latest.borrow_mut();
        if let Some((_, message)) = latest.as_ref().filter(|(known, _)| *known == text) {
            return message.clone();
        }
        let message: ServerMessage = serde_json::from_str(&text).expect("the server speaks the protocol");
        if matches!(message, ServerMessage::Snapshot(_)) {
            *latest = Some((text, message.clone()));
        }
        message
    }
}
