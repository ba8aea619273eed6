//! The one line under the track.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::{
    platform::effect,
    play::race::{Commentary, RaceClock, Session},
    services::feedback::{Cue, cue},
    text::{self, t},
};

/// How long a rival's row is told. It may not stay true for much longer.
const SHOWN_MS: u32 = 4_000;

/// Follows the last thing that a rival has done, for a few seconds.
fn use_commentary(session: Session) -> ReadSignal<Option<String>> {
    let (line, set_line) = signal(None);
    let mut commentary = session.view.with_untracked(Commentary::from_now);
    let timer = StoredValue::new_local(None);
    effect(move || {
        let Some(feat) = commentary.follow(&session.view.read(), session.you.get_untracked()) else { return };
        let size = session.view.read_untracked().settings.size;
        set_line.set(Some(text::live::rows(&untrack(|| session.name_of(feat.seat)), feat.rows, size)));
        cue(Cue::Rival);
        timer.set_value(Some(Timeout::new(SHOWN_MS, move || set_line.set(None))));
    });
    line
}

/// How the race stands, and the time that is left once that matters.
#[component]
pub fn News(
    session: Session,
    /// What there is to say of this device's own part, which goes before any news of the rivals.
    #[prop(into)]
    own: Signal<Option<String>>,
    clock: RaceClock,
) -> impl IntoView {
    let commentary = use_commentary(session);
    let first = Memo::new(move |_| session.view.with(text::live::first_finisher));
    let finished = move || {
        let first = first.get().filter(|&first| first != session.you.get())?;
        Some(t!(race_has_finished, name = text::isolated(&session.name_of(first))))
    };
    let line = Memo::new(move |_| own.get().or_else(|| commentary.get()).or_else(finished));
    let left = Memo::new(move |_| clock.time_left());
    let left = move || {
        let time = text::minutes(left.get()?);
        let has_stopped = session.gave_up.get() || session.is_board_done();
        Some(if has_stopped { t!(race_others_have, time) } else { t!(race_time_left, time) })
    };
    view! {
        <p class="news">
            <span role="status" class:told=move || line.read().is_some()>{move || line.get()}</span>
            <b>{left}</b>
        </p>
    }
}
