//! Draws a picture, and makes a file of it.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement};

use super::document::is_right_to_left;

/// A surface to draw on. Lengths are in its own pixels, and colours are as in CSS.
pub struct Canvas {
    element: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
    /// The page's own typefaces.
    family: String,
}

/// A rectangle, by its top left corner.
#[derive(Clone, Copy)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    /// The first `width` of it, in the way that the page's language runs, and the rest.
    pub fn split(self, width: f64) -> (Self, Self) {
        let (start, rest) = (Self { width, ..self }, Self { width: self.width - width, ..self });
        if is_right_to_left() {
            (Self { x: self.x + rest.width, ..start }, rest)
        } else {
            (start, Self { x: self.x + width, ..rest })
        }
    }
}

/// How a text is set.
#[derive(Clone, Copy)]
pub struct Type {
    /// The part of a CSS `font` that comes before the size, such as `italic 900`.
    pub style: &'static str,
    pub size: f64,
    pub colour: &'static str,
}

impl Canvas {
    /// Clears an element, or a new one that is in no page. It is `None` if the browser will not draw.
    pub fn new(element: Option<HtmlCanvasElement>, width: u32, height: u32) -> Option<Self> {
        let element = element.or_else(|| Some(document().create_element("canvas").ok()?.unchecked_into()))?;
        element.set_width(width);
        element.set_height(height);
        let pen: CanvasRenderingContext2d = element.get_context("2d").ok()??.unchecked_into();
        pen.set_text_baseline("middle");
        pen.set_text_align("left");
        let style = window().get_computed_style(&document().document_element()?).ok()??;
        Some(Self { element, pen, family: style.get_property_value("font-family").ok()? })
    }

    /// Fills a rectangle with round corners.
    pub fn fill(&self, Area { x, y, width, height }: Area, radius: f64, colour: &str) {
        let (right, bottom) = (x + width, y + height);
        self.pen.begin_path();
        self.pen.move_to(x + radius, y);
        for corner in [(right, y), (right, bottom), (x, bottom), (x, y), (right, y)].windows(2) {
            self.pen.arc_to(corner[0].0, corner[0].1, corner[1].0, corner[1].1, radius).ok();
        }
        self.pen.set_fill_style_str(colour);
        self.pen.fill();
    }

    /// Writes one line from the start of an area, made smaller if it would not fit. Gives its width.
    pub fn write(&self, text: &str, area: Area, face: Type) -> f64 {
        let width = self.fit(text, area.width, face);
        let (start, _) = area.split(width);
        self.pen.fill_text_with_max_width(text, start.x, area.y + area.height / 2.0, area.width).ok();
        width
    }

    /// Writes one line in the middle of an area.
    pub fn write_centred(&self, text: &str, area: Area, face: Type) {
        let spare = area.width - self.fit(text, area.width, face);
        self.write(text, area.split(spare / 2.0).1, face);
    }

    /// Sets the largest type in which a text fits, and gives the text's width in it.
    fn fit(&self, text: &str, room: f64, face: Type) -> f64 {
        let width_at = |size: f64| {
            self.pen.set_font(&format!("{} {}px {}", face.style, size as u32, self.family));
            self.pen.measure_text(text).map_or(0.0, |metrics| metrics.width())
        };
        self.pen.set_fill_style_str(face.colour);
        let width = width_at(face.size);
        if width <= room { width } else { width_at(face.size * room / width).min(room) }
    }

    /// The picture as a PNG.
    pub async fn png(&self) -> Option<Blob> {
        let encoding = js_sys::Promise::new(&mut |done, fail| {
            if let Err(cause) = self.element.to_blob(&done) {
                fail.call0(&cause).ok();
            }
        });
        JsFuture::from(encoding).await.ok()?.dyn_into().ok()
    }
}
