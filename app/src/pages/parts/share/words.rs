//! The words for a solve that is shared: its message, and the lines of its picture.

use puzzle::Size;
use race::{DAY_MS, Day};

use super::boast::{Boast, Feat, Target};
use crate::{
    platform::date,
    text::{self, t},
};

impl Boast {
    /// The text that goes with the link.
    pub(super) fn message(&self) -> String {
        let (size, moves) = (self.size, self.moves);
        let time = self.time_ms.map(text::seconds);
        let practice = self.is_practice.then(|| t!(share_was_practice));
        let opening = match (&self.feat, time) {
            (&Feat::Daily { day, streak }, time) => {
                let result =
                    time.map_or_else(|| t!(share_daily_unfinished), |time| t!(share_daily_time, time, moves));
                let streak = (streak > 1).then(|| t!(share_streak, days = streak));
                let lines = [Some(daily_title(size, day)), Some(result), practice, streak];
                return lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
            }
            (_, None) => return t!(share_unfinished, size),
            (Feat::Won { .. }, Some(time)) => t!(share_won, size, time),
            (_, Some(time)) => t!(share_solved, size, time),
        };
        text::sentences(&[Some(opening), practice, Some(t!(share_dare))])
    }

    /// The words of the picture.
    pub(super) fn words(&self) -> Words {
        let name = self.name.as_deref().map(text::isolated);
        let headline = match (name, &self.feat) {
            (Some(name), _) if self.time_ms.is_none() => t!(card_tried, name),
            (Some(name), Feat::Won { .. }) => t!(card_won, name),
            (Some(name), &Feat::Placed { place, .. }) => t!(card_placed, name, place = text::place(place)),
            (Some(name), _) => t!(card_solved, name),
            (None, _) if self.time_ms.is_none() => t!(card_i_tried),
            (None, _) => t!(card_i_solved),
        };
        let big = match (self.time_ms, &self.feat) {
            (Some(time_ms), _) => text::seconds(time_ms),
            (None, &Feat::Short(moves)) => t!(card_short, moves),
            (None, _) => t!(profile_unfinished),
        };
        let story = if self.is_practice { Some(t!(card_practice)) } else { story_of(&self.feat) };
        let (brand, call) = match (&self.feat, &self.target) {
            (&Feat::Daily { day, .. }, _) => (daily_title(self.size, day), t!(card_play_daily)),
            (_, Target::Page(_)) => (t!(app_name), t!(card_try)),
            _ => (t!(app_name), t!(ghost_race)),
        };
        Words { brand, headline, big, story, call }
    }
}

/// The lines of the picture, from the top.
pub(super) struct Words {
    pub brand: String,
    pub headline: String,
    pub big: String,
    pub story: Option<String>,
    pub call: String,
}

/// The small line of the picture, if the feat gives it one.
fn story_of(feat: &Feat) -> Option<String> {
    match *feat {
        Feat::Won { players, lead: Some((ms, ref name)) } => {
            Some(t!(card_lead, margin = text::margin(ms), name = text::isolated(name), players))
        }
        Feat::Won { players, .. } | Feat::Placed { players, .. } => Some(t!(card_players, players)),
        Feat::Daily { streak: days @ 2.., .. } => Some(t!(share_streak, days)),
        Feat::Daily { .. } | Feat::Short(_) | Feat::Nothing => None,
    }
}

fn daily_title(size: Size, day: Day) -> String {
    t!(share_daily, size, date = date::iso_day(day.0 * DAY_MS))
}
