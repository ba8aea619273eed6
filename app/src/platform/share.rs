use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlDocument, ShareData, Url};

use super::feature;

pub fn has_share_sheet() -> bool {
    feature("share").is_some()
}

/// Opens the device's share sheet. Closing it unused is no error.
async fn share(text: &str, url: &str) {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    JsFuture::from(window().navigator().share_with_data(&data)).await.ok();
}

/// Gives a word on how it went.
pub async fn copy(text: &str) -> &'static str {
    let is_copied = (feature("clipboard").is_some()
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok())
        || copy_by_selection(text).unwrap_or(false);
    if is_copied { "Copied" } else { "Cannot copy" }
}

/// The old way, which still works over plain `http://`.
fn copy_by_selection(text: &str) -> Result<bool, JsValue> {
    let field = document().create_element("textarea")?.unchecked_into::<web_sys::HtmlTextAreaElement>();
    field.set_class_name("unseen");
    field.set_read_only(true);
    field.set_value(text);
    document().body().ok_or(JsValue::NULL)?.append_child(&field)?;
    field.select();
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy");
    field.remove();
    copied
}

/// Opens the share sheet or else copies the link, and gives a word on how that went.
pub async fn share_or_copy(text: &str, url: &str) -> Option<&'static str> {
    if has_share_sheet() {
        share(text, url).await;
        return None;
    }
    Some(copy(url).await)
}

pub fn download(kind: &str, name: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence_and_options(
        &js_sys::Array::of1(&text.into()),
        &options,
    )?)?;
    let link = document().create_element("a")?.unchecked_into::<web_sys::HtmlElement>();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    // Safari reads it some time after the click.
    gloo_timers::callback::Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}
