//! Every word that a player sees. The words are in `locales/`, and [`t!`] looks them up. The modules
//! here choose the words for the core's values. No logic may read what they give.

pub mod board;
mod catalog;
pub mod coach;
pub mod days;
mod faults;
pub mod journal;
pub mod language;
pub mod live;
pub mod lobby;
mod mistakes;
pub mod names;
mod numbers;
pub mod own_story;
pub mod ranks;
mod reading;
mod refusals;
pub mod results;
#[cfg(test)]
pub mod samples;
pub mod table;
mod terms;

pub use self::{
    catalog::{Argument, keys},
    faults::fault,
    mistakes::{board_error, code_error, name_error},
    numbers::{
        NOTHING, average, change, clock, duration, hundredths, margin, minutes, place, seconds, time,
        time_or_nothing,
    },
    reading::read_error,
    refusals::{api_error, refusal},
    terms::{copied, distance, figure, isolated, list, moves, sentences},
};

/// The message at a key of `locales/en`, in the player's language, with its placeholders filled:
/// `t!(lobby_count_ready, ready = 2, seats)`. A key or a placeholder that is wrong does not compile.
macro_rules! t {
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::keys::$key {
            $($name: $crate::text::Argument::to_value(&$crate::text::t!(@value $name $($value)?))),*
        }
        .text()
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use t;
