//! Unix milliseconds, written as dates.

use js_sys::Date;
use wasm_bindgen::JsValue;

use super::locale;

fn date(unix_ms: i64) -> Date {
    Date::new(&(unix_ms as f64).into())
}

/// The day in UTC: `2026-12-25`.
pub fn iso_day(unix_ms: i64) -> String {
    String::from(date(unix_ms).to_iso_string()).chars().take(10).collect()
}

/// The day in the device's own zone, as the page's language writes it.
pub fn local_day(unix_ms: i64) -> String {
    date(unix_ms).to_locale_date_string(&locale::for_dates(), &JsValue::UNDEFINED).into()
}

/// The day and the time, in the same way.
pub fn local_instant(unix_ms: i64) -> String {
    date(unix_ms).to_locale_string(&locale::for_dates(), &JsValue::UNDEFINED).into()
}

/// How many minutes the device's calendar is ahead of UTC.
pub fn zone_minutes() -> i16 {
    -Date::new_0().get_timezone_offset() as i16
}
