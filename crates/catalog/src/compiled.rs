//! A language as the app has it.

use serde::{Deserialize, Serialize};

/// Every message of one language, in the order of [`Source::keys`](crate::Source::keys). It travels as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Catalog(pub(crate) Vec<Vec<Part>>);

/// A piece of a message. A placeholder is known by its index among the message's placeholders.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Part {
    Text(String),
    Placeholder(usize),
    /// A placeholder chooses among variants, each of which has a key. The last is the default.
    Choice(usize, Vec<(String, Vec<Part>)>),
}

/// What fills a placeholder.
#[derive(Clone, Debug)]
pub enum Value {
    /// Words to show, or the key of a variant.
    Text(String),
    /// A number to show, which chooses the variant for itself or else for its plural form.
    Number(i64),
}

impl Value {
    fn text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string(),
        }
    }
}

impl Catalog {
    /// Fills in a message. `values` are in the order of [`Source::placeholders`](crate::Source::placeholders),
    /// and `plural_form` gives the language's CLDR category for a number, such as `one` or `few`.
    ///
    /// # Panics
    /// If there is no such message, or it has more placeholders.
    pub fn format(&self, message: usize, values: &[Value], plural_form: fn(i64) -> String) -> String {
        fill(&self.0[message], values, plural_form)
    }
}

pub(crate) fn fill(parts: &[Part], values: &[Value], plural_form: fn(i64) -> String) -> String {
    let mut filled = String::new();
    for part in parts {
        match part {
            Part::Text(text) => filled += text,
            Part::Placeholder(index) => filled += &values[*index].text(),
            Part::Choice(index, variants) => {
                let with_key = |wanted: String| variants.iter().find(|(key, _)| *key == wanted);
                let by_form = || match values[*index] {
                    Value::Number(number) => with_key(plural_form(number)),
                    Value::Text(_) => None,
                };
                if let Some((_, chosen)) =
                    with_key(values[*index].text()).or_else(by_form).or(variants.last())
                {
                    filled += &fill(chosen, values, plural_form);
                }
            }
        }
    }
    filled
}
