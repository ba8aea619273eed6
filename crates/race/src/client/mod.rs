//! A seat's side of the race: its log, resending, the clock offset and reconnecting.
//!
//! Tell a [`Client`] what happened, do what [`Client::poll`] returns until it returns nothing, and
//! poll again at [`Client::next_deadline`]. Every `now` is the client's own steady clock.

mod clock;
mod link;
mod polling;
mod receiving;
mod scenes;
mod sending;

use puzzle::{Board, Run};
use serde::{Deserialize, Serialize};

use self::{clock::ServerClock, link::Link, polling::Polling, scenes::Scenes};
use crate::{
    Declaration, MemberId, Millis, MoveLog, Phase, Progress, Refusal, Report, Stage, View,
    protocol::{ClientMessage, Poll},
};

/// What a [`Client`] needs its driver to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Open a new socket, and hear no more from any earlier one.
    Connect,
    /// Close the socket, which has gone silent. The client will ask for a new one.
    Disconnect,
    /// Send this on the socket.
    Send(ClientMessage),
    /// Call `submit_result`, and pass its answer to [`Client::receive`].
    Submit(Report),
    /// Call `poll_race`, and pass its answer to [`Client::polled`].
    Poll(Poll),
}

/// How a client stands with the server, for showing to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    /// The first socket is being opened.
    Connecting,
    /// The socket works.
    Online,
    /// There is no socket, but polls get through.
    Polling,
    /// The socket was lost, and no poll gets through. The seat can play on meanwhile.
    Reconnecting,
    /// Another tab has the seat.
    Replaced,
    /// The server will not have us.
    Refused(Refusal),
}

/// What a client must keep to go on after a reload.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    /// Whose log it is. What was kept for another seat is ignored.
    pub seat: MemberId,
    /// Every move made, whether or not the race has it yet.
    pub log: MoveLog,
    /// The player has given up, though the race may not know yet.
    pub gave_up: bool,
}

/// How a client came to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// The server's time in the answer to joining.
    pub server: Millis,
    /// When joining was asked for, by the client's clock.
    pub asked: Millis,
    /// When the answer came, by the client's clock.
    pub answered: Millis,
    /// Any random byte. It keeps clients that were cut off together from reconnecting together.
    pub jitter: u8,
}

/// The steady clock may have stood still, so moves are held back until a ping has set it again.
#[derive(Clone, Copy, Debug)]
struct Doubt {
    since: Millis,
    /// How many moves were timed before the doubt began.
    sure_moves: usize,
    /// The clock's offset before the doubt began.
    offset: Option<Millis>,
}

/// How much of the log, and which declaration, the present socket has carried.
#[derive(Clone, Copy, Debug, Default)]
struct Sent {
    moves: usize,
    declaration: Option<Declaration>,
}

/// One tab's end of a race. It plays moves at once, and sees to it that the race gets them.
///
/// After any call that takes `&mut self`, call [`poll`](Self::poll) until it gives `None`.
#[derive(Clone, Debug)]
pub struct Client {
    link: Link,
    polling: Polling,
    tab: Millis,
    clock: ServerClock,
    doubt: Option<Doubt>,
    view: View,
    scenes: Scenes,
    kept: Kept,
    position: Option<Board>,
    sent: Sent,
    report_at: Millis,
    submit_at: Millis,
    /// Why the race takes no more from this seat.
    refusal: Option<Refusal>,
}

impl Client {
    /// Starts from what joining gave and what was `kept` before.
    pub fn new(you: MemberId, view: View, kept: Option<Kept>, arrival: Arrival) -> Self {
        let fresh = Kept { seat: you, log: MoveLog::default(), gave_up: false };
        let mut client = Self {
            link: Link::new(arrival.jitter),
            polling: Polling::default(),
            tab: arrival.server,
            clock: ServerClock::default(),
            doubt: None,
            view,
            scenes: Scenes::default(),
            kept: kept.filter(|kept| kept.seat == you).unwrap_or(fresh),
            position: None,
            sent: Sent::default(),
            report_at: Millis::MIN,
            submit_at: Millis::MIN,
            refusal: None,
        };
        client.clock.record(arrival.asked, arrival.server, arrival.answered, false);
        client.replay();
        client
    }

    /// The stamp to open a socket with.
    pub fn tab(&self) -> Millis {
        self.tab
    }

    /// The newest view that has come. This seat's own moves may be ahead of it: see
    /// [`position`](Self::position).
    pub fn view(&self) -> &View {
        &self.view
    }

    /// What to store after each move, and to hand to [`new`](Self::new) after a reload.
    pub fn kept(&self) -> &Kept {
        &self.kept
    }

    /// This seat's own board, which waits for nobody. A watcher has none.
    pub fn position(&self) -> Option<Board> {
        self.position
    }

    /// How the race is being reached now, or why it no longer is.
    pub fn connection(&self) -> Connection {
        match self.link.connection() {
            Connection::Connecting | Connection::Reconnecting if self.polling.is_open() => {
                Connection::Polling
            }
            other => other,
        }
    }

    /// Why the race takes no more of this seat's moves, if it does not. The next welcome clears it.
    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    /// The time since GO, which is negative in the countdown.
    pub fn elapsed(&self, now: Millis) -> Option<Millis> {
        Some(now + self.clock.offset()? - self.view.start()?.1)
    }

    /// The phase by this client's own clock.
    pub fn phase(&self, now: Millis) -> Phase {
        match (&self.view.stage, self.elapsed(now)) {
            (Stage::Lobby, _) => Phase::Lobby,
            (Stage::Ended(_), _) => Phase::Ended,
            (_, None | Some(..0)) => Phase::Countdown,
            (&Stage::Racing { deadline_ms, .. }, Some(time)) if time <= deadline_ms.into() => {
                if time < self.starts_ms() { Phase::Countdown } else { Phase::Live }
            }
            _ => Phase::Settling,
        }
    }

    /// A seat that gives a head start has a longer countdown.
    fn starts_ms(&self) -> Millis {
        self.view.starts_ms(self.kept.seat).into()
    }

    /// How far this seat has come, as the race last showed it.
    fn confirmed(&self) -> Option<Progress> {
        self.view.seat(self.kept.seat)?.progress
    }

    /// Works out the seat's position from its log, and drops a log that does not fit the board.
    fn replay(&mut self) {
        let Some((board, _)) = self.view.start().filter(|_| self.confirmed().is_some()) else {
            // A race whose start was never saved comes back from a restart as a lobby.
            self.kept = Kept { seat: self.kept.seat, log: MoveLog::default(), gave_up: false };
            self.position = None;
            return;
        };
        match board.after(self.kept.log.route()) {
            Ok(position) => self.position = Some(position),
            Err(_) => {
                self.kept.log = MoveLog::default();
                self.position = Some(board);
            }
        }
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
            let at = self.elapsed(now).unwrap_or(0) as u32;
            if self.can_play(now)
                && let Some(position) = &mut self.position
                && position.slide(run.direction).is_ok()
            {
                self.kept.log.push(run.direction, at);
            }
        }
        self.kept.log.len() > before
    }

    /// Gives up for good, if the seat may move now. The race is told at the next [`poll`](Self::poll).
    pub fn give_up(&mut self, now: Millis) {
        if self.can_play(now) {
            self.kept.gave_up = true;
        }
    }

    /// Call it when the socket has closed, or failed to open. The client will ask for another after a pause.
    pub fn closed(&mut self, now: Millis) {
        self.link.handle_close(now);
    }

    /// Call it when the page is back in view or the network is back, so that no retry or ping waits.
    pub fn wake(&mut self, now: Millis) {
        self.link.hurry(now);
        self.polling.hurry(now);
    }

    /// Call it when the steady clock may have stood still, as it does in a locked phone. Moves are held back
    /// until a ping has set the clock again, and their times are then corrected.
    pub fn doubt_clock(&mut self, now: Millis) {
        let first = Doubt { since: now, sure_moves: self.kept.log.len(), offset: self.clock.offset() };
        // A ping that went just before the clock stopped bears this very time.
        self.doubt = Some(Doubt { since: now + 1, ..self.doubt.unwrap_or(first) });
        self.wake(now + 1);
    }

    /// Whether moves are being held back since [`doubt_clock`](Self::doubt_clock).
    pub fn doubts_clock(&self) -> bool {
        self.doubt.is_some()
    }

    /// Takes the seat back from another tab. Call it when the player asks, after [`Connection::Replaced`].
    pub fn take_back(&mut self, now: Millis) {
        self.tab = self.tab.max(now + self.clock.offset().unwrap_or(0));
        self.link = Link::new(0);
        self.polling = Polling::default();
    }
}
