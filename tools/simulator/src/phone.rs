//! A player and their browser. It drives the real client, and notes the truth beside it.

use puzzle::Run;
use race::{
    Command, Finish, MemberId, Millis, Report, Results,
    client::{Action, Arrival, Client, Connection, Kept},
    protocol::{ClientMessage, Poll},
    scene::Scene,
    table::Order,
};

use crate::{
    network::Network,
    packet::{Page, Press, Socket, ToPhone, ToServer},
    plan::{Leading, Player},
};

/// How often it asks again to join, or presses Ready.
const RETRY_MS: Millis = 700;

/// A scene has no routes, so results are compared without them.
pub fn without_routes(results: &Results) -> Results {
    let mut results = results.clone();
    for standing in &mut results.standings {
        standing.route = None;
    }
    results
}

/// Something that only the host may do.
fn mutiny(own: MemberId, network: &mut Network) -> Press {
    match network.rng.u8(..6) {
        0 => Press::Command(Command::Start),
        1 => Press::Command(Command::Remove(MemberId(0))),
        2 => Press::Order(Order::HandOn(own)),
        3 => Press::Order(Order::EndNow),
        4 => Press::Order(Order::ClearScore),
        _ => Press::Order(Order::Close),
    }
}

pub struct Phone {
    player: Player,
    page: Page,
    /// It is `None` while the page loads.
    client: Option<Client>,
    /// This stands for the browser's storage.
    kept: Option<Kept>,
    /// The phone's steady clock is this far ahead of the simulation's.
    skew: Millis,
    /// The latest socket may have been closed since.
    socket: Socket,
    is_socket_open: bool,
    retry_at: Millis,
    pub wake_at: Millis,
    /// When the board turned face up, and when each move was made, by the simulation's clock.
    pub turned_at: Option<Millis>,
    pub moved_at: Vec<Millis>,
    /// These are the most that the server has ever shown of this seat.
    pub acknowledged_moves: usize,
    pub acknowledged_finish: Option<Finish>,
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
            socket: 0,
            is_socket_open: false,
            retry_at,
            wake_at: retry_at,
            turned_at: None,
            moved_at: Vec::new(),
            acknowledged_moves: 0,
            acknowledged_finish: None,
            first_results: None,
        }
    }

    pub fn has_result(&self) -> bool {
        self.client
            .as_ref()
            .is_some_and(|client| client.view().results().is_some_and(|results| results.saved))
    }

    /// The scene on show, unless the app is an old one.
    pub fn scene(&self) -> Option<&Scene> {
        let client = self.client.as_ref()?;
        client.scene().filter(|scene| scene.revision == client.view().revision)
    }

    /// Takes the packet, if one came, and does all that is due. Call it again at `wake_at`.
    pub fn act(&mut self, heard: Option<(Page, ToPhone)>, network: &mut Network) -> Result<(), String> {
        let now = network.now;
        if let Some(locked) = self.player.locked.as_ref().filter(|locked| locked.contains(&now)) {
            self.wake_at = locked.end;
            return Ok(());
        }
        if let Some(locked) = self.player.locked.take_if(|locked| locked.end <= now) {
            self.skew -= locked.end - locked.start;
            if let Some(client) = &mut self.client {
                client.doubt_clock(now + self.skew);
            }
        }
        if self.player.reloads.extract_if(.., |at| *at <= now).count() > 0 {
            self.reload(network);
        }
        if let Some((_, message)) = heard.filter(|(page, _)| page.load == self.page.load) {
            self.handle_packet(message, network);
        }
        let Some(mut client) = self.client.take() else {
            if self.retry_at <= now {
                network.send_to_server(self.page, ToServer::Join(now + self.skew));
                self.retry_at = now + RETRY_MS;
            }
            self.wake_at = self.retry_at;
            return Ok(());
        };
        let press_at = self.press_buttons(&client, network);
        let hand_at = self.play(&mut client, network);
        self.send(&mut client, network);
        let mishaps =
            self.player.reloads.iter().copied().chain(self.player.locked.as_ref().map(|locked| locked.start));
        let deadline = client.next_deadline(now + self.skew).map(|at| at.saturating_sub(self.skew));
        self.wake_at = mishaps.chain(press_at).chain(hand_at).chain(deadline).min().unwrap_or(Millis::MAX);
        let noted = self.note(&client);
        self.client = Some(client);
        noted
    }

    /// Starts the page again, with a new steady clock and only what it had stored.
    fn reload(&mut self, network: &mut Network) {
        self.close(network);
        if let Some(client) = self.client.take() {
            self.kept = Some(client.kept().clone());
        }
        self.page.load += 1;
        self.skew = -network.now;
        self.retry_at = network.now + 200;
    }

    fn handle_packet(&mut self, message: ToPhone, network: &mut Network) {
        let local = network.now + self.skew;
        let is_stale = message.socket().is_some_and(|socket| socket != self.socket || !self.is_socket_open);
        if is_stale {
            return;
        }
        match (message, &mut self.client) {
            (ToPhone::Joined { asked, server, you, view }, None) => {
                let arrival = Arrival { server, asked, answered: local, jitter: network.rng.u8(..) };
                self.client = Some(Client::new(you, *view, self.kept.take(), arrival));
            }
            (ToPhone::Closed(_), Some(client)) => client.closed(local),
            (ToPhone::Said(_, message) | ToPhone::Answer(message), Some(client)) => {
                client.receive(message, local)
            }
            (ToPhone::Frame(_, text), Some(client)) => client.receive_text(&text, local),
            (ToPhone::Acted(changes), Some(client)) => client.receive_answer(*changes, local),
            (ToPhone::Polled(answer), Some(client)) => client.polled(answer, local),
            (ToPhone::PolledScene(answer), Some(client)) => {
                client.polled_scene(answer.map(|polled| *polled), local)
            }
            _ => {}
        }
    }

    /// Presses whatever the player would by now, and says when they will next look.
    fn press_buttons(&mut self, client: &Client, network: &mut Network) -> Option<Millis> {
        let is_there = matches!(client.connection(), Connection::Online | Connection::Polling);
        if !is_there || client.view().results().is_some() {
            return None;
        }
        if self.retry_at <= network.now {
            self.retry_at = network.now + RETRY_MS;
            let press = match network.plan.leading {
                None => self.press_at_open_table(client),
                Some(leading) if self.page.phone == 0 => self.press_as_leader(client, leading, network.now),
                Some(_) => Some(mutiny(MemberId(self.page.phone as u32), network)),
            };
            if let Some(press) = press {
                network.send_to_server(self.page, ToServer::Press(press));
            }
        }
        Some(self.retry_at)
    }

    fn press_at_open_table(&self, client: &Client) -> Option<Press> {
        let command = match client.view().seat(client.kept().seat) {
            None => Command::Sit(true),
            Some(own) if !own.ready => Command::Ready(true),
            Some(_) => return None,
        };
        client.view().start().is_none().then_some(Press::Command(command))
    }

    fn press_as_leader(&self, client: &Client, leading: Leading, now: Millis) -> Option<Press> {
        if let Some(elapsed) = client.elapsed(now + self.skew) {
            return (elapsed >= leading.ends_after_ms?).then_some(Press::Order(Order::EndNow));
        }
        if client.view().seat(client.kept().seat).is_some() != leading.plays {
            return Some(Press::Command(Command::Sit(leading.plays)));
        }
        (now >= leading.starts_at).then_some(Press::Command(Command::Start))
    }

    /// Makes the moves that are due, and says when the next is.
    fn play(&mut self, client: &mut Client, network: &mut Network) -> Option<Millis> {
        let (now, local) = (network.now, network.now + self.skew);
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
        if self.is_socket_open {
            self.is_socket_open = false;
            network.send_to_server(self.page, ToServer::Close(self.socket));
        }
    }

    fn send(&mut self, client: &mut Client, network: &mut Network) {
        let lie_ms = self.player.lie_ms;
        let with_lie = |report: Report| Report {
            moves: report
                .moves
                .since(0)
                .map(|(direction, at)| (direction, at.saturating_sub(lie_ms)))
                .collect(),
            ..report
        };
        while let Some(action) = client.poll(network.now + self.skew) {
            let message = match action {
                Action::Connect => {
                    self.close(network);
                    self.socket += 1;
                    self.is_socket_open = true;
                    ToServer::Open(self.socket, client.tab())
                }
                Action::Disconnect => {
                    self.close(network);
                    continue;
                }
                Action::Send(ClientMessage::Report(report)) => {
                    ToServer::Say(self.socket, ClientMessage::Report(with_lie(report)))
                }
                Action::Send(ping) => ToServer::Say(self.socket, ping),
                Action::Submit(report) if self.player.has_old_app => {
                    ToServer::Command(Command::Report(with_lie(report)))
                }
                Action::Submit(report) => {
                    let poll = client.poll_with(with_lie(report), network.now + self.skew);
                    ToServer::PollScene(poll, client.held_by_polls())
                }
                Action::Poll(poll) => {
                    let poll = Poll { report: poll.report.map(with_lie), ..poll };
                    if self.player.has_old_app {
                        ToServer::Poll(poll)
                    } else {
                        ToServer::PollScene(poll, client.held_by_polls())
                    }
                }
            };
            network.send_to_server(self.page, message);
        }
    }

    /// Keeps what the server has shown, for the checks to hold the result against.
    fn note(&mut self, client: &Client) -> Result<(), String> {
        let nth = self.page.phone;
        if let Connection::Replaced | Connection::Refused(_) = client.connection() {
            return Err(format!("phone {nth} was put out: {:?}", client.connection()));
        }
        let view = client.view();
        if let Some(results) = view.results().map(without_routes) {
            let first = self.first_results.get_or_insert_with(|| results.clone());
            if first.standings != results.standings {
                return Err(format!("phone {nth} saw the result change"));
            }
        } else if let Some(own) = view.seat(client.kept().seat).and_then(|own| own.progress) {
            let finish = own.outcome.and_then(|outcome| outcome.finish());
            self.acknowledged_moves = self.acknowledged_moves.max(own.moves);
            self.acknowledged_finish = self.acknowledged_finish.or(finish);
        }
        Ok(())
    }
}
