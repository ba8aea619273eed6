//! Ghosts: a solve that a player has sent, which others race against.

use std::sync::Arc;

use api::{GhostPage, GhostSummary, Invite, Source};
use puzzle::Board;
use race::{Command, Day, Event, Ghost, GhostId, Name, PlayerId, RaceId, Refusal, Solve};
use sha2::{Digest, Sha256};

use crate::{
    clock,
    limits::Permit,
    races::{RaceMaker, Registry},
    random,
    solving::Solving,
    store::Store,
};

pub struct GhostMode {
    races: Registry,
    maker: RaceMaker,
    store: Store,
    solving: Arc<Solving>,
}

/// One solve always gives one id. Nobody else knows the player's id, so nobody can work it out.
fn id_of(player: PlayerId, source: &Source) -> GhostId {
    let input = serde_json::to_vec(&("tilerace ghost", player, source)).expect("it is plain data");
    let hash = Sha256::digest(input);
    GhostId::from_random(u128::from_be_bytes(std::array::from_fn(|index| hash[index])))
}

impl GhostMode {
    pub fn new(races: Registry, maker: RaceMaker, store: Store, solving: Arc<Solving>) -> Self {
        Self { races, maker, store, solving }
    }

    /// Stores a solve as a ghost. One that comes from a race keeps the name that its seat had.
    pub async fn make(&self, player: PlayerId, source: Source, name: Name) -> Result<GhostId, Refusal> {
        let id = id_of(player, &source);
        let ghost = match source {
            Source::Race(race) => {
                let race = self.races.read(race).await?;
                let seat = race.member_id(player).ok_or(Refusal::NoSeat)?;
                race.ghost_of(seat)?
            }
            Source::Solve(solve) => self.ghost_of_solve(solve, name).await?,
        };
        self.store.checked(self.store.save_ghost(id, player, &ghost, clock::now()).await)?;
        Ok(id)
    }

    /// Gives what a ghost's page shows to this player. `invite` makes its link, once the ghost is known to exist.
    pub async fn page(
        &self,
        player: PlayerId,
        id: GhostId,
        invite: impl FnOnce() -> Invite,
    ) -> Result<GhostPage, Refusal> {
        let (ghost, sender) = self.load(id).await?;
        let (latest_tries, tries) = self.store.checked(self.store.tries(id, sender).await)?;
        Ok(GhostPage {
            ghost: GhostSummary { id, size: ghost.deal.board.size(), time_ms: ghost.log.last_time(), tries },
            name: ghost.name.to_string(),
            moves: ghost.log.len(),
            from_first_move: ghost.from_first_move,
            practice: ghost.practice,
            invite: invite(),
            tries: (sender == player).then_some(latest_tries),
        })
    }

    /// Starts the countdown of a race against a ghost.
    pub async fn race(
        &self,
        player: PlayerId,
        ghost_id: GhostId,
        name: Option<Name>,
        permit: Permit,
    ) -> Result<RaceId, Refusal> {
        let store = &self.store;
        let (ghost, _sender) = self.load(ghost_id).await?;
        let is_repeat = store.checked(store.knows_board(player, ghost.deal.board).await)?;
        let terms = ghost.terms(ghost_id, is_repeat, self.maker.terms());
        let id = random::race_id();
        let mut race = self.maker.race_for_one(id, terms, ghost.deal, player, name).await?;
        race.apply(Event::Playback { name: ghost.name, script: ghost.log }, clock::now()).answer?;
        store.checked(store.save_try(id, ghost_id, player, is_repeat, clock::now()).await)?;
        self.races.open(race, Some(permit)).await?;
        self.races.command(id, player, Command::Ready(true)).await?;
        Ok(id)
    }

    /// Gives a ghost and the player who sent it.
    async fn load(&self, id: GhostId) -> Result<(Ghost, PlayerId), Refusal> {
        self.store.checked(self.store.ghost(id).await)?.ok_or(Refusal::UnknownGhost)
    }

    async fn ghost_of_solve(&self, solve: Solve, name: Name) -> Result<Ghost, Refusal> {
        solve.check()?;
        self.maker.check_can_deal()?;
        if self.is_todays_daily(solve.board).await? {
            return Err(Refusal::DailySealed);
        }
        let deal = self.solving.prove(solve.board, solve.dealt).await.ok_or(Refusal::Unavailable)?;
        Ok(Ghost {
            name,
            deal,
            log: solve.log,
            from_first_move: solve.from_first_move,
            practice: solve.practice,
        })
    }

    async fn is_todays_daily(&self, board: Board) -> Result<bool, Refusal> {
        let today = Day::of(clock::now());
        let deal = self.store.checked(self.store.daily_deal(today, board.size()).await)?;
        Ok(deal.is_some_and(|deal| deal.board == board))
    }
}
