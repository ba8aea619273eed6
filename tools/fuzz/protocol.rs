//! Each line is a message to a live race, or to its client. The race must still end with a true record.

#![no_main]

use std::sync::LazyLock;

use puzzle::{Claim, Distance, Shuffle, Size, solver::Tables};
use race::{
    Code, Command, Deal, Effect, Event, MemberId, PlayerId, Race, RaceId, Settings, Terms,
    client::{Arrival, Client},
    protocol::{ClientMessage, Poll, ServerMessage},
};

const PLAYERS: [PlayerId; 2] = [PlayerId([0; 16]), PlayerId([1; 16])];

static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::small(Size::THREE).expect("a 3×3 has tables"));

/// Its board is near to done, so that the fuzzer can finish it.
static LIVE: LazyLock<Race> = LazyLock::new(|| {
    let terms = Terms { settings: Settings::for_size(Size::THREE), ..Terms::default() };
    let mut race = Race::new(RaceId::from_random(1), Code::from_random(2), terms);
    let board = "1 2 3/0 5 6/4 7 8".parse().expect("a board");
    let deal = Deal {
        board,
        shuffle: Shuffle::Full,
        seed: None,
        claim: Claim::Fewest(TABLES.search(board).finish()),
    };
    let commands = [Command::Join(None), Command::Ready(true)];
    let lobby =
        commands.iter().flat_map(|command| PLAYERS.map(|player| Event::Command(player, command.clone())));
    for event in lobby.chain([Event::Dealt(deal)]) {
        race.apply(event, 0).answer.expect("a lobby takes these");
    }
    race
});

fn read<T: serde::de::DeserializeOwned>(line: &str) -> Option<T> {
    serde_json::from_str(line).ok()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut race = LIVE.clone();
    let mut client =
        Client::new(MemberId(0), race.view(), None, Arrival { server: 0, asked: 0, answered: 0, jitter: 0 });
    for ((line, player), now) in text.lines().zip(PLAYERS.into_iter().cycle()).zip((2_900..).step_by(4_000)) {
        let report = match (read(line), read::<Poll>(line)) {
            (Some(ClientMessage::Report(report)), _) => Some(report),
            (_, poll) => poll
                .filter(|poll| race.apply(Event::Claimed(player, poll.tab), now).answer.is_ok())
                .and_then(|poll| poll.report),
        };
        let command = report.map(Command::Report).or_else(|| read(line));
        if let Some(command) = command {
            drop(race.apply(Event::Command(player, command), now));
        } else if line.is_empty() {
            drop(race.apply(Event::Resumed(now - 9_000), now));
        }
        if let Some(message) = read::<ServerMessage>(line) {
            client.receive(message, now);
        }
        assert!(std::iter::from_fn(|| client.poll(now)).take(1_000).count() < 1_000);
        client.next_deadline(now);
    }
    drop(race.apply(Event::Tick, 1 << 40));
    if let Some(Effect::Rank(positions)) = race.awaited() {
        let distance = |position| Distance::Exactly(TABLES.search(position).finish().moves() as u32);
        drop(race.apply(Event::Ranked(positions.into_iter().map(distance).collect()), 1 << 40));
    }
    race.record().expect("the race has ended").check().expect("its record is true");
});
