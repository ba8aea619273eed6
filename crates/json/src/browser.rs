//! JSON by `JSON.parse` and `JSON.stringify`.

use js_sys::JSON;
use serde::{Serialize, de::DeserializeOwned};
pub use serde_wasm_bindgen::Error;
use serde_wasm_bindgen::{Serializer, from_value};

/// The value that some JSON holds.
pub fn read<T: DeserializeOwned>(json: &[u8]) -> Result<T, Error> {
    from_value(JSON::parse(&String::from_utf8_lossy(json))?)
}

/// A value as JSON, with no spaces.
pub fn write<T: Serialize + ?Sized>(value: &T) -> Result<String, Error> {
    Ok(JSON::stringify(&value.serialize(&Serializer::json_compatible())?)?.into())
}
