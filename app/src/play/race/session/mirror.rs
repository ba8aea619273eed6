//! Copies the client's state into the session's signals, and into the journal.

use journal::Entry;
use leptos::{ev, prelude::*};
use race::{Millis, Occasion, Phase, Stage, client::Client, scene::Scene};

use super::{OwnBoard, Session};
use crate::{
    platform::{effect, events::listen},
    services::journal::{pace, seals, seat},
    text,
};

/// Sets a signal only if the value differs, and says whether it did.
fn set_if_new<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) -> bool {
    let differs = *signal.read_untracked() != value;
    if differs {
        signal.set(value);
    }
    differs
}

pub(super) fn own_board(client: &Client) -> Option<OwnBoard> {
    client.position().map(|position| OwnBoard { position, moves: client.kept().log.len() })
}

impl Session {
    /// Puts the player's part into the journal: at their finish, at the race's end, and when they leave.
    pub(super) fn keep_entry(self) {
        let keep = move || {
            let seats = self.scene.try_with_untracked(|scene| scene.counts.seats).unwrap_or(0);
            let entry = self.driver.try_with_value(|driver| {
                let kept = driver.client.kept();
                Entry::of_race(driver.client.view(), kept.seat, seats, &kept.log)
            });
            self.outbox.put(entry.flatten());
        };
        let milestones = Memo::new(move |_| (self.is_board_done(), self.phase.get() == Phase::Ended));
        effect(move || {
            let (is_done, has_ended) = milestones.get();
            if is_done || has_ended {
                keep();
            }
        });
        let keep_unless_ended = move || {
            if self.phase.try_get_untracked().is_some_and(|phase| phase != Phase::Ended) {
                keep();
            }
        };
        on_cleanup(keep_unless_ended);
        listen(ev::pagehide, move |_| keep_unless_ended());
    }

    pub(super) fn mirror(self, client: &Client, now: Millis) {
        let view = client.view();
        // A window that has grown gets more of the same revision.
        let extent = |scene: &Scene| (scene.rows.len(), scene.followed.len());
        let is_resized =
            client.scene().is_some_and(|scene| extent(scene) != extent(&self.scene.read_untracked()));
        if is_resized || self.view.read_untracked().revision != view.revision {
            let has_moved_on = self
                .view
                .with_untracked(|shown| shown.commitment != view.commitment || shown.stage != view.stage);
            if has_moved_on {
                remember(client, now);
            }
            self.scene.set(client.scene().cloned().unwrap_or_else(|| Scene::around(view)));
            self.view.set(view.clone());
        }
        let kept = client.kept();
        set_if_new(self.you, kept.seat);
        set_if_new(self.own, own_board(client));
        set_if_new(self.gave_up, kept.gave_up);
        if set_if_new(self.phase, client.phase(now)) {
            note_pace(client);
            self.trouble.set(None);
        }
        if set_if_new(self.connection, client.connection()) {
            self.trouble.set(None);
        }
        if let Some(refusal) = client.refusal() {
            set_if_new(self.trouble, Some(text::refusal(refusal)));
        }
    }
}

/// Keeps what this device should know of the race later. Call it when the hash or the stage changes.
pub fn remember(client: &Client, now: Millis) {
    let view = client.view();
    let you = client.kept().seat;
    let server_now = view.start().zip(client.elapsed(now)).map(|((_, go), elapsed)| go + elapsed);
    match (&view.stage, server_now) {
        (Stage::Racing { .. }, Some(server_now)) if view.seat(you).is_some() => {
            seat::keep_running(you, view, server_now);
        }
        _ => seat::forget_running(view.id),
    }
    if view.start().is_some() {
        seat::forget_lobby(view.id);
    }
    if let Occasion::Daily { day, .. } = view.occasion
        && let Some((board, _)) = view.start()
        && let Some(server_now) = server_now
    {
        seals::note_daily(board, day.ends_at() - server_now);
    }
    if let Some(hash) = &view.commitment
        && view.results().is_none()
    {
        seals::note_hash(view.id, hash, view.start().is_some());
    }
}

/// Lets the pacers' level follow the player's races too.
fn note_pace(client: &Client) {
    let view = client.view();
    let you = client.kept().seat;
    if let Some(results) = view.results()
        && let Some(progress) = view.seat(you).and_then(|seat| seat.progress)
    {
        let finish = progress.outcome.and_then(|outcome| outcome.finish());
        pace::note(results.board, finish.map(|finish| finish.time_ms - view.starts_ms(you)));
    }
}
