//! Looks messages up in the player's language.

use std::sync::OnceLock;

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

const ENGLISH: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/en.json"));

/// It is set once, before anything is shown, so another language takes a reload.
static CATALOG: OnceLock<Catalog> = OnceLock::new();

/// Puts a translation in English's place. Call it before the first message is looked up.
pub(super) fn set(translation: Catalog) {
    CATALOG.get_or_init(|| translation);
}

fn catalog() -> &'static Catalog {
    CATALOG.get_or_init(|| json::read(ENGLISH).expect("the build script has written it"))
}

/// It is never inlined, since the app has hundreds of calls.
#[inline(never)]
fn format<const COUNT: usize>(message: usize, values: [Value; COUNT]) -> String {
    catalog().format(message, &values, plurals::form_of)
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
