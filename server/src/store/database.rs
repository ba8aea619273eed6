//! Naming a database.

use std::{fmt, path::PathBuf, str::FromStr};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use url::Url;

/// Where the data is. It displays without its password, and is not `Debug`, to stay out of logs.
#[derive(Clone)]
pub enum Database {
    /// A SQLite file.
    File(PathBuf),
    /// SQLite in memory, which lasts as long as the process.
    Memory,
    /// A PostgreSQL database.
    Postgres(Url),
}

impl Database {
    /// `mode` is SQLite's: `ro`, `rw` or `rwc`.
    pub(super) fn url(&self, mode: &str) -> String {
        match self {
            Self::File(path) => {
                format!(
                    "sqlite:{}?mode={mode}",
                    utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC)
                )
            }
            Self::Memory => "sqlite::memory:".into(),
            Self::Postgres(url) => url.to_string(),
        }
    }
}

impl FromStr for Database {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const ADVICE: &str = "give a file's path, sqlite://PATH, or postgres://USER:PASSWORD@HOST/NAME";
        let path = match text.split_once(':') {
            Some(("postgres" | "postgresql", _)) => {
                return text.parse().map(Self::Postgres).map_err(|_| ADVICE);
            }
            Some(("sqlite", rest)) => {
                let path = rest.trim_start_matches("//").split('?').next().unwrap_or_default();
                percent_decode_str(path).decode_utf8_lossy().into_owned()
            }
            _ => {
                if text.contains("://") || text.contains("password=") {
                    return Err(ADVICE);
                }
                text.into()
            }
        };
        match &*path {
            ":memory:" => Ok(Self::Memory),
            path => std::path::absolute(path).map(Self::File).map_err(|_| ADVICE),
        }
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Memory => f.write_str("memory, until the server stops"),
            Self::Postgres(url) => {
                let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
                write!(f, "postgres://{}{port}{}", url.host_str().unwrap_or_default(), url.path())
            }
        }
    }
}
