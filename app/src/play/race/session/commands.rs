//! What a player asks of the table, wherever it is run.

use api::{ApiError, Change};
use leptos::{prelude::*, task::spawn_local};
use race::{Command, Name, NameError, Phase, RaceId, Refusal, View};

use super::Session;
use crate::{
    platform::random::random_bits,
    services::player::{self, with_name},
    text::{self, t},
};

impl Session {
    /// Says that the player is ready, or takes that back.
    pub fn set_ready(self, ready: bool) {
        if self.is_local {
            return self.command_locally(Command::Ready(ready));
        }
        spawn_local(async move { self.take_answer(api::ready_race(self.id, ready).await) });
    }

    /// Asks for any other change in the lobby. A refusal shows in `trouble`.
    pub fn change(self, change: Change) {
        if self.is_local {
            return self.command_locally(change.into());
        }
        spawn_local(async move { self.take_answer(api::change_race(self.id, change).await) });
    }

    /// Takes a name as it was typed, for this table and for later ones.
    pub fn rename(self, typed: &str) {
        let most = self.view.read_untracked().most_name_chars;
        match typed.parse::<Name>() {
            Ok(name) if name.chars() <= most => {
                player::NAME.save(&name);
                self.change(Change::Rename(name));
            }
            Ok(_) | Err(NameError::TooLong) => self.trouble.set(Some(t!(name_too_long, most))),
            Err(empty) => self.trouble.set(Some(text::name_error(empty))),
        }
    }

    /// The table's next race, which is opened if nobody has asked for it yet.
    pub async fn rematch(self) -> Result<RaceId, ApiError> {
        if !self.is_local {
            return with_name(async |name| api::ask_rematch(self.id, name).await).await;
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
        (asker != self.you.get() && name.parse() != Ok(Name::former())).then(|| name.to_owned())
    }

    fn command_locally(self, command: Command) {
        let refusal = self.driver.try_update_value(|driver| driver.local.as_mut()?.command(command).err());
        self.trouble.try_set(refusal.flatten().map(text::refusal));
        self.tick();
    }

    fn take_answer(self, answer: Result<View, ApiError>) {
        // A refusal that the countdown has overtaken needs no telling.
        if self.phase.try_get_untracked() == Some(Phase::Lobby) {
            self.trouble.set(answer.as_ref().err().map(text::api_error));
        }
        if let Ok(view) = answer {
            self.receive_view(view);
        }
    }
}
