//! What the browser keeps between visits. Play goes on without it.

use std::marker::PhantomData;

use leptos::prelude::window;
use race::{Name, RaceId, client::Kept};
use serde::{Serialize, de::DeserializeOwned};

pub const NAME: Stored<Name> = Stored::at("tilerace.name.1");
/// The log of the last race played.
pub const RACE: Stored<(RaceId, Kept)> = Stored::at("tilerace.race.1");

/// A value in local storage, as JSON. Its key ends in its format's version.
pub struct Stored<T>(&'static str, PhantomData<T>);

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

impl<T: Serialize + DeserializeOwned> Stored<T> {
    const fn at(key: &'static str) -> Self {
        Self(key, PhantomData)
    }

    pub fn load(&self) -> Option<T> {
        serde_json::from_str(&storage()?.get_item(self.0).ok()??).ok()
    }

    pub fn save(&self, value: &T) {
        if let (Some(storage), Ok(json)) = (storage(), serde_json::to_string(value)) {
            storage.set_item(self.0, &json).ok();
        }
    }
}
