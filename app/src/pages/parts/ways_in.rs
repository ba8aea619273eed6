//! The three ways into a race: with friends, against the computer, or by a code.

use api::ApiError;
use leptos::prelude::*;
use race::{CarryCode, Code, IdError, Refusal};
use routes::{LinkError, Page, Subject};

use crate::{
    platform::document::use_online,
    play::race::{choices, make_table},
    services::{journal::pace, navigation::use_navigator, server::ServerAction},
    text::{self, t},
    ui::{ActionButton, CodeForm, Link, Problem},
};

/// Why what was typed for a code leads nowhere.
#[derive(Debug, PartialEq)]
enum NoRace {
    BadCode(IdError),
    OtherLink,
}

/// The page that a typed code stands for. People paste whole links here too.
fn read_code(typed: &str) -> Result<Page, NoRace> {
    let link_start = ["/r/", "/g/"].iter().find_map(|start| typed.to_ascii_lowercase().find(start));
    if let Some(start) = link_start {
        let path = typed[start..].split(['?', '#', ' ']).next().unwrap_or_default();
        return match path.parse::<Page>().map_err(|_: LinkError| NoRace::OtherLink)? {
            Page::Replay(Subject::Race(id)) | Page::Review(Subject::Race(id)) => Ok(Page::Race(id)),
            page => Ok(page),
        };
    }
    if let Ok(code) = typed.parse::<CarryCode>() {
        return Ok(Page::Carry(code.to_string()));
    }
    typed.parse().map(Page::Code).map_err(NoRace::BadCode)
}

/// Race friends, race the computer, or type a code.
#[component]
pub fn WaysIn() -> impl IntoView {
    view! {
        <div class="ways-in">
            <RaceFriends />
            <Link class="button" to=Page::RaceNow(None, None) text=t!(race_computer) />
            <JoinByCode />
        </div>
    }
}

/// Makes a table, and gives the page of its first race. A group starts on the smallest board, whatever its host plays.
pub async fn new_table(is_led: bool) -> Result<Page, ApiError> {
    let settings = choices::first_offer(pace::last_size().filter(|_| !is_led));
    Ok(Page::Race(make_table(is_led, settings).await?))
}

/// The button that makes a race, with the player as its host.
#[component]
pub fn RaceFriends() -> impl IntoView {
    let trouble = RwSignal::new(None);
    let make = || new_table(false);
    // Offline, the button can still be pressed, since a server on this very device needs no network.
    let is_online = use_online();
    let look = Signal::derive(move || if is_online.get() { "button primary" } else { "button" });
    view! {
        <div class="race-friends">
            <ActionButton to=make text=t!(race_friends) class=look trouble />
            <p class="fine" hidden=move || is_online.get()>{t!(you_are_offline)}</p>
            <Problem trouble />
        </div>
    }
}

/// The field for a race's code, or for any link to one.
#[component]
pub fn JoinByCode(
    /// Whether the field takes the focus when its sheet opens.
    #[prop(optional)]
    autofocus: bool,
) -> impl IntoView {
    let navigator = use_navigator();
    let trouble = RwSignal::new(None);
    let action = ServerAction::new(trouble);
    let find = move |code: Code| async move {
        match api::find_race(code).await {
            Err(error) if error.refusal == Some(Refusal::UnknownRace) => {
                trouble.set(Some(t!(race_code_unknown, code)))
            }
            answer => navigator.go(Page::Race(answer?)),
        }
        Ok(())
    };
    let join = move |typed: String| match read_code(&typed) {
        Ok(Page::Code(code)) => action.run(find(code)),
        Ok(page) => navigator.go(page),
        Err(NoRace::BadCode(cause)) => trouble.set(Some(text::code_error(cause))),
        Err(NoRace::OtherLink) => trouble.set(Some(t!(race_code_other_link))),
    };
    view! {
        <CodeForm
            label=t!(race_code)
            placeholder=t!(race_code_prompt)
            button=t!(race_code_join)
            trouble
            autofocus
            on_submit=join
        />
    }
}

#[test]
fn a_code_or_any_link_to_a_race_is_read() {
    let path = |typed: &str| read_code(typed).map(|page| page.to_string());
    assert_eq!(path(" 3467-9cdf ").unwrap(), "/r/34679CDF");
    assert_eq!(path("34679cdfgh").unwrap(), "/carry/34679CDFGH");
    assert_eq!(
        path("see https://a.example/R/34679cdfghjkmnprtv/review?x=1 now").unwrap(),
        "/r/34679CDFGHJKMNPRTV"
    );
    assert_eq!(path("https://a.example/g/34679CDFGHJKMNPR.").unwrap(), "/g/34679CDFGHJKMNPR");
    assert_eq!(path("https://a.example/r/cut"), Err(NoRace::OtherLink));
    assert_eq!(path("abc"), Err(NoRace::BadCode(IdError::Length { expected: 8, found: 3 })));
}
