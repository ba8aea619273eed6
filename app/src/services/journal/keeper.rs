//! Keeps this device's journal and the server's copy the same, if the player has asked for a copy.

use api::{ApiError, JournalCopy, Keeping};
use journal::Entry;
use leptos::{ev, prelude::*};
use race::Refusal;
use wasm_bindgen_futures::spawn_local;

use super::{
    book::{Journal, use_journal},
    shelf,
};
use crate::platform::{
    database::Unusable,
    effect,
    events::{every, listen},
};

/// So often, a page that is in view looks for what another device has added, or tries again.
const LOOK_EVERY_MS: u32 = 30_000;
/// So many entries are sent at a time, unless the server finds that too much.
const BATCH: usize = 100;

/// How the last round of trading went.
#[derive(Clone, PartialEq)]
pub enum CopyStatus {
    Working,
    UpToDate,
    /// The copy has reached its quota.
    Full,
    NoStorage,
    Failed(ApiError),
}

impl From<Unusable> for CopyStatus {
    fn from(_: Unusable) -> Self {
        Self::NoStorage
    }
}

impl From<ApiError> for CopyStatus {
    fn from(error: ApiError) -> Self {
        Self::Failed(error)
    }
}

/// Trades entries with the server's copy, in rounds of which one runs at a time.
#[derive(Clone, Copy)]
pub struct Keeper {
    /// What the server last said that it keeps.
    pub keeping: RwSignal<Option<Keeping>>,
    pub status: RwSignal<CopyStatus>,
    /// How many rounds have been asked for since the one that is running began, that one included.
    asked: StoredValue<usize>,
    journal: Journal,
}

pub(super) fn provide() {
    let keeper = Keeper {
        keeping: RwSignal::new(None),
        status: RwSignal::new(CopyStatus::Working),
        asked: StoredValue::new(0),
        journal: use_journal(),
    };
    provide_context(keeper);
    // The server is asked at each start, since a browser that has lost its storage knows of no copy.
    let trade_if_kept = move || {
        if keeper.keeping.get_untracked().is_none_or(|keeping| keeping.copy.is_some()) && !document().hidden()
        {
            keeper.trade();
        }
    };
    effect(move || {
        keeper.journal.filed.track();
        trade_if_kept();
    });
    every(LOOK_EVERY_MS, trade_if_kept);
    // Another device may have asked for a copy while this page was out of view.
    listen(ev::visibilitychange, move |_| {
        if !document().hidden() {
            keeper.trade();
        }
    });
    listen(ev::online, move |_| keeper.trade());
}

/// The app's keeper. Only the pages of the second module have it.
pub fn use_keeper() -> Keeper {
    expect_context()
}

impl Keeper {
    /// Asks the server what it keeps, and trades with any copy. If a round is running, another follows it.
    pub fn trade(self) {
        self.asked.update_value(|asked| *asked += 1);
        if self.asked.get_value() > 1 {
            return;
        }
        spawn_local(async move {
            while self.asked.get_value() > 0 {
                self.asked.set_value(1);
                self.status.set(self.round().await.err().unwrap_or(CopyStatus::UpToDate));
                self.asked.update_value(|asked| *asked -= 1);
            }
        });
    }

    /// Begins a copy, or deletes it from the server.
    pub async fn keep(self, keep: bool) -> Result<(), ApiError> {
        self.keeping.set(Some(api::keep_journal(keep).await?));
        self.status.set(CopyStatus::Working);
        self.trade();
        Ok(())
    }

    fn note_copy(self, copy: Option<JournalCopy>) {
        self.keeping.update(|keeping| *keeping = keeping.map(|keeping| Keeping { copy, ..keeping }));
    }

    async fn round(self) -> Result<(), CopyStatus> {
        let keeping = api::get_keeping().await?;
        self.keeping.set(Some(keeping));
        let Some(mut copy) = keeping.copy else { return Ok(()) };
        let mut reached = shelf::begin_trading(copy).await?;
        let mut batch = BATCH;
        // Once the server takes no more, this says why, and the round only fetches.
        let mut held_up: Option<CopyStatus> = None;
        loop {
            let unsent = if held_up.is_some() { Vec::new() } else { shelf::unsent(batch).await? };
            if unsent.is_empty() && reached >= copy.revision {
                return held_up.map_or(Ok(()), Err);
            }
            self.status.set(CopyStatus::Working);
            // One entry that the server would refuse, as from a clock that was far out, must not hold up the rest.
            let sound: Vec<Entry> = unsent.iter().filter(|entry| entry.check().is_ok()).cloned().collect();
            let answer = match api::trade_entries(copy.id, sound, reached).await {
                Err(error) if error.refusal == Some(Refusal::TooLarge) && batch > 1 => {
                    batch /= 2;
                    continue;
                }
                Err(error) if error.refusal == Some(Refusal::TooFast) && !unsent.is_empty() => {
                    held_up = Some(error.into());
                    continue;
                }
                answer => answer?,
            };
            self.note_copy(answer.as_ref().map(|traded| traded.copy));
            let Some(traded) = answer else { return Ok(()) };
            let taken = if traded.is_full { &[][..] } else { &unsent };
            shelf::end_trade(taken, &traded.entries, copy.id, traded.reached).await?;
            if !traded.entries.is_empty() {
                self.journal.spread().await;
            }
            copy = traded.copy;
            reached = traded.reached;
            if traded.is_full {
                held_up = Some(CopyStatus::Full);
            }
        }
    }
}
