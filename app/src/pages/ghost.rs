//! `/g/ID`

use api::Try;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use puzzle::Size;
use race::{GhostId, Name, NameError, Terms, solo::Practice};
use routes::Page;

use super::parts::Loaded;
use crate::{
    services::{
        player::{self, with_name},
        server::{ServerAction, Trouble, load},
    },
    text::{self, t},
    ui::{ActionButton, Actions, Entry, FaceDownBoard, Frame, Invitation},
};

const ASK_EVERY_MS: u32 = 3_000;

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
    let middle = match Tries::of(&page) {
        Some(tries) => view! {
            <SentAs id=ghost.id name=page.name trouble />
            <Invitation invite=page.invite />
            <WhoTried id=ghost.id tries />
        }
        .into_any(),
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

/// Lets the sender see and set the name that friends are shown.
#[component]
fn SentAs(id: GhostId, name: String, trouble: Trouble) -> impl IntoView {
    let sent_as = RwSignal::new(name);
    let action = ServerAction::new(trouble);
    let send = move |typed: Option<Name>| {
        action.run(async move {
            let taken = api::rename_ghost(id, typed.clone()).await?;
            sent_as.set(taken.into());
            // To hide one's name from this link's readers is not to give it up at every table.
            if let Some(typed) = typed {
                player::NAME.save(&typed);
            }
            Ok(())
        });
    };
    let rename = move |changed| match event_target_value(&changed).parse::<Name>() {
        Ok(name) => send(Some(name)),
        Err(NameError::Empty) => send(None),
        Err(cause) => trouble.set(Some(text::name_error(cause))),
    };
    view! {
        <input
            aria-label=t!(your_name)
            placeholder=t!(your_name)
            dir="auto"
            autocomplete="nickname"
            enterkeyhint="done"
            maxlength=Terms::default().most_name_chars.to_string()
            readonly=move || action.is_pending()
            prop:value=move || sent_as.get()
            on:change=rename
        />
        <p class="fine" role="status">{move || t!(ghost_sent_as, name = text::isolated(&sent_as.get()))}</p>
    }
}

/// What the sender is told of others' tries.
#[derive(Clone, PartialEq)]
struct Tries {
    latest: Vec<Try>,
    count: usize,
}

impl Tries {
    /// A page has them only for its sender.
    fn of(page: &api::GhostPage) -> Option<Self> {
        Some(Self { latest: page.tries.clone()?, count: page.ghost.tries as usize })
    }

    fn note(&self) -> Option<String> {
        if self.count == 0 {
            return Some(t!(ghost_no_tries));
        }
        let shown = self.latest.len();
        (self.count > shown).then(|| t!(ghost_latest_tries, shown, tries = self.count))
    }
}

#[component]
fn WhoTried(id: GhostId, tries: Tries) -> impl IntoView {
    let tries = RwSignal::new(tries);
    spawn_local_scoped_with_cancellation(keep_asking(id, tries));
    view! {
        <h2>{t!(ghost_tries)}</h2>
        <p class="hint">{move || tries.read().note()}</p>
        <ul class="entries" aria-live="polite">
            <For each=move || tries.get().latest key=|tried| tried.race children=entry />
        </ul>
    }
}

/// Keeps the tries up to date while the page is in view. If a call fails, the last list stands until the next.
async fn keep_asking(id: GhostId, tries: RwSignal<Tries>) {
    loop {
        TimeoutFuture::new(ASK_EVERY_MS).await;
        if !document().hidden()
            && let Ok(page) = api::get_ghost(id).await
            && let Some(newer) = Tries::of(&page)
            && newer != tries.get_untracked()
        {
            tries.set(newer);
        }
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
