//! Counting what each player or address holds at once.

use std::{
    collections::{HashMap, hash_map::Entry},
    hash::Hash,
    sync::{Arc, Mutex},
};

/// Counts what each key holds, up to a limit.
pub struct Tally<K> {
    most: usize,
    held: Arc<Mutex<HashMap<K, usize>>>,
}

/// Gives back what it stands for when it is dropped.
pub struct Permit(Option<Box<dyn FnOnce() + Send + Sync>>);

impl Permit {
    pub fn and(self, other: Self) -> Self {
        Self(Some(Box::new(move || drop((self, other)))))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        if let Some(give_back) = self.0.take() {
            give_back();
        }
    }
}

impl<K: Copy + Eq + Hash + Send + Sync + 'static> Tally<K> {
    pub fn new(most: usize) -> Self {
        Self { most, held: Arc::default() }
    }

    pub fn take(&self, key: K) -> Option<Permit> {
        let mut held = self.held.lock().expect("no holder panics");
        let count = held.get(&key).map_or(1, |count| count + 1);
        if count > self.most {
            return None;
        }
        held.insert(key, count);
        let held = self.held.clone();
        Some(Permit(Some(Box::new(move || {
            if let Entry::Occupied(mut count) = held.lock().expect("no holder panics").entry(key) {
                *count.get_mut() -= 1;
                if *count.get() == 0 {
                    count.remove();
                }
            }
        }))))
    }
}
