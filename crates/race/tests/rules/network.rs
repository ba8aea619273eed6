//! Real clients and a real race, joined by links that lag, close and fall silent.

use std::collections::VecDeque;

use puzzle::Run;
use race::{client::*, protocol::*, *};

use crate::table::*;

pub struct Phone {
    pub client: Client,
    /// Its own clock, less the server's.
    pub skew: Millis,
    /// Each way.
    pub lag: Millis,
    /// Nothing gets through, and nothing says so.
    pub silent: bool,
    pub connected: bool,
    pub reports: usize,
    up: VecDeque<(Millis, Action)>,
    down: VecDeque<(Millis, ServerMessage)>,
    seen: u64,
}

/// Joining with an answer that takes no time.
pub fn arrival(server: Millis, local: Millis) -> Arrival {
    Arrival { server, asked: local, answered: local, jitter: 0 }
}

pub struct Network {
    pub table: Table,
    pub phones: Vec<Phone>,
}

impl Network {
    pub fn new(lags: &[Millis]) -> Self {
        let table = Table::lobby(lags.len() as u8);
        let phone = |(who, &lag): (u8, _)| Phone {
            client: Client::new(
                seat(who),
                table.race.view(),
                None,
                arrival(START, 7_654_321 * Millis::from(who)),
            ),
            skew: 7_654_321 * Millis::from(who) - START,
            lag,
            silent: false,
            connected: false,
            reports: 0,
            up: VecDeque::new(),
            down: VecDeque::new(),
            seen: 0,
        };
        let mut network = Self { phones: (0..).zip(lags).map(phone).collect(), table };
        network.pass(5_000);
        (0..lags.len() as u8).for_each(|who| network.table.command(who, Command::Ready(true)).unwrap());
        network
    }

    pub fn local_time(&self, who: u8) -> Millis {
        self.table.now + self.phones[usize::from(who)].skew
    }

    pub fn client(&mut self, who: u8) -> &mut Client {
        &mut self.phones[usize::from(who)].client
    }

    pub fn phase(&mut self, who: u8) -> Phase {
        let now = self.local_time(who);
        self.client(who).phase(now)
    }

    pub fn slide(&mut self, who: u8, route: &puzzle::Route) {
        let now = self.local_time(who);
        for direction in route.iter() {
            assert!(self.client(who).slide(Run { direction, tiles: 1 }, now));
        }
    }

    /// The socket closes, with whatever was in it.
    pub fn cut(&mut self, who: u8) {
        let now = self.local_time(who);
        let phone = &mut self.phones[usize::from(who)];
        (phone.up, phone.down, phone.connected) = Default::default();
        phone.client.closed(now);
    }

    pub fn reload(&mut self, who: u8, kept: Option<Kept>) {
        self.cut(who);
        let arrival = arrival(self.table.now, self.local_time(who));
        *self.client(who) = Client::new(seat(who), self.table.race.view(), kept, arrival);
    }

    pub fn at(&mut self, time: Millis) -> &mut Self {
        self.pass(self.table.race.view().start().unwrap().1 + time - self.table.now);
        self
    }

    pub fn pass(&mut self, ms: Millis) {
        for _ in 0..ms {
            (0..self.phones.len() as u8).for_each(|who| self.exchange(who));
            self.table.pass(1);
        }
    }

    fn exchange(&mut self, who: u8) {
        let (table, phone) = (&mut self.table, &mut self.phones[usize::from(who)]);
        let (now, local) = (table.now, table.now + phone.skew);
        if phone.silent {
            (phone.up, phone.down, phone.connected) = Default::default();
        }
        while let Some((_, message)) = phone.down.pop_front_if(|(due, _)| *due <= now) {
            phone.client.receive(message, local);
        }
        // Polled only when it asks to be, so a deadline that it forgets fails the test.
        if phone.client.next_deadline(local).is_some_and(|deadline| deadline <= local) {
            phone.up.extend(
                std::iter::from_fn(|| phone.client.poll(local)).map(|action| (now + phone.lag, action)),
            );
        }
        while let Some((_, action)) = phone.up.pop_front_if(|(due, _)| *due <= now && !phone.silent) {
            let answer = match action {
                Action::Connect => {
                    (phone.connected, phone.seen) = (true, 0);
                    let log = table.race.log_of(player(who)).cloned().unwrap_or_default();
                    Some(ServerMessage::Welcome { you: seat(who), log })
                }
                Action::Submit(report) => Some(match table.command(who, Command::Report(report)) {
                    Ok(()) => ServerMessage::Snapshot(Box::new(table.race.view())),
                    Err(refusal) => ServerMessage::Refused(refusal),
                }),
                Action::Send(ClientMessage::Ping(ping)) if phone.connected => {
                    Some(ServerMessage::Pong { ping, now })
                }
                Action::Send(ClientMessage::Report(report)) if phone.connected => {
                    phone.reports += 1;
                    table.command(who, Command::Report(report)).err().map(ServerMessage::Refused)
                }
                Action::Send(_) | Action::Disconnect | Action::Poll(_) => None,
            };
            phone.down.extend(answer.map(|message| (now + phone.lag, message)));
        }
        if phone.connected && phone.seen != table.race.revision() {
            phone.seen = table.race.revision();
            phone.down.push_back((now + phone.lag, ServerMessage::Snapshot(Box::new(table.race.view()))));
        }
    }
}
