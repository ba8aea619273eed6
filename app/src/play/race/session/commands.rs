//! What a player asks of the table, wherever it is run.

use api::{Act, ApiError, Change};
use leptos::{prelude::*, task::spawn_local};
use race::{Command, Name, NameError, RaceId, Refusal, table::Order};

use super::Session;
use crate::{
    platform::random::random_bits,
    play::race::seating,
    services::player::{self, with_name},
    text::{self, t},
};

impl Session {
    /// Says that the player is ready, or takes that back.
    pub fn set_ready(self, ready: bool) {
        if self.is_local {
            return self.command_locally(Command::Ready(ready));
        }
        self.act(Act::Ready(ready));
    }

    /// Asks for any other change in the lobby. A refusal shows in `trouble`.
    pub fn change(self, change: Change) {
        if self.is_local {
            return self.command_locally(change.into());
        }
        self.act(Act::Change(change));
    }

    /// Asks something of the table. A refusal shows in `trouble`.
    pub fn order(self, order: Order) {
        self.act(Act::Order(order));
    }

    /// Takes a name as it was typed, for this table and for later ones.
    pub fn rename(self, typed: &str) {
        if let Some(name) = self.read_name(typed) {
            player::NAME.save(&name);
            self.change(Change::Rename(name));
        }
    }

    /// The name that was typed, or else `None` and the cause in `trouble`.
    pub fn read_name(self, typed: &str) -> Option<Name> {
        let most = self.view.read_untracked().most_name_chars;
        let cause = match typed.parse::<Name>() {
            Ok(name) if name.chars() <= most => return Some(name),
            Ok(_) | Err(NameError::TooLong) => t!(name_too_long, most),
            Err(empty) => text::name_error(empty),
        };
        self.trouble.set(Some(cause));
        None
    }

    /// The table's next race, which is opened if nobody has asked for it yet.
    pub async fn rematch(self) -> Result<RaceId, ApiError> {
        if !self.is_local {
            return with_name(async |name| api::next_race(self.id, name).await).await;
        }
        self.command_locally(Command::Rematch(RaceId::from_random(random_bits())));
        let rematch = self.view.try_with_untracked(|view| view.results()?.rematch).flatten();
        Ok(rematch.ok_or(Refusal::NotEnded)?.race)
    }

    /// Follows the name of whoever else has asked for a rematch, unless they have since deleted it.
    pub fn rematch_asked_by(self) -> Option<String> {
        let view = self.view.read();
        let asker = view.results()?.rematch?.asked_by;
        let name = view.name(asker)?;
        (asker != self.you.get() && name.parse() != Ok(Name::former())).then(|| text::names::of_person(name))
    }

    fn command_locally(self, command: Command) {
        let refusal = self.driver.try_update_value(|driver| driver.local.as_mut()?.command(command).err());
        self.trouble.try_set(refusal.flatten().map(text::refusal));
        self.tick();
    }

    fn act(self, act: Act) {
        let phase = self.phase.get_untracked();
        spawn_local(async move {
            let answer = api::act_in_race(self.id, act, Some(seating::screen())).await;
            // A refusal that the race has overtaken needs no telling.
            if self.phase.try_get_untracked() == Some(phase) {
                self.trouble.set(answer.as_ref().err().map(text::api_error));
            }
            if let Ok(changes) = answer {
                self.drive(|client, now| client.receive_answer(changes, now));
            }
        });
    }
}
