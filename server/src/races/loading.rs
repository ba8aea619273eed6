//! Putting a stored race back together with its table.

use race::{Event, Millis, Occasion, Phase, RaceId, Refusal, Sitting, table::Table};

use super::{index::Index, owner::Readiness};
use crate::{clock, store::Store};

/// Loads a race whose last owner was alive at `alive_at`. It also gives who was ready, since resuming clears that.
pub async fn load(
    store: &Store,
    index: &Index,
    id: RaceId,
    alive_at: Millis,
) -> Result<(Sitting, Readiness), Refusal> {
    let race = store.checked(store.load(id).await)?.ok_or(Refusal::UnknownRace)?;
    let mut table = store.checked(store.table_at(race.code()).await)?;
    match &mut table {
        Some(table) => {
            // The next race may not be stored yet, or a node of an earlier release may have opened it.
            let latest = match index.race_at(race.code()) {
                Some(latest) => Some(latest),
                None => store.checked(store.latest_at(race.code(), Millis::MIN).await)?,
            };
            if let Some(latest) = latest.filter(|&latest| latest != table.race()) {
                table.skip_to(latest);
            }
        }
        // A group from before there were tables carries on at one.
        None if race.terms().occasion == Occasion::Table && race.phase() != Phase::Ended => {
            table = Some(Table::open(&race, clock::now()));
        }
        None => {}
    }
    let readiness = Readiness::of_stored(&race, alive_at);
    let mut sitting = Sitting::new(race, table);
    // What this changes need not be saved, since it would follow again from what is stored.
    sitting.apply(Event::Resumed(alive_at), clock::now()).answer?;
    Ok((sitting, readiness))
}
