//! `/`

mod alone;
mod news;

use leptos::prelude::*;
use puzzle::Size;
use routes::Page;

use self::{
    alone::PlayAlone,
    news::{GoBack, Today},
};
use super::parts::{JoinByCode, RaceFriends, WarmUpBoard, new_table};
use crate::{
    platform::wake_lock,
    text::t,
    ui::{ActionButton, Frame, Link, Problem, Rich, Sheet, Tab},
};

/// A board to try, and the main ways to play.
#[component]
pub fn HomePage() -> impl IntoView {
    wake_lock::let_sleep();
    let trouble = RwSignal::new(None);
    view! {
        <Frame class="home" translatable=true tab=Tab::Play corner=view! { <HaveCode /> }.into_any()>
            <h1 class="motto"><Rich text=t!(home_motto) part=|words| view! { <em>{words}</em> } /></h1>
            <GoBack />
            <WarmUpBoard />
            <RaceFriends />
            <div class="row ways">
                <Link class="button" to=Page::RaceNow(None, None) text=t!(race_computer) />
                <PlayAlone />
                <ActionButton to=|| new_table(true) text=t!(home_host) class="button" trouble />
            </div>
            <Problem trouble />
            <Today />
        </Frame>
    }
}

/// The ways into a race that somebody else has made, or is looking for.
#[component]
fn HaveCode() -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <button class="quiet" on:click=move |_| is_open.set(true)>{t!(home_have_code)}</button>
        <Sheet title=t!(home_join) is_open>
            <JoinByCode autofocus=true />
            <p class="hint">{t!(home_no_code)}</p>
            <Link class="button" to=Page::Quick(Size::default()) text=t!(quick) />
        </Sheet>
    }
}
