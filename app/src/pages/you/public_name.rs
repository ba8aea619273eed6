//! The name that the leaderboards show.

use api::Profile;
use leptos::{ev::SubmitEvent, prelude::*};

use race::{NameError, Refusal};

use crate::{
    services::{player, server::ServerAction},
    text::{self, t},
    ui::{Problem, Rich, SLOT},
};

fn advice(profile: &Profile) -> String {
    if profile.barred {
        t!(public_name_barred)
    } else if profile.name_hidden {
        t!(public_name_hidden)
    } else {
        t!(public_name_advice)
    }
}

#[component]
pub fn PublicName(profile: Profile) -> impl IntoView {
    let first =
        profile.public_name.clone().or_else(|| player::NAME.load().map(String::from)).unwrap_or_default();
    let typed = StoredValue::new(first.clone());
    let profile = RwSignal::new(profile);
    let trouble = RwSignal::new(None);
    let action = ServerAction::new(trouble);
    let publish = move |name| {
        action.run(async move {
            api::publish_name(name).await?;
            profile.set(api::get_profile().await?);
            Ok(())
        });
    };
    let submit = move |submit: SubmitEvent| {
        submit.prevent_default();
        match typed.get_value().parse() {
            Ok(name) => publish(Some(name)),
            Err(NameError::TooLong) => action.run(async { Err(Refusal::NameTooLong.into()) }),
            Err(cause) => trouble.set(Some(text::name_error(cause))),
        }
    };
    let shown_as = move || text::names::of_person(&profile.read().shown_as);
    let name = move |_| view! { <bdi class="shown-as">{shown_as}</bdi> };
    view! {
        <h2>{t!(public_name)}</h2>
        <p><Rich text=t!(public_name_shown, name = SLOT) part=name /></p>
        <p class="fine">{move || profile.with(advice)}</p>
        <form class="row" on:submit=submit>
            <input
                aria-label=t!(public_name)
                placeholder=t!(public_name_prompt)
                dir="auto"
                autocomplete="nickname"
                prop:value=first
                on:input=move |input| typed.set_value(event_target_value(&input))
            />
            <button class="button">{t!(public_name_publish)}</button>
        </form>
        <Problem trouble />
        <button
            class="quiet"
            hidden=move || profile.read().public_name.is_none()
            on:click=move |_| publish(None)
        >
            {t!(public_name_withdraw)}
        </button>
    }
}
