//! The daily board: dealt by whoever first asks for it, and raced alone.

use std::sync::Arc;

use api::Daily;
use puzzle::{Dealt, Shuffle, Size};
use race::{Command, Day, Deal, Name, PlayerId, RaceId, Refusal};

use crate::{
    clock,
    limits::Permit,
    races::{RaceMaker, Registry},
    random,
    solving::Solving,
    store::Store,
};

pub struct DailyMode {
    races: Registry,
    maker: RaceMaker,
    store: Store,
    solving: Arc<Solving>,
}

impl DailyMode {
    pub fn new(races: Registry, maker: RaceMaker, store: Store, solving: Arc<Solving>) -> Self {
        Self { races, maker, store, solving }
    }

    /// Gives all that the player may know of today's board.
    pub async fn today(&self, player: PlayerId, size: Size) -> Result<Daily, Refusal> {
        let store = &self.store;
        let now = clock::now();
        let day = Day::of(now);
        let deal = self.deal(day, size).await?;
        let attempt = store.checked(store.attempt(player, day, size).await)?;
        let is_over = attempt.is_some_and(|attempt| attempt.moves.is_some());
        let yesterday = store.checked(store.daily_deal(day.before(), size).await)?;
        Ok(Daily {
            day,
            now,
            commitment: deal.commitment().unwrap_or_default(),
            attempt,
            figure: is_over.then(|| (&deal.claim).into()),
            streak: store.checked(store.streak(player, day).await)?,
            ranking: store.checked(store.daily_ranking(day, size, player).await)?,
            yesterday: yesterday
                .and_then(|deal| Some(Dealt { seed: deal.seed?, size, shuffle: deal.shuffle })),
        })
    }

    /// Starts the day's first attempt, or names it if it is under way. Once it is over, this starts practice.
    pub async fn play(
        &self,
        player: PlayerId,
        size: Size,
        name: Option<Name>,
        permit: Permit,
    ) -> Result<RaceId, Refusal> {
        let store = &self.store;
        let day = Day::of(clock::now());
        let deal = self.deal(day, size).await?;
        // The first attempt's id is stored before its race is, so two tabs can only make the same race.
        let fresh_id = random::race_id();
        let first = store.checked(store.offer_attempt(player, day, size, fresh_id).await)?;
        let is_first = first.moves.is_none();
        let id = if is_first { first.race } else { fresh_id };
        let terms = self.maker.terms().daily(size, day, is_first);
        let race = self.maker.race_for_one(id, terms, deal, player, name).await?;
        if is_first {
            self.races.store_new(&race).await?;
        } else {
            self.races.open(race, Some(permit)).await?;
        }
        self.races.command(id, player, Command::Ready(true)).await?;
        Ok(id)
    }

    async fn deal(&self, day: Day, size: Size) -> Result<Deal, Refusal> {
        let store = &self.store;
        if let Some(deal) = store.checked(store.daily_deal(day, size).await)? {
            return Ok(deal);
        }
        let deal = self.solving.deal(size, Shuffle::Full).await;
        store.checked(store.offer_daily(day, &deal).await)
    }
}
