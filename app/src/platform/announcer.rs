//! Speaks to a screen reader.

use leptos::prelude::document;

/// Has a screen reader say it. The region is in the page from the start, or it would not be heard.
pub fn announce(text: &str) {
    let Some(region) = document().get_element_by_id("announcer") else { return };
    // Changing a text costs the page less than replacing it.
    match region.first_child() {
        Some(said) => said.set_node_value(Some(text)),
        None => region.set_text_content(Some(text)),
    }
}
