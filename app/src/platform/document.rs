//! The page outside the app's own elements, and the window that it is in.

use leptos::prelude::*;

use super::events::{after_paint, listen};

/// An attribute of `<html>`, or nothing if it has none of that name.
pub fn root_attribute(name: &str) -> String {
    document().document_element().and_then(|root| root.get_attribute(name)).unwrap_or_default()
}

/// Sets an attribute of `<html>`.
pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        root.set_attribute(name, value).ok();
    }
}

/// Colours the browser's own bars for the `light` or the `dark` theme, or else for the device's.
pub fn choose_theme_colour(chosen: Option<&str>) {
    for theme in ["light", "dark"] {
        let media = match chosen {
            None => format!("(prefers-color-scheme: {theme})"),
            Some(chosen) => if chosen == theme { "all" } else { "(width: 0)" }.into(),
        };
        if let Some(meta) = document().get_element_by_id(&format!("{theme}-colour")) {
            meta.set_attribute("media", &media).ok();
        }
    }
}

/// Whether the device has a touch screen.
pub fn has_touch() -> bool {
    window().navigator().max_touch_points() > 0
}

/// Sets a CSS variable for the whole page.
pub fn set_style_variable(name: &str, value: &str) {
    if let Some(body) = document().body() {
        web_sys::HtmlElement::style(&body).set_property(name, value).ok();
    }
}

/// The path of a file in this build's own folder, where no other release can have one of that name.
pub fn build_file(name: &str) -> String {
    format!("/{}/{name}", root_attribute("data-build"))
}

/// The tag of the page's language.
pub fn language() -> String {
    root_attribute("lang")
}

/// Whether the page's language runs from right to left.
pub fn is_right_to_left() -> bool {
    root_attribute("dir") == "rtl"
}

/// Removes the element with this id, and gives its `value`.
#[cfg(not(test))]
pub fn take_value_of(id: &str) -> String {
    let element = document().get_element_by_id(id).inspect(web_sys::Element::remove);
    element.and_then(|element| element.get_attribute("value")).unwrap_or_default()
}

/// Whether a field has the focus.
pub fn is_typing() -> bool {
    document().query_selector("input:focus").is_ok_and(|field| field.is_some())
}

/// Whether the device is set to show less movement.
pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.is_ok_and(|query| query.is_some_and(|query| query.matches()))
}

/// Follows whether the browser believes that it has a network.
pub fn use_online() -> ReadSignal<bool> {
    let (is_online, set_online) = signal(window().navigator().on_line());
    listen(leptos::ev::online, move |_| set_online.set(true));
    listen(leptos::ev::offline, move |_| set_online.set(false));
    is_online
}

/// The inside of the window, in CSS pixels.
#[derive(Clone, Copy)]
pub struct WindowSize {
    pub width: usize,
    pub height: usize,
}

impl WindowSize {
    pub fn now() -> Self {
        let lengths = [window().inner_width(), window().inner_height()];
        let [width, height] = lengths.map(|length| length.ok().and_then(|px| px.as_f64()).unwrap_or(0.0));
        Self { width: width as usize, height: height as usize }
    }

    /// Whether it is a desk's or a projector's, as `watching.css` decides.
    pub fn is_large(self) -> bool {
        self.width >= 900 && self.height >= 500
    }

    /// Whether a game has its board at the side, as `4-game-layout.css` decides.
    pub fn is_wide(self) -> bool {
        self.width * 3 >= self.height * 4
    }
}

/// How many times its usual size the player has their text.
pub fn text_scale() -> f64 {
    const USUAL_PX: f64 = 16.0;
    let style = document().document_element().and_then(|root| window().get_computed_style(&root).ok()?);
    let size = style.and_then(|style| style.get_property_value("font-size").ok());
    size.map_or(1.0, |size| js_sys::parse_float(&size) / USUAL_PX)
}

/// Follows the size of the window.
pub fn use_window_size() -> ReadSignal<WindowSize> {
    let (size, set_size) = signal(WindowSize::now());
    listen(leptos::ev::resize, move |_| set_size.set(WindowSize::now()));
    size
}

/// Scrolls no further than it must, once the change that calls for it is drawn.
pub fn bring_into_view(selector: &'static str) {
    after_paint(move || {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        if let Ok(Some(element)) = document().query_selector(selector) {
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}
