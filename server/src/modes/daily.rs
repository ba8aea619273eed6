//! The daily board: dealt by whoever first asks for it, and raced alone.

use std::sync::Arc;

use api::{Daily, PastDaily};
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

fn dealt(deal: &Deal) -> Option<Dealt> {
    Some(Dealt { seed: deal.seed?, size: deal.board.size(), shuffle: deal.shuffle })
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
            yesterday: yesterday.as_ref().and_then(dealt),
        })
    }

    /// Gives a board whose day is over, with its ranking and its month. It deals nothing.
    pub async fn past(&self, player: PlayerId, size: Size, day: Option<Day>) -> Result<PastDaily, Refusal> {
        let store = &self.store;
        let today = Day::of(clock::now());
        let day = day.unwrap_or(today.before());
        if day.0 >= today.0 {
            return Err(Refusal::DailySealed);
        }
        if day.0 < 0 {
            return Err(Refusal::Unreadable);
        }
        let deal = store.checked(store.daily_deal(day, size).await)?;
        let month_ends = Day(day.first_of_next_month().0.min(today.0));
        let attempt = store.checked(store.attempt(player, day, size).await)?;
        let is_race_kept = match attempt {
            Some(attempt) => !matches!(self.races.read(attempt.race).await, Err(Refusal::UnknownRace)),
            None => false,
        };
        Ok(PastDaily {
            day,
            today,
            first_day: store.checked(store.first_daily(size).await)?,
            month: store.checked(store.calendar(player, size, day.first_of_month(), month_ends).await)?,
            dealt: deal.as_ref().and_then(dealt),
            figure: deal.map(|deal| (&deal.claim).into()),
            attempt,
            is_race_kept,
            ranks: store.checked(store.daily_ranks(day, size, player).await)?,
        })
    }

    /// Names the day's first attempt, if it is under way.
    pub async fn resume(&self, player: PlayerId, size: Size) -> Result<Option<RaceId>, Refusal> {
        let attempt = self.store.checked(self.store.attempt(player, Day::of(clock::now()), size).await)?;
        let Some(attempt) = attempt.filter(|attempt| attempt.moves.is_none()) else { return Ok(None) };
        match self.begin(attempt.race, player).await {
            // An older release stored an attempt before its race, which might then be refused.
            Err(Refusal::UnknownRace) => Ok(None),
            begun => begun.map(Some),
        }
    }

    /// Starts the day's first attempt, or practice once that is over.
    pub async fn start(
        &self,
        player: PlayerId,
        size: Size,
        name: Option<Name>,
        permit: Permit,
    ) -> Result<RaceId, Refusal> {
        let store = &self.store;
        let day = Day::of(clock::now());
        let deal = self.deal(day, size).await?;
        let attempt = store.checked(store.attempt(player, day, size).await)?;
        let unfinished = attempt.filter(|attempt| attempt.moves.is_none());
        let is_first = attempt.is_none() || unfinished.is_some();
        let id = unfinished.map_or_else(random::race_id, |attempt| attempt.race);
        let terms = self.maker.terms().daily(size, day, is_first);
        let race = self.maker.race_for_one(id, terms, deal, player, name).await?;
        if unfinished.is_some() {
            // Another tab may have started this race meanwhile, and then the stored one stands.
            self.races.store_new(&race).await?;
            return self.begin(id, player).await;
        }
        if !is_first {
            self.races.open(race, Some(permit)).await?;
            return self.begin(id, player).await;
        }
        self.races.store_new(&race).await?;
        self.races.open(race, Some(permit)).await?;
        // The attempt is noted last, so that no refusal uses it up. Of two tabs, both go to the race that was noted.
        let first = store.checked(store.offer_attempt(player, day, size, id).await)?;
        self.begin(first.race, player).await
    }

    /// Starts the race's countdown, unless it has begun.
    async fn begin(&self, race: RaceId, player: PlayerId) -> Result<RaceId, Refusal> {
        self.races.command(race, player, Command::Ready(true)).await?;
        Ok(race)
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
