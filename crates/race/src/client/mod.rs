//! A seat's side of the race: its log, resending, the clock offset and reconnecting.
//!
//! Tell a [`Client`] what happened, do what [`Client::poll`] returns until it returns nothing, and
//! poll again at [`Client::next_deadline`]. Every `now` is the client's own steady clock.

mod clock;
mod link;

use puzzle::{Board, Run};
use serde::{Deserialize, Serialize};

use self::{clock::Clock, link::Link};
use crate::{
    Declaration, MemberId, Millis, MoveLog, Phase, Progress, Refusal, Report, Stage, View,
    protocol::{ClientMessage, ServerMessage},
};

/// Moves made this soon after a report wait for the next one.
const BATCH_MS: Millis = 50;
/// Keeps a report far under the server's limit on a message.
const MOST_MOVES_A_REPORT: usize = 500;
const RESUBMIT_MS: Millis = 1_000;
/// This many pings go one after another, so that the clock is good by GO.
const FIRST_PINGS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Open a new socket, and hear no more from any earlier one.
    Connect,
    Disconnect,
    Send(ClientMessage),
    /// Call `submit_result`, and pass its answer to [`Client::receive`].
    Submit(Report),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    Connecting,
    Online,
    Reconnecting,
    /// Another tab has the seat.
    Replaced,
    /// The server will not have us.
    Refused(Refusal),
}

/// What a client must keep to go on after a reload.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    pub seat: MemberId,
    pub log: MoveLog,
    pub gave_up: bool,
}

#[derive(Clone, Debug)]
pub struct Client {
    link: Link,
    clock: Clock,
    view: View,
    kept: Kept,
    position: Option<Board>,
    /// How much of the log, and which declaration, this socket has carried.
    sent: (usize, Option<Declaration>),
    report_at: Millis,
    submit_at: Millis,
    /// Why the race takes no more from this seat.
    refusal: Option<Refusal>,
}

impl Client {
    /// Starts from what joining gave and what was `kept` before. `jitter` is any random byte.
    pub fn new(you: MemberId, view: View, kept: Option<Kept>, jitter: u8) -> Self {
        let fresh = Kept { seat: you, log: MoveLog::default(), gave_up: false };
        let mut client = Self {
            link: Link::new(jitter),
            clock: Clock::default(),
            view,
            kept: kept.filter(|kept| kept.seat == you).unwrap_or(fresh),
            position: None,
            sent: (0, None),
            report_at: Millis::MIN,
            submit_at: Millis::MIN,
            refusal: None,
        };
        client.replay();
        client
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn kept(&self) -> &Kept {
        &self.kept
    }

    /// This seat's own board, which waits for nobody. A watcher has none.
    pub fn position(&self) -> Option<Board> {
        self.position
    }

    pub fn connection(&self) -> Connection {
        self.link.connection()
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    /// The time since GO, which is negative in the countdown.
    pub fn elapsed(&self, now: Millis) -> Option<Millis> {
        Some(now + self.clock.offset()? - self.view.start()?.1)
    }

    /// The phase by this client's own clock. Until that is set, the board stays face down.
    pub fn phase(&self, now: Millis) -> Phase {
        match (&self.view.stage, self.elapsed(now)) {
            (Stage::Lobby, _) => Phase::Lobby,
            (Stage::Ended(_), _) => Phase::Ended,
            (_, None | Some(..0)) => Phase::Countdown,
            (&Stage::Racing { deadline_ms, .. }, Some(time)) if time <= deadline_ms.into() => Phase::Live,
            _ => Phase::Settling,
        }
    }

    fn confirmed(&self) -> Option<Progress> {
        self.view.seat(self.kept.seat)?.progress
    }

    fn replay(&mut self) {
        let Some((board, _)) = self.view.start().filter(|_| self.confirmed().is_some()) else {
            self.position = None;
            return;
        };
        self.position = board.after(self.kept.log.route()).ok().or_else(|| {
            self.kept.log = MoveLog::default();
            Some(board)
        });
    }

    /// Whether the seat may move now.
    pub fn can_play(&self, now: Millis) -> bool {
        self.phase(now) == Phase::Live
            && !self.kept.gave_up
            && self.connection() != Connection::Replaced
            && self.position.is_some_and(|position| !position.is_done())
    }

    /// Slides a run, if the seat may, and says whether anything moved.
    pub fn slide(&mut self, run: Run, now: Millis) -> bool {
        let before = self.kept.log.len();
        for _ in 0..run.tiles {
            let (can_play, at) = (self.can_play(now), self.elapsed(now).unwrap_or(0) as u32);
            if can_play
                && self.position.as_mut().is_some_and(|position| position.slide(run.direction).is_ok())
            {
                self.kept.log.push(run.direction, at);
            }
        }
        self.kept.log.len() > before
    }

    pub fn give_up(&mut self, now: Millis) {
        self.kept.gave_up |= self.can_play(now);
    }

    /// The socket closed, or failed to open.
    pub fn closed(&mut self, now: Millis) {
        self.link.closed(now);
    }

    /// The page is back in view, or the network is back.
    pub fn wake(&mut self, now: Millis) {
        self.link.hurry(now);
    }

    /// Takes the seat back from another tab.
    pub fn take_back(&mut self) {
        self.link = Link::new(0);
    }

    pub fn receive(&mut self, message: ServerMessage, now: Millis) {
        match message {
            ServerMessage::Welcome { you, log } => {
                self.link.welcomed(now);
                (self.sent, self.refusal) = ((log.len(), None), None);
                // What the race has taken stands, whichever tab or device made it.
                if you != self.kept.seat || !self.kept.log.route().moves().starts_with(log.route().moves()) {
                    self.kept = Kept { seat: you, log, gave_up: false };
                    self.replay();
                }
            }
            ServerMessage::Pong { ping, now: server } => {
                self.clock.record(ping, server, now);
                self.link.ponged(now, now - ping, self.clock.samples() < FIRST_PINGS);
            }
            ServerMessage::Snapshot(view) if view.revision >= self.view.revision => {
                self.view = *view;
                if self.position.is_none() {
                    self.replay();
                }
                self.kept.gave_up |=
                    self.confirmed().is_some_and(|own| own.outcome == Some(crate::Outcome::GaveUp));
            }
            ServerMessage::Snapshot(_) => {}
            ServerMessage::Refused(refusal) => self.refused(refusal, now),
            ServerMessage::Replaced => self.link.stop(Connection::Replaced),
        }
    }

    fn refused(&mut self, refusal: Refusal, now: Millis) {
        match refusal {
            Refusal::UnknownRace | Refusal::NoCookie | Refusal::TooManyWatchers => {
                self.link.stop(Connection::Refused(refusal));
            }
            // Our clock ran a little ahead of the server's, so the same moves will do in a moment.
            Refusal::BeforeGo | Refusal::MovesMissing => {
                self.sent = (self.confirmed().map_or(0, |own| own.moves), None);
                self.report_at = now + BATCH_MS;
            }
            // The next welcome brings the log that the race holds.
            Refusal::MovesDiffer => self.link.closed(now),
            Refusal::AfterEnd => {}
            _ => self.refusal = Some(refusal),
        }
    }

    /// How many moves are due to the race and what goes with them, until it needs no more.
    fn owed(&self, now: Millis) -> Option<(usize, Option<Declaration>)> {
        let Stage::Racing { deadline_ms, .. } = self.view.stage else { return None };
        let is_ours = !matches!(self.connection(), Connection::Replaced | Connection::Refused(_));
        self.confirmed().filter(|own| is_ours && own.outcome.is_none() && self.refusal.is_none())?;
        let moves = self.kept.log.made_by(deadline_ms);
        let declares = match self.position? {
            position if position.is_done() && moves == self.kept.log.len() => Some(Declaration::Finished),
            _ if self.kept.gave_up => Some(Declaration::GaveUp),
            _ => (self.phase(now) == Phase::Settling).then_some(Declaration::CompleteTo(deadline_ms)),
        };
        Some((moves, declares))
    }

    fn report(&self, from: usize, to: usize, declares: Option<Declaration>) -> Report {
        Report {
            seat: self.kept.seat,
            from,
            moves: self.kept.log.since(from).take(to - from).collect(),
            declares,
        }
    }

    /// When the socket next has something to carry.
    fn report_due(&self, now: Millis) -> Option<Millis> {
        let (moves, declares) = self.owed(now).filter(|_| self.link.is_up())?;
        let has_news = moves > self.sent.0 || declares != self.sent.1;
        has_news.then_some(self.report_at)
    }

    /// The last word also goes by a second road, and again until the race shows that it has it.
    fn submit_due(&self, now: Millis) -> Option<Millis> {
        self.owed(now)?.1.map(|_| self.submit_at)
    }

    pub fn poll(&mut self, now: Millis) -> Option<Action> {
        if let Some(action) = self.link.poll(now) {
            return Some(action);
        }
        let (moves, declares) = self.owed(now)?;
        if self.report_due(now).is_some_and(|due| due <= now) {
            let from = self.sent.0.min(moves);
            let to = moves.min(from + MOST_MOVES_A_REPORT);
            self.sent = (to, declares.filter(|_| to == moves));
            self.report_at = if to == moves { now + BATCH_MS } else { now };
            return Some(Action::Send(ClientMessage::Report(self.report(from, to, self.sent.1))));
        }
        self.submit_due(now).filter(|&due| due <= now)?;
        self.submit_at = now + RESUBMIT_MS;
        Some(Action::Submit(self.report(0, moves, declares)))
    }

    /// When to poll next, which includes the instants at which the phase turns.
    pub fn next_deadline(&self, now: Millis) -> Option<Millis> {
        let turn = match (&self.view.stage, self.elapsed(now)) {
            (&Stage::Racing { deadline_ms, .. }, Some(time)) => [0, Millis::from(deadline_ms) + 1]
                .into_iter()
                .find(|&turn| turn > time)
                .map(|turn| now + turn - time),
            _ => None,
        };
        [self.link.next_deadline(), self.report_due(now), self.submit_due(now), turn]
            .into_iter()
            .flatten()
            .min()
    }
}
