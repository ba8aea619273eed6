//! The whole scene of a sitting, from which each client's part is then cut.

use std::mem;

use super::Sitting;
use crate::{
    MemberId, Stage, Watching,
    member::{Member, Role},
    scene::{Counts, MOST_SHOWN, Picture, Row, Scene},
};

/// The row of this member, which is added in its place if need be.
fn row_of(rows: &mut Vec<Row>, id: MemberId) -> &mut Row {
    let index = rows.partition_point(|row| row.id < id);
    if rows.get(index).is_none_or(|row| row.id != id) {
        rows.insert(index, Row::new(id));
    }
    &mut rows[index]
}

impl Sitting {
    /// The picture of its [`scene`](Self::scene), which follows the `last` one that it gave.
    ///
    /// Most pictures differ from the last by a move or two, and are made from it without a new scene.
    pub fn picture(&self, last: Option<&Picture>) -> Picture {
        let race = &self.race;
        // Time alone can take a watcher out of the scene, or pass the host's role on.
        let is_reusable = |last: &&Picture| {
            self.has_only_moved_since(last.revision())
                && race.members.iter().all(Member::has_seat)
                && race.host() == last.race().host
        };
        match last.filter(is_reusable) {
            Some(last) => last.after_moves(race.revision, race.members.iter().map(Member::progress)),
            None => Picture::new(self.scene(), last),
        }
    }

    /// All that anybody at the table may see now, with a row for everybody.
    pub fn scene(&self) -> Scene {
        let mut race = self.race.view();
        race.revision = 0;
        let mut counts = Counts::of(&race);
        let mut rows = Vec::with_capacity(self.race.members.len());
        for seat in mem::take(&mut race.seats) {
            let id = seat.id;
            row_of(&mut rows, id).seat = Some(seat);
        }
        for watcher in mem::take(&mut race.watchers) {
            let id = watcher.id;
            row_of(&mut rows, id).watcher = Some(watcher);
        }
        match &mut race.stage {
            Stage::Lobby => {}
            Stage::Racing { .. } if counts.seats > MOST_SHOWN => place_so_far(&mut rows),
            Stage::Racing { .. } => {}
            Stage::Ended(results) => {
                for mut standing in mem::take(&mut results.standings) {
                    standing.route = None;
                    let id = standing.seat;
                    row_of(&mut rows, id).standing = Some(standing);
                }
                for rating in mem::take(&mut results.ratings) {
                    row_of(&mut rows, rating.seat).rating = Some(rating);
                }
            }
        }
        self.add_table(&mut rows, &mut counts, &race.stage);
        let table = self.table.as_ref().map(|table| table.view_from(self.race.id));
        Scene { revision: self.race.revision, race, table, counts, rows, followed: Vec::new() }
    }

    fn add_table(&self, rows: &mut Vec<Row>, counts: &mut Counts, stage: &Stage) {
        let Some(table) = &self.table else { return };
        let is_racing = matches!(stage, Stage::Racing { .. });
        if self.own_table().is_some() && table.score.series.is_some() && !is_racing {
            let is_joining = |id| {
                let member = self.race.member(id);
                member.is_some_and(|member| {
                    member.has_seat() || member.role == Role::Watcher(Watching::CameLate)
                })
            };
            for (id, mut line) in table.standings(is_joining) {
                let row = row_of(rows, id);
                // In the race, two of one name are told apart.
                line.name = row.name().map_or(line.name, String::from);
                row.score = Some(line);
                counts.scored += 1;
            }
        }
        let mut in_line = 0;
        for row in rows {
            let Some(person) = table.person(row.id) else { continue };
            row.token = person.token;
            row.is_removed = person.is_removed;
            row.is_name_fixed = person.is_named_by_host;
            let Some(watcher) = &row.watcher else { continue };
            counts.watchers -= usize::from(person.is_removed);
            let is_waiting = self.race.member(row.id).is_some_and(|member| self.race.is_in_line(member));
            if watcher.why == Watching::TableFull && is_waiting {
                in_line += 1;
                row.in_line = Some(in_line);
            }
        }
    }
}

/// A client in a crowd does not see every finish, so it is told its place among those that have arrived.
fn place_so_far(rows: &mut [Row]) {
    let figures = |row: &Row| {
        let progress = row.seat.as_ref()?.progress?;
        let finish = progress.outcome?.finish().filter(|finish| !finish.unrated)?;
        Some((finish.time_ms, progress.moves))
    };
    let mut best_first: Vec<_> = rows.iter().filter_map(figures).collect();
    best_first.sort_unstable();
    for row in rows {
        row.place_so_far = figures(row).map(|own| 1 + best_first.partition_point(|&other| other < own));
    }
}
