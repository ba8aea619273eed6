//! The calls that make, find and play races and tables.

use api::{Home, Invite, Seeking, backend::Races};
use async_trait::async_trait;
use puzzle::Size;
use race::{
    Animal, Code, Command, GhostId, MemberId, Millis, Name, RaceId, Refusal, Settings, TableId, Token, View,
    protocol::{Poll, ServerMessage},
    scene::{Changes, Held, People, PeopleQuery, Polled, Screen},
    table::Order,
};
use routes::Page;

use super::Visitor;
use crate::{
    clock,
    http::{sheet, storing::Stored},
    limits::Permit,
    races::Deed,
    random,
};

impl Visitor {
    fn race_permit(&self) -> Result<Permit, Refusal> {
        self.site.gate.race_permit(self.player, self.address)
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
        if matches!(order, Order::Wear(Token { animal: Animal::Robot, .. })) {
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
