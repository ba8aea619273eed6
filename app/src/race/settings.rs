use crate::frame::changing;
use api::Change;
use leptos::prelude::*;
use puzzle::{Shuffle, Size};
use race::Settings;

use super::Session;
use crate::format;

const TIME_LIMITS_S: [u32; 9] = [30, 60, 120, 180, 300, 600, 900, 1_800, 3_600];
const WAITS_S: [u32; 7] = [5, 15, 30, 60, 90, 120, 300];

/// Each choice is the whole settings that it would make.
type Choices = Vec<(String, Settings)>;

fn shuffle_name(shuffle: Shuffle) -> &'static str {
    match shuffle {
        Shuffle::Full => "Full",
        Shuffle::Quick => "Quick (shorter)",
    }
}

fn wait_name(wait_ms: Option<u32>) -> String {
    wait_ms.map_or("For everyone".into(), format::duration)
}

/// A new size brings its own time limit and wait, unless the host has chosen others.
fn sizes(now: Settings) -> Choices {
    let usual = Settings::for_size(now.size);
    let resized = |size| {
        let mut new = Settings { shuffle: now.shuffle, ..Settings::for_size(size) };
        if now.time_limit_ms != usual.time_limit_ms {
            new.time_limit_ms = now.time_limit_ms;
        }
        if now.wait_ms != usual.wait_ms {
            new.wait_ms = now.wait_ms;
        }
        (size.to_string(), new)
    };
    Size::ALL.map(resized).into()
}

fn shuffles(now: Settings) -> Choices {
    Shuffle::ALL.map(|shuffle| (shuffle_name(shuffle).into(), Settings { shuffle, ..now })).into()
}

/// The usual durations, and the present one if it was set some other way.
fn durations(usual_s: &[u32], present: Option<u32>) -> impl Iterator<Item = u32> {
    let unusual = present.filter(|&ms| !usual_s.iter().any(|seconds| seconds * 1_000 == ms));
    unusual.into_iter().chain(usual_s.iter().map(|seconds| seconds * 1_000))
}

fn time_limits(now: Settings) -> Choices {
    let limits = durations(&TIME_LIMITS_S, Some(now.time_limit_ms));
    limits.map(|time_limit_ms| (format::duration(time_limit_ms), Settings { time_limit_ms, ..now })).collect()
}

fn waits(now: Settings) -> Choices {
    let waits = durations(&WAITS_S, now.wait_ms).map(Some).chain([None]);
    waits.map(|wait_ms| (wait_name(wait_ms), Settings { wait_ms, ..now })).collect()
}

fn setting(
    session: Session,
    settings: Memo<Settings>,
    label: &'static str,
    choices: fn(Settings) -> Choices,
) -> impl IntoView {
    let choose = move |changed: web_sys::Event| {
        let value = event_target_value(&changed);
        if let Some((_, chosen)) =
            choices(settings.get_untracked()).into_iter().find(|(name, _)| *name == value)
        {
            session.change(Change::Configure(chosen));
        }
    };
    let options = move || {
        // A change that was refused must not stay on show.
        session.trouble.track();
        let now = settings.get();
        let option = |(name, would_be): (String, Settings)| view! { <option prop:selected=would_be == now>{name}</option> };
        choices(now).into_iter().map(option).collect_view()
    };
    view! {
        <label>
            <small>{label}</small>
            <select disabled=move || !session.is_host() on:change=choose>{changing(options)}</select>
        </label>
    }
}

pub fn settings(session: Session) -> AnyView {
    let settings = Memo::new(move |_| session.view.with(|view| view.settings));
    view! {
        <section class="settings" aria-label="Settings">
            {setting(session, settings, "Size", sizes)}
            {setting(session, settings, "Shuffle", shuffles)}
            {setting(session, settings, "Time limit", time_limits)}
            {setting(session, settings, "Wait after first finish", waits)}
        </section>
    }
    .into_any()
}
