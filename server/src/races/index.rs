//! Which races have a task on this server.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};

use race::{Code, PlayerId, RaceId, Refusal};
use tokio::sync::{mpsc, watch};

use super::handle::{Envelope, Handle};

struct Entry {
    handle: Handle,
    /// Only a race that was opened here has its code noted.
    code: Option<Code>,
    /// The owner lists everybody at the table, watchers too, so that a deleted player can be found.
    players: watch::Receiver<Vec<PlayerId>>,
}

#[derive(Default)]
struct State {
    races: HashMap<RaceId, Entry>,
    /// This holds the race that each table was last seen to open. The database knows of the other tables.
    codes: HashMap<Code, RaceId>,
    is_stopping: bool,
}

#[derive(Clone, Default)]
pub struct Index(Arc<Mutex<State>>);

impl Index {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("no holder panics")
    }

    /// Starts the race's task unless it has one, and points any `code` at it.
    pub fn start<F>(&self, race: RaceId, code: Option<Code>, task: impl FnOnce(Inbox) -> F) -> Handle
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let mut state = self.lock();
        if let Some(entry) = state.races.get(&race) {
            return entry.handle.clone();
        }
        let (handle, requests) = Handle::new();
        let (players, listed_players) = watch::channel(Vec::new());
        state.races.insert(race, Entry { handle: handle.clone(), code, players: listed_players });
        if let Some(code) = code {
            state.codes.insert(code, race);
        }
        drop(state);
        tokio::spawn(task(Inbox { race, requests, handle: handle.clone(), players, index: self.clone() }));
        handle
    }

    fn remove(&self, race: RaceId) {
        let mut state = self.lock();
        let code = state.races.remove(&race).and_then(|entry| entry.code);
        if let Some(code) = code
            && state.codes.get(&code) == Some(&race)
        {
            state.codes.remove(&code);
        }
    }

    /// Gives the handle of a race's task, if it has one. A server that is stopping refuses.
    pub fn get(&self, race: RaceId) -> Result<Option<Handle>, Refusal> {
        let state = self.lock();
        if state.is_stopping {
            return Err(Refusal::Unavailable);
        }
        Ok(state.races.get(&race).map(|entry| entry.handle.clone()))
    }

    pub fn race_at(&self, code: Code) -> Option<RaceId> {
        self.lock().codes.get(&code).copied()
    }

    pub fn races_with(&self, player: PlayerId) -> Vec<RaceId> {
        let state = self.lock();
        let with_player = state.races.iter().filter(|(_, entry)| entry.players.borrow().contains(&player));
        with_player.map(|(&race, _)| race).collect()
    }

    pub fn count(&self) -> usize {
        self.lock().races.len()
    }

    pub fn is_stopping(&self) -> bool {
        self.lock().is_stopping
    }

    /// Refuses every later request, and gives the handles of the tasks that must now be stopped.
    pub fn close(&self) -> Vec<Handle> {
        let mut state = self.lock();
        state.is_stopping = true;
        state.races.values().map(|entry| entry.handle.clone()).collect()
    }
}

/// The task's end of a [`Handle`]. The race is in the index for as long as this lives.
pub struct Inbox {
    pub race: RaceId,
    pub requests: mpsc::Receiver<Envelope>,
    /// The task passes this on to its sockets.
    pub handle: Handle,
    players: watch::Sender<Vec<PlayerId>>,
    index: Index,
}

impl Inbox {
    /// The owner calls this whenever somebody joins.
    pub fn list_players(&self, players: impl Iterator<Item = PlayerId>) {
        self.players.send_replace(players.collect());
    }

    /// Gives everybody who is waiting this answer.
    pub fn refuse_all(mut self, refusal: Refusal) {
        while let Ok(envelope) = self.requests.try_recv() {
            envelope.request.refuse(refusal);
        }
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        self.index.remove(self.race);
    }
}
