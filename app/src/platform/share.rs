//! The share sheet and the clipboard.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlTextAreaElement, ShareData};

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
    document().body().ok_or(JsValue::NULL)?.append_child(&field)?;
    field.select();
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy");
    field.remove();
    copied
}
