//! The plural rules of the page's language, which every browser knows.

/// A number's plural form: `zero`, `one`, `two`, `few`, `many` or `other`.
#[cfg(not(test))]
pub fn form_of(number: i64) -> String {
    use js_sys::{Array, Intl::PluralRules, Object};

    use super::document::language;

    thread_local! {
        static RULES: PluralRules = PluralRules::new(&Array::of1(&language().into()), &Object::new());
    }
    RULES.with(|rules| rules.select(number as f64)).into()
}

/// The form of a number as a place, with the same names. English has `one` for 1st and `few` for 3rd.
#[cfg(not(test))]
pub fn ordinal_form_of(number: i64) -> String {
    use js_sys::{Array, Intl::PluralRules, Object, Reflect};

    let options = Object::new();
    Reflect::set(&options, &"type".into(), &"ordinal".into()).ok();
    let languages = Array::of1(&super::document::language().into());
    PluralRules::new(&languages, &options).select(number as f64).into()
}

/// The native tests have no browser, and are in English.
#[cfg(test)]
pub fn ordinal_form_of(number: i64) -> String {
    match (number % 100, number % 10) {
        (11..=13, _) => "other",
        (_, 1) => "one",
        (_, 2) => "two",
        (_, 3) => "few",
        _ => "other",
    }
    .into()
}

/// The native tests have no browser, and are in English.
#[cfg(test)]
pub fn form_of(number: i64) -> String {
    if number == 1 { "one" } else { "other" }.into()
}
