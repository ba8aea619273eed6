//! What an operator can do about a player.

use race::{Name, PlayerId, Tag};

use super::{
    Result, Store, leaderboards,
    sql::{self, hex},
};

/// What an operator does about a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Sanction {
    /// Show a generated name in place of any that the player types
    HideName,
    /// Take the player off every leaderboard, now and in future
    Bar,
    /// Undo both
    Restore,
}

/// A player whom an operator has looked up.
pub struct Listed {
    /// Their id.
    pub player: PlayerId,
    /// The typed name that they have agreed to show.
    pub public_name: Option<String>,
}

impl Store {
    /// Finds the players whose tag or public name this is.
    pub async fn players_called(&self, text: &str) -> Result<Vec<Listed>> {
        let tag = text.parse::<Tag>().map(|tag| tag.to_string()).unwrap_or_default();
        let name = text.parse::<Name>().map(|name| name.to_string().to_lowercase()).unwrap_or_default();
        let query = sqlx::query_as(
            "SELECT id, tag, public_name FROM players WHERE tag = $1 OR public_name IS NOT NULL ORDER BY tag",
        );
        let rows: Vec<(String, String, Option<String>)> = query.bind(&tag).fetch_all(&self.reads).await?;
        // Names are compared here, since SQLite knows the case of ASCII letters only.
        let is_the_name = |public_name: &String| public_name.to_lowercase() == name;
        rows.into_iter()
            .filter(|(_, own_tag, public_name)| {
                *own_tag == tag || public_name.as_ref().is_some_and(is_the_name)
            })
            .map(|(id, _, public_name)| Ok(Listed { player: sql::player(&id)?, public_name }))
            .collect()
    }

    /// Applies a sanction, or lifts them all.
    pub async fn sanction(&self, player: PlayerId, sanction: Sanction) -> Result<()> {
        let id = hex(player);
        let mut transaction = self.begin_exclusive().await?;
        let statement = match sanction {
            Sanction::HideName => "UPDATE players SET name_hidden = 1 WHERE id = $1",
            Sanction::Bar => "UPDATE players SET barred = 1 WHERE id = $1",
            Sanction::Restore => "UPDATE players SET name_hidden = 0, barred = 0 WHERE id = $1",
        };
        sqlx::query(statement).bind(&id).execute(&mut *transaction).await?;
        if sanction != Sanction::HideName {
            leaderboards::set_listed(&mut transaction, &id, sanction == Sanction::Restore).await?;
        }
        Ok(transaction.commit().await?)
    }
}
