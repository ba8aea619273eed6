//! Writing a result, with its ratings and its leaderboard entries.

use std::collections::HashMap;

use api::{By, Leaderboard, Period};
use puzzle::{Shuffle, Size};
use race::{Entrant, Event, GhostId, Millis, PlayerId, Race, RatingChange, Solve, Standing};
use sqlx::AnyConnection;

use super::{
    Result, daily,
    leaderboards::{self, Effort, Offer},
    sql::{self, ROWS_A_STATEMENT, Rows, decode_race, encode, hex, millionths, rating},
};
use crate::{
    random,
    ratings::{self, Rating},
};

/// Each rated player's rating, before and after.
type Changes = HashMap<PlayerId, (Rating, Rating)>;

/// Writes the result of a race that has ended, unless it is stored already, and gives the changes of rating. The
/// transaction must be an exclusive one.
pub(super) async fn write(
    transaction: &mut AnyConnection,
    race: &Race,
    now: Millis,
) -> Result<Vec<RatingChange>> {
    let id = race.id().to_string();
    let query = sqlx::query_scalar("SELECT state FROM results WHERE id = $1").bind(&id);
    let saved: Option<String> = query.fetch_optional(&mut *transaction).await?;
    if let Some(state) = saved {
        return Ok(decode_race(&state)?.ratings().to_vec());
    }

    let entrants = race.entrants();
    let counted = if race.is_friendly() { &[][..] } else { &entrants };
    let changes = rate(transaction, race.terms().settings.size, counted).await?;
    write_host(transaction, race).await?;
    for part in entrants.chunks(ROWS_A_STATEMENT) {
        write_seats(transaction, race, part, &changes).await?;
    }
    leaderboards::enter(transaction, race.id(), now, offers(race, counted, &changes, now)).await?;
    daily::enter(transaction, race, &entrants, now).await?;

    let change = |entrant: &Entrant| {
        let (before, after) = changes.get(&entrant.player?)?;
        let seat = entrant.standing.seat;
        let provisional = after.is_provisional();
        Some(RatingChange { seat, before: before.points(), after: after.points(), provisional })
    };
    let changes: Vec<RatingChange> = entrants.iter().filter_map(change).collect();
    let mut anonymous = race.anonymous().expect("the race has ended");
    let _ = anonymous.apply(Event::Saved(changes.clone()), now);
    sqlx::query("INSERT INTO results (id, code, go_at, state) VALUES ($1, $2, $3, $4)")
        .bind(&id)
        .bind(race.code().to_string())
        .bind(race.go().unwrap_or(now))
        .bind(encode(&anonymous))
        .execute(&mut *transaction)
        .await?;
    sqlx::query("DELETE FROM races WHERE id = $1").bind(&id).execute(&mut *transaction).await?;
    Ok(changes)
}

/// A player who has deleted their data counts as a newcomer, so that their rivals are still rated.
async fn rate(transaction: &mut AnyConnection, size: Size, entrants: &[Entrant]) -> Result<Changes> {
    let placed: Vec<(Option<PlayerId>, usize)> =
        entrants.iter().filter_map(|entrant| Some((entrant.player, entrant.standing.place?))).collect();
    // Where nobody beat anybody, only the uncertainty would fall, and that would raise every rating for nothing.
    let are_all_level = placed.iter().all(|&(_, place)| place == placed[0].1);
    if are_all_level {
        return Ok(Changes::new());
    }
    let held: Vec<(String, i64, i64, i64, i64)> =
        Rows::list(placed.iter().filter_map(|(player, _)| player.map(hex)))
            .fetch(
                "SELECT player, size, skill, uncertainty, races FROM ratings WHERE player IN {}",
                transaction,
            )
            .await?;
    let before = |player: Option<PlayerId>| {
        let id = player.map(hex);
        let row =
            held.iter().find(|(holder, side, ..)| Some(holder) == id.as_ref() && *side == sql::side(size));
        row.map(|&(_, _, skill, uncertainty, races)| rating(skill, uncertainty, races)).unwrap_or_default()
    };
    let table: Vec<(Rating, usize)> = placed.iter().map(|&(player, place)| (before(player), place)).collect();

    let mut changes = Changes::new();
    let mut rows = Rows::default();
    for ((&(player, _), &(before, _)), after) in placed.iter().zip(&table).zip(ratings::rate(&table)) {
        let Some(player) = player else { continue };
        let skill = millionths(after.skill);
        let uncertainty = millionths(after.uncertainty);
        rows.row().bind(hex(player)).bind(sql::side(size)).bind(skill).bind(uncertainty).bind(after.races);
        changes.insert(player, (before, rating(skill, uncertainty, after.races)));
    }
    let statement = "INSERT INTO ratings (player, size, skill, uncertainty, races) VALUES {}
        ON CONFLICT (player, size) DO UPDATE
        SET skill = excluded.skill, uncertainty = excluded.uncertainty, races = excluded.races";
    rows.run(statement, transaction).await?;
    Ok(changes)
}

async fn write_host(transaction: &mut AnyConnection, race: &Race) -> Result<()> {
    if let Some((seat, player, name)) = race.watching_host() {
        let query = sqlx::query("INSERT INTO hosts (race, seat, player, name) VALUES ($1, $2, $3, $4)");
        let query = query.bind(race.id().to_string()).bind(i64::from(seat.0));
        query.bind(hex(player)).bind(name.to_string()).execute(transaction).await?;
    }
    Ok(())
}

async fn write_seats(
    transaction: &mut AnyConnection,
    race: &Race,
    entrants: &[Entrant],
    changes: &Changes,
) -> Result<()> {
    let board = race.board().map(|board| board.to_string());
    let seat_count = race.seat_count() as i64;
    let mut players = Rows::default();
    let mut seats = Rows::default();
    for Entrant { player, name, standing } in entrants {
        let Some(player) = *player else { continue };
        let change = changes.get(&player);
        players.row().bind(hex(player)).bind(player.tag().to_string());
        seats
            .row()
            .bind(race.id().to_string())
            .bind(i64::from(standing.seat.0))
            .bind(hex(player))
            .bind(name.to_string())
            .bind(race.go())
            .bind(sql::side(race.terms().settings.size))
            .bind(standing.place.map(|place| place as i64))
            .bind(seat_count)
            .bind(standing.finish.map(|finish| i64::from(finish.time_ms)))
            .bind(change.map(|(before, _)| i64::from(before.points())))
            .bind(change.map(|(_, after)| i64::from(after.points())))
            .bind(board.clone())
            .bind(can_open(race, standing).then(|| GhostId::from_random(random::bits()).to_string()));
    }
    players.run("INSERT INTO players (id, tag) VALUES {} ON CONFLICT (id) DO NOTHING", transaction).await?;
    let statement = "INSERT INTO seats
        (race, seat, player, name, go_at, size, place, seats, time_ms, rating_before, rating_after, board, solve)
        VALUES {}";
    seats.run(statement, transaction).await
}

/// Says whether a seat's solve may be opened if it is a best time. Only a leaderboard's row ever gives its id out.
fn can_open(race: &Race, standing: &Standing) -> bool {
    let is_ranked = !race.is_friendly() && standing.finish.is_some_and(|finish| !finish.unrated);
    is_ranked && standing.moves <= Solve::MOST_MOVES
}

fn offers(race: &Race, entrants: &[Entrant], changes: &Changes, now: Millis) -> Vec<Offer> {
    let settings = race.terms().settings;
    let claim = leaderboards::claim_of(race);
    let mut offers = Vec::new();
    let keys = |by, shuffle, at| {
        Period::ALL
            .map(|period| leaderboards::key(Leaderboard { size: settings.size, shuffle, by, period }, at))
    };
    for Entrant { player, standing, .. } in entrants {
        let Some(player) = *player else { continue };
        if let Some(finish) = standing.finish.filter(|finish| !finish.unrated) {
            let time = |key| Offer::time(player, key, finish.time_ms, Effort::of(standing, claim));
            offers.extend(keys(By::Time, settings.shuffle, race.go().unwrap_or(now)).map(time));
        }
        let Some((_, after)) = changes.get(&player) else { continue };
        // A rating is for the size, so it also moves on the other shuffle's leaderboards.
        for shuffle in Shuffle::ALL {
            let rating = |key| Offer::rating(player, key, *after, shuffle == settings.shuffle);
            offers.extend(keys(By::Rating, shuffle, now).map(rating));
        }
    }
    offers
}
