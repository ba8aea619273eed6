//! Making a new race, if the server has room for one.

use std::{sync::Arc, time::Duration};

use race::{Code, Command, Deal, Event, Millis, Name, PlayerId, Race, RaceId, Refusal, Terms};
use tokio::time::timeout;

use super::registry::Registry;
use crate::{clock, random};

/// A new race waits this long to hear whether its code is taken.
const CODE_PATIENCE: Duration = Duration::from_millis(500);

/// Makes races for the modes. A race that it gives is only a value, until the [`Registry`] opens or stores it.
#[derive(Clone)]
pub struct RaceMaker {
    races: Registry,
    terms: Arc<Terms>,
}

impl RaceMaker {
    pub fn new(races: Registry, terms: Terms) -> Self {
        Self { races, terms: Arc::new(terms) }
    }

    /// Gives the operator's terms, which every mode starts from.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// A mode calls this before it makes work for the solver.
    pub fn check_can_deal(&self) -> Result<(), Refusal> {
        self.races.capacity().check_can_deal()
    }

    /// Makes a race that has nobody in it, and no board yet.
    pub async fn empty_race(&self, id: RaceId, terms: Terms) -> Result<Race, Refusal> {
        self.races.capacity().check_can_seat_more()?;
        let code = self.fresh_code().await;
        if self.races.is_stopping() {
            return Err(Refusal::Unavailable);
        }
        self.races.capacity().check_room()?;
        Ok(Race::new(id, code, terms))
    }

    /// Makes a race on this board. Its one player is in it, and has yet to say that they are ready.
    pub async fn race_for_one(
        &self,
        id: RaceId,
        terms: Terms,
        deal: Deal,
        player: PlayerId,
        name: Option<Name>,
    ) -> Result<Race, Refusal> {
        let mut race = self.empty_race(id, terms).await?;
        race.apply(Event::Dealt(deal), clock::now()).answer?;
        race.apply(Event::Command(player, Command::Join(name)), clock::now()).answer?;
        Ok(race)
    }

    /// A code is never given twice, since an old link leads to its table by it. One in some
    /// thousands of millions is the chance taken when the database cannot be asked.
    async fn fresh_code(&self) -> Code {
        loop {
            let code = Code::from_random(random::bits());
            let answer = timeout(CODE_PATIENCE, self.races.latest_at(code, Millis::MIN)).await;
            let is_taken = matches!(answer, Ok(Ok(_)));
            if !is_taken {
                return code;
            }
        }
    }
}
