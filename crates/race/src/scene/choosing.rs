//! Which rows a viewer is shown, and whose moves they follow.

use std::{borrow::Cow, cmp::Reverse, sync::Arc};

use super::{Counts, Held, MOST_SHOWN, Row, Screen, entry::Entry, result_order};
use crate::{MemberId, Progress, Stage, View};

/// A phone follows this many seats. In a larger race that is the leaders, its own seat and two neighbours.
const PHONE_SEATS: usize = 8;
const PHONE_LEADERS: usize = PHONE_SEATS - 3;
/// In a crowd, a wide screen follows so many leaders, and so many of the first who are still playing.
const WIDE_LEADERS: usize = 10;
const WIDE_CHASERS: usize = 5;
/// A projector shows so many of the last to come to a crowd.
const WIDE_ARRIVALS: usize = 30;
/// A crowd's results and standings start with so many rows.
const TOP_ROWS: usize = 10;
/// So many watchers are named.
const WATCHERS: usize = 10;

/// One client, and what it has been told.
#[derive(Clone, Debug)]
pub struct Viewer {
    /// Who is looking. `None` is another server, which is told of everybody.
    pub you: Option<MemberId>,
    /// How much they have room for.
    pub screen: Screen,
    /// What they hold of the scene already.
    pub held: Held,
}

impl Viewer {
    /// Somebody who has been told nothing yet.
    pub fn new(you: Option<MemberId>, screen: Screen) -> Self {
        Self { you, screen, held: Held::default() }
    }
}

/// Some of a picture's entries, by their indexes and best first.
#[derive(Debug, Default)]
pub(super) struct Ranking {
    pub best_first: Vec<usize>,
    /// Where each entry is in that list, if it is.
    ranks: Vec<Option<usize>>,
}

impl Ranking {
    /// Ranks the entries that have a key, lowest first. Those with equal keys stay in order of arrival.
    pub fn by<K: Ord>(entries: &[Arc<Entry>], key: impl Fn(&Entry) -> Option<K>) -> Self {
        let mut keyed: Vec<_> =
            entries.iter().zip(0..).filter_map(|(entry, index)| Some((key(entry)?, index))).collect();
        keyed.sort_unstable();
        let best_first: Vec<usize> = keyed.into_iter().map(|(_, index)| index).collect();
        let mut ranks = vec![None; if best_first.is_empty() { 0 } else { entries.len() }];
        for (rank, &index) in best_first.iter().enumerate() {
            ranks[index] = Some(rank);
        }
        Self { best_first, ranks }
    }

    pub fn by_result(entries: &[Arc<Entry>]) -> Self {
        Self::by(entries, |entry| entry.row.standing.as_ref().map(result_order))
    }

    pub fn by_score(entries: &[Arc<Entry>]) -> Self {
        Self::by(entries, |entry| Some(entry.row.score.as_ref()?.place))
    }

    /// Finishers go first, and then whoever got furthest first.
    fn on_track(entries: &[Arc<Entry>]) -> Self {
        Self::by(entries, |entry| {
            let progress = progress_on_track(&entry.row)?;
            let finish = progress.outcome.and_then(|outcome| outcome.finish());
            let time_ms = finish.filter(|finish| !finish.unrated).map_or(u32::MAX, |finish| finish.time_ms);
            Some((time_ms, Reverse(entry.reach.0), entry.reach.1))
        })
    }

    fn top(&self, count: usize) -> impl Iterator<Item = usize> {
        self.best_first.iter().copied().take(count)
    }

    fn rank(&self, index: usize) -> Option<usize> {
        *self.ranks.get(index)?
    }

    /// The entries just above and just below this one.
    fn beside(&self, index: usize) -> impl Iterator<Item = usize> {
        let ranks = self.rank(index).into_iter().flat_map(|rank| [rank.checked_sub(1), Some(rank + 1)]);
        ranks.filter_map(|rank| self.best_first.get(rank?).copied())
    }
}

/// What everybody with one kind of screen gets.
#[derive(Debug, Default)]
pub(super) struct Common {
    shown: Vec<usize>,
    followed: Vec<usize>,
}

/// All of the choice that is the same for every viewer, so that each of them costs only their own few rows.
#[derive(Debug)]
pub(super) enum Choice {
    /// A phone has room for everybody, as at most tables, so nothing needs ranking.
    Everybody(Common),
    Ranked(Box<Ranked>),
}

impl Choice {
    pub fn new(race: &View, counts: Counts, entries: &[Arc<Entry>]) -> Self {
        if counts.seats > PHONE_SEATS || counts.seats != entries.len() {
            return Self::Ranked(Box::new(Ranked::new(race, counts, entries)));
        }
        let is_racing = matches!(race.stage, Stage::Racing { .. });
        let is_followed = |&index: &usize| is_racing && progress_on_track(&entries[index].row).is_some();
        let all = 0..entries.len();
        Self::Everybody(Common { shown: all.clone().collect(), followed: all.filter(is_followed).collect() })
    }

    /// The indexes of the entries that a viewer is shown, and of those that they follow. Both are in order.
    pub fn for_viewer(&self, viewer: &Viewer, entries: &[Arc<Entry>]) -> [Cow<'_, [usize]>; 2] {
        match (self, viewer.you) {
            (_, None) => [(0..entries.len()).collect(), (0..entries.len()).collect()],
            (Self::Everybody(common), Some(_)) => [Cow::from(&common.shown), Cow::from(&common.followed)],
            (Self::Ranked(ranked), Some(you)) => ranked.for_member(you, viewer, entries).map(Cow::from),
        }
    }
}

/// The rankings from which each viewer's rows are picked.
#[derive(Debug)]
pub(super) struct Ranked {
    phone: Common,
    wide: Common,
    /// The first on the track who are still playing.
    chasers: Vec<usize>,
    track: Ranking,
    results: Ranking,
    scores: Ranking,
}

fn progress_on_track(row: &Row) -> Option<Progress> {
    row.seat.as_ref()?.progress.filter(|_| !row.is_removed)
}

fn is_playing(row: &Row) -> bool {
    row.seat.as_ref().and_then(|seat| seat.progress).is_some_and(|progress| progress.outcome.is_none())
}

impl Ranked {
    fn new(race: &View, counts: Counts, entries: &[Arc<Entry>]) -> Self {
        let is_racing = matches!(race.stage, Stage::Racing { .. });
        let track = if is_racing { Ranking::on_track(entries) } else { Ranking::default() };
        let playing = track.top(usize::MAX).filter(|&index| is_playing(&entries[index].row));
        let mut choice = Self {
            phone: Common::default(),
            wide: Common::default(),
            chasers: playing.take(WIDE_CHASERS).collect(),
            track,
            results: Ranking::by_result(entries),
            scores: Ranking::by_score(entries),
        };
        choice.phone = choice.common(Screen::Phone, race, counts, entries);
        choice.wide = choice.common(Screen::Wide, race, counts, entries);
        choice
    }

    fn common(&self, screen: Screen, race: &View, counts: Counts, entries: &[Arc<Entry>]) -> Common {
        let matching =
            |holds: fn(&Row) -> bool| (0..entries.len()).filter(move |&index| holds(&entries[index].row));
        let seats = || matching(|row| row.seat.is_some());
        let is_crowd = counts.seats > MOST_SHOWN;
        let followed: Vec<usize> = match screen {
            Screen::Phone if counts.seats <= PHONE_SEATS => self.track.top(PHONE_SEATS).collect(),
            Screen::Phone => self.track.top(PHONE_LEADERS).collect(),
            Screen::Wide if !is_crowd => self.track.top(MOST_SHOWN).collect(),
            Screen::Wide => self.track.top(WIDE_LEADERS).chain(self.chasers.iter().copied()).collect(),
        };

        let asked_by = race.results().and_then(|results| Some(results.rematch?.asked_by));
        let named = [race.host, asked_by].into_iter().flatten();
        let mut shown: Vec<usize> =
            named.filter_map(|id| entries.binary_search_by_key(&id, |entry| entry.row.id).ok()).collect();
        if !is_crowd {
            shown.extend(seats());
            shown.extend(matching(|row| row.watcher.is_some() && !row.is_removed).take(WATCHERS));
            shown.extend(self.scores.top(MOST_SHOWN));
            return Common { shown, followed };
        }
        shown.extend(&followed);
        // Each seat's start is worked out from the longest head start.
        shown.extend(
            seats().min_by_key(|&index| {
                entries[index].row.seat.as_ref().map(|seat| Reverse(seat.head_start_ms))
            }),
        );
        match (&race.stage, screen) {
            // The first to come never change, which costs a phone nothing. A projector shows the people arriving.
            (Stage::Lobby, Screen::Phone) => shown.extend(seats().take(PHONE_SEATS - 1)),
            (Stage::Lobby, Screen::Wide) => shown.extend(seats().rev().take(WIDE_ARRIVALS)),
            (Stage::Racing { .. }, _) => {}
            (Stage::Ended(_), _) => shown.extend(self.results.top(TOP_ROWS).chain(self.scores.top(TOP_ROWS))),
        }
        Common { shown, followed }
    }

    fn for_member(&self, you: MemberId, viewer: &Viewer, entries: &[Arc<Entry>]) -> [Vec<usize>; 2] {
        let common = if viewer.screen == Screen::Wide { &self.wide } else { &self.phone };
        let mut shown = common.shown.clone();
        let mut followed = common.followed.clone();
        let own = entries.binary_search_by_key(&you, |entry| entry.row.id).ok();
        shown.extend(own);
        match own.filter(|&own| self.track.rank(own).is_some()) {
            Some(own) => {
                followed.push(own);
                followed.extend(self.track.beside(own).map(|next| self.steady(next, own, viewer, entries)));
            }
            // A watcher has room for more of the leaders, and for a board that is still moving.
            None => followed.extend(self.track.top(PHONE_SEATS - 1).chain(self.chasers.first().copied())),
        }
        shown.extend(&followed);
        if let Some(own) = own.filter(|_| !self.results.best_first.is_empty()) {
            shown.extend(self.results.beside(own).chain(self.scores.beside(own)));
        }
        for indexes in [&mut shown, &mut followed] {
            indexes.sort_unstable();
            indexes.dedup();
        }
        [shown, followed]
    }

    /// In a crowd the seat next to one's own changes at every instant. One that is followed already stays for as long
    /// as it is as far along as the `next`, and on the same side.
    fn steady(&self, next: usize, own: usize, viewer: &Viewer, entries: &[Arc<Entry>]) -> usize {
        let side = |index| self.track.rank(index).map(|rank| Some(rank).cmp(&self.track.rank(own)));
        let followed = viewer.held.followed.iter();
        let followed = followed.filter_map(|id| entries.binary_search_by_key(id, |entry| entry.row.id).ok());
        let is_as_near =
            |&index: &usize| side(index) == side(next) && entries[index].reach.0 == entries[next].reach.0;
        let distance =
            |&index: &usize| self.track.rank(index).zip(self.track.rank(own)).map(|(a, b)| a.abs_diff(b));
        let is_beyond_leaders = |&index: &usize| self.track.rank(index) >= Some(PHONE_LEADERS);
        followed.filter(is_as_near).filter(is_beyond_leaders).min_by_key(distance).unwrap_or(next)
    }
}
