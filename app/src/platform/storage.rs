//! What the browser keeps between visits. Where it will not, values last as long as the page does.

use std::{cell::RefCell, marker::PhantomData};

use leptos::{ev, prelude::*};
use serde::{Serialize, de::DeserializeOwned};

use super::events::{after_paint, listen};

/// A write that has been put off, with its key.
type Pending = (&'static str, Box<dyn FnOnce()>);

thread_local! {
    static PENDING: RefCell<Vec<Pending>> = const { RefCell::new(Vec::new()) };
    /// What could not be written, by key.
    static UNSAVED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
    static HAS_UNSAVED: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

/// Makes the writes that were put off.
pub fn flush() {
    for (_, write) in PENDING.take() {
        write();
    }
}

/// Flushes whenever the page is hidden or closing, since it then paints no more. Call it once.
pub fn flush_on_leaving() {
    window_event_listener(ev::visibilitychange, |_| flush());
    window_event_listener(ev::pagehide, |_| flush());
}

/// The text that was last written at a key.
pub fn read(key: &str) -> Option<String> {
    flush();
    let unsaved = UNSAVED.with_borrow(|unsaved| unsaved.iter().find(|(held, _)| held == key).cloned());
    match unsaved {
        Some((_, text)) => Some(text),
        None => storage()?.get_item(key).ok()?,
    }
}

/// Keeps text at a key.
pub fn write(key: &str, text: String) {
    let is_saved = storage().is_some_and(|storage| storage.set_item(key, &text).is_ok());
    let has_unsaved = UNSAVED.with_borrow_mut(|unsaved| {
        unsaved.retain(|(held, _)| held != key);
        if !is_saved {
            unsaved.push((key.into(), text));
        }
        !unsaved.is_empty()
    });
    if HAS_UNSAVED.with(GetUntracked::get_untracked) != has_unsaved {
        HAS_UNSAVED.with(|signal| signal.set(has_unsaved));
    }
}

/// Every key that the browser holds for this site.
pub fn keys() -> Vec<String> {
    flush();
    let Some(storage) = storage() else { return Vec::new() };
    (0..storage.length().unwrap_or(0)).filter_map(|nth| storage.key(nth).ok()?).collect()
}

/// Has the browser forget a key.
pub fn remove(key: &str) {
    if let Some(storage) = storage() {
        storage.remove_item(key).ok();
    }
}

/// Follows whether storage is full or blocked.
pub fn is_failing() -> bool {
    HAS_UNSAVED.with(Get::get) || storage().is_none()
}

/// A value in local storage, as JSON. Its key ends in its format's version.
pub struct Stored<T> {
    pub key: &'static str,
    value: PhantomData<T>,
}

impl<T: Serialize + DeserializeOwned + 'static> Stored<T> {
    /// Names the value. It reads and writes nothing.
    pub const fn at(key: &'static str) -> Self {
        Self { key, value: PhantomData }
    }

    /// The value, unless there is none or it cannot be read.
    pub fn load(&self) -> Option<T> {
        // Server functions read JSON from bytes, so doing the same spares the app a second parser.
        serde_json::from_slice(read(self.key)?.as_bytes()).ok()
    }

    /// Saves at once.
    pub fn save(&self, value: &T) {
        if let Ok(json) = serde_json::to_string(value) {
            write(self.key, json);
        }
    }

    /// Saves once the move that changed the value is on the screen.
    pub fn save_soon(self, value: T) {
        PENDING.with_borrow_mut(|pending| {
            pending.retain(|(key, _)| *key != self.key);
            pending.push((self.key, Box::new(move || self.save(&value))));
        });
        if document().hidden() { flush() } else { after_paint(flush) }
    }

    /// Removes the value.
    pub fn clear(&self) {
        remove(self.key);
    }

    /// Calls `follow` whenever another tab changes the value, for as long as the calling component lives.
    pub fn on_change_elsewhere(self, follow: impl Fn() + 'static) {
        listen(ev::storage, move |change| {
            if change.key().as_deref() == Some(self.key) {
                follow();
            }
        });
    }
}
