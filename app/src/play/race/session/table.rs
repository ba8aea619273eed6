//! What a session knows of its table.

use leptos::prelude::*;
use race::{
    MemberId, RaceId, Watching,
    table::{ScoreLine, TableView},
};

use super::Session;

impl Session {
    /// Follows the table. A race against strangers, a ghost or the clock has none.
    pub fn table(self) -> Option<TableView> {
        self.scene.read().table
    }

    /// Follows the race that a led table goes on to from this one. If it had gone on before, the player has come to
    /// read an earlier race, and is led nowhere.
    pub fn follow_next_race(self) -> Memo<Option<RaceId>> {
        let is_past = untrack(|| self.table()).is_some_and(|table| table.gone_to.is_some());
        Memo::new(move |_| self.table().filter(|table| table.is_led && !is_past)?.gone_to)
    }

    /// Follows the table, if it is a led one and is at this race.
    pub fn led_table(self) -> Option<TableView> {
        self.table().filter(|table| table.is_led && table.gone_to.is_none())
    }

    /// Follows how many seats there are, shown or not.
    pub fn seat_count(self) -> usize {
        self.scene.read().counts.seats
    }

    /// Follows whether the player leads the table, and it is at this race.
    pub fn is_leading(self) -> bool {
        self.led_table().is_some() && self.is_host()
    }

    /// Follows whether the host has removed the player.
    pub fn is_removed(self) -> bool {
        self.scene.read().row(self.you.get()).is_some_and(|row| row.is_removed)
    }

    /// Follows whether the player may change their own name.
    pub fn can_rename(self) -> bool {
        let is_fixed = self.scene.read().row(self.you.get()).is_some_and(|row| row.is_name_fixed);
        !is_fixed && !self.is_removed() && !self.view.read().generated_names
    }

    /// Follows whether the player watches, and would get a seat by asking.
    pub fn can_sit(self) -> bool {
        let view = self.view.read();
        let Some(watcher) = view.watcher(self.you.get()) else { return false };
        let is_outsider = matches!(watcher.why, Watching::Locked | Watching::Removed) && !self.is_host();
        self.seat_count() < view.most_seats && !(is_outsider && (view.locked || self.is_led.get()))
    }

    /// Follows the seats whose positions are kept fresh, in order of arrival.
    pub fn followed(self) -> Vec<MemberId> {
        let scene = self.scene.read();
        self.view.read().seats.iter().map(|seat| seat.id).filter(|&seat| scene.follows(seat)).collect()
    }

    /// Follows the standings of the series, best first. Of a crowd they are the best, and those around the player.
    pub fn scores(self) -> Vec<(MemberId, ScoreLine)> {
        let mut scores: Vec<(MemberId, ScoreLine)> = Vec::new();
        for row in &self.scene.read().rows {
            if let Some(line) = &row.score {
                scores.insert(
                    scores.partition_point(|(_, other)| other.place <= line.place),
                    (row.id, line.clone()),
                );
            }
        }
        scores
    }

    /// Follows the player's line in those standings.
    pub fn own_score(self) -> Option<ScoreLine> {
        self.scene.read().row(self.you.get())?.score.clone()
    }
}
