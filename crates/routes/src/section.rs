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
    Learn,
    Coach,
    Board,
    Solo,
    Solve,
    Leaderboard,
    Dailies,
    Best,
    You,
    Profile,
    Recover,
    Carry,
    Paste,
    Statistics,
    Settings,
    Privacy,
    Help,
}

/// Takes off what a link picks up in a chat: another case, and a slash or punctuation at the end.
pub(crate) fn tidy(path: &str) -> String {
    path.trim_end_matches(['/', '.', ',', ')', '!']).to_ascii_lowercase()
}

impl Section {
    const ALL: &[Self] = &[
        Self::Home,
        Self::Race,
        Self::LocalRace,
        Self::RaceNow,
        Self::Quick,
        Self::Daily,
        Self::Ghost,
        Self::Lesson,
        Self::Learn,
        Self::Coach,
        Self::Board,
        Self::Solo,
        Self::Solve,
        Self::Leaderboard,
        Self::Dailies,
        Self::Best,
        Self::You,
        Self::Profile,
        Self::Recover,
        Self::Carry,
        Self::Paste,
        Self::Statistics,
        Self::Settings,
        Self::Privacy,
        Self::Help,
    ];

    /// The section that a path is in, if it is in any. The path starts with `/` and has no query.
    pub fn of(path: &str) -> Option<Self> {
        let path = tidy(path);
        let first = path.split('/').nth(1).unwrap_or_default();
        if path == "/index.html" {
            return Some(Self::Home);
        }
        Self::ALL.iter().copied().find(|section| section.word() == first)
    }

    /// The first word of its paths.
    pub fn word(self) -> &'static str {
        match self {
            Self::Home => "",
            Self::Race => "r",
            Self::LocalRace => "p",
            Self::RaceNow => "now",
            Self::Quick => "quick",
            Self::Daily => "daily",
            Self::Ghost => "g",
            Self::Lesson => "lesson",
            Self::Learn => "learn",
            Self::Coach => "coach",
            Self::Board => "b",
            Self::Solo => "solo",
            Self::Solve => "solve",
            Self::Leaderboard => "leaderboard",
            Self::Dailies => "dailies",
            Self::Best => "best",
            Self::You => "you",
            Self::Profile => "profile",
            Self::Recover => "recover",
            Self::Carry => "carry",
            Self::Paste => "paste",
            Self::Statistics => "statistics",
            Self::Settings => "settings",
            Self::Privacy => "privacy",
            Self::Help => "help",
        }
    }
}
