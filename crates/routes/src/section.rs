//! The first word of a path.

/// The pages whose paths start with one word. The server answers 200 for any path in a section, and
/// leaves it to the app to say what is wrong with the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named for its page")]
pub enum Section {
    Home,
    Race,
    LocalRace,
    RaceNow,
    Quick,
    Daily,
    Ghost,
    Lesson,
    Board,
    Solo,
    Leaderboard,
    Profile,
    Carry,
    Paste,
    Statistics,
    Settings,
    Help,
}

const WORDS: [(Section, &str); 17] = [
    (Section::Home, ""),
    (Section::Race, "r"),
    (Section::LocalRace, "p"),
    (Section::RaceNow, "now"),
    (Section::Quick, "quick"),
    (Section::Daily, "daily"),
    (Section::Ghost, "g"),
    (Section::Lesson, "lesson"),
    (Section::Board, "b"),
    (Section::Solo, "solo"),
    (Section::Leaderboard, "leaderboard"),
    (Section::Profile, "profile"),
    (Section::Carry, "carry"),
    (Section::Paste, "paste"),
    (Section::Statistics, "statistics"),
    (Section::Settings, "settings"),
    (Section::Help, "help"),
];

/// Takes off what a link picks up in a chat: another case, and a slash or punctuation at the end.
pub(crate) fn tidy(path: &str) -> String {
    path.trim_end_matches(['/', '.', ',', ')', '!']).to_ascii_lowercase()
}

impl Section {
    /// The section that a path is in, if it is in any. The path starts with `/` and has no query.
    pub fn of(path: &str) -> Option<Self> {
        let path = tidy(path);
        let first = path.split('/').nth(1).unwrap_or_default();
        if path == "/index.html" {
            return Some(Self::Home);
        }
        WORDS.iter().find(|(_, word)| *word == first).map(|&(section, _)| section)
    }

    /// The first word of its paths.
    pub fn word(self) -> &'static str {
        let (_, word) = WORDS.iter().find(|(section, _)| *section == self).expect("every section has a word");
        word
    }
}
