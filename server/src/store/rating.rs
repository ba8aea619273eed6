//! Rating one race after another, with one read before them all and one write after.

use std::collections::{BTreeSet, HashMap};

use puzzle::Size;
use race::{Entrant, PlayerId, Race};
use sqlx::AnyConnection;

use super::{
    Result,
    sql::{self, Rows, hex, millionths, rating},
};
use crate::ratings::{self, Rating};

/// Each rated player's rating, before and after one race.
pub(super) type Changes = HashMap<PlayerId, (Rating, Rating)>;

/// Some players' ratings. Only an exclusive transaction may change any.
pub(super) struct Ledger {
    stored: HashMap<(PlayerId, Size), Rating>,
    changed: HashMap<(PlayerId, Size), Rating>,
}

impl Ledger {
    /// Reads the ratings of everybody in these races.
    pub async fn read(transaction: &mut AnyConnection, races: Vec<&Race>) -> Result<Self> {
        let players: BTreeSet<String> = races.into_iter().flat_map(Race::players).map(hex).collect();
        let statement = "SELECT player, size, skill, uncertainty, races FROM ratings WHERE player IN {}";
        let rows: Vec<(String, i64, i64, i64, i64)> =
            Rows::list(players).fetch(statement, transaction).await?;
        let mut stored = HashMap::new();
        for (player, side, skill, uncertainty, races) in rows {
            stored.insert((sql::player(&player)?, sql::size(side)?), rating(skill, uncertainty, races));
        }
        Ok(Self { stored, changed: HashMap::new() })
    }

    /// A player who has deleted their data counts as a newcomer, so that their rivals are still rated.
    fn of(&self, player: Option<PlayerId>, size: Size) -> Rating {
        let held = |player| self.changed.get(&(player, size)).or(self.stored.get(&(player, size)));
        player.and_then(held).copied().unwrap_or_default()
    }

    pub fn rate(&mut self, size: Size, entrants: &[Entrant]) -> Changes {
        let placed: Vec<(Option<PlayerId>, usize)> =
            entrants.iter().filter_map(|entrant| Some((entrant.player, entrant.standing.place?))).collect();
        let mut changes = Changes::new();
        // Where nobody beat anybody, only the uncertainty would fall, and that would raise every rating for nothing.
        if placed.iter().all(|&(_, place)| place == placed[0].1) {
            return changes;
        }
        let table: Vec<(Rating, usize)> =
            placed.iter().map(|&(player, place)| (self.of(player, size), place)).collect();
        for ((&(player, _), &(before, _)), after) in placed.iter().zip(&table).zip(ratings::rate(&table)) {
            let Some(player) = player else { continue };
            // It is rounded as it would be stored, so that the next race is rated alike in or out of this batch.
            let after = rating(millionths(after.skill), millionths(after.uncertainty), after.races);
            self.changed.insert((player, size), after);
            changes.insert(player, (before, after));
        }
        changes
    }

    pub async fn write(self, transaction: &mut AnyConnection) -> Result<()> {
        let mut rows = Rows::default();
        for ((player, size), rating) in self.changed {
            rows.row().bind(hex(player)).bind(sql::side(size));
            rows.bind(millionths(rating.skill)).bind(millionths(rating.uncertainty)).bind(rating.races);
        }
        let statement = "INSERT INTO ratings (player, size, skill, uncertainty, races) VALUES {}
            ON CONFLICT (player, size) DO UPDATE
            SET skill = excluded.skill, uncertainty = excluded.uncertainty, races = excluded.races";
        rows.run(statement, transaction).await
    }
}
