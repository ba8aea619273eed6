//! Players' tokens. A token belongs to its player and not to a race, so it is the same through rematches,
//! restarts and nodes, and a race does no work for it.

use api::Worn;
use race::{Command, GhostId, Occasion, PlayerId, RaceId, Refusal, Token, scene::Screen};

use super::Players;
use crate::races::Deed;

impl Players {
    pub async fn wear_token(&self, player: PlayerId, token: Token) -> Result<(), Refusal> {
        self.store.checked(self.store.save_token(player, token).await)
    }

    /// If the player is at this race, the others there get a snapshot, which has them ask for the tokens again.
    pub async fn show_token(&self, player: PlayerId, race: RaceId) -> Result<(), Refusal> {
        if self.races.read(race).await?.member_id(player).is_some() {
            // To join again changes nothing but the revision.
            self.races.act(race, player, Deed::Command(Command::Join(None)), Screen::Phone).await?;
        }
        Ok(())
    }

    /// Gives the tokens that those at a race have chosen.
    pub async fn tokens_at(&self, race: RaceId) -> Result<Vec<Worn>, Refusal> {
        let race = self.races.read(race).await?;
        let players: Vec<PlayerId> = race.players().collect();
        let tokens = self.store.checked(self.store.tokens(&players).await)?;
        let worn = |(player, token)| Some(Worn { member: race.member_id(player)?, token });
        let mut worn: Vec<Worn> = tokens.into_iter().filter_map(worn).collect();
        if let Occasion::Ghost(challenge) = race.terms().occasion
            && let Some(seat) = race.view().seats.iter().find(|seat| !seat.person)
            && let Some(token) = self.token_of_sender(challenge.ghost).await?
        {
            worn.push(Worn { member: seat.id, token });
        }
        worn.sort_by_key(|worn| worn.member.0);
        Ok(worn)
    }

    /// Gives the token of a ghost's sender, if the ghost is still there and they have chosen one.
    pub async fn token_of_sender(&self, ghost: GhostId) -> Result<Option<Token>, Refusal> {
        let Some((_, sender)) = self.store.checked(self.store.ghost(ghost).await)? else {
            return self.store.checked(self.store.best_token(ghost).await);
        };
        self.token_of(sender).await
    }

    pub async fn token_of(&self, player: PlayerId) -> Result<Option<Token>, Refusal> {
        self.store.checked(self.store.token(player).await)
    }
}
