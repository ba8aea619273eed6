//! `/you`, `/profile` and `/statistics`

mod chart;
mod data;
mod face;
mod files;
mod history;
mod keeping;
mod other_device;
mod public_name;
mod recovery;
mod solves;
mod trend;
mod weakest;

use api::Profile;
use leptos::prelude::*;
use routes::Page;

use self::{
    data::Data, face::Face, files::Files, history::History, keeping::Keeping, other_device::OtherDevice,
    public_name::PublicName, recovery::Recovery, solves::Solves, trend::Trend,
};
use crate::{
    play::home::follow_streak,
    services::{
        journal::{use_journal, use_keeper},
        server::{Loading, load},
    },
    text::{self, t},
    ui::{Frame, JournalWarning, Keyed, Link, Rich, SLOT, Tab},
};

/// The player's own page, which nobody else can open. What is from their journal needs no connection.
#[component]
pub fn YouPage(
    /// Whether the table of averages starts open.
    shows_figures: bool,
) -> impl IntoView {
    let journal = use_journal();
    journal.read();
    use_keeper().trade();
    let streak = follow_streak(0);
    let answer = load(|| async { Ok((api::get_profile().await?, api::get_history(None).await?)) });
    let answer = Signal::derive(move || answer.get());
    let ready = Memo::new(move |_| if let Loading::Ready(ready) = answer.get() { Some(ready) } else { None });
    let shown_as = Memo::new(move |_| ready.read().as_ref().map(|(profile, _)| profile.shown_as.clone()));
    let first_page = Signal::derive(move || ready.get().map(|(_, races)| races));
    let sections = move |answer| match answer {
        Loading::Waiting => ().into_any(),
        Loading::Unreachable => {
            view! { <p class="hint" role="status">{t!(profile_offline)}</p> <Files /> }.into_any()
        }
        Loading::Refused(error) => {
            view! { <p class="problem">{text::api_error(&error)}</p> <Files /> }.into_any()
        }
        Loading::Ready((profile, _)) => view! { <Sections profile /> }.into_any(),
    };
    let settings = view! { <Link class="quiet" to=Page::Settings text=t!(settings) /> };
    view! {
        <Frame title=t!(tab_you) class="profile" tab=Tab::You corner=settings.into_any()>
            <Keyed on=move || shown_as.get() let:shown_as>
                <Face shown_as streak />
            </Keyed>
            <JournalWarning />
            <Show when=move || journal.is_read.get()>
                <Trend shows_figures />
                <Solves first_page />
                <div class="rest"><Keyed on=move || answer.get() children=sections /></div>
            </Show>
        </Frame>
    }
}

#[component]
fn Sections(profile: Profile) -> impl IntoView {
    let tag = move |_| view! { <code>{profile.tag.to_string()}</code> };
    view! {
        <section><History profile=profile.clone() /></section>
        <section><Keeping /> <Recovery /></section>
        <section><OtherDevice /></section>
        <Files />
        <section><PublicName profile /></section>
        <section>
            <Data />
            <p class="fine"><Rich text=t!(profile_tag, tag = SLOT) part=tag /></p>
        </section>
    }
}
