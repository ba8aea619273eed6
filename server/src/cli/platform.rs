//! The flag that lets a hosting platform's variables in.

#[derive(clap::Args)]
pub struct PlatformArgs {
    /// Also read PORT and DATABASE_URL, as hosting platforms set them; our own flags and variables go first
    #[arg(long, env = "TILERACE_PLATFORM", value_parser = clap::builder::FalseyValueParser::new())]
    platform: bool,
}

impl PlatformArgs {
    /// Gives a platform's variable, if those are to be read and it has a value.
    pub fn variable(&self, name: &str) -> Option<String> {
        std::env::var(name).ok().filter(|value| self.platform && !value.trim().is_empty())
    }
}
