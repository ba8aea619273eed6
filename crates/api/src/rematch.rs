//! Going on from a race to the next one at its table.

use race::{Command, Name, RaceId, View};

use crate::{ApiError, backend::Races};

/// Joins the race that the table is at now, and opens it first if the last one has ended.
///
/// `send` applies a command for the caller, and gives as much of the race as the caller's client can take.
pub async fn join_next<Answer>(
    races: &dyn Races,
    race: RaceId,
    name: Option<Name>,
    send: impl Fn(RaceId, Command) -> Answer,
) -> Result<RaceId, ApiError>
where
    Answer: Future<Output = Result<View, ApiError>>,
{
    let view = send(race, Command::Join(name.clone())).await?;
    if view.results().is_none() {
        // The refusal is left to the owner, which first makes sure that the race has not ended on another node.
        send(race, Command::Rematch(races.fresh_id())).await?;
    }
    let latest = races.latest(view.code).await?;
    if latest != race && send(latest, Command::Join(name.clone())).await?.results().is_none() {
        return Ok(latest);
    }
    let view = send(latest, Command::Rematch(races.fresh_id())).await?;
    let next = view.results().and_then(|results| results.rematch).map_or(latest, |rematch| rematch.race);
    // It answers only once it is saved.
    Ok(send(next, Command::Join(name)).await?.id)
}
