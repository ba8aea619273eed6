//! The share sheet and the clipboard.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlDocument, HtmlTextAreaElement, ShareData};

use super::feature;

/// How a copy went.
#[derive(Clone, Copy, PartialEq)]
pub enum Copied {
    Yes,
    Refused,
}

/// Whether [`share_or_copy`] will open a share sheet.
pub fn has_share_sheet() -> bool {
    feature("share").is_some()
}

/// Opens the device's share sheet and gives `None`, or else copies the link.
pub async fn share_or_copy(text: &str, url: &str) -> Option<Copied> {
    if !has_share_sheet() {
        return Some(copy(url).await);
    }
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    // Closing the sheet unused is no error.
    JsFuture::from(window().navigator().share_with_data(&data)).await.ok();
    None
}

/// Opens the share sheet with a text, and with a file if the device takes one. Says whether it opened: a browser
/// refuses once the player's tap is no longer fresh.
pub async fn share_with_file(text: &str, file: Option<&File>) -> bool {
    let navigator = window().navigator();
    let with_text = || {
        let data = ShareData::new();
        data.set_text(text);
        data
    };
    let with_both = file.filter(|_| feature("canShare").is_some()).map(|file| {
        let data = with_text();
        data.set_files(&js_sys::Array::of1(file));
        data
    });
    let data = with_both.filter(|data| navigator.can_share_with_data(data)).unwrap_or_else(with_text);
    has_opened(JsFuture::from(navigator.share_with_data(&data)).await)
}

/// Whether a share sheet opened, going by how its promise ended. One that the player closed unused did open.
pub(super) fn has_opened(outcome: Result<JsValue, JsValue>) -> bool {
    outcome.err().is_none_or(|error| js_sys::Error::from(error).name() == "AbortError")
}

/// Puts text on the clipboard.
pub async fn copy(text: &str) -> Copied {
    if feature("clipboard").is_some() {
        let writing = window().navigator().clipboard().write_text(text);
        if JsFuture::from(writing).await.is_ok() {
            return Copied::Yes;
        }
    }
    if copy_by_selection(text) == Ok(true) { Copied::Yes } else { Copied::Refused }
}

/// This is the old way, which still works over plain `http://`.
fn copy_by_selection(text: &str) -> Result<bool, JsValue> {
    let field: HtmlTextAreaElement = document().create_element("textarea")?.unchecked_into();
    field.set_class_name("unseen");
    field.set_read_only(true);
    field.set_value(text);
    // Nothing outside an open dialog can be selected.
    let parent = document().query_selector("dialog[open]")?.or_else(|| document().body().map(Into::into));
    parent.ok_or(JsValue::NULL)?.append_child(&field)?;
    field.select();
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy");
    field.remove();
    copied
}
