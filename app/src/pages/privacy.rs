//! `/privacy`

use api::Privacy;
use leptos::prelude::*;
use routes::Page;

use super::parts::Loaded;
use crate::{
    services::server::load,
    text::t,
    ui::{Frame, Link, Rich},
};

/// What this server keeps, for how long, and how to delete it.
#[component]
pub fn PrivacyPage() -> impl IntoView {
    view! {
        <Loaded answer=load(api::get_privacy) let:privacy>
            <Statement privacy />
        </Loaded>
    }
}

/// Each thing that is kept, and for how long.
fn kept(privacy: &Privacy) -> [(String, String); 6] {
    let (results, copy) = match privacy.keep_days {
        Some(days) => (t!(privacy_for_days, days), t!(privacy_copy_days, days)),
        None => (t!(privacy_until_deleted), t!(privacy_copy_until_deleted)),
    };
    [
        (t!(privacy_cookie), t!(privacy_cookie_time)),
        (t!(privacy_results), results),
        (t!(privacy_ratings), t!(privacy_until_deleted)),
        (t!(privacy_tables), t!(privacy_tables_time, days = privacy.table_days)),
        (t!(privacy_copy), copy),
        (t!(privacy_device), t!(privacy_device_time)),
    ]
}

#[component]
fn Statement(privacy: Privacy) -> impl IntoView {
    let item = |(what, time): (String, String)| view! { <dt>{what}</dt> <dd>{time}</dd> };
    let items = Vec::from(kept(&privacy).map(item));
    let backups = privacy.backups.map_or_else(|| t!(privacy_no_backups), |count| t!(privacy_backups, count));
    let contact = privacy.contact.unwrap_or_else(|| t!(privacy_no_contact));
    view! {
        <Frame title=t!(privacy) class="help privacy" translatable=true>
            <h1>{t!(privacy)}</h1>
            <p>{t!(privacy_intro)}</p>
            <h2>{t!(privacy_kept)}</h2>
            <dl>{items}</dl>
            <h2>{t!(privacy_seen)}</h2>
            <p>{t!(privacy_seen_by)}</p>
            <p>{t!(privacy_address)}</p>
            <h2>{t!(privacy_deleting)}</h2>
            <p><Rich text=t!(privacy_delete_how) part=|text| view! { <Link to=Page::You text /> } /></p>
            <p>{backups}</p>
            <h2>{t!(privacy_operator)}</h2>
            <p class="contact" dir="auto">{contact}</p>
        </Frame>
    }
}
