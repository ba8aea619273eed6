//! Ghosts: a solve that a player has sent, which others race against.

use std::sync::Arc;

use api::{ApiError, GhostPage, GhostSummary, Invite, Source};
use puzzle::Board;
use race::{Command, Day, Event, Ghost, GhostId, Name, Phase, PlayerId, RaceId, Refusal, Solve};
use routes::Page;
use sha2::{Digest, Sha256};
use tokio::sync::{Mutex, MutexGuard};

use crate::{
    clock,
    limits::Permit,
    races::{RaceMaker, Registry},
    random,
    solving::Solving,
    store::Store,
};

/// Players share this many locks, so that one seldom waits for another.
const LOCKS: usize = 32;

pub struct GhostMode {
    races: Registry,
    maker: RaceMaker,
    store: Store,
    solving: Arc<Solving>,
    turns: [Mutex<()>; LOCKS],
}

/// One solve always gives one id. Nobody else knows the player's id, so nobody can work it out.
fn id_of(player: PlayerId, source: &Source) -> GhostId {
    let input = serde_json::to_vec(&("tilerace ghost", player, source)).expect("it is plain data");
    let hash = Sha256::digest(input);
    GhostId::from_random(u128::from_be_bytes(std::array::from_fn(|index| hash[index])))
}

impl GhostMode {
    pub fn new(races: Registry, maker: RaceMaker, store: Store, solving: Arc<Solving>) -> Self {
        Self { races, maker, store, solving, turns: Default::default() }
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
        invite: impl FnOnce(Page) -> Invite,
    ) -> Result<GhostPage, Refusal> {
        let (ghost, sender) = self.load_any(id).await?;
        let (latest_tries, tries) = match sender {
            Some(sender) => self.store.checked(self.store.tries(id, sender).await)?,
            None => (Vec::new(), 0),
        };
        Ok(GhostPage {
            ghost: GhostSummary { id, size: ghost.deal.board.size(), time_ms: ghost.log.last_time(), tries },
            name: ghost.name.to_string(),
            moves: ghost.log.len(),
            from_first_move: ghost.from_first_move,
            practice: ghost.practice,
            invite: invite(if sender.is_some() { Page::Ghost(id) } else { Page::Best(id) }),
            tries: (sender == Some(player)).then_some(latest_tries),
        })
    }

    /// Sets the name that a ghost goes out under, and gives it back.
    pub async fn rename(&self, player: PlayerId, id: GhostId, name: Name) -> Result<Name, ApiError> {
        let (mut ghost, sender) = self.load(id).await?;
        if sender != player {
            let message = "Only the player who sent this run can rename it.".into();
            return Err(ApiError { message, ..Refusal::NotYourSeat.into() });
        }
        ghost.name = name;
        self.store.checked(self.store.update_ghost(id, &ghost).await)?;
        Ok(ghost.name)
    }

    /// Hold this from [`Self::resume`] until after [`Self::start`], so that two tabs do not start a try each.
    pub async fn wait_for_turn(&self, player: PlayerId) -> MutexGuard<'_, ()> {
        self.turns[usize::from(player.0[0]) % LOCKS].lock().await
    }

    /// Names the player's try at a ghost, if one is under way.
    pub async fn resume(
        &self,
        player: PlayerId,
        ghost: GhostId,
        name: Option<Name>,
    ) -> Result<Option<RaceId>, Refusal> {
        let Some(id) = self.try_under_way(player, ghost).await? else { return Ok(None) };
        if let Some(name) = name {
            self.races.command(id, player, Command::Rename(name)).await?;
        }
        // The call that made the race may have failed before its countdown began.
        self.races.command(id, player, Command::Ready(true)).await?;
        Ok(Some(id))
    }

    /// Finds the player's try at a ghost in which moves can still count.
    async fn try_under_way(&self, player: PlayerId, ghost: GhostId) -> Result<Option<RaceId>, Refusal> {
        let Some(id) = self.store.checked(self.store.latest_try(player, ghost).await)? else {
            return Ok(None);
        };
        let race = match self.races.read(id).await {
            Ok(race) => race,
            Err(Refusal::UnknownRace) => return Ok(None),
            Err(refusal) => return Err(refusal),
        };
        let is_over = matches!(race.phase(), Phase::Settling | Phase::Ended);
        Ok((!is_over && race.has_seat(player)).then_some(id))
    }

    /// Starts the countdown of a new race against a ghost.
    pub async fn start(
        &self,
        player: PlayerId,
        ghost_id: GhostId,
        name: Option<Name>,
        permit: Permit,
    ) -> Result<RaceId, Refusal> {
        let store = &self.store;
        let (ghost, _sender) = self.load_any(ghost_id).await?;
        let is_repeat = store.checked(store.knows_board(player, ghost.deal.board).await)?;
        let terms = ghost.terms(ghost_id, is_repeat, self.maker.terms());
        let id = random::race_id();
        let mut race = self.maker.race_for_one(id, terms, ghost.deal, player, name).await?;
        race.apply(Event::Playback { name: ghost.name, script: ghost.log }, clock::now()).answer?;
        self.races.open(race, Some(permit)).await?;
        // The try is noted only once its race exists, so that a refusal does not use up the first.
        store.checked(store.save_try(id, ghost_id, player, is_repeat, clock::now()).await)?;
        self.races.command(id, player, Command::Ready(true)).await?;
        Ok(id)
    }

    /// Gives a ghost and the player who sent it.
    async fn load(&self, id: GhostId) -> Result<(Ghost, PlayerId), Refusal> {
        self.store.checked(self.store.ghost(id).await)?.ok_or(Refusal::UnknownGhost)
    }

    /// Gives a ghost, or else the solve behind a best time. Nobody sent that, so nobody is told who tries it.
    async fn load_any(&self, id: GhostId) -> Result<(Ghost, Option<PlayerId>), Refusal> {
        if let Some((ghost, sender)) = self.store.checked(self.store.ghost(id).await)? {
            return Ok((ghost, Some(sender)));
        }
        let best = self.store.checked(self.store.best_solve(id).await)?;
        best.map(|(ghost, _day)| (ghost, None)).ok_or(Refusal::UnknownGhost)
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
