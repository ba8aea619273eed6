//! A race and its client, as state machines that are handed the time and do no I/O.
//!
//! [`Race`] takes [`Event`]s and gives back [`Effect`]s. All that leaves it for a player goes
//! through one [`View`]. [`client::Client`] is the other end of the [`protocol`].
//!
//! A [`table::Table`] is the group that goes from race to race. A [`Sitting`] runs one race at it, and gives each
//! client its part of the [`scene`].

#![warn(missing_docs)]

pub mod client;
mod date;
mod deal;
mod ending;
mod event;
mod figure;
mod ghost;
mod ids;
mod log;
mod member;
mod name;
mod occasion;
mod pacer;
mod places;
mod play;
mod practice;
pub mod protocol;
mod race;
pub mod record;
mod refusal;
pub mod scene;
pub mod solo;
mod solve;
pub mod table;
mod terms;
mod token;
mod view;

pub use date::{Date, DateError};
pub use deal::{Deal, commitment};
pub use ending::Ending;
pub use event::{Command, Event};
pub use figure::Figure;
pub use ghost::Ghost;
pub use ids::{CarryCode, Code, GhostId, IdError, MemberId, PlayerId, RaceId, RecoveryKey, TableId, Tag};
pub use log::{Declaration, MoveLog, Report};
pub use member::Watching;
pub use name::{Name, NameError};
pub use occasion::{Challenge, DAY_MS, Day, Occasion};
pub use pacer::Level;
pub use places::Standing;
pub use play::{Finish, Outcome};
pub use race::{Applied, Effect, Entrant, Phase, Race, Sitting};
pub use refusal::Refusal;
pub use solve::Solve;
pub use terms::{
    ABSENCE_MS, COUNTDOWN_MS, MOST_PACERS, Opens, POLL_PRESENCE_MS, RETURN_MS, SAVE_MOVES_MS, Settings, Terms,
};
pub use token::{Animal, Colour, Token};
pub use view::{Progress, RatingChange, Rematch, Results, SeatView, Stage, View, WatcherView};

/// An instant, in milliseconds. A race counts them from the Unix epoch.
pub type Millis = i64;

/// Serde skips a field for which this holds, which keeps what most races lack out of every snapshot.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
