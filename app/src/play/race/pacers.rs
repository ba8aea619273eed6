//! Starts a race against pacers that suit the player's latest solves.

use puzzle::Size;
use race::{Command, Level, RaceId, Settings, Terms};

use super::local;
use crate::{
    services::{journal::pace, player},
    text::t,
};

/// One pacer at the player's level and one on either side, or for a newcomer the slowest alone.
fn levels_around(suited: Option<Level>) -> Vec<Level> {
    let Some(suited) = suited else { return vec![Level::Beginner] };
    Level::ALL.into_iter().filter(|&level| (level as u8).abs_diff(suited as u8) <= 1).collect()
}

/// Makes a race on this device, in which the player is ready. What is left out is chosen for them.
pub fn start_race(size: Option<Size>, level: Option<Level>) -> RaceId {
    let size = size.or_else(pace::last_size).unwrap_or(Size::THREE);
    let levels = level.map_or_else(|| levels_around(pace::suited_level()), |level| vec![level]);
    let terms = Terms { settings: Settings::for_size(size), friendly: true, ..Terms::default() };
    let typed = player::NAME.load().filter(|name| name.chars() <= terms.most_name_chars);
    let name = typed.or_else(|| t!(you).parse().ok());
    local::make(terms, [Command::Join(name), Command::Pacers(levels), Command::Ready(true)])
}

#[test]
fn the_pacers_stand_either_side_of_the_player() {
    assert_eq!(levels_around(None), [Level::Beginner]);
    assert_eq!(levels_around(Some(Level::Steady)), [Level::Casual, Level::Steady, Level::Fast]);
    assert_eq!(levels_around(Some(Level::Expert)), [Level::Fast, Level::Expert]);
}
