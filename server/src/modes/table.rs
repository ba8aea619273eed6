//! A table of friends: a host makes it, and the others come by its link or its code.

use race::{Code, DAY_MS, Millis, RaceId, Refusal, Settings, Sitting, TableId, Terms, table::Table};

use crate::{
    clock,
    limits::Permit,
    races::{RaceMaker, Registry},
    random,
    store::Store,
};

pub struct TableMode {
    races: Registry,
    maker: RaceMaker,
    store: Store,
}

impl TableMode {
    pub fn new(races: Registry, maker: RaceMaker, store: Store) -> Self {
        Self { races, maker, store }
    }

    /// Opens a table with an empty lobby. The first player to join it is its host.
    pub async fn make(&self, settings: Settings, is_led: bool, permit: Permit) -> Result<RaceId, Refusal> {
        let terms = Terms { settings: settings.checked()?, ..self.maker.terms().clone() };
        let id = random::race_id();
        self.maker.check_can_deal()?;
        let race = self.maker.empty_race(id, if is_led { terms.led() } else { terms }).await?;
        let table = if is_led { Table::led(&race, clock::now()) } else { Table::open(&race, clock::now()) };
        self.races.open_sitting(Sitting::new(race, Some(table)), Some(permit), None).await?;
        Ok(id)
    }

    /// Finds the race at a code that was typed. A code can be guessed, so it lapses a day after it was last in use.
    pub async fn find(&self, code: Code) -> Result<RaceId, Refusal> {
        self.races.latest_at(code, clock::now() - DAY_MS).await
    }

    /// Finds the race that a table's link leads to now.
    pub async fn follow(&self, table: TableId) -> Result<RaceId, Refusal> {
        let code = match self.store.checked(self.store.code_of(table).await) {
            Ok(Some(code)) => code,
            // A new table works while the database does not, and has the id of its first race.
            Ok(None) | Err(_) => self.races.read(table).await?.code(),
        };
        self.races.latest_at(code, Millis::MIN).await
    }
}
