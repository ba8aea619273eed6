//! Where the end screen leads, which depends on the occasion.

use leptos::{ev, prelude::*};
use race::Occasion;
use routes::Page;

use crate::{
    pages::parts::{Boast, RematchNews, ShareSolve},
    platform::events::{is_aimed_at, is_shortcut, listen},
    play::race::Session,
    services::{
        journal::local_races,
        navigation::use_navigator,
        server::{ServerAction, Trouble},
    },
    text::{self, t},
    ui::{Actions, Link},
};

const MAIN: &str = "button primary";

#[component]
pub fn Onward(
    session: Session,
    /// Whether the board may be shown, which today's daily one may not.
    is_open: bool,
) -> impl IntoView {
    let trouble = RwSignal::new(None);
    let size = session.view.read_untracked().settings.size;
    let own = session.own.get_untracked();
    let has_finished = untrack(|| session.own_seat()).as_ref().and_then(text::live::rated_time).is_some();
    let share =
        move |class| Boast::of_race(session).map(|boast| view! { <ShareSolve boast class /> }).into_any();
    let link = |class, to: Page, text: String| view! { <Link class to text /> }.into_any();
    let rematch = move || view! { <Rematch session trouble /> }.into_any();
    let ways = match session.view.read_untracked().occasion {
        Occasion::Table => vec![rematch(), share("button")],
        Occasion::Quick => {
            vec![rematch(), share("button"), link("quiet", Page::Quick(size), t!(results_new_rivals))]
        }
        Occasion::Daily { day, .. } if is_open => {
            vec![link(MAIN, Page::Dailies(size, Some(day)), t!(daily_its_ranking)), share("button")]
        }
        Occasion::Daily { .. } => {
            vec![link(MAIN, Page::Daily(size), t!(results_daily_ranking)), share("button")]
        }
        // Whoever sent the challenge may be reading a friend's try, which is not theirs to try again.
        Occasion::Ghost(challenge) if own.is_none() => {
            vec![link(MAIN, Page::Ghost(challenge.ghost), t!(results_see_challenge))]
        }
        Occasion::Ghost(challenge) if has_finished => {
            vec![share(MAIN), link("button", Page::Ghost(challenge.ghost), t!(results_try_again))]
        }
        Occasion::Ghost(challenge) => {
            vec![link(MAIN, Page::Ghost(challenge.ghost), t!(results_try_again)), share("button")]
        }
    };
    view! {
        <Actions trouble>
            <p class="hint" role="status">
                {move || session.rematch_asked_by().map(|name| view! { <RematchNews name /> })}
            </p>
            {ways}
        </Actions>
    }
}

#[component]
fn Rematch(session: Session, trouble: Trouble) -> impl IntoView {
    let navigator = use_navigator();
    let action = ServerAction::new(trouble);
    let rematch = move || {
        action.run(async move {
            navigator.go(local_races::page_of(session.rematch().await?));
            Ok(())
        });
    };
    listen(ev::keydown, move |key| {
        let is_meant =
            !key.repeat() && !is_shortcut(&key) && !is_aimed_at(&key, "button, a, summary, dialog *");
        if key.key() == "Enter" && is_meant {
            rematch();
        }
    });
    view! {
        <button class=MAIN aria-keyshortcuts="Enter" disabled=move || action.is_pending() on:click=move |_| rematch()>
            {t!(rematch)}
        </button>
        <p class="hint key-hint">{t!(rematch_key)}</p>
    }
}
