//! Drives the race's own client through one race, as the browser does.

use std::{pin::pin, rc::Rc, time::Duration};

use fastrand::Rng;
use futures_util::{FutureExt, SinkExt, StreamExt, future::LocalBoxFuture, stream::FuturesUnordered};
use race::{
    Finish, MemberId, Millis, MoveLog, Phase, Refusal, Results, View,
    client::{Action, Client, Connection},
    protocol::{ServerMessage, socket_path},
};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::{
    hand::Hand,
    player::{Player, Socket},
    table::{MOST_SEATS, Table},
};

/// One seat's own account of a race.
#[derive(Clone)]
pub struct Played {
    pub seat: MemberId,
    pub log: MoveLog,
    /// As the server first showed it.
    pub acknowledged: Option<Finish>,
    pub results: Results,
}

enum Answer {
    /// With the number of the try.
    Opened(u32, Option<Box<Socket>>),
    Viewed(Result<Box<View>, Refusal>),
    Polled(Result<Vec<ServerMessage>, Refusal>),
}

pub struct Seat {
    player: Player,
    table: Rc<Table>,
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
    pub fn new(player: Player, table: Rc<Table>, client: Client, finishes: bool) -> Self {
        let ((hand, socket, tries, answers, ready_at, acknowledged), seen) =
            (Default::default(), [0; MOST_SEATS]);
        Self { player, table, client, finishes, hand, socket, tries, answers, ready_at, seen, acknowledged }
    }

    /// Until the result is saved.
    pub async fn play(mut self) -> Played {
        let hall = self.player.hall.clone();
        let mut timer = pin!(tokio::time::sleep_until(hall.began));
        loop {
            let now = hall.now();
            if let Some(results) = self.client.view().results().filter(|results| results.saved) {
                let (seat, log) = (self.client.kept().seat, self.client.kept().log.clone());
                return Played { seat, log, acknowledged: self.acknowledged, results: results.clone() };
            }
            self.get_ready(now);
            let next_move = self.slide(now);
            while let Some(action) = self.client.poll(now) {
                self.act(action, now).await;
            }
            let wake_at =
                self.client.next_deadline(now).into_iter().chain(next_move).fold(now + 1_000, Millis::min);
            let wake_at = hall.began + Duration::from_millis(wake_at.max(now + 1) as u64);
            if wake_at != timer.deadline() {
                timer.as_mut().reset(wake_at);
            }
            tokio::select! {
                biased;
                message = async { self.socket.as_mut()?.next().await }, if self.socket.is_some() => {
                    self.hear(message.and_then(Result::ok), hall.now());
                }
                Some(answer) = self.answers.next() => self.take(answer, hall.now()),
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
        let hall = &self.player.hall;
        let elapsed = self.client.elapsed(now).filter(|_| self.client.phase(now) == Phase::Live)?;
        let hand = self.hand.get_or_insert_with(|| {
            let route = self.client.view().start().filter(|_| self.finishes);
            Hand::new(route.map(|(board, _)| self.table.route(board)), hall.plan.move_ms, Rng::new())
        });
        while self.client.can_play(now) {
            if elapsed < hand.due {
                return Some(now + hand.due - elapsed);
            }
            let way = hand.next(self.client.position()?, self.client.kept().log.len());
            self.client.slide(way.into(), now);
            self.table.note_move(self.client.kept().seat, now);
            hall.tally.borrow_mut().moves += 1;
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

    async fn act(&mut self, action: Action, now: Millis) {
        let race = self.client.view().id;
        match action {
            Action::Connect => {
                (self.socket, self.tries) = (None, self.tries + 1);
                let (opening, nth) =
                    (self.player.clone().connect(socket_path(race, self.client.tab())), self.tries);
                self.answers
                    .push(opening.map(move |socket| Answer::Opened(nth, socket.map(Box::new))).boxed_local());
            }
            Action::Disconnect => (self.socket, self.tries) = (None, self.tries + 1),
            Action::Send(message) => {
                let text = Message::text(serde_json::to_string(&message).expect("it is plain data"));
                if let Some(socket) = &mut self.socket
                    && socket.send(text).await.is_err()
                {
                    self.hear(None, now);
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

    fn hear(&mut self, message: Option<Message>, now: Millis) {
        match message {
            Some(Message::Text(text)) => self.client.receive(self.table.read(text), now),
            Some(_) => {}
            None => {
                self.socket = None;
                self.client.closed(now);
            }
        }
        self.look(now);
    }

    fn take(&mut self, answer: Answer, now: Millis) {
        match answer {
            Answer::Opened(nth, _) if nth != self.tries => {}
            Answer::Opened(_, None) => self.client.closed(now),
            Answer::Opened(_, socket) => self.socket = socket,
            Answer::Viewed(Ok(view)) => self.client.receive(ServerMessage::Snapshot(view), now),
            Answer::Viewed(Err(_)) => {}
            Answer::Polled(answer) => self.client.polled(answer, now),
        }
        self.look(now);
    }

    fn look(&mut self, now: Millis) {
        let (own, mut tally) = (self.client.kept().seat, self.player.hall.tally.borrow_mut());
        for (seat, progress) in
            self.client.view().seats.iter().filter_map(|seat| Some((seat.id, seat.progress?)))
        {
            if seat == own {
                self.acknowledged =
                    self.acknowledged.or(progress.outcome.and_then(|outcome| outcome.finish()));
                continue;
            }
            let seen = &mut self.seen[seat.0 as usize];
            for nth in *seen..progress.moves {
                tally.delays.saturating_record((now - self.table.moved_at(seat, nth)) as u64);
            }
            *seen = progress.moves.max(*seen);
        }
    }
}
