//! What the browser keeps between visits. Where it will not, values last as long as the page does.

use std::{cell::RefCell, marker::PhantomData};

use leptos::{ev, prelude::*};
use race::{Name, RaceId, client::Kept};
use serde::{Serialize, de::DeserializeOwned};

pub const NAME: Stored<Name> = Stored::at("tilerace.name.1");
/// The log of the last race played.
pub const RACE: Stored<(RaceId, Kept)> = Stored::at("tilerace.race.1");

/// A write that has not been made yet.
type Pending = (&'static str, Box<dyn FnOnce()>);

thread_local! {
    static PENDING: RefCell<Vec<Pending>> = const { RefCell::new(Vec::new()) };
    /// What could not be written, by key.
    static UNSAVED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
    static IS_FAILING: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

/// Makes the writes that were put off.
pub fn flush() {
    PENDING.take().into_iter().for_each(|(_, write)| write());
}

/// A page that is hidden or closing paints no more.
pub fn flush_on_leaving() {
    window_event_listener(ev::visibilitychange, |_| flush());
    window_event_listener(ev::pagehide, |_| flush());
}

pub fn read(key: &str) -> Option<String> {
    flush();
    let unsaved = UNSAVED
        .with_borrow(|unsaved| unsaved.iter().find(|(held, _)| held == key).map(|(_, text)| text.clone()));
    unsaved.or_else(|| storage()?.get_item(key).ok()?)
}

pub fn write(key: &str, text: String) {
    let is_saved = storage().is_some_and(|storage| storage.set_item(key, &text).is_ok());
    let is_failing = UNSAVED.with_borrow_mut(|unsaved| {
        unsaved.retain(|(held, _)| held != key);
        unsaved.extend((!is_saved).then(|| (key.into(), text)));
        !unsaved.is_empty()
    });
    IS_FAILING.with(|signal| signal.maybe_update(|was| std::mem::replace(was, is_failing) != is_failing));
}

/// All that the app keeps on this device, by key.
pub fn everything() -> Vec<(String, String)> {
    flush();
    let keys = storage()
        .into_iter()
        .flat_map(|all| (0..all.length().unwrap_or(0)).filter_map(move |nth| all.key(nth).ok()?));
    keys.filter(|key| key.starts_with("tilerace."))
        .filter_map(|key| Some((key.clone(), read(&key)?)))
        .collect()
}

pub fn remove(key: &str) {
    storage().map(|storage| storage.remove_item(key));
}

/// Says so while storage is full or blocked.
pub fn warning() -> Option<&'static str> {
    let is_failing = IS_FAILING.with(Get::get) || storage().is_none();
    is_failing.then_some("Storage is full or blocked: nothing is saved.")
}

/// A value in local storage, as JSON. Its key ends in its format's version.
pub struct Stored<T>(&'static str, PhantomData<T>);

impl<T: Serialize + DeserializeOwned> Stored<T> {
    pub const fn at(key: &'static str) -> Self {
        Self(key, PhantomData)
    }

    pub fn is_at(&self, key: Option<String>) -> bool {
        key.as_deref() == Some(self.0)
    }

    pub fn clear(&self) {
        remove(self.0);
    }

    pub fn load(&self) -> Option<T> {
        serde_json::from_str(&read(self.0)?).ok()
    }

    /// Saves once the move that changed it is on the screen.
    pub fn save_soon(self, value: T)
    where
        T: 'static,
    {
        PENDING.with_borrow_mut(|pending| {
            pending.retain(|(key, _)| *key != self.0);
            pending.push((self.0, Box::new(move || self.save(&value))));
        });
        if document().hidden() { flush() } else { super::after_paint(flush) }
    }

    pub fn save(&self, value: &T) {
        serde_json::to_string(value).into_iter().for_each(|json| write(self.0, json));
    }
}
