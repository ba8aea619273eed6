//! What a lobby's menus offer. Each choice is the whole settings that it would make.

use puzzle::{Shuffle, Size};
use race::Settings;

const TIME_LIMITS_S: [u32; 9] = [30, 60, 120, 180, 300, 600, 900, 1_800, 3_600];
const WAITS_S: [u32; 7] = [5, 15, 30, 60, 90, 120, 300];
const HEAD_STARTS_S: [u32; 9] = [0, 5, 10, 20, 30, 45, 60, 120, 180];

/// The settings that a new race starts with: a 3×3, until the host's last solve was of a larger board.
pub fn first_offer(last_solved: Option<Size>) -> Settings {
    let is_small = last_solved.is_none_or(|size| size == Size::THREE);
    Settings::for_size(if is_small { Size::THREE } else { Size::default() })
}

/// A new size brings its own time limit and wait, unless the host has chosen others.
pub fn sizes(now: Settings) -> Vec<Settings> {
    let usual = Settings::for_size(now.size);
    let resized = |size| {
        let mut new = Settings { shuffle: now.shuffle, ..Settings::for_size(size) };
        if now.time_limit_ms != usual.time_limit_ms {
            new.time_limit_ms = now.time_limit_ms;
        }
        if now.wait_ms != usual.wait_ms {
            new.wait_ms = now.wait_ms;
        }
        new
    };
    Size::ALL.map(resized).into()
}

pub fn shuffles(now: Settings) -> Vec<Settings> {
    Shuffle::ALL.map(|shuffle| Settings { shuffle, ..now }).into()
}

/// The usual durations, after the present one if that was set some other way.
fn durations(usual_s: &[u32], present_ms: Option<u32>) -> impl Iterator<Item = u32> {
    let usual = usual_s.iter().map(|seconds| seconds * 1_000);
    let unusual = present_ms.filter(|&present| usual.clone().all(|ms| ms != present));
    unusual.into_iter().chain(usual)
}

pub fn time_limits(now: Settings) -> Vec<Settings> {
    let limits = durations(&TIME_LIMITS_S, Some(now.time_limit_ms));
    limits.map(|time_limit_ms| Settings { time_limit_ms, ..now }).collect()
}

/// The last choice is to wait for everyone.
pub fn waits(now: Settings) -> Vec<Settings> {
    let waits = durations(&WAITS_S, now.wait_ms).map(Some).chain([None]);
    waits.map(|wait_ms| Settings { wait_ms, ..now }).collect()
}

/// The head starts that fit within the time limit, and the one that is given if it is not among them.
pub fn head_starts(given_ms: u32, time_limit_ms: u32) -> Vec<u32> {
    let mut choices: Vec<u32> = durations(&HEAD_STARTS_S, None).filter(|&ms| ms < time_limit_ms).collect();
    if !choices.contains(&given_ms) {
        choices.push(given_ms);
    }
    choices
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newcomer_is_offered_the_smallest_board_and_nobody_one_above_the_default() {
        let offered = [None, Some(Size::THREE), Some(Size::FOUR), Some(Size::ALL[3])].map(first_offer);
        assert_eq!(offered.map(|settings| settings.size.side()), [3, 3, 4, 4]);
    }

    #[test]
    fn a_new_size_keeps_only_what_the_host_has_chosen() {
        let now = Settings { wait_ms: None, ..Settings::for_size(Size::FOUR) };
        let three = sizes(now)[0];
        assert_eq!((three.size, three.time_limit_ms, three.wait_ms), (Size::THREE, 120_000, None));
    }

    #[test]
    fn every_menu_offers_the_present_settings_once() {
        let odd = Settings { time_limit_ms: 15_000, wait_ms: Some(7_000), ..Settings::default() };
        for now in [Settings::default(), odd] {
            for menu in [sizes, shuffles, time_limits, waits] {
                assert_eq!(menu(now).iter().filter(|&&choice| choice == now).count(), 1);
            }
        }
    }

    #[test]
    fn a_head_start_is_shorter_than_the_time_limit() {
        assert_eq!(head_starts(0, 30_000), [0, 5_000, 10_000, 20_000]);
        assert_eq!(head_starts(7_000, 10_000), [0, 5_000, 7_000]);
    }
}
