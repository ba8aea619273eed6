//! The buttons of a game alone.

use leptos::{ev::MouseEvent, prelude::*};

use crate::{platform::events::blur_if_pointed, play::solo::Solo, services::solver::use_solver, text::t};

#[component]
pub fn Controls(solo: Solo) -> impl IntoView {
    let solver = use_solver();
    let is_paused = Memo::new(move |_| solo.game.read().is_paused());
    let can_restart = move || solo.game.read().moves() > 0;
    let can_pause = move || solo.game.read().is_running() || is_paused.get();
    let can_hint = move || !solo.game.read().is_finished() && !solo.is_showing() && !solver.has_failed();
    let can_show = move || solo.is_showing() || (!solo.game.read().board().is_done() && !solver.has_failed());
    let pause = Signal::derive(move || if is_paused.get() { t!(resume) } else { t!(pause) });
    let show = Signal::derive(move || if solo.is_showing() { t!(solo_stop) } else { t!(solo_show) });
    view! {
        <div class="controls">
            <Control text=t!(solo_new) enabled=true on_press=move || solo.deal_next() />
            <Control text=t!(solo_restart) enabled=can_restart on_press=move || solo.restart() />
            <Control text=pause enabled=can_pause on_press=move || solo.toggle_pause() />
            <Control text=t!(solo_hint) enabled=can_hint on_press=move || solo.ask_hint() />
            <Control text=show enabled=can_show on_press=move || solo.toggle_showing() />
        </div>
    }
}

#[component]
fn Control(
    #[prop(into)] text: Signal<String>,
    #[prop(into)] enabled: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let press = move |click: MouseEvent| {
        blur_if_pointed(click);
        on_press.run(());
    };
    view! { <button class="button" disabled=move || !enabled.get() on:click=press>{move || text.get()}</button> }
}
