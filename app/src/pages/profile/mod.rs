//! `/profile`

mod data;
mod history;
mod other_device;
mod public_name;

use api::Profile;
use leptos::prelude::*;

use self::{data::Data, history::History, other_device::OtherDevice, public_name::PublicName};
use super::parts::Loaded;
use crate::{
    services::server::load,
    text::t,
    ui::{Frame, Rich, SLOT},
};

/// The player's own page, which nobody else can open.
#[component]
pub fn ProfilePage() -> impl IntoView {
    view! {
        <Loaded answer=load(api::get_profile) offline=t!(profile_offline) let:profile>
            <Sections profile />
        </Loaded>
    }
}

#[component]
fn Sections(profile: Profile) -> impl IntoView {
    let tag = move |_| view! { <code>{profile.tag.to_string()}</code> };
    view! {
        <Frame title=t!(profile) class="profile">
            <h1>{t!(profile)}</h1>
            <p class="fine"><Rich text=t!(profile_private, tag = SLOT) part=tag /></p>
            <History profile=profile.clone() />
            <PublicName profile />
            <OtherDevice />
            <Data />
        </Frame>
    }
}
