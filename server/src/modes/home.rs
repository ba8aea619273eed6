//! What the modes have to say on the home page. It deals no board and stores nothing, since every visitor asks.

use api::Home;
use puzzle::Size;
use race::{Day, Millis, PlayerId, Refusal};

use super::Modes;
use crate::{clock, store::Store};

impl Modes {
    pub async fn home(&self, store: &Store, player: PlayerId, zone_minutes: i16) -> Result<Home, Refusal> {
        let now = clock::now();
        let today = Day::of(now);
        let mut home = Home::default();
        home.waiting = self.quick.waiting(Some(player)).await?;
        let own = store.checked(store.own_streak(player, now, Millis::from(zone_minutes) * 60_000).await)?;
        home.streak = own.max(store.checked(store.streak(player, today).await)?);
        if home.streak > 0 {
            for size in Size::ALL {
                let attempt = store.checked(store.attempt(player, today, size).await)?;
                home.has_finished_today |= attempt.is_some_and(|attempt| attempt.time_ms.is_some());
            }
        }
        Ok(home)
    }
}
