//! The pages that cannot be shown, and what is shown in their place.

use std::fmt;

use api::ApiError;
use leptos::prelude::*;
use race::Refusal;
use routes::{LinkError, Page};

use super::ways_in::WaysIn;
use crate::{
    services::updates,
    text::{self, t},
    ui::{Link, Notice},
};

/// Why a page cannot be shown. Return one as the `Err` of any view, and the error boundary does the rest.
#[derive(Clone, Debug)]
pub enum DeadEnd {
    BadLink(LinkError),
    Refused(Refusal),
    /// The server has given a cause in its own words, such as that the race is damaged.
    Explained(String),
    /// The link is to a race that some other device ran by itself.
    OnAnotherDevice,
    NothingToReview,
    /// The link is to an entry that this device's journal lacks.
    UnknownSolve,
}

impl From<ApiError> for DeadEnd {
    fn from(error: ApiError) -> Self {
        match (error.refusal, error.particular_cause()) {
            (Some(refusal), None) => Self::Refused(refusal),
            _ => Self::Explained(text::api_error(&error)),
        }
    }
}

impl DeadEnd {
    /// What has happened, and why or what to do.
    fn words(&self) -> (String, String) {
        match self {
            Self::BadLink(LinkError::UnknownPage) => (t!(unknown_page), t!(unknown_page_cause)),
            Self::BadLink(LinkError::UnknownRace) | Self::Refused(Refusal::UnknownRace) => {
                (t!(unknown_race), t!(unknown_race_cause))
            }
            Self::BadLink(LinkError::UnknownGhost) => Self::Refused(Refusal::UnknownGhost).words(),
            Self::BadLink(LinkError::Board(error)) => (t!(no_board), text::board_error(error)),
            Self::BadLink(LinkError::Size) => (t!(no_board), t!(bad_size)),
            Self::BadLink(LinkError::Seed) => (t!(no_board), t!(bad_seed)),
            Self::BadLink(LinkError::Shuffle) => (t!(no_board), t!(bad_shuffle)),
            Self::Refused(Refusal::DailySealed | Refusal::RecordClosed) => (t!(sealed), t!(sealed_cause)),
            Self::Refused(Refusal::Outdated) => (t!(outdated), t!(outdated_cause)),
            Self::Refused(other) => (t!(cannot_open), text::refusal(*other)),
            Self::Explained(cause) => (t!(cannot_open), cause.clone()),
            Self::OnAnotherDevice => (t!(other_device), t!(other_device_cause)),
            Self::UnknownSolve => (t!(solve_unknown), t!(solve_unknown_cause)),
            Self::NothingToReview => (t!(nothing_to_review), t!(nothing_to_review_cause)),
        }
    }

    fn way_on(&self) -> AnyView {
        match self {
            Self::BadLink(LinkError::UnknownRace) | Self::Refused(Refusal::UnknownRace) => {
                view! { <WaysIn /> }.into_any()
            }
            Self::Refused(Refusal::DailySealed | Refusal::RecordClosed) => {
                view! { <Link class="button primary" to=Page::Daily(Default::default()) text=t!(daily) /> }
                    .into_any()
            }
            Self::Refused(Refusal::Outdated) => {
                let reload = |_| updates::reload_now();
                view! { <button class="button primary" on:click=reload>{t!(outdated_reload)}</button> }
                    .into_any()
            }
            _ => view! { <Link class="button primary" to=Page::Home text=t!(go_home) /> }.into_any(),
        }
    }
}

impl fmt::Display for DeadEnd {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words().0)
    }
}

impl std::error::Error for DeadEnd {}

/// Says why a page cannot be shown, and offers a way on.
#[component]
pub fn DeadEndPage(
    /// What the error boundary has caught.
    errors: ArcRwSignal<Errors>,
) -> impl IntoView {
    let caught =
        errors.read_untracked().iter().find_map(|(_, error)| error.downcast_ref::<DeadEnd>().cloned());
    caught.map(|dead_end| {
        let (title, detail) = dead_end.words();
        view! { <Notice title detail>{dead_end.way_on()}</Notice> }
    })
}
