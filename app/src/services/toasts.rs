//! A word on what has just been done, which stays through a change of page.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::{
    platform::{
        effect,
        files::{self, Offered},
    },
    text::t,
};

const SHOWN_MS: u32 = 12_000;

/// One message.
#[derive(Clone)]
pub struct Toast {
    pub text: String,
    /// A text that the player is offered to copy.
    pub to_copy: Option<String>,
}

/// Shows one message at a time, for some seconds.
#[derive(Clone, Copy)]
pub struct Toasts {
    /// The message on show. Set it to `None` to take it away.
    pub shown: RwSignal<Option<Toast>>,
}

pub(super) fn provide() {
    let shown = RwSignal::new(None);
    // The effect holds the timer, so each new message starts it again.
    effect(move |_: Option<Option<Timeout>>| {
        shown.read().is_some().then(|| Timeout::new(SHOWN_MS, move || shown.set(None)))
    });
    provide_context(Toasts { shown });
}

/// The app's toasts.
pub fn use_toasts() -> Toasts {
    expect_context()
}

impl Toasts {
    /// Shows a message.
    pub fn say(self, text: String) {
        self.shown.set(Some(Toast { text, to_copy: None }));
    }

    /// Gives the player a file. A messenger's own browser drops a download without a sign, so each comes
    /// with a word on what to do then.
    pub fn offer_file(self, media_type: &'static str, name: String, content: String) {
        wasm_bindgen_futures::spawn_local(async move {
            if files::offer(media_type, &name, &content).await == Offered::AsDownload {
                self.shown.set(Some(Toast { text: t!(download_started, name), to_copy: Some(content) }));
            }
        });
    }
}
