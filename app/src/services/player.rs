//! The name and the token that the player has chosen on this device.

use api::ApiError;
use race::{Name, Refusal, Token};

use super::journal::bests;
use crate::platform::storage::Stored;

/// It goes with the player into every race.
pub const NAME: Stored<Name> = Stored::at("tilerace.name.1");

/// A player who has chosen none has the one that follows from their name.
pub const TOKEN: Stored<Token> = Stored::at("tilerace.token.1");

/// Forgets what was of whoever played here before. Call it when the device has become another player.
pub fn forget_last() {
    NAME.clear();
    TOKEN.clear();
    bests::forget();
}

/// Calls with the player's name, or without it if the server has come to allow only shorter ones.
pub async fn with_name<T>(call: impl AsyncFn(Option<Name>) -> Result<T, ApiError>) -> Result<T, ApiError> {
    let mut name = NAME.load();
    loop {
        match call(name.take()).await {
            Err(error) if error.refusal == Some(Refusal::NameTooLong) => NAME.clear(),
            answer => return answer,
        }
    }
}
