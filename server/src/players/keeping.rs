//! The copy of a player's journal, and their recovery link.

use api::{ApiError, Keeping, Traded};
use race::{Code, PlayerId, RecoveryKey, Refusal};

use super::Players;
use crate::{clock, random, store::Trade};

impl Players {
    pub async fn keeping(&self, player: PlayerId, most_bytes: u64) -> Result<Keeping, Refusal> {
        let store = &self.store;
        let copy = store.checked(store.journal_copy(player, clock::now()).await)?;
        Ok(Keeping { copy, most_bytes, has_recovery: store.checked(store.has_recovery(player).await)? })
    }

    pub async fn begin_journal(&self, player: PlayerId) -> Result<(), Refusal> {
        self.store
            .checked(self.store.begin_journal(player, Code::from_random(random::bits()), clock::now()).await)
    }

    pub async fn delete_journal(&self, player: PlayerId) -> Result<(), Refusal> {
        self.store.checked(self.store.delete_journal(player).await)
    }

    /// Checks the entries, and makes the trade. It also gives by how many bytes the copy grew.
    pub async fn trade_entries(&self, trade: Trade) -> Result<Option<(Traded, u64)>, ApiError> {
        if trade.entries.len() > Traded::MOST_ENTRIES {
            let message = format!("One call may send at most {} entries.", Traded::MOST_ENTRIES);
            return Err(ApiError { message, ..Refusal::TooLarge.into() });
        }
        for entry in &trade.entries {
            let id = entry.summary.id;
            entry.check().map_err(|fault| ApiError::unreadable(&format!("entry {id} is false: {fault}")))?;
        }
        Ok(self.store.checked(self.store.trade_entries(trade, clock::now()).await)?)
    }

    pub async fn make_recovery(&self, player: PlayerId) -> Result<RecoveryKey, Refusal> {
        let key = RecoveryKey::from_random(random::bits());
        self.store.checked(self.store.set_recovery(player, Some(key)).await)?;
        Ok(key)
    }

    pub async fn revoke_recovery(&self, player: PlayerId) -> Result<(), Refusal> {
        self.store.checked(self.store.set_recovery(player, None).await)
    }

    /// Makes `device` stand for the key's player, and says so, unless the `asker` is that player already.
    pub async fn recover(
        &self,
        key: RecoveryKey,
        asker: PlayerId,
        device: PlayerId,
    ) -> Result<bool, Refusal> {
        let player = self.store.checked(self.store.recover(key, asker, device).await)?;
        Ok(player.ok_or(Refusal::UnknownCode)? != asker)
    }
}
