//! A table of friends: a host makes it, and the others come by its link or its code.

use race::{Code, DAY_MS, RaceId, Refusal, Settings, Terms};

use crate::{
    clock,
    limits::Permit,
    races::{RaceMaker, Registry},
    random,
};

pub struct TableMode {
    races: Registry,
    maker: RaceMaker,
}

impl TableMode {
    pub fn new(races: Registry, maker: RaceMaker) -> Self {
        Self { races, maker }
    }

    /// Opens an empty lobby. The first player to join it is its host.
    pub async fn make(&self, settings: Settings, permit: Permit) -> Result<RaceId, Refusal> {
        let terms = Terms { settings: settings.checked()?, ..self.maker.terms().clone() };
        let id = random::race_id();
        self.maker.check_can_deal()?;
        let race = self.maker.empty_race(id, terms).await?;
        self.races.open(race, Some(permit)).await?;
        Ok(id)
    }

    /// Finds the race at a code that was typed. A code can be guessed, so it lapses a day after its last race.
    pub async fn find(&self, code: Code) -> Result<RaceId, Refusal> {
        self.races.latest_at(code, clock::now() - DAY_MS).await
    }
}
