//! The calls about a player's own data: their name, token, history, devices and journal.

use api::{
    ApiError, Carry, CarryCheck, Keeping, PastRace, Played, Privacy, Profile, Traded, Worn, backend::Players,
};
use async_trait::async_trait;
use journal::Entry;
use race::{
    Animal, CarryCode, Code, GhostId, Millis, Name, RaceId, RecoveryKey, Refusal, Token, table::TableSummary,
};
use routes::Page;

use super::Visitor;
use crate::{
    http::{cookie::Secret, storing::Stored},
    store::Trade,
};

impl Visitor {
    fn journal_quota(&self) -> u64 {
        u64::from(self.site.gate.limits.max_journal_kib) << 10
    }

    fn replace_cookie(&self, secret: Secret) {
        self.new_secret.get_or_init(|| secret);
    }
}

#[async_trait]
impl Players for Visitor {
    fn name_limit(&self) -> usize {
        self.site.gate.limits.max_name_chars as usize
    }

    async fn profile(&self) -> Result<Profile, Refusal> {
        self.storing.note_visit().await;
        self.site.players.profile(self.player).await
    }

    async fn races(&self, before: Millis) -> Result<Vec<PastRace>, Refusal> {
        self.site.players.past_races(self.player, before).await
    }

    async fn history(&self, before: Millis) -> Result<Vec<Played>, Refusal> {
        self.site.players.history(self.player, before).await
    }

    async fn publish(&self, name: Option<Name>) -> Result<(), Refusal> {
        self.check_name(name.as_ref())?;
        // A name can always be taken back.
        if name.is_none() {
            return self.site.players.publish_name(self.player, None).await;
        }
        self.storing.check_room()?;
        self.site.players.publish_name(self.player, name.as_ref()).await?;
        self.storing.note(Stored::Name).await;
        Ok(())
    }

    async fn wear_token(&self, token: Token, race: Option<RaceId>) -> Result<(), ApiError> {
        if token.animal == Animal::Robot {
            return Err(ApiError::unreadable("the robot is for computers alone"));
        }
        self.storing.check_room()?;
        self.site.players.wear_token(self.player, token).await?;
        self.storing.note(Stored::Token).await;
        if let Some(race) = race {
            self.site.players.show_token(self.player, race).await?;
        }
        Ok(())
    }

    async fn tokens(&self, race: RaceId) -> Result<Vec<Worn>, Refusal> {
        self.site.players.tokens_at(race).await
    }

    async fn own_token(&self) -> Result<Option<Token>, Refusal> {
        self.site.players.token_of(self.player).await
    }

    async fn ghost_token(&self, ghost: GhostId) -> Result<Option<Token>, Refusal> {
        self.site.players.token_of_sender(ghost).await
    }

    async fn tables(&self) -> Result<Vec<TableSummary>, Refusal> {
        self.site.store.checked(self.site.store.tables_of(self.player).await)
    }

    async fn export(&self) -> Result<String, Refusal> {
        self.site.players.export(self.player).await
    }

    async fn delete(&self) -> Result<(), Refusal> {
        self.count_costly_call()?;
        self.site.players.delete(self.player).await?;
        self.replace_cookie(Secret::fresh());
        Ok(())
    }

    async fn offer_carry(&self) -> Result<Carry, Refusal> {
        self.storing.check_room()?;
        let code = self.site.players.offer_carry(self.player).await?;
        self.storing.note(Stored::CarryCode).await;
        Ok(Carry { code, link: self.invite_to(Page::Carry(code.to_string())) })
    }

    async fn carry(&self, code: CarryCode) -> Result<(), Refusal> {
        self.site.gate.count_code_try(self.address)?;
        // This device is that player already, and the code is left for the one that it was made for.
        if self.site.players.is_own_code(self.player, code).await? {
            return Ok(());
        }
        let secret = Secret::carried();
        self.site.players.carry(code, secret.hash()).await?;
        self.replace_cookie(secret);
        Ok(())
    }

    async fn check_carry(&self, code: Option<CarryCode>) -> Result<CarryCheck, Refusal> {
        self.site.players.check_carry(self.player, code).await
    }

    async fn privacy(&self) -> Result<Privacy, Refusal> {
        Ok(self.site.privacy.clone())
    }

    async fn keeping(&self) -> Result<Keeping, Refusal> {
        self.site.players.keeping(self.player, self.journal_quota()).await
    }

    async fn keep_journal(&self, keep: bool) -> Result<(), Refusal> {
        if !keep {
            return self.site.players.delete_journal(self.player).await;
        }
        self.storing.check_room()?;
        self.site.players.begin_journal(self.player).await?;
        self.storing.note(Stored::Journal(0)).await;
        Ok(())
    }

    async fn trade_entries(
        &self,
        copy: Code,
        entries: Vec<Entry>,
        after: u64,
    ) -> Result<Option<Traded>, ApiError> {
        // No limit holds back a device that only fetches.
        if !entries.is_empty() {
            self.storing.check_room()?;
        }
        let trade = Trade { player: self.player, copy, entries, after, most_bytes: self.journal_quota() };
        let Some((traded, growth)) = self.site.players.trade_entries(trade).await? else { return Ok(None) };
        if growth > 0 {
            self.storing.note(Stored::Journal(growth)).await;
        }
        Ok(Some(traded))
    }

    async fn make_recovery(&self) -> Result<RecoveryKey, Refusal> {
        self.storing.check_room()?;
        let key = self.site.players.make_recovery(self.player).await?;
        self.storing.note(Stored::RecoveryKey).await;
        Ok(key)
    }

    async fn revoke_recovery(&self) -> Result<(), Refusal> {
        self.site.players.revoke_recovery(self.player).await
    }

    async fn recover(&self, key: RecoveryKey) -> Result<bool, Refusal> {
        self.site.gate.count_code_try(self.address)?;
        let secret = Secret::carried();
        let is_changed = self.site.players.recover(key, self.player, secret.hash()).await?;
        if is_changed {
            self.replace_cookie(secret);
        }
        Ok(is_changed)
    }
}
