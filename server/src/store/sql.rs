//! Values to and from columns, and statements over many rows.

use std::{fmt::Write, str::FromStr};

use puzzle::Size;
use race::{PlayerId, Race};
use sqlx::{AnyConnection, AssertSqlSafe, FromRow, any::AnyRow};

use super::{Result, StoreError};
use crate::ratings::Rating;

const MILLION: f64 = 1e6;
/// SQLite binds a long statement slowly, while with PostgreSQL each statement costs a round trip.
const SQLITE_ROWS: usize = 50;
const POSTGRES_ROWS: usize = 1_000;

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

/// A value for a column, which may be null.
#[derive(Clone)]
pub enum Cell {
    Number(Option<i64>),
    Text(Option<String>),
}

impl From<Option<i64>> for Cell {
    fn from(number: Option<i64>) -> Self {
        Self::Number(number)
    }
}

impl From<i64> for Cell {
    fn from(number: i64) -> Self {
        Self::Number(Some(number))
    }
}

impl From<Option<String>> for Cell {
    fn from(text: Option<String>) -> Self {
        Self::Text(text)
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(Some(text))
    }
}

/// Any number of rows, for `VALUES` or `IN`. sqlx's own builder writes placeholders that PostgreSQL
/// rejects when it is used with `Any`. Values are only ever bound, never written into the text.
#[derive(Default)]
pub struct Rows {
    rows: Vec<Vec<Cell>>,
    /// Each row is one value, and they all stand in one pair of brackets.
    is_list: bool,
}

impl Rows {
    pub fn row(&mut self) -> &mut Self {
        self.rows.push(Vec::new());
        self
    }

    pub fn bind(&mut self, value: impl Into<Cell>) -> &mut Self {
        self.rows.last_mut().expect("a row has been begun").push(value.into());
        self
    }

    /// Makes a list, to follow `IN`.
    pub fn list(texts: impl IntoIterator<Item = String>) -> Self {
        Self { rows: texts.into_iter().map(|text| vec![text.into()]).collect(), is_list: true }
    }

    /// Runs `statement` with the rows in place of its `{}`, unless there are none. Many rows take several runs, so
    /// the statement must treat each row by itself.
    pub async fn run(self, statement: &'static str, on: &mut AnyConnection) -> Result<()> {
        self.fetch::<()>(statement, on).await.map(drop)
    }

    /// Does the same, and gives all that the runs return.
    pub async fn fetch<T>(self, statement: &'static str, on: &mut AnyConnection) -> Result<Vec<T>>
    where
        T: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        let most = if on.backend_name() == "SQLite" { SQLITE_ROWS } else { POSTGRES_ROWS };
        let mut fetched = Vec::new();
        for rows in self.rows.chunks(most) {
            let text = AssertSqlSafe(statement.replace("{}", &placeholders(rows, self.is_list)));
            // A long statement of an odd length is unlikely to come again, so it is not kept prepared.
            let mut query = sqlx::query_as(text).persistent(rows.len() <= SQLITE_ROWS || rows.len() == most);
            for cell in rows.iter().flatten() {
                query = match cell {
                    Cell::Number(number) => query.bind(*number),
                    Cell::Text(text) => query.bind(text.clone()),
                };
            }
            fetched.extend(query.fetch_all(&mut *on).await?);
        }
        Ok(fetched)
    }
}

/// `($1, $2), ($3, $4)`
fn placeholders(rows: &[Vec<Cell>], is_list: bool) -> String {
    let (mut text, mut bound) = (String::new(), 0);
    for row in rows {
        for column in 0..row.len() {
            let before = match (bound, column) {
                (0, _) => "(",
                (_, 0) if !is_list => "), (",
                _ => ", ",
            };
            bound += 1;
            write!(text, "{before}${bound}").expect("a string takes any text");
        }
    }
    text + ")"
}
