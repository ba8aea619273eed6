//! What the browser keeps between visits. Where it will not, values last as long as the page does.

use std::{borrow::Cow, cell::RefCell, marker::PhantomData, ops::Deref};

use leptos::{ev, prelude::*};
use serde::{Serialize, de::DeserializeOwned};

use super::events::{after_paint, listen};

/// A write that has been put off, with its key.
type Pending = (Cow<'static, str>, Box<dyn FnOnce()>);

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
    set_unsaved(key, (!is_saved).then_some(text));
}

fn set_unsaved(key: &str, text: Option<String>) {
    let has_unsaved = UNSAVED.with_borrow_mut(|unsaved| {
        unsaved.retain(|(held, _)| held != key);
        unsaved.extend(text.map(|text| (key.into(), text)));
        !unsaved.is_empty()
    });
    if HAS_UNSAVED.with(GetUntracked::get_untracked) != has_unsaved {
        HAS_UNSAVED.with(|signal| signal.set(has_unsaved));
    }
}

/// Every key that has a value, whether or not the browser would store it.
pub fn keys() -> Vec<String> {
    flush();
    let mut keys: Vec<String> =
        UNSAVED.with_borrow(|unsaved| unsaved.iter().map(|(key, _)| key.clone()).collect());
    let Some(storage) = storage() else { return keys };
    for key in (0..storage.length().unwrap_or(0)).filter_map(|nth| storage.key(nth).ok()?) {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    keys
}

/// Forgets the value at a key.
pub fn remove(key: &str) {
    flush();
    set_unsaved(key, None);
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
    key: Cow<'static, str>,
    value: PhantomData<T>,
}

impl<T: Serialize + DeserializeOwned + 'static> Stored<T> {
    /// Names the value. It reads and writes nothing.
    pub const fn at(key: &'static str) -> Self {
        Self { key: Cow::Borrowed(key), value: PhantomData }
    }

    /// Does the same for one of many, whose key is made up.
    pub fn named(key: String) -> Self {
        Self { key: key.into(), value: PhantomData }
    }

    /// The value, unless there is none or it cannot be read.
    pub fn load(&self) -> Option<T> {
        json::read(read(&self.key)?.as_bytes()).ok()
    }

    /// Saves at once.
    pub fn save(&self, value: &T) {
        if let Ok(json) = json::write(value) {
            write(&self.key, json);
        }
    }

    /// Changes the value as it is stored now, and so keeps what another tab has changed. Gives the outcome.
    pub fn edit(&self, edit: impl FnOnce(&mut T)) -> T
    where
        T: Default,
    {
        let mut value = self.load().unwrap_or_default();
        edit(&mut value);
        self.save(&value);
        value
    }

    /// Saves once the move that changed the value is on the screen.
    pub fn save_soon(self, value: T) {
        PENDING.with_borrow_mut(|pending| {
            pending.retain(|(key, _)| *key != self.key);
            pending.push((self.key.clone(), Box::new(move || self.save(&value))));
        });
        if document().hidden() { flush() } else { after_paint(flush) }
    }

    /// Removes the value.
    pub fn clear(&self) {
        remove(&self.key);
    }
}

/// Calls `follow` whenever another tab changes a key that starts so, for as long as the calling component lives.
pub fn on_change_elsewhere(prefix: &'static str, follow: impl Fn() + 'static) {
    listen(ev::storage, move |change| {
        if change.key().is_some_and(|key| key.starts_with(prefix)) {
            follow();
        }
    });
}

/// Every value that can be read at a key that starts so.
pub fn load_all<T: Serialize + DeserializeOwned + 'static>(prefix: &str) -> Vec<T> {
    keys()
        .into_iter()
        .filter(|key| key.starts_with(prefix))
        .filter_map(|key| Stored::named(key).load())
        .collect()
}

/// A stored value that every tab follows. It is read as a signal, and changed only by [`Self::edit`].
pub struct Shared<T> {
    key: &'static str,
    signal: RwSignal<T>,
    reader: ReadSignal<T>,
}

impl<T: Default + Serialize + DeserializeOwned + Send + Sync + 'static> Shared<T> {
    /// Follows the value for as long as the calling component lives.
    pub fn at(key: &'static str) -> Self {
        let signal = RwSignal::new(Stored::at(key).load().unwrap_or_default());
        let reload = move || signal.set(Stored::at(key).load().unwrap_or_default());
        on_change_elsewhere(key, reload);
        // A page that Back brings out of the browser's cache has heard nothing meanwhile.
        listen(ev::pageshow, move |_| reload());
        Self { key, signal, reader: signal.read_only() }
    }

    /// Changes the value here and in every other tab.
    pub fn edit(self, edit: impl FnOnce(&mut T)) {
        self.signal.set(Stored::at(self.key).edit(edit));
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Shared<T> {}

impl<T> Deref for Shared<T> {
    type Target = ReadSignal<T>;

    fn deref(&self) -> &ReadSignal<T> {
        &self.reader
    }
}
