//! The database on its own, with races that are played without a server.

use std::sync::LazyLock;

use api::{By, Leaderboard, Period, Ranked};
use puzzle::{Claim, Seed, Shuffle, Size, solver::Tables};
use race::*;
use tilerace::store::{Sanction, Store, StoreError};

use crate::database::TestDatabase;

on_both!(
    a_result_and_its_ratings_are_written_together_and_once,
    only_people_within_the_speed_limit_are_rated_and_ranked,
    ranks_agree_with_a_plain_count_through_every_change,
    days_and_weeks_turn_at_midnight_and_on_monday,
    old_races_expire_and_ratings_and_bests_stay,
    a_carry_code_works_once_and_not_for_long,
    a_database_from_a_newer_release_is_refused_untouched,
    a_race_of_an_unknown_version_is_refused_and_its_version_named,
);

/// Monday 18 January 2027, at midnight UTC.
const MONDAY: Millis = 1_800_230_400_000;
const DAY: Millis = 86_400_000;

pub fn player(who: u32) -> PlayerId {
    PlayerId(fastrand::Rng::with_seed(who.into()).u128(..).to_be_bytes())
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::small(Size::THREE).unwrap());

fn deal(shuffle: Shuffle) -> Deal {
    let board = puzzle::deal(Seed(1), Size::THREE, shuffle);
    Deal { board, shuffle, seed: Some(Seed(1)), claim: Claim::Fewest(TABLES.search(board).finish()) }
}

pub fn terms(shuffle: Shuffle) -> Terms {
    Terms {
        settings: Settings { shuffle, wait_ms: None, ..Settings::for_size(Size::THREE) },
        ..Terms::default()
    }
}

/// A 3×3 race whose countdown ends at `go`.
pub fn started(shuffle: Shuffle, players: &[u32], go: Millis) -> Race {
    started_with(terms(shuffle), players, go)
}

fn started_with(terms: Terms, players: &[u32], go: Millis) -> Race {
    let shuffle = terms.settings.shuffle;
    let mut race =
        Race::new(RaceId::from_random(fastrand::u128(..)), Code::from_random(fastrand::u128(..)), terms);
    let commands = [Command::Join(Some("Typed".parse().unwrap())), Command::Ready(true)];
    let lobby = commands
        .iter()
        .flat_map(|command| players.iter().map(|&who| Event::Command(player(who), command.clone())));
    lobby
        .chain([Event::Dealt(deal(shuffle))])
        .for_each(|event| race.apply(event, go - COUNTDOWN_MS).answer.unwrap());
    race
}

/// Has a player of a full shuffle make one good move, a second after GO.
pub fn make_first_move(race: &mut Race, who: u32, go: Millis) {
    let moves =
        deal(Shuffle::Full).claim.route().iter().take(1).map(|direction| (direction, 1_000)).collect();
    let report = Report { seat: race.member_id(player(who)).unwrap(), from: 0, moves, declares: None };
    race.apply(Event::Command(player(who), Command::Report(report)), go + 1_000).answer.unwrap();
}

/// Each player with their time.
pub fn ended(shuffle: Shuffle, finishes: &[(u32, u32)], go: Millis) -> Race {
    ended_with(terms(shuffle), finishes, go)
}

pub fn ended_with(terms: Terms, finishes: &[(u32, u32)], go: Millis) -> Race {
    let shuffle = terms.settings.shuffle;
    let mut race = started_with(terms, &finishes.iter().map(|&(who, _)| who).collect::<Vec<_>>(), go);
    let mut in_order = finishes.to_vec();
    in_order.sort_by_key(|&(_, time)| time);
    for (who, time) in in_order {
        let moves = deal(shuffle).claim.route().iter().map(|direction| (direction, time)).collect();
        let report = Report { seat: race.member_id(player(who)).unwrap(), from: 0, moves, declares: None };
        race.apply(Event::Command(player(who), Command::Report(report)), go + Millis::from(time))
            .answer
            .unwrap();
    }
    race
}

fn board(by: By, period: Period) -> Leaderboard {
    Leaderboard { size: Size::THREE, shuffle: Shuffle::Full, by, period }
}

async fn figures(store: &Store, board: Leaderboard, now: Millis) -> Vec<i32> {
    store.ranking(board, None, now).await.unwrap().top.iter().map(|row| row.figure).collect()
}

async fn a_result_and_its_ratings_are_written_together_and_once(database: TestDatabase) {
    let (store, race) = (database.store().await, ended(Shuffle::Full, &[(1, 5_000), (2, 6_000)], MONDAY));
    // The last statement of the transaction fails, as it would on a full disk.
    database.execute("ALTER TABLE races RENAME TO aside").await;
    store.save(&race, MONDAY).await.unwrap_err();
    database.execute("ALTER TABLE aside RENAME TO races").await;
    assert_eq!(store.load(race.id()).await.unwrap(), None);
    assert_eq!(store.profile(player(1)).await.unwrap().ratings, []);

    let (first, at_once) = tokio::join!(store.save(&race, MONDAY), store.save(&race, MONDAY));
    let (first, profile) = (first.unwrap().unwrap(), store.profile(player(1)).await.unwrap());
    assert_eq!(
        first.iter().map(|change| (change.before, change.after)).collect::<Vec<_>>(),
        [(1_000, 1_138), (1_000, 927)]
    );
    assert_eq!(
        [at_once.unwrap().unwrap(), store.save(&race, MONDAY + 9).await.unwrap().unwrap()],
        [first.clone(), first]
    );
    assert_eq!(store.profile(player(1)).await.unwrap(), profile);
    assert_eq!((profile.ratings[0].races, &profile.ratings[0].history[..]), (1, &[1_000, 1_138][..]));
    assert_eq!(store.load(race.id()).await.unwrap().unwrap().record(), race.record());
}

async fn only_people_within_the_speed_limit_are_rated_and_ranked(database: TestDatabase) {
    let store = database.store().await;
    let friendly = store.save(&ended(Shuffle::Full, &[(1, 10), (2, 7_000)], MONDAY), MONDAY).await.unwrap();
    assert_eq!(friendly, Some(vec![]));
    let level = ended(Shuffle::Full, &[(1, 10), (2, 8_000), (3, 8_000)], MONDAY);
    assert_eq!(store.save(&level, MONDAY).await.unwrap(), Some(vec![]));
    assert_eq!(figures(&store, board(By::Time, Period::All), MONDAY).await, [7_000, 8_000]);
    let tied = ended(Shuffle::Full, &[(1, 10), (2, 8_000), (3, 8_000), (4, 9_000)], MONDAY);
    let changes = store.save(&tied, MONDAY).await.unwrap().unwrap();
    assert_eq!(
        changes.iter().map(|change| (change.seat.0, change.after)).collect::<Vec<_>>(),
        [(1, 1_171), (2, 1_171), (3, 855)]
    );
    let ranking = store.ranking(board(By::Rating, Period::All), Some(player(1)), MONDAY).await.unwrap();
    let ranks: Vec<_> = ranking.top.iter().map(|row| (row.rank, row.provisional)).collect();
    assert_eq!(ranks, [(1, true), (1, true), (3, true)]);
    assert_eq!(ranking.own, None);
}

async fn ranks_agree_with_a_plain_count_through_every_change(database: TestDatabase) {
    let (store, mut rng) = (database.store().await, fastrand::Rng::with_seed(1));
    let (mut times, mut ratings) = ([None::<i32>; 80], [0; 80]);
    for _ in 0..150 {
        let players = rng.choose_multiple(0..80, 3);
        let finishes: Vec<(u32, u32)> =
            players.iter().map(|&who| (who, 9_000 + 10 * rng.u32(..60))).collect();
        let shuffle = Shuffle::ALL[usize::from(rng.u8(..4) == 0)];
        for change in store.save(&ended(shuffle, &finishes, MONDAY), MONDAY).await.unwrap().unwrap() {
            let (who, time) = finishes[change.seat.0 as usize];
            ratings[who as usize] = change.after;
            if shuffle == Shuffle::Full {
                times[who as usize] = times[who as usize].into_iter().chain([time as i32]).min();
            }
        }
    }
    for (who, sanction) in [
        (1, Sanction::Bar),
        (1, Sanction::Bar),
        (2, Sanction::Bar),
        (2, Sanction::Restore),
        (3, Sanction::Restore),
    ] {
        store.sanction(player(who), sanction).await.unwrap();
    }
    store.delete_player(player(4)).await.unwrap();
    store.save(&ended(Shuffle::Full, &[(1, 8_000), (99, 10)], MONDAY), MONDAY).await.unwrap();
    times[1] = None;
    times[4] = None;

    let negated = std::array::from_fn(|who| times[who].map(|_| -ratings[who]));
    for (by, scores) in [(By::Time, times), (By::Rating, negated)] {
        for (who, score) in (0..).zip(scores) {
            let ranking = store
                .ranking(board(by, Period::ALL[who as usize % 3]), Some(player(who)), MONDAY)
                .await
                .unwrap();
            let expected = score.map(|own| {
                (1 + scores.iter().flatten().filter(|&&other| other < own).count() as u32, own.abs())
            });
            assert_eq!(ranking.own.as_ref().map(|own| (own.rank, own.figure)), expected, "{by:?} {who}");
            let in_top = |own: &Ranked| ranking.top.iter().all(|row| row.tag != own.tag || row == own);
            assert!(ranking.top.len() == 50 && ranking.own.iter().all(in_top));
        }
    }
}

async fn days_and_weeks_turn_at_midnight_and_on_monday(database: TestDatabase) {
    let store = database.store().await;
    for (go, time) in
        [(MONDAY - 1, 3_000), (MONDAY, 4_000), (MONDAY + 6 * DAY, 5_000), (MONDAY + 6 * DAY + 1, 6_000)]
    {
        store.save(&ended(Shuffle::Full, &[(1, time), (2, 9_000)], go), go).await.unwrap();
    }
    let sunday_night = MONDAY + 7 * DAY - 1;
    store.expire_leaderboards(sunday_night).await.unwrap();
    for (period, best) in [(Period::Today, 5_000), (Period::Week, 4_000), (Period::All, 3_000)] {
        assert_eq!(figures(&store, board(By::Time, period), sunday_night).await, [best, 9_000]);
        assert_eq!(
            figures(&store, board(By::Rating, period), sunday_night + 1).await.is_empty(),
            period != Period::All
        );
    }
    assert!(
        figures(&store, board(By::Time, Period::Week), MONDAY - 1).await.is_empty(),
        "last week's board is dropped"
    );
}

async fn old_races_expire_and_ratings_and_bests_stay(database: TestDatabase) {
    let store = database.store().await;
    let races = [(MONDAY - 1, 3_000), (MONDAY, 4_000)]
        .map(|(go, time)| ended(Shuffle::Full, &[(1, time), (2, 9_000)], go));
    let lobby = started(Shuffle::Full, &[1], MONDAY);
    for race in races.iter().chain([&lobby]) {
        store.save(race, MONDAY).await.unwrap();
    }
    let before = store.profile(player(1)).await.unwrap();
    store.expire_results(MONDAY).await.unwrap();
    let after = store.profile(player(1)).await.unwrap();
    assert_eq!((store.load(races[0].id()).await.unwrap(), &after.races[..]), (None, &before.races[..1]));
    assert_eq!(
        (after.ratings[0].rating, after.bests[0].time_ms, after.bests[0].race),
        (before.ratings[0].rating, 3_000, None)
    );
    assert_eq!(
        store.latest_at(races[1].code(), MONDAY + 1).await.unwrap(),
        None,
        "an old code admits nobody"
    );
    for (before, is_kept) in [(MONDAY, true), (MONDAY + 1, false)] {
        store.expire_lobbies(before).await.unwrap();
        assert_eq!(store.load(lobby.id()).await.unwrap().is_some(), is_kept);
    }
}

async fn a_carry_code_works_once_and_not_for_long(database: TestDatabase) {
    let (store, code) = (database.store().await, CarryCode::from_random(77_777_777));
    store.offer_carry(player(1), code, MONDAY).await.unwrap();
    assert!(!database.dump().await.contains(&code.to_string()));
    for (device, now, expected) in
        [(7, MONDAY, None), (8, MONDAY - 1, Some(player(1))), (9, MONDAY - 1, None)]
    {
        assert_eq!(store.carry(code, player(device), now).await.unwrap(), expected);
        assert_eq!(store.player_on(player(device)).await.unwrap(), expected);
    }
}

async fn a_database_from_a_newer_release_is_refused_untouched(database: TestDatabase) {
    database.store().await.close().await;
    database
        .execute("UPDATE _sqlx_migrations SET version = version + 999; INSERT INTO devices VALUES ('kept', 'whole')")
        .await;
    let bytes = || std::fs::read(database.path().join("races.db")).ok();
    let before = (database.dump().await, bytes());
    assert!(matches!(Store::open(&database.url.parse().unwrap()).await, Err(StoreError::Newer)));
    let (code, _, errors) =
        crate::support::run(&["serve", "--listen", "127.0.0.1:0", "--database", &database.url], "");
    assert!(code == 1 && errors.contains("newer release") && !errors.contains("hunter2"), "{errors}");
    assert!(before == (database.dump().await, bytes()));
}

async fn a_race_of_an_unknown_version_is_refused_and_its_version_named(database: TestDatabase) {
    let store = database.store().await;
    let running = started(Shuffle::Full, &[1, 2], MONDAY);
    let over = ended(Shuffle::Full, &[(1, 5_000), (2, 6_000)], MONDAY);
    for (race, table) in [(running, "races"), (over, "results")] {
        store.save(&race, MONDAY).await.unwrap();
        let change = format!(r#"UPDATE {table} SET state = REPLACE(state, '"version":1', '"version":7')"#);
        database.execute(&change).await;
        let error = store.load(race.id()).await.unwrap_err();
        assert!(matches!(error, StoreError::UnknownRaceVersion(7)), "{error}");
        assert!(error.to_string().contains("a race of version 7"), "{error}");
    }
}
