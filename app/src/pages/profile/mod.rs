//! `/profile`

mod data;
mod face;
mod history;
mod other_device;
mod public_name;
mod races;

use api::{Played, Profile};
use leptos::prelude::*;

use self::{data::Data, face::Face, history::History, other_device::OtherDevice, public_name::PublicName};
use super::parts::Loaded;
use crate::{
    services::server::load,
    text::t,
    ui::{Frame, Rich, SLOT, Tab},
};

/// The player's own page, which nobody else can open.
#[component]
pub fn ProfilePage() -> impl IntoView {
    let answer = load(|| async { Ok((api::get_profile().await?, api::get_history(None).await?)) });
    let show = |(profile, latest)| view! { <Sections profile latest /> };
    view! { <Loaded answer offline=t!(profile_offline) children=show /> }
}

#[component]
fn Sections(profile: Profile, latest: Vec<Played>) -> impl IntoView {
    let tag = move |_| view! { <code>{profile.tag.to_string()}</code> };
    view! {
        <Frame title=t!(profile) class="profile" tab=Tab::You>
            <Face shown_as=profile.shown_as.clone() />
            <History profile=profile.clone() latest />
            <PublicName profile />
            <OtherDevice />
            <Data />
            <p class="fine"><Rich text=t!(profile_tag, tag = SLOT) part=tag /></p>
        </Frame>
    }
}
