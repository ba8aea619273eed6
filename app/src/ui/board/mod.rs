//! The one board: played, watched, or drawn as a picture. The picture follows the position and never
//! holds it up.

mod gestures;
mod glint;
mod keys;
mod layout;
mod picture;
mod playable;
mod readable;
mod touch;

pub use self::{
    picture::{BoardView, FaceDownBoard},
    playable::PlayableBoard,
};
