//! Carrying a player to another device, or into the installed app.

use api::{Carry, Profile};
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation as spawn};

use crate::{
    asking::ask,
    frame::{changing, code_form, frame, problem, sentence},
    page,
    platform::{server::call, storage},
    race::qr,
};

pub fn offer() -> AnyView {
    let (carry, trouble) = (RwSignal::new(None::<Carry>), RwSignal::new(None));
    let press = move |_| {
        spawn(async move {
            trouble.set(
                call(api::OfferCarry {})
                    .await
                    .map(|offered| carry.set(Some(offered)))
                    .err()
                    .map(|error| error.message),
            );
        });
    };
    let shown = move || {
        let Carry { code, link } = carry.get()?;
        let advice = format!(
            "Scan this on the other device, or type the code on its home page. It works once, for {} minutes. \
             Whoever has it becomes you, so show it to nobody.",
            Carry::LIFE_MS / 60_000
        );
        Some(view! {
            <div class="card invite carrying" role="status">
                <div class="qr">{qr(link.qr)}</div>
                <p class="code"><b>{code.to_string()}</b></p>
                <p class="fine">{advice}</p>
            </div>
        })
    };
    view! {
        <h2>"Another device"</h2>
        <p class="fine">"There is no sign-up: this browser is you. A code lets another device, or the installed app, be you too."</p>
        <div class="row">
            <button class="button" on:click=press>"Get a code"</button>
            <a class="button" href="/carry">"I have a code"</a>
        </div>
        {problem(trouble)}
        {changing(shown)}
    }
    .into_any()
}

/// It waits for a tap, so that opening a link changes nobody.
pub fn carry_page(code: String) -> AnyView {
    ask(
        "A code",
        || call(api::GetProfile {}),
        move |here: Profile| {
            let trouble = RwSignal::new(None);
            let carry = move |typed: String| {
                match typed.parse() {
                    Err(cause) => trouble.set(Some(sentence(&cause))),
                    Ok(code) => spawn(async move {
                        match call(api::CarryPlayer { code }).await {
                            Ok(()) => {
                                // It was the name of whoever played here before.
                                storage::NAME.clear();
                                page::redirect("/profile");
                            }
                            Err(error) => trouble.set(Some(error.message)),
                        }
                    }),
                }
            };
            let warning = (!here.races.is_empty()).then(|| view! {
            <p class="warning">
                "This device has races of its own, and will leave them behind. To keep that player too, first carry \
                 it elsewhere or download its data from the " <a href="/profile">"profile"</a> "."
            </p>
        });
            let content = view! {
                <main class="middle">
                    <h1>"Be you on this device"</h1>
                    <p class="hint">"Use the code from Profile on your other device. Your ratings and races come with it."</p>
                    {warning}
                    {code_form(["Your code", "Your code", "Use code"], code.clone(), trouble, Callback::new(carry))}
                </main>
            };
            frame("Be you on this device", content.into_any())
        },
    )
}
