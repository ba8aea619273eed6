use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, ShareData};

fn has(feature: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|found| !found.is_undefined())
}

pub fn has_share_sheet() -> bool {
    has("share")
}

/// Opens the device's share sheet. Closing it unused is no error.
pub async fn share(text: &str, url: &str) {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    JsFuture::from(window().navigator().share_with_data(&data)).await.ok();
}

/// Says whether the text is now on the clipboard.
pub async fn copy(text: &str) -> bool {
    (has("clipboard") && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok())
        || copy_by_selection(text).unwrap_or(false)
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
