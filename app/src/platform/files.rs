//! Fetches a file from the server, and reads or saves one on the device.

use gloo_file::{Blob, File, ObjectUrl};

use gloo_timers::callback::Timeout;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, HtmlAnchorElement, RequestInit, Response, ShareData};

use super::{document::has_touch, feature, share};

const FETCH_TIMEOUT_MS: u32 = 10_000;
/// Safari reads a download some time after the click.
const DOWNLOAD_LIFE_MS: u32 = 60_000;

/// The text at a path, if it comes in good time.
pub async fn fetch_text(path: &str) -> Option<String> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(FETCH_TIMEOUT_MS)));
    let response =
        Response::from(JsFuture::from(window().fetch_with_str_and_init(path, &options)).await.ok()?);
    JsFuture::from(response.text().ok()?).await.ok()?.as_string().filter(|_| response.ok())
}

/// The text of a file that the player has picked.
pub async fn read_text(file: &web_sys::File) -> Option<String> {
    JsFuture::from(file.text()).await.ok()?.as_string()
}

/// How a file was given to the player.
#[derive(PartialEq)]
pub enum Offered {
    InShareSheet,
    /// The browser does not say whether anything was saved.
    AsDownload,
}

/// Offers `text` as a file: on a phone through its share sheet, which works in a messenger's own browser
/// too, and else as a download.
pub async fn offer(media_type: &str, name: &str, text: &str) -> Offered {
    let data = ShareData::new();
    let file = File::new_with_options(name, text, Some(media_type), None);
    data.set_files(&js_sys::Array::of1(AsRef::<web_sys::File>::as_ref(&file)));
    let navigator = window().navigator();
    if has_touch() && feature("canShare").is_some() && navigator.can_share_with_data(&data) {
        let shared = JsFuture::from(navigator.share_with_data(&data)).await;
        if share::has_opened(shared) {
            return Offered::InShareSheet;
        }
    }
    download(file.as_ref());
    Offered::AsDownload
}

/// Makes a file of some bytes.
pub fn named(bytes: web_sys::Blob, name: &str, media_type: &str) -> web_sys::File {
    let file = File::new_with_options(name, Blob::from(bytes), Some(media_type), None);
    AsRef::<web_sys::File>::as_ref(&file).clone()
}

/// Starts a download. The browser does not say whether anything was saved.
pub fn download(file: &web_sys::File) {
    let url = ObjectUrl::from(AsRef::<web_sys::Blob>::as_ref(file).clone());
    let link: HtmlAnchorElement = document().create_element("a").expect("it is a tag").unchecked_into();
    link.set_href(&url);
    link.set_download(&file.name());
    link.click();
    Timeout::new(DOWNLOAD_LIFE_MS, move || drop(url)).forget();
}
