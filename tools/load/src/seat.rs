//! Drives the race's own client through one race, as the browser does.

use std::{pin::pin, rc::Rc, time::Duration};

use fastrand::Rng;
use futures_util::{FutureExt, SinkExt, StreamExt, future::LocalBoxFuture, stream::FuturesUnordered};
use race::{
    Finish, Millis, Phase, Refusal, View,
    client::{Action, Client, Connection},
    protocol::{ServerMessage, socket_path},
};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::{
    check::Played,
    hand::Hand,
    notes::RaceNotes,
    player::{Player, Socket},
};

/// Nobody leaves a table, so the numbers of its seats stay below this.
const MOST_SEATS: usize = 40;

enum Answer {
    /// It carries the number of the try, since only the latest counts.
    Opened(u32, Option<Box<Socket>>),
    Viewed(Result<Box<View>, Refusal>),
    Polled(Result<Vec<ServerMessage>, Refusal>),
}

pub struct Seat {
    player: Player,
    notes: Rc<RaceNotes>,
    client: Client,
    finishes: bool,
    hand: Option<Hand>,
    socket: Option<Box<Socket>>,
    tries: u32,
    answers: FuturesUnordered<LocalBoxFuture<'static, Answer>>,
    ready_at: Millis,
    /// How many of each rival's moves it has seen.
    seen: [usize; MOST_SEATS],
    acknowledged: Option<Finish>,
}

impl Seat {
    pub fn new(player: Player, notes: Rc<RaceNotes>, client: Client, finishes: bool) -> Self {
        Self {
            player,
            notes,
            client,
            finishes,
            hand: None,
            socket: None,
            tries: 0,
            answers: FuturesUnordered::new(),
            ready_at: 0,
            seen: [0; MOST_SEATS],
            acknowledged: None,
        }
    }

    /// Plays until the result is saved.
    pub async fn play(mut self) -> Played {
        let shared = self.player.shared.clone();
        let mut timer = pin!(tokio::time::sleep_until(shared.began));
        loop {
            let now = shared.now();
            if let Some(results) = self.client.view().results().filter(|results| results.saved) {
                let (seat, log) = (self.client.kept().seat, self.client.kept().log.clone());
                return Played { seat, log, acknowledged: self.acknowledged, results: results.clone() };
            }
            self.get_ready(now);
            let next_move = self.slide(now);
            while let Some(action) = self.client.poll(now) {
                self.perform(action, now).await;
            }
            let wake_at =
                self.client.next_deadline(now).into_iter().chain(next_move).fold(now + 1_000, Millis::min);
            let wake_at = shared.began + Duration::from_millis(wake_at.max(now + 1) as u64);
            if wake_at != timer.deadline() {
                timer.as_mut().reset(wake_at);
            }
            tokio::select! {
                biased;
                message = async { self.socket.as_mut()?.next().await }, if self.socket.is_some() => {
                    self.handle_message(message.and_then(Result::ok), shared.now());
                }
                Some(answer) = self.answers.next() => self.handle_answer(answer, shared.now()),
                () = &mut timer => {}
            }
        }
    }

    /// A lost connection clears Ready, so it may have to be pressed again.
    fn get_ready(&mut self, now: Millis) {
        let is_there = matches!(self.client.connection(), Connection::Online | Connection::Polling);
        let (view, own) = (self.client.view(), self.client.kept().seat);
        if view.start().is_none()
            && is_there
            && self.ready_at <= now
            && !view.seat(own).is_some_and(|seat| seat.ready)
        {
            self.ready_at = now + 1_000;
            self.call("ready_race", json!({ "race": view.id, "ready": true }), Answer::Viewed);
        }
    }

    /// Makes the moves that are due, and gives the instant of the next.
    fn slide(&mut self, now: Millis) -> Option<Millis> {
        let shared = &self.player.shared;
        let elapsed = self.client.elapsed(now).filter(|_| self.client.phase(now) == Phase::Live)?;
        let hand = self.hand.get_or_insert_with(|| {
            let route = self.client.view().start().filter(|_| self.finishes);
            Hand::new(route.map(|(board, _)| self.notes.route(board)), shared.plan.move_ms, Rng::new())
        });
        while self.client.can_play(now) {
            if elapsed < hand.due {
                return Some(now + hand.due - elapsed);
            }
            let way = hand.next(self.client.position()?, self.client.kept().log.len());
            self.client.slide(way.into(), now);
            self.notes.note_move(self.client.kept().seat, now);
            shared.tally.borrow_mut().moves += 1;
        }
        None
    }

    fn call<T>(
        &self,
        function: &'static str,
        arguments: serde_json::Value,
        answer: fn(Result<T, Refusal>) -> Answer,
    ) where
        T: serde::de::DeserializeOwned + 'static,
    {
        let player = self.player.clone();
        self.answers.push(async move { answer(player.call(function, arguments).await) }.boxed_local());
    }

    async fn perform(&mut self, action: Action, now: Millis) {
        let race = self.client.view().id;
        match action {
            Action::Connect => {
                self.disconnect();
                let nth = self.tries;
                let opening = self.player.clone().connect(socket_path(race, self.client.tab()));
                self.answers
                    .push(opening.map(move |socket| Answer::Opened(nth, socket.map(Box::new))).boxed_local());
            }
            Action::Disconnect => self.disconnect(),
            Action::Send(message) => {
                let text = Message::text(serde_json::to_string(&message).expect("it is plain data"));
                if let Some(socket) = &mut self.socket
                    && socket.send(text).await.is_err()
                {
                    self.handle_message(None, now);
                }
            }
            Action::Submit(report) => {
                self.call("submit_result", json!({ "race": race, "report": report }), Answer::Viewed)
            }
            Action::Poll(poll) => {
                self.call("poll_race", json!({ "race": race, "poll": poll }), Answer::Polled)
            }
        }
    }

    /// Drops the socket, and disowns one that is still opening.
    fn disconnect(&mut self) {
        self.socket = None;
        self.tries += 1;
    }

    /// Takes a message from the socket, or `None` once it has closed.
    fn handle_message(&mut self, message: Option<Message>, now: Millis) {
        match message {
            Some(Message::Text(text)) => self.client.receive(self.notes.read(text), now),
            Some(_) => {}
            None => {
                self.socket = None;
                self.client.closed(now);
            }
        }
        self.note_progress(now);
    }

    fn handle_answer(&mut self, answer: Answer, now: Millis) {
        match answer {
            Answer::Opened(nth, _) if nth != self.tries => {}
            Answer::Opened(_, None) => self.client.closed(now),
            Answer::Opened(_, socket) => self.socket = socket,
            Answer::Viewed(Ok(view)) => self.client.receive(ServerMessage::Snapshot(view), now),
            Answer::Viewed(Err(_)) => {}
            Answer::Polled(answer) => self.client.polled(answer, now),
        }
        self.note_progress(now);
    }

    /// Notes this seat's finish, and how long each new move of a rival took to be seen.
    fn note_progress(&mut self, now: Millis) {
        let own = self.client.kept().seat;
        let mut tally = self.player.shared.tally.borrow_mut();
        for shown in &self.client.view().seats {
            let Some(progress) = shown.progress else { continue };
            let seat = shown.id;
            if seat == own {
                self.acknowledged =
                    self.acknowledged.or(progress.outcome.and_then(|outcome| outcome.finish()));
                continue;
            }
            let seen = &mut self.seen[seat.0 as usize];
            for nth in *seen..progress.moves {
                tally.delays.saturating_record((now - self.notes.moved_at(seat, nth)) as u64);
            }
            *seen = progress.moves.max(*seen);
        }
    }
}
