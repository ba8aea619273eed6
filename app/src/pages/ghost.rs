//! `/g/ID`

use api::{Invite, Try};
use leptos::prelude::*;
use puzzle::Size;
use race::{GhostId, Name, NameError, Terms, solo::Practice};
use routes::Page;

use super::parts::Loaded;
use crate::{
    services::{
        player::{self, with_name},
        server::{Trouble, load},
    },
    text::{self, t},
    ui::{ActionButton, Actions, Entry, FaceDownBoard, Frame, Invitation},
};

/// A solve that was sent: a challenge to a friend, and to its sender the link and who has tried.
#[component]
pub fn GhostPage(id: GhostId) -> impl IntoView {
    view! {
        <Loaded answer=load(move || api::get_ghost(id)) offline=t!(ghost_offline) let:page>
            <Challenge page />
        </Loaded>
    }
}

fn why_practice(practice: Practice) -> String {
    match practice {
        Practice::Known => t!(ghost_practice_known),
        Practice::Repeated => t!(ghost_practice_repeated),
        Practice::Aided => t!(ghost_practice_aided),
        Practice::Paused => t!(ghost_practice_paused),
    }
}

#[component]
fn Challenge(page: api::GhostPage) -> impl IntoView {
    let ghost = page.ghost;
    let trouble = RwSignal::new(None);
    let play = move || async move {
        with_name(async |name| api::race_ghost(ghost.id, name).await).await.map(Page::Race)
    };

    // Only the sender is told of the tries.
    let (heading, class, text) = match page.tries {
        Some(_) => (t!(ghost_own), "button", t!(ghost_race_own)),
        None => (t!(ghost_beat, name = text::isolated(&page.name)), "button primary", t!(ghost_race)),
    };
    let middle = match page.tries {
        Some(latest) => {
            view! { <ForSender invite=page.invite latest tries=ghost.tries as usize /> }.into_any()
        }
        None => {
            view! { <ForFriend size=ghost.size from_first_move=page.from_first_move trouble /> }.into_any()
        }
    };
    view! {
        <Frame title=t!(ghost) class="ghost">
            <h1>{heading}</h1>
            <p class="solve">
                <b class="clock">{text::time(ghost.time_ms)}</b>
                {t!(ghost_size_and_moves, size = ghost.size, moves = page.moves)}
            </p>
            {page.practice.map(|why| view! { <p class="warning">{why_practice(why)}</p> })}
            {middle}
            <Actions trouble>
                <ActionButton to=play text class trouble />
            </Actions>
        </Frame>
    }
}

#[component]
fn ForFriend(size: Size, from_first_move: bool, trouble: Trouble) -> impl IntoView {
    let rename = move |input| match event_target_value(&input).parse::<Name>() {
        Ok(name) => player::NAME.save(&name),
        Err(NameError::Empty) => player::NAME.clear(),
        Err(cause) => trouble.set(Some(text::name_error(cause))),
    };
    let terms = [
        Some(t!(ghost_same_board)),
        from_first_move.then(|| t!(race_from_first_move)),
        Some(t!(ghost_sender_sees)),
    ];
    view! {
        <figure><FaceDownBoard size /></figure>
        <p class="hint">{text::sentences(&terms)}</p>
        <input
            aria-label=t!(your_name)
            placeholder=t!(your_name)
            dir="auto"
            autocomplete="nickname"
            maxlength=Terms::default().most_name_chars.to_string()
            prop:value=player::NAME.load().map(String::from).unwrap_or_default()
            on:input=rename
        />
    }
}

#[component]
fn ForSender(invite: Invite, latest: Vec<Try>, tries: usize) -> impl IntoView {
    let note = if tries == 0 {
        Some(t!(ghost_no_tries))
    } else {
        (tries > latest.len()).then(|| t!(ghost_latest_tries, shown = latest.len(), tries))
    };
    view! {
        <Invitation invite />
        <h2>{t!(ghost_tries)}</h2>
        <p class="hint">{note}</p>
        <ul class="entries">{latest.into_iter().map(entry).collect_view()}</ul>
    }
}

fn entry(tried: Try) -> impl IntoView {
    let outcome = match (tried.place, tried.time_ms) {
        (None, _) => "unrated",
        (_, None) => "unfinished",
        (Some(1), _) => "won",
        _ => "lost",
    };
    let detail = if tried.is_repeat { t!(ghost_try_again, outcome) } else { t!(ghost_try, outcome) };
    view! {
        <Entry to=Some(Page::Race(tried.race)) detail time_ms=tried.time_ms>
            <bdi class="name">{tried.name}</bdi>
        </Entry>
    }
}
