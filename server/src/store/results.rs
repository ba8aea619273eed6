//! Writing results, with their ratings and their leaderboard entries. Any number take the same few statements.

use std::collections::{BTreeSet, HashMap};

use api::{By, Leaderboard, Period};
use puzzle::Shuffle;
use race::{Entrant, Event, GhostId, Millis, Occasion, Race, RaceId, RatingChange, Solve, Standing};
use sqlx::AnyConnection;

use super::{
    Result,
    daily::Dailies,
    leaderboards::{self, Effort, Offer},
    rating::{Changes, Ledger},
    sql::{self, Rows, decode_race, encode, hex, parsed},
};
use crate::random;

/// Says whether a result moves a rating or a leaderboard, and so needs an exclusive transaction.
pub(super) fn is_ranked(race: &Race) -> bool {
    !race.is_friendly() || matches!(race.terms().occasion, Occasion::Daily { is_first: true, .. })
}

/// Writes the results of races that have ended, in this order, but for any that is stored already. It gives each one's
/// changes of rating.
pub(super) async fn write(
    transaction: &mut AnyConnection,
    races: &[&Race],
    now: Millis,
) -> Result<HashMap<RaceId, Vec<RatingChange>>> {
    let ids = Rows::list(races.iter().map(|race| race.id().to_string()));
    let stored: Vec<(String, String)> =
        ids.fetch("SELECT id, state FROM results WHERE id IN {}", transaction).await?;
    let mut saved = HashMap::new();
    for (id, state) in stored {
        saved.insert(parsed(&id)?, decode_race(&state)?.ratings().to_vec());
    }

    let is_rated = |race: &&Race| !race.is_friendly() && !saved.contains_key(&race.id());
    let mut ledger = Ledger::read(transaction, races.iter().copied().filter(is_rated).collect()).await?;
    let mut batch = Batch::default();
    for race in races {
        saved.entry(race.id()).or_insert_with(|| batch.add(race, &mut ledger, now));
    }
    ledger.write(transaction).await?;
    batch.write(transaction, now).await?;
    Ok(saved)
}

/// The rows of some new results.
#[derive(Default)]
struct Batch {
    races: Vec<RaceId>,
    dailies: Dailies,
    /// They are in order, so that two transactions that add the same players cannot wait for each other.
    players: BTreeSet<(String, String)>,
    hosts: Rows,
    seats: Rows,
    offers: Vec<(RaceId, Offer)>,
    results: Rows,
}

impl Batch {
    fn add(&mut self, race: &Race, ledger: &mut Ledger, now: Millis) -> Vec<RatingChange> {
        let entrants = race.entrants();
        let counted = if race.is_friendly() { &[][..] } else { &entrants };
        let changes = ledger.rate(race.terms().settings.size, counted);
        self.races.push(race.id());
        self.offers.extend(self.dailies.add(race, &entrants).map(|offer| (race.id(), offer)));
        self.add_people(race, &entrants, &changes);
        self.offers.extend(offers(race, counted, &changes, now).into_iter().map(|offer| (race.id(), offer)));

        let change = |entrant: &Entrant| {
            let (before, after) = changes.get(&entrant.player?)?;
            let seat = entrant.standing.seat;
            let provisional = after.is_provisional();
            Some(RatingChange { seat, before: before.points(), after: after.points(), provisional })
        };
        let changes: Vec<RatingChange> = entrants.iter().filter_map(change).collect();
        let mut anonymous = race.anonymous().expect("the race has ended");
        let _ = anonymous.apply(Event::Saved(changes.clone()), now);
        self.results.row().bind(race.id().to_string()).bind(race.code().to_string());
        self.results.bind(race.go().unwrap_or(now)).bind(encode(&anonymous));
        changes
    }

    fn add_people(&mut self, race: &Race, entrants: &[Entrant], changes: &Changes) {
        if let Some((seat, player, name)) = race.watching_host() {
            let host = self.hosts.row().bind(race.id().to_string()).bind(i64::from(seat.0));
            host.bind(hex(player)).bind(name.to_string());
        }
        let board = race.board().map(|board| board.to_string());
        let seat_count = race.seat_count() as i64;
        for Entrant { player, name, standing } in entrants {
            let Some(player) = *player else { continue };
            let change = changes.get(&player);
            self.players.insert((hex(player), player.tag().to_string()));
            self.seats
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
    }

    async fn write(self, transaction: &mut AnyConnection, now: Millis) -> Result<()> {
        let mut players = Rows::default();
        for (id, tag) in self.players {
            players.row().bind(id).bind(tag);
        }
        players
            .run("INSERT INTO players (id, tag) VALUES {} ON CONFLICT (id) DO NOTHING", transaction)
            .await?;
        self.hosts.run("INSERT INTO hosts (race, seat, player, name) VALUES {}", transaction).await?;
        let statement = "INSERT INTO seats
            (race, seat, player, name, go_at, size, place, seats, time_ms, rating_before, rating_after, board, solve)
            VALUES {}";
        self.seats.run(statement, transaction).await?;
        leaderboards::enter(transaction, &self.offers, now).await?;
        self.dailies.write(transaction).await?;
        // Should another transaction have stored one of these meanwhile, its key fails this whole one.
        self.results.run("INSERT INTO results (id, code, go_at, state) VALUES {}", transaction).await?;
        let ids = Rows::list(self.races.iter().map(RaceId::to_string));
        ids.run("DELETE FROM races WHERE id IN {}", transaction).await
    }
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
