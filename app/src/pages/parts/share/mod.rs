//! The Share button: a picture, a short text, and a link that challenges a friend.

mod boast;
mod card;
mod parcel;
mod raced;
mod words;

use api::Reach;
use leptos::{html, prelude::*, task::spawn_local};
use routes::Page;

pub use self::boast::Boast;
use self::parcel::Parcel;
use crate::{
    platform::{
        effect, files,
        share::{self, Copied},
    },
    services::server::{ServerAction, Trouble},
    text::t,
    ui::{Link, Sheet},
};

/// A button that shares a solve, through the device's share sheet or else by copying. It also opens a sheet of
/// ours, which shows what is sent, tells of any failure, and saves the picture.
#[component]
pub fn ShareSolve(
    /// The solve. It is read at each press.
    #[prop(into)]
    boast: Signal<Boast>,
    /// The button's look.
    class: &'static str,
    /// Its words, if they are not Share.
    #[prop(optional)]
    text: Option<String>,
) -> impl IntoView {
    let trouble = RwSignal::new(None);
    let sharing = Sharing {
        boast: RwSignal::new(None),
        parcel: RwSignal::new_local(None),
        is_open: RwSignal::new(false),
        news: RwSignal::new(None),
        action: ServerAction::new(trouble),
        trouble,
    };
    view! {
        <button class=class on:click=move |_| sharing.open(boast.get_untracked())>
            {text.unwrap_or_else(|| t!(share))}
        </button>
        <Show when=move || sharing.boast.read().is_some()>
            // The page behind has keys of its own, such as one that deals the next board.
            <Sheet title=t!(share) is_open=sharing.is_open trouble on:keydown=|key| key.stop_propagation()>
                <Contents sharing />
            </Sheet>
        </Show>
    }
}

#[derive(Clone, Copy)]
struct Sharing {
    /// What the button had when it was last pressed.
    boast: RwSignal<Option<Boast>>,
    parcel: RwSignal<Option<Parcel>, LocalStorage>,
    is_open: RwSignal<bool>,
    /// How the last copy or save went.
    news: RwSignal<Option<String>>,
    action: ServerAction,
    trouble: Trouble,
}

impl Sharing {
    fn open(self, boast: Boast) {
        self.is_open.set(true);
        self.boast.set(Some(boast));
        self.pack_and_send();
    }

    /// Safari forgets a tap while the server is asked, and then refuses to share or to copy. That is not told as
    /// a failure, since the sheet's own button is there for a fresh tap.
    fn pack_and_send(self) {
        let Some(boast) = self.boast.get_untracked() else { return };
        self.parcel.set(None);
        self.news.set(None);
        self.action.run(async move {
            self.parcel.set(Some(parcel::pack(boast).await?));
            if self.is_open.get_untracked() {
                self.send(share::has_share_sheet(), false);
            }
            Ok(())
        });
    }

    fn send(self, by_sheet: bool, tells_refusal: bool) {
        let Some(parcel) = self.parcel.get_untracked() else { return };
        let text = parcel.text();
        spawn_local(async move {
            if by_sheet && share::share_with_file(&text, parcel.picture.as_ref()).await {
                return;
            }
            let news = match share::copy(&text).await {
                Copied::Yes => Some(t!(share_copied)),
                Copied::Refused => tells_refusal.then(|| t!(share_cannot_copy)),
            };
            self.news.try_set(news);
        });
    }

    /// Follows the solve as the picture shows it.
    fn shown(self) -> Option<Boast> {
        self.parcel.with(|parcel| Some(parcel.as_ref()?.boast.clone())).or_else(|| self.boast.get())
    }

    /// The picture needs no server, so it can be saved when the link cannot be made.
    fn save_picture(self) {
        let Some(boast) = untrack(|| self.shown()) else { return };
        spawn_local(async move {
            let picture = parcel::picture_of(&boast).await.inspect(files::download);
            self.news.try_set(Some(if picture.is_some() { t!(share_saving) } else { t!(share_no_picture) }));
        });
    }
}

#[component]
fn Contents(sharing: Sharing) -> impl IntoView {
    let canvas = NodeRef::<html::Canvas>::new();
    effect(move || {
        if let Some(boast) = sharing.shown()
            && let Some(canvas) = canvas.get()
        {
            card::draw(&boast, Some(canvas));
        }
    });
    let description = move || {
        let words = sharing.shown()?.words();
        Some(t!(card_description, headline = words.headline, result = words.big))
    };
    let has_sheet = share::has_share_sheet();
    let has_failed = move || sharing.trouble.read().is_some();
    let is_unready = move || sharing.parcel.read().is_none();
    let challenge = move || sharing.parcel.with(|parcel| parcel.as_ref()?.challenge);
    let message = move || match sharing.parcel.read().as_ref() {
        Some(parcel) => parcel.boast.message() + "\n",
        None => t!(share_making_link),
    };
    let url = move || sharing.parcel.with(|parcel| Some(parcel.as_ref()?.url.clone()));
    let limit = move || {
        sharing.parcel.with(|parcel| match parcel.as_ref()? {
            Parcel { is_makeshift: true, .. } => Some(t!(share_board_only)),
            Parcel { challenge: Some((_, Reach::ThisNetwork)), .. } => Some(t!(invite_this_network)),
            Parcel { challenge: Some((_, Reach::ThisDevice)), .. } => Some(t!(invite_this_device)),
            _ => None,
        })
    };
    let main_text = move || match (has_failed(), has_sheet) {
        (true, _) => t!(share_retry),
        (false, true) => t!(share_send),
        (false, false) => t!(share_copy),
    };
    let press_main = move |_| {
        if untrack(has_failed) { sharing.pack_and_send() } else { sharing.send(has_sheet, true) }
    };
    let tries = move || {
        challenge()
            .map(|(ghost, _)| view! { <Link class="quiet" to=Page::Ghost(ghost) text=t!(share_tries) /> })
    };
    view! {
        <div class="sharing">
            <canvas role="img" aria-label=description node_ref=canvas></canvas>
            <p class="sent-text" hidden=has_failed>{message}<bdi>{url}</bdi></p>
            <p class="fine">{limit}</p>
            <p class="sent-news" role="status">{move || sharing.news.get()}</p>
            <button class="button primary" disabled=move || is_unready() && !has_failed() on:click=press_main>
                {main_text}
            </button>
            <div class="other-ways">
                <button class="quiet" hidden=!has_sheet disabled=is_unready on:click=move |_| sharing.send(false, true)>
                    {t!(share_copy)}
                </button>
                <button class="quiet" on:click=move |_| sharing.save_picture()>{t!(share_save)}</button>
                {tries}
            </div>
        </div>
    }
}
