//! Drives the race's `Client` with a real socket, clock and storage, and mirrors it in signals.
//!
//! Everything goes through `Session::drive`: it tells the client one thing, does all that the client
//! then asks for (`network`), and brings the signals up to date (`mirror`).

mod commands;
mod mirror;
mod network;
mod sleep;
mod table;
mod tokens;

use gloo_timers::callback::Timeout;
use leptos::{ev, prelude::*};
use puzzle::{Board, Run};
use race::{
    Ghost, MemberId, Millis, Phase, RaceId, SeatView, View,
    client::{Client, Connection},
    scene::{Scene, Screen},
};

use self::{sleep::SleepWatch, tokens::Tokens};
use super::{
    local::LocalServer,
    seating::{self, Seating},
};
use crate::{
    platform::{
        clock, effect,
        events::{after_paint, listen, notify_after_paint},
        socket::Socket,
    },
    services::{
        journal::{Outbox, seat, use_outbox},
        server::Trouble,
        solver::{Solver, use_solver},
    },
};

/// A timer is set for no longer than this, which keeps it within what a browser can count.
const LONGEST_WAIT_MS: Millis = 60_000;

/// What the session holds that no view follows.
struct Driver {
    client: Client,
    sleep: SleepWatch,
    socket: Option<Socket>,
    /// How much of the race the server has been asked for.
    screen: Screen,
    /// It takes the place of the socket and the server.
    local: Option<LocalServer>,
    timer: Option<Timeout>,
}

impl Driver {
    /// The time. If the device has slept since it was last asked, the client is told to doubt its clock.
    fn now(&mut self) -> Millis {
        let now = clock::now();
        if self.sleep.has_jumped(clock::drift(), document().hidden()) {
            self.client.doubt_clock(now);
        }
        now
    }
}

/// A seat's own copy of the board, which is ahead of what the server has.
#[derive(Clone, Copy, PartialEq)]
pub struct OwnBoard {
    pub position: Board,
    pub moves: usize,
}

/// One player at one race. It lives as long as the component that started it, and what the network or a
/// timer brings after that is dropped.
#[derive(Clone, Copy)]
pub struct Session {
    driver: StoredValue<Driver, LocalStorage>,
    solver: Solver,
    outbox: Outbox,
    pub id: RaceId,
    /// Whether this device runs the race by itself.
    pub is_local: bool,
    pub you: RwSignal<MemberId>,
    /// The race as the server last told it. In a crowd it has only some of the seats.
    pub view: RwSignal<View>,
    /// What the server has told beside that: the table, the counts of everybody, and the standings.
    pub scene: RwSignal<Scene>,
    /// Whether only the host starts a race here.
    pub is_led: Memo<bool>,
    pub phase: RwSignal<Phase>,
    pub connection: RwSignal<Connection>,
    /// It is `None` for a watcher, and in the lobby.
    pub own: RwSignal<Option<OwnBoard>>,
    /// It is notified at each of the player's moves. Only the board follows it, and all else hears a frame later.
    moved: Trigger,
    pub gave_up: RwSignal<bool>,
    /// The last thing that the race would not do.
    pub trouble: Trouble,
    tokens: Tokens,
}

impl Session {
    /// Sits down at a race, and connects to it.
    pub fn start(Seating { you, view, scene, arrival, invite }: Seating) -> Self {
        let id = view.id;
        let local = LocalServer::open(id);
        let view = local.as_ref().map_or(view, |local| local.race.view());
        let client = Client::new(you, view.clone(), seat::moves_in(id), arrival);
        mirror::remember(&client, clock::now());
        let you = RwSignal::new(you);
        let view = RwSignal::new(view);
        let scene = RwSignal::new(scene);
        let is_led = Memo::new(move |_| scene.read().table.is_some_and(|table| table.is_led));
        let session = Self {
            tokens: Tokens::follow(view, you),
            scene,
            is_led,
            solver: use_solver(),
            outbox: use_outbox(),
            id,
            is_local: local.is_some(),
            you,
            view,
            phase: RwSignal::new(client.phase(clock::now())),
            connection: RwSignal::new(client.connection()),
            own: RwSignal::new(None),
            moved: Trigger::new(),
            gave_up: RwSignal::new(false),
            trouble: RwSignal::new(None),
            driver: StoredValue::new_local(Driver {
                client,
                sleep: SleepWatch::new(clock::drift()),
                socket: None,
                screen: seating::screen(),
                local,
                timer: None,
            }),
        };
        listen(ev::online, move |_| session.drive(Client::wake));
        listen(ev::visibilitychange, move |_| {
            session.drive(if document().hidden() { Client::wake } else { Client::doubt_clock });
        });
        listen(ev::resize, move |_| session.follow_screen());
        session.drive(Client::wake);
        session.keep_entry();
        // With no answer from a server, its time was only a guess.
        if invite.is_none() {
            session.drive(Client::doubt_clock);
        }
        if session.is_local {
            effect(move || session.follow_solver());
        } else {
            session.trade_tokens();
        }
        session
    }

    /// A local race waits for the solver to deal its board and to rank its seats.
    fn follow_solver(self) {
        self.solver.track();
        untrack(|| self.tick());
    }

    /// Tells the client something, then does all that it asks for.
    fn drive(self, tell: impl FnOnce(&mut Client, Millis)) {
        self.driver.try_update_value(|driver| {
            let now = driver.now();
            let was_in_doubt = driver.client.doubts_clock();
            tell(&mut driver.client, now);
            self.carry_out(driver, was_in_doubt, now);
        });
    }

    fn carry_out(self, driver: &mut Driver, was_in_doubt: bool, now: Millis) {
        match &mut driver.local {
            Some(local) => untrack(|| local.serve(&mut driver.client, self.solver, now)),
            None => self.send(driver, now),
        }
        if !driver.client.doubts_clock() {
            driver.sleep.forget();
            // Moves that were made in doubt have been timed anew.
            if was_in_doubt && !driver.client.kept().log.is_empty() {
                seat::keep_moves(self.id, driver.client.kept());
            }
        }
        driver.timer = self.next_timer(driver, now);
        self.mirror(&driver.client, now);
    }

    /// Tells the client only the time.
    fn tick(self) {
        self.drive(|_, _| ());
    }

    fn next_timer(self, driver: &Driver, now: Millis) -> Option<Timeout> {
        let for_client = driver.client.next_deadline(now).map(|at| at.saturating_sub(now));
        let for_race =
            driver.local.as_ref().and_then(|local| Some(local.race.next_deadline()? - clock::unix()));
        let wait = for_client.into_iter().chain(for_race).min()?;
        Some(Timeout::new(wait.clamp(0, LONGEST_WAIT_MS) as u32, move || self.tick()))
    }

    /// Plays a run on the player's own board, and says whether it could be played. It is timed and shown at
    /// once, and sent when it has been painted.
    pub fn slide(self, run: Run) -> bool {
        let moved = self.driver.try_update_value(|driver| {
            let now = driver.now();
            driver.client.slide(run, now).then(|| {
                seat::keep_moves(self.id, driver.client.kept());
                *self.own.write_untracked() = mirror::own_board(&driver.client);
            })
        });
        if moved.flatten().is_none() {
            self.tick();
            return false;
        }
        self.moved.notify();
        // A finish must not wait, nor the race end before its followers know that the board is done.
        if self.own.get_untracked().is_some_and(|own| own.position.is_done()) {
            self.own.notify();
            self.tick();
        } else {
            notify_after_paint(self.own);
            after_paint(move || self.tick());
        }
        true
    }

    /// Follows the player's position, with no delay.
    pub fn position(self) -> Option<Board> {
        self.moved.track();
        self.own.get().map(|own| own.position)
    }

    /// Follows whether the player's own board is in order, which the server may not know yet.
    pub fn is_board_done(self) -> bool {
        self.own.get().is_some_and(|own| own.position.is_done())
    }

    /// Ends the player's solve where it stands.
    pub fn give_up(self) {
        self.drive(|client, now| {
            client.give_up(now);
            seat::keep_moves(self.id, client.kept());
        });
    }

    /// Takes the seat back from a newer tab.
    pub fn take_back(self) {
        self.drive(Client::take_back);
    }

    /// The time since GO, which is negative in the countdown.
    pub fn elapsed(self) -> Option<Millis> {
        self.driver.try_with_value(|driver| driver.client.elapsed(clock::now() + driver.sleep.slept()))?
    }

    /// The times of the player's first move and last.
    pub fn move_times(self) -> Option<(u32, u32)> {
        self.driver.try_with_value(|driver| {
            let log = &driver.client.kept().log;
            Some((*log.times().first()?, log.last_time()))
        })?
    }

    /// How many of the player's moves were made by this time from GO.
    pub fn moves_by(self, time_ms: u32) -> usize {
        self.driver.with_value(|driver| driver.client.kept().log.made_by(time_ms))
    }

    /// Follows whether the player is the host.
    pub fn is_host(self) -> bool {
        self.view.read().host == Some(self.you.get())
    }

    /// Follows whether every person has finished or given up, so that only the places are left to work out.
    pub fn is_everybody_done(self) -> bool {
        self.scene.read().counts.playing == 0
    }

    /// Follows the player's seat as the server has it. A watcher has none.
    pub fn own_seat(self) -> Option<SeatView> {
        self.view.read().seat(self.you.get()).cloned()
    }

    /// The player's finished solve in a local race, of which no server knows.
    pub fn local_ghost(self) -> Option<Ghost> {
        let you = self.you.try_get_untracked()?;
        self.driver.try_with_value(|driver| driver.local.as_ref()?.race.ghost_of(you).ok())?
    }
}
