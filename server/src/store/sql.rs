//! Values to and from columns, and statements over many rows.

use std::{fmt::Write, str::FromStr};

use puzzle::Size;
use race::{PlayerId, Race};
use sqlx::{
    Any, AnyConnection, Arguments, AssertSqlSafe, Encode, FromRow, Type,
    any::{AnyArguments, AnyRow},
};

use super::{Result, StoreError};
use crate::ratings::Rating;

const MILLION: f64 = 1e6;
/// A crowd's rows are written so many at a time, since SQLite binds a long statement slowly.
pub const ROWS_A_STATEMENT: usize = 50;

pub fn hex(player: PlayerId) -> String {
    format!("{:032x}", u128::from_be_bytes(player.0))
}

pub fn player(hex: &str) -> Result<PlayerId> {
    u128::from_str_radix(hex, 16).map(|id| PlayerId(id.to_be_bytes())).map_err(|_| StoreError::Damaged)
}

pub fn parsed<T: FromStr>(text: &str) -> Result<T> {
    text.parse().map_err(|_| StoreError::Damaged)
}

pub fn encode(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}

pub fn decode<T: serde::de::DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|_| StoreError::Damaged)
}

/// Reads a stored race. One of another version does not parse, and is told apart from one that is damaged.
pub fn decode_race(json: &str) -> Result<Race> {
    #[derive(serde::Deserialize)]
    struct Header {
        version: u32,
    }
    decode(json).map_err(|error| match decode(json) {
        Ok(Header { version }) if version != Race::STORED_VERSION => StoreError::UnknownRaceVersion(version),
        _ => error,
    })
}

/// Turns a skill or an uncertainty into the whole number that is stored.
pub fn millionths(figure: f64) -> i64 {
    (figure * MILLION).round() as i64
}

/// Reads a rating whose figures are in millionths.
pub fn rating(skill: i64, uncertainty: i64, races: i64) -> Rating {
    Rating { skill: skill as f64 / MILLION, uncertainty: uncertainty as f64 / MILLION, races }
}

pub fn side(size: Size) -> i64 {
    size.side() as i64
}

pub fn size(side: i64) -> Result<Size> {
    Size::try_from(side as u8).map_err(|_| StoreError::Damaged)
}

/// A list of rows, for `VALUES` or `IN`. sqlx's own builder writes placeholders that PostgreSQL
/// rejects when it is used with `Any`. Values are only ever bound, never written into the text.
#[derive(Default)]
pub struct Rows {
    text: String,
    arguments: AnyArguments,
}

impl Rows {
    pub fn row(&mut self) -> &mut Self {
        self.text += if self.text.is_empty() { "(" } else { "), (" };
        self
    }

    pub fn bind<'q>(&mut self, value: impl Encode<'q, Any> + Type<Any>) -> &mut Self {
        self.arguments.add(value).expect("text and numbers can be bound");
        let comma = if self.text.ends_with('(') { "" } else { ", " };
        write!(self.text, "{comma}${}", self.arguments.len()).expect("a string takes any text");
        self
    }

    /// Makes one row, to follow `IN`.
    pub fn list(texts: impl IntoIterator<Item = String>) -> Self {
        let mut list = Self::default();
        for text in texts {
            if list.text.is_empty() {
                list.row();
            }
            list.bind(text);
        }
        list
    }

    /// Runs `statement` with the rows in place of its `{}`, unless there are none.
    pub async fn run(self, statement: &'static str, on: &mut AnyConnection) -> Result<()> {
        self.fetch::<()>(statement, on).await.map(drop)
    }

    pub async fn fetch<T>(self, statement: &'static str, on: &mut AnyConnection) -> Result<Vec<T>>
    where
        T: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        if self.text.is_empty() {
            return Ok(Vec::new());
        }
        let statement = AssertSqlSafe(statement.replace("{}", &(self.text + ")")));
        Ok(sqlx::query_as_with(statement, self.arguments).fetch_all(on).await?)
    }
}
