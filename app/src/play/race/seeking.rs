//! Waiting for rivals in a quick match.

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use puzzle::Size;
use race::Millis;
use routes::Page;

use super::session::Session;
use crate::{
    platform::{clock, events::every},
    services::navigation::use_navigator,
};

const ASK_EVERY_MS: u32 = 3_000;
const LOOK_EVERY_MS: u32 = 250;
const LONG_ALONE_MS: Millis = 10_000;

/// The wait for rivals, which goes on for as long as the component that started it lives.
#[derive(Clone, Copy)]
pub struct Seeking {
    pub size: Size,
    /// How many others are waiting in this race.
    pub others: Memo<usize>,
    /// How many are waiting at each size.
    pub waiting: RwSignal<[usize; 4]>,
    /// Whether the player has been alone for long enough to be offered pacers.
    pub is_long_alone: RwSignal<bool>,
}

impl Seeking {
    pub fn start(session: Session) -> Self {
        let count_others = move |_: Option<&usize>| {
            let you = session.you.get();
            session.view.read().seats.iter().filter(|seat| seat.present && seat.id != you).count()
        };
        let seeking = Self {
            size: session.view.read_untracked().settings.size,
            others: Memo::new(count_others),
            waiting: RwSignal::default(),
            is_long_alone: RwSignal::new(false),
        };
        spawn_local_scoped_with_cancellation(seeking.keep_asking(session));
        let mut alone_since = clock::now();
        every(LOOK_EVERY_MS, move || {
            if seeking.others.get_untracked() > 0 {
                alone_since = clock::now();
            }
            seeking.is_long_alone.set(clock::now() - alone_since >= LONG_ALONE_MS);
        });
        seeking
    }

    /// Asking brings the counts, and also moves a player who has been left behind.
    async fn keep_asking(self, session: Session) {
        loop {
            match api::quick_match(self.size).await {
                Ok(answer) if answer.race != session.id => {
                    return use_navigator().redirect(Page::Race(answer.race));
                }
                Ok(answer) => self.waiting.set(answer.waiting),
                Err(_) => self.waiting.set([0; 4]),
            }
            TimeoutFuture::new(ASK_EVERY_MS).await;
        }
    }
}
