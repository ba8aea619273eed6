//! How arguments, answers and errors travel.

use leptos::server_fn::{Bytes, ContentType, Decodes, Encodes, Format, FormatType, codec::Post};
use serde::{Serialize, de::DeserializeOwned};

/// JSON in the body of a POST. It differs from Leptos's own only in that it uses the `json` crate.
pub type Json = Post<JsonEncoding>;

/// The encoding of [`Json`].
pub struct JsonEncoding;

impl ContentType for JsonEncoding {
    const CONTENT_TYPE: &'static str = "application/json";
}

impl FormatType for JsonEncoding {
    const FORMAT_TYPE: Format = Format::Text;
}

impl<T: Serialize> Encodes<T> for JsonEncoding {
    type Error = json::Error;

    fn encode(value: &T) -> Result<Bytes, Self::Error> {
        json::write(value).map(Bytes::from)
    }
}

impl<T: DeserializeOwned> Decodes<T> for JsonEncoding {
    type Error = json::Error;

    fn decode(bytes: Bytes) -> Result<T, Self::Error> {
        json::read(&bytes)
    }
}
