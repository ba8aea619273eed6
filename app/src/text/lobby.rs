//! What a lobby says.

use race::{MemberId, SeatView, Settings, View, WatcherView, Watching, scene::Scene};

use super::{
    numbers::{duration, place},
    t,
    terms::{isolated, list, sentences},
};

/// Whose race it is. One that `is_local` is against computers.
pub fn heading(view: &View, you: MemberId, is_local: bool) -> String {
    if is_local {
        return t!(race_computer);
    }
    match view.host.filter(|&host| host != you).and_then(|host| view.name(host)) {
        Some(host) => t!(lobby_invited, name = isolated(host)),
        None => t!(lobby_own),
    }
}

/// The settings that a player needs to know, in a line.
pub fn summary(Settings { size, shuffle, time_limit_ms, .. }: Settings) -> String {
    t!(lobby_summary, size, shuffle, limit = duration(time_limit_ms))
}

/// Why somebody has no seat.
fn why_watching(why: Watching) -> String {
    match why {
        Watching::Chose => t!(watching_chose),
        Watching::CameLate => t!(watching_came_late),
        Watching::TableFull => t!(watching_table_full),
        Watching::Locked => t!(watching_locked),
        Watching::Absent => t!(watching_absent),
        Watching::Removed => t!(watching_removed),
        Watching::NotReady => t!(watching_not_ready),
    }
}

/// Why the player has no seat, and where they stand in any line for one.
pub fn watching(view: &View, scene: &Scene, you: MemberId) -> Option<String> {
    let why = why_watching(view.watcher(you)?.why);
    let in_line =
        scene.row(you).and_then(|row| row.in_line).map(|nth| t!(watching_in_line, place = place(nth)));
    Some(sentences(&[Some(why), in_line]))
}

/// What is said beside a seat's name: its `wins` and its head start.
pub fn marks(seat: &SeatView, wins: u32) -> Vec<String> {
    let marks = [
        (wins > 0).then(|| t!(mark_wins, wins)),
        (seat.head_start_ms > 0).then(|| t!(mark_head_start, duration = duration(seat.head_start_ms))),
    ];
    marks.into_iter().flatten().collect()
}

/// The host's rules that are in force, and who is watching. There may be nothing to say.
pub fn notes(view: &View, scene: &Scene) -> Option<String> {
    let is_led = scene.table.is_some_and(|table| table.is_led);
    // A led table's host usually watches, which is no news.
    let is_named = |watcher: &&WatcherView| {
        !(is_led && view.host == Some(watcher.id)) && scene.row(watcher.id).is_none_or(|row| !row.is_removed)
    };
    let mut watchers: Vec<String> =
        view.watchers.iter().filter(is_named).map(|watcher| isolated(&watcher.name)).collect();
    let unnamed = scene.counts.watchers.saturating_sub(view.watchers.len());
    if unnamed > 0 {
        watchers.push(t!(lobby_other_watchers, watchers = unnamed));
    }
    let notes = sentences(&[
        view.locked.then(|| t!(lobby_locked)),
        view.generated_names.then(|| t!(lobby_generated_names)),
        (!is_led && view.seats.iter().any(|seat| seat.head_start_ms > 0)).then(|| t!(lobby_head_start)),
        (!watchers.is_empty()).then(|| t!(lobby_watchers, names = list(&watchers))),
    ]);
    (!notes.is_empty()).then_some(notes)
}

/// What the start is waiting for. A race that `is_local` can be joined only by pacers.
pub fn waiting_for(view: &View, you: MemberId, is_local: bool) -> String {
    let seats = view.seats.len();
    if seats < view.least_seats {
        return if is_local { t!(lobby_needs_pacer) } else { t!(lobby_needs_rival) };
    }
    let unready: Vec<MemberId> = view.seats.iter().filter(|seat| !seat.ready).map(|seat| seat.id).collect();
    match unready[..] {
        [] => t!(lobby_dealing),
        [last] if last == you => t!(lobby_others_ready),
        _ => t!(lobby_count_ready, ready = seats - unready.len(), seats),
    }
}

#[test]
fn a_lobby_says_what_it_waits_for() {
    let (alone, [ada]) = super::samples::lobby(["Ada"]);
    assert_eq!(waiting_for(&alone, ada, false), "Invite a friend, or add a computer.");
    assert_eq!(waiting_for(&alone, ada, true), "Add a computer to race.");

    let (mut view, [ada, ben]) = super::samples::lobby(["Ada", "Ben"]);
    view.seats[0].ready = true;
    assert_eq!(waiting_for(&view, ada, false), "1 of 2 ready");
    assert_eq!(waiting_for(&view, ben, false), "Everybody else is ready.");
    view.seats[1].ready = true;
    assert_eq!(waiting_for(&view, ben, false), "Dealing the board…");
}

#[test]
fn a_guest_is_told_who_invites_them() {
    let (view, [ada, ben]) = super::samples::lobby(["Ada", "Ben"]);
    assert_eq!(heading(&view, ben, false), "\u{2068}Ada\u{2069} invites you to a race");
    assert_eq!(heading(&view, ada, false), "Your race");
}
