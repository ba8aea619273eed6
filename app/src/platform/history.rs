//! The address bar, Back and Forward, and links within the site.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;
use web_sys::MouseEvent;

use super::events::{listen, target_of};

/// The path in the address bar.
pub fn path() -> String {
    location().pathname().unwrap_or_default()
}

/// What follows the `#` in the address bar.
pub fn fragment() -> String {
    location().hash().unwrap_or_default().trim_start_matches('#').into()
}

/// Whether the page was loaded by a reload, Back or Forward.
pub fn is_loaded_again() -> bool {
    let loading = window().performance().map(|timings| timings.get_entries_by_type("navigation").get(0));
    let kind = loading.and_then(|loading| js_sys::Reflect::get(&loading, &"type".into()).ok()?.as_string());
    matches!(kind.as_deref(), Some("reload" | "back_forward"))
}

/// A whole link to a path of this site.
pub fn link_to(path: &str) -> String {
    location().origin().unwrap_or_default() + path
}

/// Adds a path to the history, and scrolls to the top as a new page would.
pub fn push(path: &str) {
    if let Ok(history) = window().history() {
        history.push_state_with_url(&JsValue::NULL, "", Some(path)).ok();
    }
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Changes the path in the address bar, and adds nothing to the history.
pub fn replace(path: &str) {
    if let Ok(history) = window().history() {
        history.replace_state_with_url(&JsValue::NULL, "", Some(path)).ok();
    }
}

/// Leaves a note on this step of the history, which Back, Forward and a reload bring back with it.
pub fn leave_note(note: &str) {
    if let Ok(history) = window().history() {
        history.replace_state(&note.into(), "").ok();
    }
}

/// The note on this step of the history, if it has one.
pub fn note() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// Hands `follow` the path of each link within the site that is clicked, and loads no page for it.
pub fn catch_links(follow: impl Fn(&str) + 'static) {
    listen(ev::click, move |click| {
        if let Some(path) = clicked_path(&click) {
            click.prevent_default();
            follow(&path);
        }
    });
}

/// A click with a key held asks for a new tab or a download, which is the browser's to do.
fn clicked_path(click: &MouseEvent) -> Option<String> {
    if click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key() {
        return None;
    }
    target_of(click)?.closest("a[href^='/']:not([download])").ok()??.get_attribute("href")
}
