//! Starts a race against pacers that suit the player's latest solves.

use puzzle::Size;
use race::{Command, Level, MemberId, RaceId, Settings, Terms};

use super::local;
use crate::{
    services::{journal::pace, player},
    text::t,
};

/// A learner's race has this long, and their head start at most half of it.
const LEARNERS_LIMIT_MS: u32 = 1_200_000;

/// One pacer at the player's level and one on either side, or for a newcomer the slowest alone.
fn levels_around(suited: Option<Level>) -> Vec<Level> {
    let Some(suited) = suited else { return vec![Level::Beginner] };
    Level::ALL.into_iter().filter(|&level| (level as u8).abs_diff(suited as u8) <= 1).collect()
}

/// Makes a race on this device, in which the player is ready. What is left out is chosen for them.
pub fn start_race(size: Option<Size>, level: Option<Level>) -> RaceId {
    let size = size.or_else(pace::last_size).unwrap_or(Size::THREE);
    let levels = level.map_or_else(|| levels_around(pace::suited_level()), |level| vec![level]);
    start(Settings::for_size(size), levels, 0)
}

/// Makes a 4×4 against the slowest pacer, for a player who has just solved one in this time.
pub fn start_learners_race(own_ms: u32) -> RaceId {
    let settings = Settings { time_limit_ms: LEARNERS_LIMIT_MS, ..Settings::for_size(Size::FOUR) };
    start(settings, vec![Level::Beginner], learners_head_start_ms(own_ms))
}

/// With it, the pacer usually finishes after one and a half times the player's time. It is in whole seconds.
fn learners_head_start_ms(own_ms: u32) -> u32 {
    let wanted = own_ms.saturating_add(own_ms / 2).saturating_sub(Level::Beginner.time_ms(Size::FOUR));
    wanted.min(LEARNERS_LIMIT_MS / 2) / 1_000 * 1_000
}

fn start(settings: Settings, levels: Vec<Level>, head_start_ms: u32) -> RaceId {
    let terms = Terms { settings, friendly: true, ..Terms::default() };
    let typed = player::NAME.load().filter(|name| name.chars() <= terms.most_name_chars);
    let name = typed.or_else(|| t!(you).parse().ok());
    // The player joins first, and so has the first number.
    let head_start = Command::HeadStart(MemberId(0), head_start_ms);
    local::make(terms, vec![Command::Join(name), Command::Pacers(levels), head_start, Command::Ready(true)])
}

#[test]
fn only_a_learner_who_needs_one_gets_a_head_start() {
    assert_eq!([60_000, 120_000, 240_500, u32::MAX].map(learners_head_start_ms), [0, 0, 180_000, 600_000]);
}

#[test]
fn the_pacers_stand_either_side_of_the_player() {
    assert_eq!(levels_around(None), [Level::Beginner]);
    assert_eq!(levels_around(Some(Level::Steady)), [Level::Casual, Level::Steady, Level::Fast]);
    assert_eq!(levels_around(Some(Level::Expert)), [Level::Fast, Level::Expert]);
}
