//! The sessions of solves at one kind of board.

use journal::{Kind, Ledger, SessionId};
use leptos::prelude::*;

use crate::{
    platform::{clock, effect, storage::Shared},
    services::journal::{Journal, use_journal},
};

/// The current session at one kind of board, and the earlier ones. It lives as long as the component that started it.
#[derive(Clone, Copy)]
pub struct Sessions {
    pub kind: Kind,
    /// The session that a new attempt goes into.
    pub current: Memo<SessionId>,
    /// That session's attempts.
    pub ledger: ReadSignal<Ledger>,
    /// The session that was last begun on this device, at each kind of board. It may have no attempt yet.
    begun: Shared<Vec<(Kind, SessionId)>>,
    journal: Journal,
}

/// Follows the attempts of whichever session is named.
pub fn follow_ledger(kind: Kind, session: Signal<SessionId>) -> ReadSignal<Ledger> {
    let journal = use_journal();
    let (ledger, set_ledger) = signal(Ledger::new(kind, 0));
    effect(move || {
        let mut ledger = set_ledger.write();
        if ledger.session() != session.get() {
            *ledger = Ledger::new(kind, session.get());
        }
        // Until all is read, any time would seem a best.
        if journal.is_read.get() {
            ledger.catch_up(&journal.index.read());
        }
    });
    ledger
}

impl Sessions {
    pub fn follow(kind: Kind) -> Self {
        let journal = use_journal();
        journal.read();
        let begun = Shared::<Vec<(Kind, SessionId)>>::at("tilerace.sessions.1");
        let current = Memo::new(move |_| {
            let here = begun.read().iter().find(|(of, _)| *of == kind).map(|&(_, session)| session);
            // Another device may have begun a later one.
            let index = journal.index.read();
            let latest = index.all().iter().rfind(|summary| summary.is_attempt_at(kind));
            here.max(latest.map(|latest| latest.session)).unwrap_or(0)
        });
        Self { kind, current, ledger: follow_ledger(kind, current.into()), begun, journal }
    }

    /// Begins a new session, unless the current one is still empty.
    pub fn begin(self) {
        if self.ledger.read_untracked().lines().is_empty() {
            return;
        }
        let session = clock::date().max(self.current.get_untracked() + 1);
        self.begun.edit(|begun| {
            begun.retain(|(of, _)| *of != self.kind);
            begun.push((self.kind, session));
        });
    }

    /// Follows the first attempt of each session before the current one, oldest first.
    pub fn earlier(self) -> Vec<journal::Summary> {
        self.journal.is_read.track();
        let current = self.current.get();
        let mut firsts = self.journal.index.read_untracked().sessions(self.kind);
        firsts.retain(|first| first.session != current);
        firsts
    }
}
