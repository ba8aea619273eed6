//! A player's past races, each with its kind and a place that means something.

use api::{Mode, PastRace, Played};
use race::{Millis, Occasion, PlayerId, Race};

use super::{
    Result, Store,
    sql::{Rows, decode_race},
};

impl Store {
    /// Gives a page of the player's races that started before this instant, newest first.
    pub async fn history(&self, player: PlayerId, before: Millis) -> Result<Vec<Played>> {
        let races = self.past_races(player, before).await?;
        let states: Vec<(String, String)> = Rows::list(races.iter().map(|past| past.race.to_string()))
            .fetch("SELECT id, state FROM results WHERE id IN {}", &mut *self.reads.acquire().await?)
            .await?;
        let mut history = Vec::new();
        for past in races {
            let state = states.iter().find(|(id, _)| *id == past.race.to_string());
            // One damaged result must not hide the rest. Its own page says what is wrong with it.
            let mode = match state.and_then(|(_, state)| decode_race(state).ok()) {
                Some(race) => self.mode_of(&race, &past, player).await?,
                None => Mode::Friends,
            };
            history.push(Played { past, mode });
        }
        Ok(history)
    }

    async fn mode_of(&self, race: &Race, past: &PastRace, player: PlayerId) -> Result<Mode> {
        Ok(match race.terms().occasion {
            Occasion::Table if race.entrants().len() == 1 => Mode::Computer,
            Occasion::Table => Mode::Friends,
            Occasion::Quick => Mode::Quick,
            Occasion::Ghost(_) => Mode::Challenge,
            Occasion::Daily { is_first: false, .. } => Mode::DailyPractice,
            Occasion::Daily { day, is_first: true } => {
                let (rank, ranked) = self.daily_place(player, day, past).await?;
                Mode::Daily { day, rank, ranked }
            }
        })
    }
}
