//! A finished solve, kept so that somebody else can race it.

use serde::{Deserialize, Serialize};

use crate::{Challenge, Deal, GhostId, MoveLog, Name, Occasion, Settings, Terms, practice::Practice};

/// A solve that can be raced. Start a race on its [`terms`](Self::terms), hand that its deal, and seat its
/// log with [`Event::Playback`](crate::Event::Playback).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ghost {
    /// The name of the player whose solve it was.
    pub name: Name,
    /// The board that it solved, with its claim.
    pub deal: Deal,
    /// The moves that the ghost will make.
    pub log: MoveLog,
    /// Its times are from the first move, as they are alone. Otherwise they are from GO.
    pub from_first_move: bool,
    /// Why the solve did not count, if it did not.
    pub practice: Option<Practice>,
}

/// What follows the sender's name in a view and in a record.
pub(crate) const NAME_SUFFIX: &str = "’s ghost";

impl Ghost {
    /// The sender's name within that of a seat which is no person's. It is `None` for a pacer.
    pub fn sender_in(seat_name: &str) -> Option<&str> {
        seat_name.strip_suffix(NAME_SUFFIX)
    }

    /// The terms of a friendly for two against this ghost, with the server's `usual` limits. The time limit
    /// leaves room to lose to a slow solve. `is_repeat` says that the challenger has played the board before.
    pub fn terms(&self, id: GhostId, is_repeat: bool, usual: &Terms) -> Terms {
        let settings = Settings::for_size(self.deal.board.size());
        let room = self.log.last_time().saturating_mul(2).min(Settings::LONGEST_MS).next_multiple_of(60_000);
        let Self { from_first_move, practice, .. } = *self;
        Terms {
            occasion: Occasion::Ghost(Challenge { ghost: id, from_first_move, practice, is_repeat }),
            settings: Settings {
                shuffle: self.deal.shuffle,
                time_limit_ms: settings.time_limit_ms.max(room),
                ..settings
            },
            most_seats: 2,
            friendly: true,
            ..usual.clone()
        }
    }
}
