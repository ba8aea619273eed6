//! Offers a code that carries the player to another device, or into the installed app.

use api::Carry;
use leptos::prelude::*;
use routes::Page;

use super::keeping::KeepOffer;
use crate::{
    services::server::ServerAction,
    text::t,
    ui::{Link, Problem, Qr},
};

#[component]
pub fn OtherDevice() -> impl IntoView {
    let trouble = RwSignal::new(None);
    let offered = RwSignal::new(None);
    let action = ServerAction::new(trouble);
    let offer =
        move |_| action.run(async move { api::offer_carry().await.map(|carry| offered.set(Some(carry))) });
    let card = |Carry { code, link }| {
        view! {
            <div class="card invite carrying" role="status">
                <div class="qr"><Qr code=link.qr /></div>
                <p class="code"><b>{code.to_string()}</b></p>
                <p class="fine">{t!(carry_code_advice, minutes = Carry::LIFE_MS / 60_000)}</p>
            </div>
            <KeepOffer />
        }
    };
    view! {
        <h2>{t!(carry_offer)}</h2>
        <p class="fine">{t!(carry_offer_note)}</p>
        <div class="row">
            <button class="button" on:click=offer>{t!(carry_get_code)}</button>
            <Link class="button" to=Page::Carry(String::new()) text=t!(carry_have_code) />
        </div>
        <Problem trouble />
        {move || offered.get().map(card)}
    }
}
