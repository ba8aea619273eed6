//! Fetches a file from the server, and saves one on the device.

use gloo_file::{Blob, ObjectUrl};

use gloo_timers::callback::Timeout;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, HtmlAnchorElement, RequestInit, Response};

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

/// Offers `text` as a file to save.
pub fn download(media_type: &str, name: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    let link: HtmlAnchorElement = document().create_element("a").expect("it is a tag").unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_LIFE_MS, move || drop(url)).forget();
}
