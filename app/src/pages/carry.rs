//! `/carry/CODE`

use leptos::prelude::*;
use routes::Page;

use super::parts::Loaded;
use crate::{
    services::{
        navigation::use_navigator,
        player,
        server::{ServerAction, load},
    },
    text::{self, t},
    ui::{CodeForm, Link, Notice, Rich},
};

/// Makes this device the player whose code is typed. It waits for a tap, so that opening a link changes nobody.
#[component]
pub fn CarryPage(
    /// What the link has for a code, which is filled into the field.
    code: String,
) -> impl IntoView {
    view! {
        <Loaded answer=load(api::get_profile) offline=t!(carry_offline) let:here>
            <CarryForm code=code.clone() has_races=!here.races.is_empty() />
        </Loaded>
    }
}

#[component]
fn CarryForm(code: String, has_races: bool) -> impl IntoView {
    let navigator = use_navigator();
    let trouble = RwSignal::new(None);
    let action = ServerAction::new(trouble);
    let carry = move |code| async move {
        api::carry_player(code).await?;
        // The name was of whoever played here before.
        player::NAME.clear();
        navigator.redirect(Page::Profile);
        Ok(())
    };
    let submit = move |typed: String| match typed.parse() {
        Ok(code) => action.run(carry(code)),
        Err(cause) => trouble.set(Some(text::code_error(cause))),
    };
    let link = |text| view! { <Link to=Page::Profile text /> };
    view! {
        <Notice title=t!(carry) detail=t!(carry_how)>
            {has_races.then(|| view! { <p class="warning"><Rich text=t!(carry_warning) part=link /></p> })}
            <CodeForm
                label=t!(carry_code)
                placeholder=t!(carry_code)
                button=t!(carry_use)
                filled=code
                trouble
                on_submit=submit
            />
        </Notice>
    }
}
