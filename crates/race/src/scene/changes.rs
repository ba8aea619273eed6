//! What one message says has changed, and how a client takes it.

use puzzle::Board;
use serde::{Deserialize, Serialize};

use super::{Counts, Row, Scene};
use crate::{MemberId, View, is_default, table::TableView};

/// A tile is one digit in this base.
const TILE_BASE: u32 = 36;

/// What turns the scene of one revision into that of a later one. Whatever is left out is as it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Changes {
    /// The revision that they follow. With none they make a scene from nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub since: Option<u64>,
    /// The revision that they lead to.
    pub revision: u64,
    /// The new [`Scene::race`], if it has changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub race: Option<View>,
    /// The new [`Scene::table`], if it has changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub table: Option<TableView>,
    /// The new [`Scene::counts`], if it has changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub counts: Option<Counts>,
    /// The rows that are no longer shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dropped: Vec<MemberId>,
    /// The rows that are new, or have changed in more than their moves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rows: Vec<Row>,
    /// The seats that have only moved.
    #[serde(default, skip_serializing_if = "is_default")]
    pub steps: Vec<Step>,
    /// The new [`Scene::followed`], if it has changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub followed: Option<Vec<MemberId>>,
}

/// A seat, its count of moves, and its position with one digit of base 36 for each square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step(pub MemberId, pub usize, pub String);

/// Which scene a client has. A socket's server remembers it, and a client that polls says it each time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    /// Its revision, or `None` for a client that has no scene.
    pub revision: Option<u64>,
    /// The members that it has rows for, in order.
    pub shown: Vec<MemberId>,
    /// The seats that it follows, in order.
    pub followed: Vec<MemberId>,
}

impl Held {
    /// No scene has nearly so many rows, so a server refuses a list that is longer.
    pub const MOST_MEMBERS: usize = 500;
}

impl Step {
    pub(super) fn new(seat: MemberId, moves: usize, position: Board) -> Self {
        Self(
            seat,
            moves,
            position.tiles().iter().filter_map(|&tile| char::from_digit(tile.into(), TILE_BASE)).collect(),
        )
    }

    fn position(&self) -> Option<Board> {
        let tiles: Vec<u8> =
            self.2.chars().filter_map(|digit| Some(digit.to_digit(TILE_BASE)? as u8)).collect();
        Board::from_tiles(&tiles).ok()
    }
}

impl Changes {
    /// Applies them to a scene, and says whether they follow it. If they do not, it is left as it was.
    pub fn apply_to(self, scene: &mut Option<Scene>) -> bool {
        let Self { since, revision, mut race, table, counts, dropped, rows, steps, followed } = self;
        if since.is_none()
            && let Some(race) = race.take()
        {
            let counts = Counts::default();
            *scene = Some(Scene { revision, race, table, counts, rows: Vec::new(), followed: Vec::new() });
        }
        let Some(scene) = scene.as_mut().filter(|scene| since.is_none_or(|since| since == scene.revision))
        else {
            return false;
        };
        scene.revision = revision;
        if let Some(race) = race {
            scene.race = race;
        }
        scene.table = table.or(scene.table);
        scene.counts = counts.unwrap_or(scene.counts);
        if let Some(followed) = followed {
            scene.followed = followed;
        }
        scene.rows.retain(|row| !dropped.contains(&row.id));
        for row in rows {
            match scene.rows.binary_search_by_key(&row.id, |known| known.id) {
                Ok(index) => scene.rows[index] = row,
                Err(index) => scene.rows.insert(index, row),
            }
        }
        for step in steps {
            if let Ok(index) = scene.rows.binary_search_by_key(&step.0, |known| known.id)
                && let Some(progress) =
                    scene.rows[index].seat.as_mut().and_then(|seat| seat.progress.as_mut())
                && let Some(position) = step.position()
            {
                progress.moves = step.1;
                progress.position = position;
            }
        }
        true
    }
}

impl Scene {
    /// What to tell a server that does not remember what it has sent.
    pub fn held(&self) -> Held {
        let shown = self.rows.iter().map(|row| row.id).collect();
        Held { revision: Some(self.revision), shown, followed: self.followed.clone() }
    }
}
