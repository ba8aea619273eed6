//! A quick match's lobby, where there is nothing to do but wait.

use leptos::prelude::*;
use puzzle::Size;
use routes::Page;

use crate::{
    pages::parts::WarmUpBoard,
    platform::wake_lock,
    play::race::{Session, seeking::Seeking},
    services::navigation::use_navigator,
    text::{self, t},
    ui::{Frame, Link, SizeChoice},
};

#[component]
pub fn LookingForRivals(session: Session) -> impl IntoView {
    wake_lock::stay_awake();
    let navigator = use_navigator();
    let Seeking { size, others, waiting, is_long_alone } = Seeking::start(session);
    let here = move || match others.get() {
        0 => t!(quick_alone, size),
        others => text::sentences(&[
            Some(t!(quick_waiting, players = others + 1, size)),
            Some(t!(quick_about_to_start)),
        ]),
    };
    let elsewhere = move || {
        let count = |other: Size| {
            let players = other.pick(waiting.get());
            (other != size && players > 0).then(|| t!(quick_waiting, players, size = other))
        };
        text::sentences(&Size::ALL.map(count))
    };
    let pacers = Page::RaceNow(Some(size), None);
    view! {
        <Frame title=t!(quick) class="middle quick">
            <p class="flag"></p>
            <h1>{t!(quick_looking)}</h1>
            <p role="status">{here}</p>
            <p class="hint">{elsewhere}</p>
            <SizeChoice chosen=size on_choose=move |other| navigator.redirect(Page::Quick(other)) />
            <WarmUpBoard is_before_race=true />
            <div class="offer">
                <a class="button primary" hidden=move || !is_long_alone.get() href=pacers.to_string()>
                    {t!(quick_race_computers)}
                </a>
            </div>
            <Link class="quiet" to=Page::Home text=t!(quick_stop) />
        </Frame>
    }
}
