use std::io::{self, Write};

use super::{
    Failure,
    database::{DatabaseArgs, cannot_use},
    platform::PlatformArgs,
};
use crate::store::{Sanction, Store};

#[derive(clap::Args)]
pub struct Args {
    action: Sanction,
    /// The tag under their name on a leaderboard, or the name that they typed
    player: String,
    #[command(flatten)]
    database: DatabaseArgs,
    #[command(flatten)]
    platform: PlatformArgs,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: Args) -> Result<(), Failure> {
    let database = args.database.existing(&args.platform)?;
    let store = Store::open_as_it_is(&database).await.map_err(|error| cannot_use(&database, error))?;
    let players = store.players_called(&args.player).await.map_err(|error| cannot_use(&database, error))?;
    let [listed] = &players[..] else {
        let tags: Vec<String> = players.iter().map(|listed| listed.player.tag().to_string()).collect();
        return Err(Failure::BadInput(match tags.len() {
            0 => format!(
                "no player has the tag or the typed name {:?}: copy the tag from the leaderboard",
                args.player
            ),
            count => {
                format!("{count} players have that name, so give one of their tags: {}", tags.join(", "))
            }
        }));
    };
    store.sanction(listed.player, args.action).await.map_err(|error| cannot_use(&database, error))?;
    store.close().await;
    let outcome = match args.action {
        Sanction::HideName => "now shows under a generated name",
        Sanction::Bar => "is off the leaderboards",
        Sanction::Restore => "is on the leaderboards, under any name that they have chosen",
    };
    let name = listed.public_name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
    Ok(writeln!(io::stdout(), "{}{name} {outcome}", listed.player.tag())?)
}
