//! A link for a friend, in every form.

use api::{Invite, QrCode, Reach};
use leptos::{prelude::*, task::spawn_local};
use race::Code;

use crate::{
    platform::share,
    text::{self, t},
};

/// The quiet margin that a QR code needs, in modules.
const MARGIN: usize = 3;

/// A QR code, as wide as the room that it is given.
#[component]
pub fn Qr(
    /// The code as the server has drawn it.
    code: QrCode,
) -> impl IntoView {
    let area = format!("-{MARGIN} -{MARGIN} {0} {0}", code.side + 2 * MARGIN);
    view! { <svg viewBox=area aria-hidden="true"><path d=code.path /></svg> }
}

/// A code is easier to read out in two halves. The space is only drawn, so a copy of it has none.
pub fn in_halves(code: Code) -> AnyView {
    let mut first = code.to_string();
    let second = first.split_off(first.len() / 2);
    view! { {first}<span>{second}</span> }.into_any()
}

/// A card with a link's QR code, a button that shares it, and a word on where it works.
#[component]
pub fn Invitation(
    /// The link.
    invite: Invite,
    /// The table's short code. With none, the link is a ghost's.
    #[prop(optional)]
    code: Option<Code>,
    /// Whether sending it is the main thing to do on the page.
    #[prop(optional, into)]
    is_main: Signal<bool>,
) -> impl IntoView {
    let (caption, heading, message) = match code {
        Some(code) => (t!(invite_code), in_halves(code), t!(invite_to_race)),
        None => (t!(ghost_invite), t!(ghost).into_any(), t!(ghost_invite_text)),
    };
    let limit = match invite.reach {
        Reach::Anywhere => None,
        Reach::ThisNetwork => Some(t!(invite_this_network)),
        Reach::ThisDevice => Some(t!(invite_this_device)),
    };
    let is_enlarged = RwSignal::new(false);
    let button = RwSignal::new(if share::has_share_sheet() { t!(invite_share) } else { t!(copy_link) });
    let must_copy_by_hand = RwSignal::new(false);
    let url = text::language::link_to_send(&invite.url);
    let send = move |_| {
        let message = message.clone();
        let url = url.clone();
        spawn_local(async move {
            if let Some(copied) = share::share_or_copy(&message, &url).await {
                must_copy_by_hand.try_set(copied == share::Copied::Refused);
                button.try_set(text::copied(copied));
            }
        });
    };
    view! {
        <section class="card invite" class:enlarged=move || is_enlarged.get() aria-label=t!(invite)>
            <button class="qr" aria-label=t!(invite_enlarge) on:click=move |_| is_enlarged.set(!is_enlarged.get())>
                <Qr code=invite.qr />
            </button>
            <p class="code">
                <small>{caption}</small>
                <b>{heading}</b>
            </p>
            <button class="button" class:primary=move || is_main.get() on:click=send>{move || button.get()}</button>
            <p class="link" class:wanted=move || must_copy_by_hand.get() || is_enlarged.get()>{invite.url}</p>
            {limit.map(|limit| view! { <p class="reach">{limit}</p> })}
        </section>
    }
}
