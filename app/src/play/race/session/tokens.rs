//! The faces and names of those at a race.

use leptos::prelude::*;
use race::{MemberId, Token, View};

use super::Session;
use crate::services::player;

/// Everybody's token, seats first.
pub(super) fn tokens_in(view: &View, you: MemberId, own: Option<Token>) -> Vec<(MemberId, Token)> {
    let wish = |id, name| own.filter(|_| id == you).unwrap_or_else(|| Token::of_name(name));
    let seats = view.seats.iter().map(|seat| {
        (seat.id, if seat.pacer.is_some() { Token::COMPUTER } else { wish(seat.id, &seat.name) })
    });
    let watchers = view.watchers.iter().map(|watcher| (watcher.id, wish(watcher.id, &watcher.name)));
    let (ids, wishes): (Vec<_>, Vec<_>) = seats.chain(watchers).unzip();
    ids.into_iter().zip(Token::told_apart(wishes)).collect()
}

impl Session {
    /// Follows a member's token.
    pub fn token_of(self, member: MemberId) -> Token {
        let tokens = self.tokens.read();
        tokens.iter().find(|(id, _)| *id == member).map_or_else(|| Token::of_name(""), |&(_, token)| token)
    }

    /// Follows the tokens of the other seats, which is what a `TokenPicker` takes as `taken`.
    pub fn tokens_of_others(self) -> Vec<Token> {
        let you = self.you.get();
        let view = self.view.read();
        view.seats.iter().filter(|seat| seat.id != you).map(|seat| self.token_of(seat.id)).collect()
    }

    /// Takes a token, for this race and for later ones.
    pub fn wear(self, token: Token) {
        player::TOKEN.save(&token);
        self.worn.set(Some(token));
    }

    /// Follows what a member is called on the screen. It is empty for one who has gone.
    pub fn name_of(self, member: MemberId) -> String {
        self.view.read().name(member).unwrap_or_default().to_owned()
    }
}
