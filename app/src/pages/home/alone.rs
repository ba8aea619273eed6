//! The choice of a board to play alone.

use leptos::prelude::*;
use puzzle::{Shuffle, Size};
use routes::Page;

use crate::{
    services::journal::games,
    text::t,
    ui::{Link, Rich, Sheet},
};

/// A button, and its sheet of every size and shuffle.
#[component]
pub fn PlayAlone() -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <button class="button" on:click=move |_| is_open.set(true)>{t!(home_alone)}</button>
        <Sheet title=t!(home_alone) is_open>
            <Sizes shuffle=Shuffle::Quick />
            <Sizes shuffle=Shuffle::Full />
            <Link class="button" to=Page::Paste text=t!(paste) />
        </Sheet>
    }
}

#[component]
fn Sizes(shuffle: Shuffle) -> impl IntoView {
    let unfinished = games::unfinished();
    let link = move |(nth, size): (usize, Size)| {
        let unseen = |words| view! { <span class="unseen">{words}</span> };
        view! {
            <a class="size" data-row=nth.to_string() href=Page::Solo(size, shuffle).to_string()>
                <Rich text=t!(home_size, size, shuffle) part=unseen />
                {unfinished.contains(&(size, shuffle)).then(|| view! { <small>" " {t!(home_go_on)}</small> })}
            </a>
        }
    };
    view! {
        <div class="alone">
            <p><b>{t!(shuffle_name, shuffle)}</b> " " {t!(shuffle_meaning, shuffle)}</p>
            {Size::ALL.into_iter().enumerate().map(link).collect_view()}
        </div>
    }
}
