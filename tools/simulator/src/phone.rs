//! A player and their browser. It drives the real client, and notes the truth beside it.

use puzzle::Run;
use race::{
    Command, Finish, Millis, Phase, Report, Results,
    client::{Action, Arrival, Client, Connection, Kept},
    protocol::{ClientMessage, Poll},
};

use crate::{
    plan::Player,
    world::{Down, Network, Page, Socket, Up},
};

/// How often it asks again to join, or presses Ready.
const RETRY_MS: Millis = 700;

pub struct Phone {
    player: Player,
    page: Page,
    /// `None` while the page loads.
    client: Option<Client>,
    /// The browser's storage.
    kept: Option<Kept>,
    /// Its steady clock, less the simulation's.
    skew: Millis,
    socket: (Socket, bool),
    retry_at: Millis,
    pub wake_at: Millis,
    /// When the board turned face up, and when each move was made, by the simulation's clock.
    pub turned_at: Option<Millis>,
    pub moved_at: Vec<Millis>,
    /// The most that the server has ever shown of this seat.
    pub acknowledged: (usize, Option<Finish>),
    pub first_results: Option<Results>,
}

impl Phone {
    pub fn new(nth: usize, network: &mut Network) -> Self {
        let retry_at = network.rng.i64(0..500);
        Self {
            player: network.plan.players[nth].clone(),
            page: Page { phone: nth, load: 0 },
            client: None,
            kept: None,
            skew: network.rng.i64(-10_000_000_000..10_000_000_000),
            socket: (0, false),
            retry_at,
            wake_at: retry_at,
            turned_at: None,
            moved_at: Vec::new(),
            acknowledged: (0, None),
            first_results: None,
        }
    }

    pub fn has_result(&self) -> bool {
        self.client
            .as_ref()
            .is_some_and(|client| client.view().results().is_some_and(|results| results.saved))
    }

    pub fn act(&mut self, heard: Option<(Page, Down)>, network: &mut Network) -> Result<(), String> {
        let now = network.now;
        if let Some(locked) = self.player.locked.as_ref().filter(|locked| locked.contains(&now)) {
            self.wake_at = locked.end;
            return Ok(());
        }
        if let Some(locked) = self.player.locked.take_if(|locked| locked.end <= now) {
            self.skew -= locked.end - locked.start;
            self.client.iter_mut().for_each(|client| client.doubt_clock(now + self.skew));
        }
        if self.player.reloads.extract_if(.., |at| *at <= now).count() > 0 {
            self.close(network);
            self.kept = self.client.take().map(|client| client.kept().clone()).or(self.kept.take());
            (self.page.load, self.skew, self.retry_at) = (self.page.load + 1, -now, now + 200);
        }
        if let Some((_, down)) = heard.filter(|(page, _)| page.load == self.page.load) {
            self.hear(down, network);
        }
        let Some(mut client) = self.client.take() else {
            if self.retry_at <= now {
                network.up(self.page, Up::Join(now + self.skew));
                self.retry_at = now + RETRY_MS;
            }
            self.wake_at = self.retry_at;
            return Ok(());
        };
        let hand_at = self.play(&mut client, network);
        self.send(&mut client, network);
        let mishaps =
            self.player.reloads.iter().copied().chain(self.player.locked.as_ref().map(|locked| locked.start));
        let deadline = client.next_deadline(now + self.skew).map(|at| at.saturating_sub(self.skew));
        self.wake_at = mishaps.chain(hand_at).chain(deadline).min().unwrap_or(Millis::MAX);
        let noted = self.note(&client);
        self.client = Some(client);
        noted
    }

    fn hear(&mut self, down: Down, network: &mut Network) {
        let local = network.now + self.skew;
        match (down, &mut self.client) {
            (Down::Joined { asked, server, you, view }, None) => {
                let arrival = Arrival { server, asked, answered: local, jitter: network.rng.u8(..) };
                self.client = Some(Client::new(you, *view, self.kept.take(), arrival));
            }
            (Down::Said(socket, message), Some(client)) if (socket, true) == self.socket => {
                client.receive(message, local)
            }
            (Down::Closed(socket), Some(client)) if (socket, true) == self.socket => client.closed(local),
            (Down::Answer(message), Some(client)) => client.receive(message, local),
            (Down::Polled(answer), Some(client)) => client.polled(answer, local),
            _ => {}
        }
    }

    /// Does what the player would by now, and says when they next will.
    fn play(&mut self, client: &mut Client, network: &mut Network) -> Option<Millis> {
        let (now, local) = (network.now, network.now + self.skew);
        if client.phase(local) == Phase::Lobby {
            let is_there = matches!(client.connection(), Connection::Online | Connection::Polling);
            if is_there && self.retry_at <= now {
                let seat = client.view().seat(client.kept().seat);
                let commands = [
                    (seat.is_none(), Command::Sit(true)),
                    (seat.is_some_and(|own| !own.ready), Command::Ready(true)),
                ];
                commands
                    .into_iter()
                    .filter(|(is_due, _)| *is_due)
                    .for_each(|(_, command)| network.up(self.page, Up::Command(command)));
                self.retry_at = now + RETRY_MS;
            }
            return is_there.then_some(self.retry_at);
        }
        if !client.can_play(local) {
            return None;
        }
        let turned_at = *self.turned_at.get_or_insert(now);
        for &(direction, at) in &self.player.hand[self.moved_at.len()..] {
            if turned_at + at > now {
                return Some(turned_at + at);
            }
            assert!(client.slide(Run { direction, tiles: 1 }, local), "a player was stopped from sliding");
            self.moved_at.push(now);
        }
        if self.player.gives_up {
            client.give_up(local);
        }
        None
    }

    fn close(&mut self, network: &mut Network) {
        if std::mem::take(&mut self.socket.1) {
            network.up(self.page, Up::Close(self.socket.0));
        }
    }

    fn send(&mut self, client: &mut Client, network: &mut Network) {
        let lie_ms = self.player.lie_ms;
        let told = |report: Report| Report {
            moves: report
                .moves
                .since(0)
                .map(|(direction, at)| (direction, at.saturating_sub(lie_ms)))
                .collect(),
            ..report
        };
        while let Some(action) = client.poll(network.now + self.skew) {
            let up = match action {
                Action::Connect => {
                    self.close(network);
                    self.socket = (self.socket.0 + 1, true);
                    Up::Open(self.socket.0, client.tab())
                }
                Action::Disconnect => {
                    self.close(network);
                    continue;
                }
                Action::Send(ClientMessage::Report(report)) => {
                    Up::Say(self.socket.0, ClientMessage::Report(told(report)))
                }
                Action::Send(ping) => Up::Say(self.socket.0, ping),
                Action::Submit(report) => Up::Command(Command::Report(told(report))),
                Action::Poll(poll) => Up::Poll(Poll { report: poll.report.map(told), ..poll }),
            };
            network.up(self.page, up);
        }
    }

    fn note(&mut self, client: &Client) -> Result<(), String> {
        let nth = self.page.phone;
        if let Connection::Replaced | Connection::Refused(_) = client.connection() {
            return Err(format!("phone {nth} was put out: {:?}", client.connection()));
        }
        match (client.view().results(), client.view().seat(client.kept().seat).and_then(|own| own.progress)) {
            (Some(results), _)
                if self.first_results.get_or_insert_with(|| results.clone()).standings
                    != results.standings =>
            {
                return Err(format!("phone {nth} saw the result change"));
            }
            (None, Some(own)) => {
                let (moves, finish) = self.acknowledged;
                self.acknowledged =
                    (moves.max(own.moves), finish.or(own.outcome.and_then(|outcome| outcome.finish())));
            }
            _ => {}
        }
        Ok(())
    }
}
