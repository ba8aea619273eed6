//! All that is decided before a race: the players, their links, and what goes wrong when.

use std::{ops::Range, sync::LazyLock};

use fastrand::Rng;
use puzzle::{Board, Claim, Direction, Seed, Shuffle, Size, solver::Tables};
use race::{ABSENCE_MS, Deal, Millis, Settings, Terms};

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::small(Size::THREE).expect("a 3×3 has tables"));

pub const JITTER_MS: Millis = 30;
const EPOCH: Millis = 1_800_000_000_000;

#[derive(Clone, Default)]
pub struct Player {
    pub up_ms: Millis,
    pub down_ms: Millis,
    /// Each move, with its time from when the board turned face up.
    pub hand: Vec<(Direction, Millis)>,
    pub gives_up: bool,
    /// Its app is of the release that speaks only whole views.
    pub has_old_app: bool,
    /// A proxy refuses every socket.
    pub is_blocked: bool,
    /// The chance that a packet is lost, which on a socket is the end of the socket.
    pub loss: f64,
    /// It says that its moves were made this much earlier.
    pub lie_ms: u32,
    /// These are times from the start of the simulation. Nothing gets through a tunnel.
    pub tunnel: Option<Range<Millis>>,
    /// Its steady clock stands still, and it does nothing.
    pub locked: Option<Range<Millis>>,
    pub reloads: Vec<Millis>,
}

impl Player {
    /// Nothing but lag, and perhaps a proxy, stands between it and the server.
    pub fn is_calm(&self) -> bool {
        self.loss == 0.0
            && self.lie_ms == 0
            && self.tunnel.is_none()
            && self.locked.is_none()
            && self.reloads.is_empty()
    }
}

pub struct Outage {
    pub during: Range<Millis>,
    pub cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// The process is killed, and its machine refuses connections.
    Kill,
    /// The whole machine has gone, so not even a refusal comes back.
    PowerCut,
    /// The process is stopped. All that is sent to it waits, and is read when it goes on.
    Freeze,
    /// The machine sleeps, and its timers with it. Requests are lost. What is sent on an open socket is sent again,
    /// and arrives this long after the waking.
    Sleep { resend_ms: Millis },
}

impl Outage {
    /// Whether the server loses all that it has not stored.
    pub fn is_fatal(&self) -> bool {
        matches!(self.cause, Cause::Kill | Cause::PowerCut)
    }
}

/// What the host of a led table does. The times are from the start of the simulation.
#[derive(Clone, Copy)]
pub struct Leading {
    pub plays: bool,
    pub starts_at: Millis,
    /// They end the race this long after GO, if it is still running.
    pub ends_after_ms: Option<Millis>,
}

pub struct Plan {
    pub seed: u64,
    /// The server's time at the start of the simulation.
    pub epoch: Millis,
    /// The first player leads the table, and the others try to.
    pub leading: Option<Leading>,
    pub terms: Terms,
    pub deal: Deal,
    pub players: Vec<Player>,
    pub outages: Vec<Outage>,
    /// The chance that a request or a report arrives twice.
    pub doubling: f64,
}

fn deal(rng: &mut Rng) -> Deal {
    let seed = Seed(rng.u128(..));
    let board = puzzle::deal(seed, Size::THREE, Shuffle::Quick);
    Deal {
        board,
        shuffle: Shuffle::Quick,
        seed: Some(seed),
        claim: Claim::Fewest(TABLES.search(board).finish()),
    }
}

/// Makes some aimless moves, and then takes the shortest way home.
fn route(mut board: Board, rng: &mut Rng) -> Vec<Direction> {
    let tried = (0..rng.usize(..8)).map(|_| Direction::ALL[rng.usize(..4)]);
    let mut moves: Vec<Direction> = tried.filter(|&direction| board.slide(direction).is_ok()).collect();
    moves.extend(TABLES.search(board).finish().route().iter());
    moves
}

fn timed(moves: Vec<Direction>, total: Millis, rng: &mut Rng) -> Vec<(Direction, Millis)> {
    let mut times: Vec<Millis> = (1..moves.len()).map(|_| rng.i64(0..total)).chain([total]).collect();
    times.sort_unstable();
    moves.into_iter().zip(times).collect()
}

fn span(rng: &mut Rng, longest: Millis) -> Range<Millis> {
    let start = rng.i64(0..20_000);
    start..start + rng.i64(100..longest)
}

impl Plan {
    /// Plans a small table with every kind of trouble.
    pub fn troubled(seed: u64) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let deal = deal(rng);
        // Hands are close to each other and to the deadlines, which is where faults hide.
        let (pace, spread) = (rng.i64(400..12_000), [60, 600, 6_000][rng.usize(..3)]);
        let time_limit_ms = (pace + rng.i64(0..2 * spread + 3_000)).max(1_000) as u32;
        let wait_ms = (rng.u8(..4) > 0).then(|| rng.u32(1_000..4_000));
        let player = |rng: &mut Rng| {
            let mut moves = route(deal.board, rng);
            let stops_short = rng.u8(..4) == 0;
            if stops_short {
                moves.truncate(rng.usize(..moves.len()));
            }
            let mut player = Player {
                up_ms: rng.i64(1..=300),
                down_ms: rng.i64(1..=300),
                hand: timed(moves, pace + rng.i64(0..spread), rng),
                gives_up: stops_short && rng.bool(),
                has_old_app: rng.u8(..3) == 0,
                is_blocked: rng.u8(..8) == 0,
                ..Player::default()
            };
            if rng.bool() {
                player.loss = if rng.u8(..3) == 0 { rng.f64() * 0.1 } else { 0.0 };
                player.lie_ms = if rng.u8(..6) == 0 { rng.u32(..10_000) } else { 0 };
                player.tunnel = rng.bool().then(|| span(rng, 9_000));
                player.locked = (rng.u8(..3) == 0).then(|| span(rng, 5_000));
                player.reloads = (0..rng.usize(..3)).map(|_| rng.i64(0..20_000)).collect();
            }
            player
        };
        let players = (0..rng.usize(2..=5)).map(|_| player(rng)).collect();
        let mut clear_at = 0;
        let outage = |_| {
            let start = clear_at + rng.i64(1..12_000);
            clear_at = start + [rng.i64(10..1_000), rng.i64(1_000..25_000)][rng.usize(..2)];
            // TCP doubles its pauses, so the last may be as long as the silence before it.
            let resend_ms = rng.i64(0..clear_at - start);
            let causes = [Cause::Kill, Cause::PowerCut, Cause::Freeze, Cause::Sleep { resend_ms }];
            Outage { during: start..clear_at, cause: causes[rng.usize(..causes.len())] }
        };
        let outages = (0..[0, 0, 1, 2, 3][seed as usize % 5]).map(outage).collect();
        let settings = Settings { size: Size::THREE, shuffle: Shuffle::Quick, time_limit_ms, wait_ms };
        let terms = Terms { settings, ..Terms::default() };
        Self { seed, epoch: EPOCH, leading: None, terms, deal, players, outages, doubling: 0.05 }
    }

    /// Plans the same for a led table, whose host is sometimes away for longer than an open table would wait.
    pub fn led(seed: u64) -> Self {
        let mut plan = Self::troubled(seed);
        let rng = &mut Rng::with_seed(seed.rotate_left(32));
        let ends_after_ms = (rng.u8(..3) == 0).then(|| rng.i64(0..plan.terms.settings.time_limit_ms.into()));
        plan.leading = Some(Leading { plays: rng.bool(), starts_at: rng.i64(1_000..6_000), ends_after_ms });
        plan.terms = plan.terms.led();
        if rng.u8(..4) == 0 {
            plan.players[0].tunnel = Some(0..2 * ABSENCE_MS);
        }
        plan
    }

    /// Plans a table of ten with nothing but delay, where the first hand is 50 ms faster.
    pub fn delayed(seed: u64, is_symmetric: bool) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let (deal, pace) = (deal(rng), rng.i64(3_000..20_000));
        let player = |nth| {
            let up_ms = rng.i64(10..=300);
            let down_ms = if is_symmetric { up_ms } else { rng.i64(10..=300) };
            let hand = timed(route(deal.board, rng), if nth == 0 { pace - 50 } else { pace }, rng);
            Player { up_ms, down_ms, hand, ..Player::default() }
        };
        let players = (0..10).map(player).collect();
        let settings = Settings { shuffle: Shuffle::Quick, ..Settings::for_size(Size::THREE) };
        Self {
            seed,
            epoch: EPOCH,
            leading: None,
            terms: Terms { settings, ..Terms::default() },
            deal,
            players,
            outages: Vec::new(),
            doubling: 0.0,
        }
    }
}
