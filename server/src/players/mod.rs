//! Players: their profiles, public names, ranks and devices, and their deletion.

mod devices;
mod keeping;
mod tokens;

use std::sync::Arc;

use api::{BestSolve, Carry, CarryCheck, Leaderboard, PastRace, Played, Profile, Ranking, Ranks};
use race::{CarryCode, GhostId, Millis, Name, Phase, PlayerId, Refusal};

use self::devices::Devices;
use crate::{clock, cluster::Cluster, races::Registry, random, store::Store};

pub struct Players {
    store: Store,
    devices: Devices,
    /// A player who is deleted must also leave the races that are in memory.
    races: Registry,
    /// The other nodes are told of a deletion.
    cluster: Option<Arc<Cluster>>,
}

impl Players {
    pub fn new(store: Store, races: Registry, cluster: Option<Arc<Cluster>>) -> Self {
        Self { store, devices: Devices::default(), races, cluster }
    }

    pub async fn profile(&self, player: PlayerId) -> Result<Profile, Refusal> {
        self.store.checked(self.store.profile(player).await)
    }

    pub async fn past_races(&self, player: PlayerId, before: Millis) -> Result<Vec<PastRace>, Refusal> {
        self.store.checked(self.store.past_races(player, before).await)
    }

    pub async fn history(&self, player: PlayerId, before: Millis) -> Result<Vec<Played>, Refusal> {
        self.store.checked(self.store.history(player, before).await)
    }

    pub async fn ranks(&self, leaderboard: Leaderboard, player: PlayerId) -> Result<Ranks, Refusal> {
        self.store.checked(self.store.ranks(leaderboard, player, clock::now()).await)
    }

    /// Gives the solve behind a best time. One that is no longer open is refused like one that never was.
    pub async fn best_solve(&self, id: GhostId) -> Result<BestSolve, Refusal> {
        let (ghost, day) =
            self.store.checked(self.store.best_solve(id).await)?.ok_or(Refusal::UnknownGhost)?;
        Ok(BestSolve {
            name: ghost.name.into(),
            token: self.store.checked(self.store.best_token(id).await)?,
            day,
            board: ghost.deal.board,
            shuffle: ghost.deal.shuffle,
            log: ghost.log,
            claim: (&ghost.deal.claim).into(),
        })
    }

    /// Gives the top of a leaderboard, and the row of the player who asks, if one does.
    pub async fn ranking(
        &self,
        leaderboard: Leaderboard,
        player: Option<PlayerId>,
    ) -> Result<Ranking, Refusal> {
        self.store.checked(self.store.ranking(leaderboard, player, clock::now()).await)
    }

    pub async fn publish_name(&self, player: PlayerId, name: Option<&Name>) -> Result<(), Refusal> {
        self.store.checked(self.store.publish_name(player, name).await)
    }

    /// Gives all that is held on the player, as the text of a JSON file.
    pub async fn export(&self, player: PlayerId) -> Result<String, Refusal> {
        let data = self.store.checked(self.store.export(player).await)?;
        Ok(data.to_string())
    }

    /// Makes a code that carries the player to one more device.
    pub async fn offer_carry(&self, player: PlayerId) -> Result<CarryCode, Refusal> {
        let code = CarryCode::from_random(random::bits());
        self.store.checked(self.store.offer_carry(player, code, clock::now() + Carry::LIFE_MS).await)?;
        Ok(code)
    }

    /// Says whether the player made this code, and it can still be used.
    pub async fn is_own_code(&self, player: PlayerId, code: CarryCode) -> Result<bool, Refusal> {
        self.store.checked(self.store.is_own_code(player, code, clock::now()).await)
    }

    /// Says what the player's device would leave behind. It tells nothing of another's code, so it helps no guess.
    pub async fn check_carry(
        &self,
        player: PlayerId,
        code: Option<CarryCode>,
    ) -> Result<CarryCheck, Refusal> {
        let profile = self.profile(player).await?;
        let is_own_code = match code {
            Some(code) => self.is_own_code(player, code).await?,
            None => false,
        };
        Ok(CarryCheck {
            is_own_code,
            has_races: self.store.checked(self.store.has_raced(player).await)?
                || self.is_seated(player).await,
            has_ghosts: !profile.ghosts.is_empty(),
            has_public_name: profile.public_name.is_some(),
        })
    }

    /// Says whether the player has a seat in a race of this node's that has not ended.
    async fn is_seated(&self, player: PlayerId) -> bool {
        for id in self.races.owned_with(player) {
            if let Ok(race) = self.races.read(id).await
                && race.phase() != Phase::Ended
                && race.has_seat(player)
            {
                return true;
            }
        }
        false
    }

    /// Uses a carry code up, and makes `device` stand for its player.
    pub async fn carry(&self, code: CarryCode, device: PlayerId) -> Result<(), Refusal> {
        let player = self.store.checked(self.store.carry(code, device, clock::now()).await)?;
        player.map(drop).ok_or(Refusal::UnknownCode)
    }

    /// Finds who was carried to a device. A device whose player has been deleted starts afresh.
    pub async fn carried_to(&self, device: PlayerId) -> Result<PlayerId, Refusal> {
        if let Some(player) = self.devices.player_on(device) {
            return Ok(player);
        }
        let player = self.store.checked(self.store.player_on(device).await)?.unwrap_or(device);
        self.devices.remember(device, player);
        Ok(player)
    }

    /// Takes a player out of every race and table, and then out of the database.
    pub async fn delete(&self, player: PlayerId) -> Result<(), Refusal> {
        let store = &self.store;
        for race in store.checked(store.open_races_of(player).await)? {
            self.races.forget_player(race, player).await?;
        }
        for code in store.checked(store.codes_with(player).await)? {
            match self.races.latest_at(code, Millis::MIN).await {
                Ok(race) => self.races.forget_player(race, player).await?,
                // The table's races have expired, and it goes next.
                Err(Refusal::UnknownRace) => {}
                Err(refusal) => return Err(refusal),
            }
        }
        for race in store.checked(store.races_against(player).await)? {
            if self.races.may_have_owner(race)? {
                // The race may have expired.
                self.races.forget_ghost(race).await.ok();
            }
        }
        self.leave_races_in_memory(player).await?;
        store.checked(store.delete_player(player).await)?;
        if let Some(cluster) = &self.cluster {
            cluster.announce_deleted(player).await;
        }
        self.devices.forget(player);
        Ok(())
    }

    /// Drops what this node holds in memory of a player whom some node has deleted.
    pub async fn handle_deleted_elsewhere(&self, player: PlayerId) {
        self.devices.forget(player);
        self.leave_races_in_memory(player).await.ok();
    }

    async fn leave_races_in_memory(&self, player: PlayerId) -> Result<(), Refusal> {
        for race in self.races.owned_with(player) {
            self.races.forget_player(race, player).await?;
        }
        Ok(())
    }
}
