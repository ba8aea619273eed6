//! The tokens that players have chosen.

use race::{PlayerId, Token};

use super::{
    Result, Store,
    sql::{self, Rows, decode, encode, hex},
};

impl Store {
    /// Sets a player's token.
    pub(crate) async fn save_token(&self, player: PlayerId, token: Token) -> Result<()> {
        sqlx::query(
            "INSERT INTO players (id, tag, token) VALUES ($1, $2, $3)
             ON CONFLICT (id) DO UPDATE SET token = excluded.token",
        )
        .bind(hex(player))
        .bind(player.tag().to_string())
        .bind(encode(&token))
        .execute(&self.writes)
        .await?;
        Ok(())
    }

    /// Gives the tokens of those among these players who have chosen one.
    pub(crate) async fn tokens(&self, players: &[PlayerId]) -> Result<Vec<(PlayerId, Token)>> {
        let statement = "SELECT id, token FROM players WHERE id IN {} AND token IS NOT NULL";
        let wanted = Rows::list(players.iter().copied().map(hex));
        let rows: Vec<(String, String)> = wanted.fetch(statement, &mut *self.reads.acquire().await?).await?;
        // A token that a newer node of the cluster has stored may be unknown here, and counts as none.
        Ok(rows.iter().filter_map(|(id, token)| Some((sql::player(id).ok()?, decode(token).ok()?))).collect())
    }

    /// Gives a player's token, if they have chosen one.
    pub(crate) async fn token(&self, player: PlayerId) -> Result<Option<Token>> {
        Ok(self.tokens(&[player]).await?.pop().map(|(_, token)| token))
    }
}
