//! What a chat shows for a link.
//!
//! A preview says only what the link's holder would be shown anyway. A short code can be guessed, so it is
//! never looked up here, where no guess is counted.

use std::time::Duration;

use puzzle::Size;
use race::{Ghost, Name, Occasion, View};
use routes::{Page, Section};
use tokio::time::timeout;

use super::{language::Language, site::Site};

/// A player who opens the link waits for the same answer, so a slow look-up is given up.
const PATIENCE: Duration = Duration::from_millis(300);

/// What there is to say of a link, in no language yet.
pub enum Preview {
    /// Only the link's section is known.
    Section(Option<Section>),
    Invitation {
        host: String,
        size: Size,
    },
    Won {
        winner: String,
        time_ms: u32,
        size: Size,
        players: usize,
    },
    Challenge {
        sender: String,
        time_ms: u32,
        size: Size,
        is_practice: bool,
    },
}

impl Preview {
    /// Whether [`Self::look_up`] may find more to say of this page.
    pub fn can_look_up(page: &Page) -> bool {
        matches!(page, Page::Race(_) | Page::Table(_) | Page::Ghost(_) | Page::Best(_))
    }

    /// What can be said of this race or challenge, if it is found in good time.
    pub async fn look_up(site: &Site, page: &Page) -> Option<Self> {
        let finding = async {
            match *page {
                Page::Race(id) => Self::of_race(&site.races.read(id).await.ok()?.view()),
                // A chat keeps a preview for good, while the link goes on from race to race.
                Page::Table(id) => Self::of_table(
                    &site.races.read(site.modes.table.follow(id).await.ok()?).await.ok()?.view(),
                ),
                Page::Ghost(id) => Some(Self::of_ghost(&site.store.ghost(id).await.ok()??.0)),
                Page::Best(id) => Some(Self::of_ghost(&site.store.best_solve(id).await.ok()??.0)),
                _ => None,
            }
        };
        timeout(PATIENCE, finding).await.ok()?
    }

    fn of_table(view: &View) -> Option<Self> {
        Some(Self::Invitation { host: view.name(view.host?)?.into(), size: view.settings.size })
    }

    fn of_race(view: &View) -> Option<Self> {
        // A daily attempt is closed to all but its player, and the other occasions invite nobody.
        if view.occasion != Occasion::Table {
            return None;
        }
        let Some(results) = view.results() else { return Self::of_table(view) };
        let mut firsts = results.standings.iter().filter(|standing| standing.place == Some(1));
        let first = firsts.next().filter(|_| firsts.next().is_none())?;
        let seat = view.seat(first.seat).filter(|seat| seat.person)?;
        if seat.name == Name::former().to_string() {
            return None;
        }
        Some(Self::Won {
            winner: seat.name.clone(),
            time_ms: first.finish?.time_ms,
            size: view.settings.size,
            players: view.seats.len(),
        })
    }

    fn of_ghost(ghost: &Ghost) -> Self {
        Self::Challenge {
            sender: ghost.name.to_string(),
            time_ms: ghost.log.last_time(),
            size: ghost.deal.board.size(),
            is_practice: ghost.practice.is_some(),
        }
    }

    pub fn title(&self, language: &Language) -> String {
        let with_time = |key, name: &str, time_ms| {
            language.say(key, &[("name", &shown(name, language)), ("time", &seconds(time_ms, language))])
        };
        match self {
            Self::Section(Some(Section::Race)) => language.say("invite_to_race", &[]),
            Self::Section(Some(Section::Ghost)) => language.say("preview_ghost", &[]),
            Self::Section(Some(Section::Daily)) => language.say("preview_daily", &[]),
            Self::Section(Some(Section::Board)) => language.say("solo_share_text", &[]),
            Self::Section(_) => language.say("app_name", &[]),
            Self::Invitation { host, .. } => {
                language.say("lobby_invited", &[("name", &shown(host, language))])
            }
            Self::Won { winner, time_ms, .. } => with_time("preview_won", winner, *time_ms),
            Self::Challenge { sender, time_ms, is_practice, .. } => {
                let key = if *is_practice { "preview_solved_in_practice" } else { "preview_solved" };
                with_time(key, sender, *time_ms)
            }
        }
    }

    pub fn description(&self, language: &Language) -> String {
        match self {
            Self::Section(_) => language.say("preview_description", &[]),
            Self::Invitation { size, .. } => language.say("preview_lobby", &[("size", &size.to_string())]),
            Self::Won { size, players, .. } => language
                .say("preview_ended", &[("size", &size.to_string()), ("players", &players.to_string())]),
            Self::Challenge { size, .. } => language.say("preview_challenge", &[("size", &size.to_string())]),
        }
    }
}

/// A name for a sentence. The marks keep one of another script from turning the sentence round.
fn shown(name: &str, language: &Language) -> String {
    // A preview names one player, so it needs no number to tell two apart.
    if let Some((temper, animal)) = Name::friendly_words(Name::split_number(name).1) {
        return language.say("name_generated", &[("temper", temper), ("animal", animal)]);
    }
    if name == Name::former().to_string() {
        return language.say("name_former", &[]);
    }
    let needs_no_marks = name.is_ascii() && language.say("shell_direction", &[]) == "ltr";
    if needs_no_marks { name.into() } else { format!("\u{2068}{name}\u{2069}") }
}

/// `24.48 s`, or `1:02.34` from a minute on. It is cut, and never rounded up.
fn seconds(ms: u32, language: &Language) -> String {
    let decimals = format!("{}{:02}", language.say("decimal_mark", &[]), ms / 10 % 100);
    match ms / 60_000 {
        0 => language.say("duration_seconds", &[("seconds", &format!("{}{decimals}", ms / 1_000))]),
        minutes => format!("{minutes}:{:02}{decimals}", ms / 1_000 % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn language(tag: &str) -> &'static Language {
        Language::all().iter().find(|language| language.tag == tag).unwrap()
    }

    #[test]
    fn a_time_is_cut() {
        let english = [24_489, 59_999, 62_349].map(|ms| seconds(ms, language("en")));
        assert_eq!(english, ["24.48 s", "59.99 s", "1:02.34"]);
        assert_eq!(seconds(62_349, language("de")), "1:02,34");
    }

    #[test]
    fn every_language_has_words_of_its_own_for_every_preview() {
        let (time_ms, size) = (24_489, Size::FOUR);
        let sections = [Section::Race, Section::Ghost, Section::Daily, Section::Board];
        let mut previews = Vec::from(sections.map(|section| Preview::Section(Some(section))));
        previews.extend([
            Preview::Invitation { host: "Brave Otter".into(), size },
            Preview::Won { winner: "Ada".into(), time_ms, size, players: 3 },
            Preview::Challenge { sender: "Ada".into(), time_ms, size, is_practice: false },
            Preview::Challenge { sender: Name::former().into(), time_ms, size, is_practice: true },
        ]);
        for preview in previews {
            for words in [Preview::title, Preview::description] {
                let said = Language::all().iter().map(|language| words(&preview, language));
                let said: std::collections::BTreeSet<String> = said.collect();
                assert_eq!(said.len(), Language::all().len(), "{said:?}");
            }
        }
    }
}
