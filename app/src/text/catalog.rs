//! Looks messages up in the player's language.

use std::sync::LazyLock;

use catalog::{Catalog, Value};
use puzzle::{Direction, Shuffle, Size};
use race::{Code, Level, Tag, record::Kind};

use crate::platform::plurals;

/// The build script makes a struct for each key, so that the compiler checks each use of one.
#[expect(non_camel_case_types, reason = "each has its key's own name")]
pub mod keys {
    use super::{Value, format};

    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// It is read once, before anything is shown, so another language takes a reload.
static CATALOG: LazyLock<Catalog> = LazyLock::new(read_catalog);

/// The page's loader has fetched the player's language, and left its file in the page.
#[cfg(not(test))]
fn read_catalog() -> Catalog {
    #[derive(serde::Deserialize)]
    struct Words {
        messages: Catalog,
    }
    let words = crate::platform::document::take_value_of("words");
    json::read::<Words>(words.as_bytes()).expect("it is of this very build").messages
}

/// The native tests have no browser, and are in English.
#[cfg(test)]
fn read_catalog() -> Catalog {
    json::read(include_bytes!(concat!(env!("OUT_DIR"), "/en.json"))).expect("the build script has written it")
}

/// It is never inlined, since the app has hundreds of calls.
#[inline(never)]
fn format<const COUNT: usize>(message: usize, values: [Value; COUNT]) -> String {
    CATALOG.format(message, &values, plurals::form_of)
}

/// A value that can fill a placeholder. An enum is given as the key by which a message chooses its own
/// word for it.
pub trait Argument {
    /// The value as the catalog takes it.
    fn to_value(&self) -> Value;
}

macro_rules! arguments {
    ($($($type:ty),+ => |$it:ident| $value:expr;)*) => {
        $($(impl Argument for $type {
            fn to_value(&self) -> Value {
                let $it = self;
                $value
            }
        })+)*
    };
}

arguments! {
    u8, u32, u64, usize, i32 => |number| Value::Number(*number as i64);
    i64 => |number| Value::Number(*number);
    String, str, char, Size, Code, Tag => |text| Value::Text(text.to_string());
    Shuffle => |shuffle| shuffle.key().to_value();
    Level => |level| level.word().to_value();
    Direction => |direction| direction.word().to_value();
    Kind => |kind| (if *kind == Kind::Fewest { "fewest" } else { "par" }).to_value();
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}
