//! IndexedDB, for texts under keys that are texts.

use js_sys::{Array, Promise};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbKeyRange, IdbRequest, IdbTransaction, IdbTransactionMode};

use super::feature;

/// The browser has no such storage here, has no room in it, or has closed it.
pub struct Unusable;

impl From<JsValue> for Unusable {
    fn from(_: JsValue) -> Self {
        Self
    }
}

/// The handlers are a promise's own, so a page may stop waiting at any time.
async fn answer(request: &IdbRequest) -> Result<JsValue, Unusable> {
    let done = Promise::new(&mut |succeed, fail| {
        request.set_onsuccess(Some(&succeed));
        request.set_onerror(Some(&fail));
    });
    JsFuture::from(done).await?;
    Ok(request.result()?)
}

async fn texts(request: IdbRequest) -> Result<Vec<String>, Unusable> {
    let values: Array = answer(&request).await?.unchecked_into();
    Ok(values.iter().filter_map(|value| value.as_string()).collect())
}

/// Asks the browser not to evict what this site stores. It decides by itself, or asks the player.
pub fn ask_to_persist() {
    if feature("storage").is_some()
        && let Ok(asked) = window().navigator().storage().persist()
    {
        wasm_bindgen_futures::spawn_local(async { drop(JsFuture::from(asked).await) });
    }
}

/// A transaction over every store of a database. Await nothing else while it lasts, or the browser ends it.
/// Dropping it undoes its writes.
pub struct Transaction(IdbTransaction);

impl Transaction {
    /// Opens the database, which is made with these `stores` if it is not there.
    pub async fn begin(
        name: &str,
        stores: &'static [&'static str],
        may_write: bool,
    ) -> Result<Self, Unusable> {
        let opening = window().indexed_db()?.ok_or(Unusable)?.open(name)?;
        let make_stores =
            Closure::<dyn Fn(web_sys::Event) -> Result<(), JsValue>>::new(move |event: web_sys::Event| {
                let request: IdbRequest = event.target().ok_or(JsValue::NULL)?.unchecked_into();
                let database: IdbDatabase = request.result()?.unchecked_into();
                stores.iter().try_for_each(|store| database.create_object_store(store).map(drop))
            });
        opening.set_onupgradeneeded(Some(make_stores.into_js_value().unchecked_ref()));
        let database: IdbDatabase = answer(&opening).await?.unchecked_into();
        let names: Array = stores.iter().map(|&store| JsValue::from(store)).collect();
        let mode = if may_write { IdbTransactionMode::Readwrite } else { IdbTransactionMode::Readonly };
        let transaction = database.transaction_with_str_sequence_and_mode(&names, mode);
        // It closes once the transaction has ended. One that stayed open would be useless after an eviction.
        database.close();
        Ok(Self(transaction?))
    }

    /// The text at each of these keys.
    pub async fn get_each(&self, store: &str, keys: &[String]) -> Result<Vec<Option<String>>, Unusable> {
        let store = self.0.object_store(store)?;
        let requests = keys.iter().map(|key| store.get(&key.into())).collect::<Result<Vec<_>, _>>()?;
        // Requests are answered in order.
        if let Some(last) = requests.last() {
            answer(last).await?;
        }
        requests.iter().map(|request| Ok(request.result()?.as_string())).collect()
    }

    /// The text at a key.
    pub async fn get(&self, store: &str, key: &str) -> Result<Option<String>, Unusable> {
        Ok(self.get_each(store, &[key.into()]).await?.remove(0))
    }

    /// The texts at this key and at every later one.
    pub async fn get_from(&self, store: &str, key: &str) -> Result<Vec<String>, Unusable> {
        let range = IdbKeyRange::lower_bound(&key.into())?;
        texts(self.0.object_store(store)?.get_all_with_key(&range)?).await
    }

    /// The first keys of a store.
    pub async fn keys(&self, store: &str, most: u32) -> Result<Vec<String>, Unusable> {
        texts(self.0.object_store(store)?.get_all_keys_with_key_and_limit(&JsValue::NULL, most)?).await
    }

    pub fn put(&self, store: &str, key: &str, text: &str) -> Result<(), Unusable> {
        Ok(self.0.object_store(store)?.put_with_key(&text.into(), &key.into()).map(drop)?)
    }

    pub fn delete(&self, store: &str, key: &str) -> Result<(), Unusable> {
        Ok(self.0.object_store(store)?.delete(&key.into()).map(drop)?)
    }

    pub fn clear(&self, store: &str) -> Result<(), Unusable> {
        Ok(self.0.object_store(store)?.clear().map(drop)?)
    }

    /// Waits until every write is stored.
    pub async fn commit(self) -> Result<(), Unusable> {
        let done = Promise::new(&mut |succeed, fail| {
            self.0.set_oncomplete(Some(&succeed));
            self.0.set_onabort(Some(&fail));
        });
        Ok(JsFuture::from(done).await.map(drop)?)
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        // One that has ended refuses this.
        self.0.abort().ok();
    }
}
