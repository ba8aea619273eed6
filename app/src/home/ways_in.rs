use leptos::{ev, prelude::*, task::spawn_local_scoped_with_cancellation as spawn};
use race::{Code, IdError, Refusal};

use crate::{
    frame::{code_form, sentence},
    page::{self, Page},
    platform::{listen, server::call},
    race::named,
    story::Told,
};

/// Race a friend, race pacers, or type a code.
pub fn ways_in() -> AnyView {
    let (trouble, busy) = (RwSignal::new(None), RwSignal::new(false));
    // It can still be pressed: a server on this very device needs no network.
    let is_online = RwSignal::new(window().navigator().on_line());
    listen(ev::online, move |_| is_online.set(true));
    listen(ev::offline, move |_| is_online.set(false));
    let go_to = move |race: Result<race::RaceId, String>| {
        busy.set(false);
        match race {
            Ok(race) => page::go(&page::race_path(race)),
            Err(cause) => trouble.set(Some(cause)),
        }
    };
    let make = move |_| {
        busy.set(true);
        spawn(async move {
            let made = named(|name| call(api::MakeRace { settings: None, name })).await;
            go_to(made.map(|joined| joined.view.id).map_err(|error| error.message));
        });
    };
    let join = move |typed: String| match read_code(&typed) {
        Ok(Page::Code(code)) => spawn(async move {
            go_to(call(api::FindRace { code }).await.map_err(|error| match error.refusal {
                Some(Refusal::UnknownRace) => {
                    format!("No race has the code {code}. Check it with your friend.")
                }
                _ => error.message,
            }));
        }),
        Ok(Page::Ghost(Some(ghost))) => page::go(&page::ghost_path(ghost)),
        Ok(Page::Carry(code)) => page::go(&format!("/carry/{code}")),
        Ok(Page::Race(race) | Page::Story(Told::Race(race), _)) => go_to(Ok(race)),
        Ok(_) => go_to(Err("That link is not a race’s.".into())),
        Err(cause) => go_to(Err(sentence(&cause))),
    };
    view! {
        <div class="ways-in">
            <div class="row">
                <button class="button" class:primary=move || is_online.get() disabled=move || busy.get() on:click=make>
                    "Race a friend"
                </button>
                <a class="button primary now" href="/now">"Race now"</a>
            </div>
            <p class="fine" hidden=move || is_online.get()>"You are offline. Friends need a connection; computers do not."</p>
            {code_form(["Race code", "Have a code?", "Join"], String::new(), trouble, Callback::new(join))}
        </div>
    }
    .into_any()
}

/// People paste the whole link here too.
fn read_code(typed: &str) -> Result<Page, IdError> {
    match ["/r/", "/g/"].iter().find_map(|start| typed.to_ascii_lowercase().find(start)) {
        Some(start) => Ok(Page::at(typed[start..].split(['?', '#', ' ']).next().unwrap_or_default())),
        None => match typed.parse::<race::CarryCode>() {
            Ok(code) => Ok(Page::Carry(code.to_string())),
            Err(_) => typed.parse::<Code>().map(Page::Code),
        },
    }
}
