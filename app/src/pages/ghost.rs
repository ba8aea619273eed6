//! `/g/ID`

use api::Try;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use race::{GhostId, Name, NameError, Terms, Token, solo::Practice};
use routes::Page;

use super::parts::{Boast, Loaded, RaceGhostButton, ShareSolve, WarmUpBoard};
use crate::{
    platform::wake_lock,
    services::{
        player,
        server::{Loading, ServerAction, Trouble, load},
    },
    text::{self, t},
    ui::{Actions, Each, Entry, Frame, Invitation, Redirect, TokenMark},
};

const ASK_EVERY_MS: u32 = 3_000;

/// A solve that was sent: a challenge to a friend, and to its sender the link and who has tried.
#[component]
pub fn GhostPage(id: GhostId) -> impl IntoView {
    // The page does not wait for the sender's token.
    let worn = load(move || api::get_ghost_token(id));
    let chosen = Signal::derive(move || if let Loading::Ready(token) = worn.get() { token } else { None });
    // Only the sender is told of the tries.
    let show = move |page: api::GhostPage| match Tries::of(&page) {
        Some(tries) => view! { <ForSender page tries chosen /> }.into_any(),
        // A best time is raced as a ghost too, but nobody sent it, and the server's link is to its own page.
        None if page.invite.url.ends_with(&Page::Best(id).to_string()) => {
            view! { <Redirect to=Page::Best(id) /> }.into_any()
        }
        None => view! { <ForFriend page chosen /> }.into_any(),
    };
    view! { <Loaded answer=load(move || api::get_ghost(id)) children=show /> }
}

fn why_practice(practice: Practice) -> String {
    match practice {
        Practice::Known => t!(ghost_practice_known),
        Practice::Repeated => t!(ghost_practice_repeated),
        Practice::Aided => t!(ghost_practice_aided),
        Practice::Paused => t!(ghost_practice_paused),
    }
}

/// Who solved the board, and how fast.
#[component]
fn Banner(page: api::GhostPage, heading: String, token: Signal<Token>) -> impl IntoView {
    view! {
        <header>
            <TokenMark token />
            <h1>{heading}</h1>
            <b class="clock">{text::seconds(page.ghost.time_ms)}</b>
            <p class="hint">{t!(ghost_size_and_moves, size = page.ghost.size, moves = page.moves)}</p>
            {page.practice.map(|why| view! { <p class="warning">{why_practice(why)}</p> })}
        </header>
    }
}

#[component]
fn ForFriend(page: api::GhostPage, chosen: Signal<Option<Token>>) -> impl IntoView {
    wake_lock::let_sleep();
    let trouble = RwSignal::new(None);
    let rename = move |input| match event_target_value(&input).parse::<Name>() {
        Ok(name) => player::NAME.save(&name),
        Err(NameError::Empty) => player::NAME.clear(),
        Err(cause) => trouble.set(Some(text::name_error(cause))),
    };
    let id = page.ghost.id;
    let name = text::isolated(&page.name);
    let usual = Token::of_name(&page.name);
    let token = Signal::derive(move || chosen.get().unwrap_or(usual));
    let terms = [Some(t!(ghost_same_board, name)), page.from_first_move.then(|| t!(race_from_first_move))];
    view! {
        <Frame title=t!(ghost) class="ghost invited">
            <Banner page heading=t!(ghost_challenges, name) token />
            <WarmUpBoard is_before_race=true />
            <input
                aria-label=t!(your_name)
                placeholder=t!(your_name)
                dir="auto"
                autocomplete="nickname"
                maxlength=Terms::default().most_name_chars.to_string()
                prop:value=player::NAME.load().map(String::from).unwrap_or_default()
                on:input=rename
            />
            <p class="fine">{text::sentences(&terms)}</p>
            <Actions trouble>
                <RaceGhostButton id text=t!(ghost_race) class="button primary" trouble />
            </Actions>
        </Frame>
    }
}

#[component]
fn ForSender(page: api::GhostPage, tries: Tries, chosen: Signal<Option<Token>>) -> impl IntoView {
    let trouble = RwSignal::new(None);
    let id = page.ghost.id;
    let sent_as = RwSignal::new(page.name.clone());
    let token = Signal::derive(move || chosen.get().unwrap_or_else(|| Token::of_name(&sent_as.read())));
    let boast = Boast::of_challenge(&page);
    let invite = page.invite.clone();
    view! {
        <Frame title=t!(ghost) class="ghost">
            <Banner page heading=t!(ghost_own) token />
            <SentAs id sent_as trouble />
            <details>
                <summary class="quiet">{t!(ghost_show_link)}</summary>
                <Invitation invite />
            </details>
            <WhoTried id tries />
            <Actions trouble>
                <ShareSolve boast class="button primary" />
                <RaceGhostButton id text=t!(ghost_race_own) class="quiet" trouble />
            </Actions>
        </Frame>
    }
}

/// Lets the sender see and set the name that friends are shown.
#[component]
fn SentAs(id: GhostId, sent_as: RwSignal<String>, trouble: Trouble) -> impl IntoView {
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
            prop:value=move || text::names::of_person(&sent_as.get())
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
            <Each of=move || tries.get().latest key=|tried: &Try| tried.race.to_string() children=entry />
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
            <bdi class="name">{text::names::of_person(&tried.name)}</bdi>
        </Entry>
    }
}
