//! Unix milliseconds, written as dates.

use js_sys::Date;
use wasm_bindgen::JsValue;

fn date(unix_ms: i64) -> Date {
    Date::new(&(unix_ms as f64).into())
}

/// The instant in UTC: `2026-12-25T09:30:00.000Z`.
pub fn iso(unix_ms: i64) -> String {
    date(unix_ms).to_iso_string().into()
}

/// The day in UTC: `2026-12-25`.
pub fn iso_day(unix_ms: i64) -> String {
    iso(unix_ms).chars().take(10).collect()
}

/// The day in the device's own zone and manner.
pub fn local_day(unix_ms: i64) -> String {
    date(unix_ms).to_locale_date_string("default", &JsValue::UNDEFINED).into()
}
