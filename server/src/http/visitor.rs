//! The player behind one request, and all that the server functions may do for them.

use std::sync::{Arc, OnceLock};

use api::{
    ApiError, BestSolve, Carry, CarryCheck, Daily, GhostPage, Home, Invite, Keeping, Leaderboard, PastDaily,
    PastRace, Played, Profile, Ranking, Ranks, Seeking, Source, Traded, Worn,
    backend::{Players, Races, Results},
};
use async_trait::async_trait;
use journal::Entry;
use puzzle::Size;
use race::{
    CarryCode, Code, Command, Day, GhostId, MemberId, Millis, Name, PlayerId, RaceId, RecoveryKey, Refusal,
    Settings, TableId, Token, View,
    protocol::{Poll, ServerMessage},
    record::Record,
    scene::{Changes, Held, People, PeopleQuery, Polled, Screen},
    table::{Order, TableSummary},
};
use routes::Page;
use url::Url;

use super::{
    cookie::Secret,
    sheet,
    site::Site,
    storing::{Stored, Storing},
};
use crate::{
    clock,
    limits::{Address, Permit},
    races::Deed,
    random,
    store::Trade,
};

/// Holds a player to their limits, and passes each call on to the part of the server whose job it is.
pub struct Visitor {
    pub site: Arc<Site>,
    pub storing: Storing,
    pub player: PlayerId,
    pub address: Address,
    /// The page that made the request is at this origin.
    pub origin: Option<Url>,
    /// This is set if the request makes the browser another player.
    pub new_secret: OnceLock<Secret>,
}

impl Visitor {
    fn race_permit(&self) -> Result<Permit, Refusal> {
        self.site.gate.race_permit(self.player, self.address)
    }

    fn check_name(&self, name: Option<&Name>) -> Result<(), Refusal> {
        if name.is_some_and(|name| name.chars() > self.name_limit()) {
            return Err(Refusal::NameTooLong);
        }
        Ok(())
    }

    /// What costs the server much is rationed as codes are.
    fn count_costly_call(&self) -> Result<(), Refusal> {
        self.site.gate.count_code_try(self.address).map_err(|_| Refusal::TooFast)
    }

    fn journal_quota(&self) -> u64 {
        u64::from(self.site.gate.limits.max_journal_kib) << 10
    }

    fn replace_cookie(&self, secret: Secret) {
        self.new_secret.get_or_init(|| secret);
    }

    fn invite_to(&self, page: Page) -> Invite {
        self.site.links.invite(self.origin.as_ref(), &page)
    }
}

#[async_trait]
impl Races for Visitor {
    fn now(&self) -> Millis {
        clock::now()
    }

    fn fresh_id(&self) -> RaceId {
        random::race_id()
    }

    fn invite(&self, race: RaceId) -> Invite {
        self.invite_to(Page::Race(race))
    }

    async fn make(&self, settings: Settings) -> Result<RaceId, Refusal> {
        self.make_table(settings, false).await
    }

    async fn find(&self, code: Code) -> Result<RaceId, Refusal> {
        self.site.gate.count_code_try(self.address)?;
        self.site.modes.table.find(code).await
    }

    async fn latest(&self, code: Code) -> Result<RaceId, Refusal> {
        self.site.races.latest_at(code, Millis::MIN).await
    }

    async fn command(&self, race: RaceId, command: Command) -> Result<(MemberId, View), Refusal> {
        self.site.races.command(race, self.player, command).await
    }

    async fn poll(&self, race: RaceId, poll: Poll) -> Result<Vec<ServerMessage>, Refusal> {
        self.site.races.poll(race, self.player, poll).await
    }

    async fn quick_match(&self, size: Size) -> Result<Seeking, Refusal> {
        self.site.modes.quick.seek(self.player, size).await
    }

    async fn home(&self, zone_minutes: i16) -> Result<Home, Refusal> {
        self.site.modes.home(&self.site.store, self.player, zone_minutes).await
    }

    async fn play_daily(&self, size: Size, name: Option<Name>) -> Result<RaceId, Refusal> {
        let daily = &self.site.modes.daily;
        // No limit holds back an attempt that is under way.
        if let Some(race) = daily.resume(self.player, size).await? {
            return Ok(race);
        }
        self.storing.check_room()?;
        let race = daily.start(self.player, size, name, self.race_permit()?).await?;
        self.storing.note(Stored::Daily).await;
        Ok(race)
    }

    async fn race_ghost(&self, ghost: GhostId, name: Option<Name>) -> Result<RaceId, Refusal> {
        let ghosts = &self.site.modes.ghosts;
        let _turn = ghosts.wait_for_turn(self.player).await;
        // No limit holds back a try that is under way.
        if let Some(race) = ghosts.resume(self.player, ghost, name.clone()).await? {
            return Ok(race);
        }
        self.storing.check_room()?;
        let race = ghosts.start(self.player, ghost, name, self.race_permit()?).await?;
        self.storing.note(Stored::RaceAgainst(ghost)).await;
        Ok(race)
    }

    fn invite_to_table(&self, table: TableId) -> Invite {
        self.invite_to(Page::Table(table))
    }

    async fn make_table(&self, settings: Settings, is_led: bool) -> Result<RaceId, Refusal> {
        // A led table is kept for months even if nobody comes, where an open one goes with its lobby.
        if is_led {
            self.storing.check_room()?;
        }
        let race = self.site.modes.table.make(settings, is_led, self.race_permit()?).await?;
        if is_led {
            self.storing.note(Stored::LedTable).await;
        }
        Ok(race)
    }

    async fn find_table(&self, table: TableId) -> Result<RaceId, Refusal> {
        self.site.modes.table.follow(table).await
    }

    async fn act(
        &self,
        race: RaceId,
        command: Command,
        screen: Screen,
    ) -> Result<(MemberId, Changes), Refusal> {
        self.site.races.act(race, self.player, Deed::Command(command), screen).await
    }

    async fn order(
        &self,
        race: RaceId,
        order: Order,
        screen: Screen,
    ) -> Result<(MemberId, Changes), Refusal> {
        if matches!(order, Order::Wear(Token { animal: race::Animal::Robot, .. })) {
            return Err(Refusal::NotYourSeat);
        }
        self.site.races.act(race, self.player, Deed::Order(order), screen).await
    }

    async fn poll_scene(
        &self,
        race: RaceId,
        poll: Poll,
        held: Held,
        screen: Screen,
    ) -> Result<Polled, Refusal> {
        if held.shown.len().max(held.followed.len()) > Held::MOST_MEMBERS {
            return Err(Refusal::TooLarge);
        }
        self.site.races.poll_scene(race, self.player, poll, screen, held).await
    }

    async fn people(&self, race: RaceId, query: PeopleQuery) -> Result<People, Refusal> {
        if query.named.chars().count() > Name::MOST_CHARS {
            return Err(Refusal::NameTooLong);
        }
        self.site.races.people(race, self.player, query).await
    }

    async fn sheet(&self, race: RaceId) -> Result<String, Refusal> {
        Ok(sheet::write(&self.site.races.read_table(race, self.player).await?.sheet()))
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
        if token.animal == race::Animal::Robot {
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

    async fn privacy(&self) -> Result<api::Privacy, Refusal> {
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

#[async_trait]
impl Results for Visitor {
    async fn record(&self, race: RaceId) -> Result<Record, Refusal> {
        self.site.races.read(race).await?.record()
    }

    async fn excerpt(&self, race: RaceId) -> Result<Record, Refusal> {
        let race = self.site.races.read(race).await?;
        Ok(race.record()?.into_excerpt(race.member_id(self.player)))
    }

    async fn daily(&self, size: Size) -> Result<Daily, Refusal> {
        self.storing.note_visit().await;
        self.site.modes.daily.today(self.player, size).await
    }

    async fn past_daily(&self, size: Size, day: Option<Day>) -> Result<PastDaily, Refusal> {
        self.site.modes.daily.past(self.player, size, day).await
    }

    async fn make_ghost(&self, source: Source, name: Option<Name>) -> Result<GhostId, Refusal> {
        // The call counts even if its name is refused.
        let counted = self.count_costly_call();
        self.check_name(name.as_ref())?;
        counted?;
        let name = name.unwrap_or_else(|| Name::friendly(self.player));
        self.storing.check_room()?;
        let ghost = self.site.modes.ghosts.make(self.player, source, name).await?;
        self.storing.note(Stored::Ghost(ghost)).await;
        Ok(ghost)
    }

    async fn ghost(&self, id: GhostId) -> Result<GhostPage, Refusal> {
        self.storing.note_visit().await;
        self.site.modes.ghosts.page(self.player, id, |page| self.invite_to(page)).await
    }

    async fn rename_ghost(&self, id: GhostId, name: Option<Name>) -> Result<Name, ApiError> {
        self.check_name(name.as_ref())?;
        let name = name.unwrap_or_else(|| Name::friendly(self.player));
        self.site.modes.ghosts.rename(self.player, id, name).await
    }

    async fn ranking(&self, leaderboard: Leaderboard) -> Result<Ranking, Refusal> {
        self.site.players.ranking(leaderboard, Some(self.player)).await
    }

    async fn ranks(&self, leaderboard: Leaderboard) -> Result<Ranks, Refusal> {
        self.site.players.ranks(leaderboard, self.player).await
    }

    async fn best(&self, solve: GhostId) -> Result<BestSolve, Refusal> {
        self.site.players.best_solve(solve).await
    }
}
