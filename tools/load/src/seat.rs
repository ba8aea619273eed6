//! Drives the race's own client through one race, as the browser does.

use std::{pin::pin, rc::Rc, time::Duration};

use fastrand::Rng;
use futures_util::{FutureExt, SinkExt, StreamExt, future::LocalBoxFuture, stream::FuturesUnordered};
use race::{
    Finish, MemberId, Millis, Phase, Refusal, View,
    client::{Action, Client, Connection},
    protocol::{self, Poll, ServerMessage},
    scene::{self, Changes, Polled, Screen},
};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::{
    check::Played,
    hand::Hand,
    notes::RaceNotes,
    plan::Protocol,
    player::{Player, Socket},
};

/// Each message is counted with the headers of its frame and of one packet.
const HEADER_BYTES: usize = 4 + 52;

enum Answer {
    /// It carries the number of the try, since only the latest counts.
    Opened(u32, Option<Box<Socket>>),
    Viewed(Result<Box<View>, Refusal>),
    Acted(Result<Box<Changes>, Refusal>),
    Polled(Result<Vec<ServerMessage>, Refusal>),
    PolledScene(Result<Box<Polled>, Refusal>),
}

/// What a seat does in its race.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// It plays the one route that all such seats share.
    Finishes,
    /// It finishes by a route of its own, so that a crowd spreads out.
    FinishesItsOwnWay,
    Wanders,
    /// It is a projector, with no seat.
    Watches,
}

/// What a seat's link has carried.
pub struct Heard {
    /// These came in the lobby, and from the countdown on.
    pub bytes: [usize; 2],
    /// The places first showed at this time.
    pub placed_at: Millis,
}

pub struct Seat {
    player: Player,
    notes: Rc<RaceNotes>,
    client: Client,
    part: Part,
    hand: Option<Hand>,
    socket: Option<Box<Socket>>,
    tries: u32,
    answers: FuturesUnordered<LocalBoxFuture<'static, Answer>>,
    ready_at: Millis,
    /// How many moves it has seen of each rival that it follows.
    seen: Vec<(MemberId, usize)>,
    /// What the socket has brought in the lobby, and since.
    bytes: [usize; 2],
    placed_at: Option<Millis>,
    acknowledged: Option<Finish>,
}

impl Seat {
    pub fn new(player: Player, notes: Rc<RaceNotes>, client: Client, part: Part) -> Self {
        Self {
            player,
            notes,
            client,
            part,
            hand: None,
            socket: None,
            tries: 0,
            answers: FuturesUnordered::new(),
            ready_at: 0,
            seen: Vec::new(),
            bytes: [0; 2],
            placed_at: None,
            acknowledged: None,
        }
    }

    /// Plays until the result is saved.
    pub async fn play(mut self) -> (Played, Heard) {
        let shared = self.player.shared.clone();
        let mut timer = pin!(tokio::time::sleep_until(shared.began));
        loop {
            let now = shared.now();
            if let Some(results) = self.client.view().results().filter(|results| results.saved) {
                let (seat, log) = (self.client.kept().seat, self.client.kept().log.clone());
                let played = Played { seat, log, acknowledged: self.acknowledged, results: results.clone() };
                return (played, Heard { bytes: self.bytes, placed_at: self.placed_at.unwrap_or(now) });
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
            && !self.client.scene().and_then(|scene| scene.table).is_some_and(|table| table.is_led)
            && is_there
            && self.ready_at <= now
            && !view.seat(own).is_some_and(|seat| seat.ready)
        {
            self.ready_at = now + 1_000;
            match self.protocol() {
                Protocol::Views => {
                    self.call("ready_race", json!({ "race": view.id, "ready": true }), Answer::Viewed)
                }
                Protocol::Scenes => self.call(
                    "act_in_race",
                    json!({ "race": view.id, "act": { "ready": true } }),
                    Answer::Acted,
                ),
            }
        }
    }

    fn protocol(&self) -> Protocol {
        self.player.shared.plan.protocol
    }

    fn screen(&self) -> Screen {
        if self.part == Part::Watches { Screen::Wide } else { Screen::Phone }
    }

    /// Makes the moves that are due, and gives the instant of the next.
    fn slide(&mut self, now: Millis) -> Option<Millis> {
        let shared = &self.player.shared;
        let elapsed = self.client.elapsed(now).filter(|_| self.client.phase(now) == Phase::Live)?;
        let (board, _) = self.client.view().start()?;
        let hand = self.hand.get_or_insert_with(|| {
            let route = match self.part {
                Part::Finishes => Some(self.notes.route(board)),
                Part::FinishesItsOwnWay => Some(Hand::own_route(board, &mut Rng::new())),
                Part::Wanders | Part::Watches => None,
            };
            Hand::new(route, shared.plan.move_ms, Rng::new())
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
                let opening = self.player.clone().connect(match self.protocol() {
                    Protocol::Views => protocol::socket_path(race, self.client.tab()),
                    Protocol::Scenes => scene::socket_path(race, self.client.tab(), self.screen()),
                });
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
            Action::Submit(report) if self.protocol() == Protocol::Scenes => {
                self.poll_scene(self.client.poll_with(report, now))
            }
            Action::Poll(poll) if self.protocol() == Protocol::Scenes => self.poll_scene(poll),
            Action::Submit(report) => {
                self.call("submit_result", json!({ "race": race, "report": report }), Answer::Viewed)
            }
            Action::Poll(poll) => {
                self.call("poll_race", json!({ "race": race, "poll": poll }), Answer::Polled)
            }
        }
    }

    fn poll_scene(&self, poll: Poll) {
        let (race, held) = (self.client.view().id, self.client.held_by_polls());
        let arguments = json!({ "race": race, "poll": poll, "held": held, "screen": self.screen() });
        self.call("poll_scene", arguments, Answer::PolledScene);
    }

    /// Drops the socket, and disowns one that is still opening.
    fn disconnect(&mut self) {
        self.socket = None;
        self.tries += 1;
    }

    /// Takes a message from the socket, or `None` once it has closed.
    fn handle_message(&mut self, message: Option<Message>, now: Millis) {
        match message {
            Some(Message::Text(text)) => {
                let bytes = text.len() + HEADER_BYTES;
                match self.protocol() {
                    Protocol::Views => self.client.receive(self.notes.read(text), now),
                    Protocol::Scenes => self.client.receive_text(&text, now),
                }
                self.bytes[usize::from(self.client.view().start().is_some())] += bytes;
            }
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
            Answer::Acted(Ok(changes)) => self.client.receive_answer(*changes, now),
            Answer::Viewed(Err(_)) | Answer::Acted(Err(_)) => {}
            Answer::PolledScene(answer) => self.client.polled_scene(answer.map(|polled| *polled), now),
            Answer::Polled(answer) => self.client.polled(answer, now),
        }
        self.note_progress(now);
    }

    /// Notes this seat's finish, and how long each new move of a rival that it follows took to be seen.
    fn note_progress(&mut self, now: Millis) {
        let (own, view) = (self.client.kept().seat, self.client.view());
        if view.results().is_some() {
            self.placed_at.get_or_insert(now);
        }
        let follows = |seat| self.client.scene().is_none_or(|scene| scene.follows(seat));
        self.seen.retain(|&(seat, _)| view.seat(seat).is_some() && follows(seat));
        let mut tally = self.player.shared.tally.borrow_mut();
        for shown in view.seats.iter().filter(|shown| follows(shown.id)) {
            let Some(progress) = shown.progress else { continue };
            if shown.id == own {
                self.acknowledged =
                    self.acknowledged.or(progress.outcome.and_then(|outcome| outcome.finish()));
                continue;
            }
            // The moves that a seat made before it came onto this track were never due here.
            let Some((_, seen)) = self.seen.iter_mut().find(|(seat, _)| *seat == shown.id) else {
                self.seen.push((shown.id, progress.moves));
                continue;
            };
            for nth in *seen..progress.moves {
                tally.delays.saturating_record((now - self.notes.moved_at(shown.id, nth)) as u64);
            }
            *seen = progress.moves.max(*seen);
        }
    }
}
