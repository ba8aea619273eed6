use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};

use api::backend::Races;
use async_trait::async_trait;
use race::{Code, Command, MemberId, PlayerId, Race, RaceId, Refusal, Settings, Terms, View};

use super::owner::{Connection, Handle};
use crate::{random, solving::Solving};

const MOST_RACES: usize = 50_000;

#[derive(Default)]
struct Index {
    races: HashMap<RaceId, Handle>,
    /// The race that each table is at.
    codes: HashMap<Code, RaceId>,
}

/// Finds the owner of a race.
#[derive(Clone)]
pub struct Registry {
    index: Arc<Mutex<Index>>,
    terms: Arc<Terms>,
    pub(super) solving: Arc<Solving>,
}

impl Registry {
    pub fn new(terms: Terms, solving: Arc<Solving>) -> Self {
        Self { index: Arc::default(), terms: Arc::new(terms), solving }
    }

    fn index(&self) -> MutexGuard<'_, Index> {
        self.index.lock().expect("no holder panics")
    }

    /// Starts the race's owner, and points the table's code at it.
    pub(super) fn open(&self, race: Race) {
        let (id, code) = (race.id(), race.code());
        let handle = Handle::spawn(race, self.clone());
        let mut index = self.index();
        index.races.insert(id, handle);
        index.codes.insert(code, id);
    }

    pub(super) fn forget(&self, race: &Race) {
        let mut index = self.index();
        index.races.remove(&race.id());
        if index.codes.get(&race.code()) == Some(&race.id()) {
            index.codes.remove(&race.code());
        }
    }

    fn handle(&self, race: RaceId) -> Result<Handle, Refusal> {
        self.index().races.get(&race).cloned().ok_or(Refusal::UnknownRace)
    }

    pub async fn connect(&self, race: RaceId, player: PlayerId) -> Result<Connection, Refusal> {
        self.handle(race)?.connect(player).await
    }

    fn reserve_code(&self, race: RaceId) -> Result<Code, Refusal> {
        let mut index = self.index();
        if index.races.len() >= MOST_RACES {
            return Err(Refusal::ServerFull);
        }
        loop {
            let code = Code::from_random(random::bits());
            if *index.codes.entry(code).or_insert(race) == race {
                return Ok(code);
            }
        }
    }
}

#[async_trait]
impl Races for Registry {
    fn fresh_id(&self) -> RaceId {
        RaceId::from_random(random::bits())
    }

    async fn make(&self, settings: Settings) -> Result<RaceId, Refusal> {
        let (id, terms) =
            (self.fresh_id(), Terms { settings: settings.checked()?, ..Terms::clone(&self.terms) });
        self.open(Race::new(id, self.reserve_code(id)?, terms));
        Ok(id)
    }

    async fn find(&self, code: Code) -> Result<RaceId, Refusal> {
        self.index().codes.get(&code).copied().ok_or(Refusal::UnknownRace)
    }

    async fn command(
        &self,
        race: RaceId,
        player: PlayerId,
        command: Command,
    ) -> Result<(MemberId, View), Refusal> {
        self.handle(race)?.command(player, command).await
    }
}
