//! The player's token and name, and the choice of another token.

use leptos::{prelude::*, task::spawn_local};
use race::Token;

use crate::{
    services::{player, server::ServerAction},
    text::{self, t},
    ui::{Sheet, TokenMark, TokenPicker},
};

#[component]
pub fn Face(
    /// The name to show if none has been typed on this device, once the server has said.
    shown_as: Option<String>,
    /// Their days in a row with a daily board.
    streak: Signal<u32>,
) -> impl IntoView {
    let name = player::NAME.load().map(String::from).or(shown_as).unwrap_or_else(|| t!(you));
    let token = RwSignal::new(player::TOKEN.load().unwrap_or_else(|| Token::of_name(&name)));
    // A device that the player has come to since they chose learns their token here.
    spawn_local(async move {
        if player::TOKEN.load().is_none()
            && let Ok(Some(chosen)) = api::get_own_token().await
            && player::TOKEN.load().is_none()
            && token.try_set(chosen).is_none()
        {
            player::TOKEN.save(&chosen);
        }
    });
    let is_open = RwSignal::new(false);
    let trouble = RwSignal::new(None);
    let action = ServerAction::new(trouble);
    let pick = move |picked: Token| {
        player::TOKEN.save(&picked);
        token.set(picked);
        // A pick that is made while an earlier one is on its way goes next.
        action.run(async move {
            let mut sent = None;
            while sent != Some(token.get_untracked()) {
                let wanted = token.get_untracked();
                api::wear_token(wanted, None).await?;
                sent = Some(wanted);
            }
            Ok(())
        });
    };
    view! {
        <div class="face">
            <TokenMark token />
            <div>
                <h1><bdi>{text::names::of_person(&name)}</bdi></h1>
                <p class="fine">
                    {move || if streak.get() > 0 { t!(daily_streak, days = streak.get()) } else { t!(profile_private) }}
                </p>
            </div>
            <button class="quiet" on:click=move |_| is_open.set(true)>{t!(profile_change_token)}</button>
        </div>
        <Sheet title=t!(your_token) is_open trouble>
            <TokenPicker token on_pick=pick />
        </Sheet>
    }
}
