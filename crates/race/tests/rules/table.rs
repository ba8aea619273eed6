//! A race with a clock to turn and a server's chores done at once.

use std::sync::LazyLock;

use puzzle::{Board, Claim, Distance, Route, Seed, Shuffle, Size, solver::Tables};
use race::*;

pub const ADA: u8 = 0;
pub const BEN: u8 = 1;
pub const CY: u8 = 2;
pub const START: Millis = 1_800_000_000_000;
pub const SEED: Seed = Seed(0x0123_4567_89ab_cdef_0123_4567_89ab_cdef);

static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::small(Size::THREE).unwrap());

pub fn player(who: u8) -> PlayerId {
    PlayerId([who; 16])
}

pub fn seat(who: u8) -> MemberId {
    MemberId(who.into())
}

pub fn shortest(board: Board) -> Route {
    TABLES.search(board).finish().route().clone()
}

pub fn deal(shuffle: Shuffle) -> Deal {
    let board = puzzle::deal(SEED, Size::THREE, shuffle);
    Deal { board, shuffle, seed: Some(SEED), claim: Claim::Fewest(TABLES.search(board).finish()) }
}

pub fn solution() -> Route {
    shortest(deal(Shuffle::Full).board)
}

/// The first moves of the solution.
pub fn opening(moves: usize) -> Route {
    solution().iter().take(moves).collect()
}

/// What is left of the solution after an opening.
pub fn rest(made: usize) -> Route {
    solution().iter().skip(made).collect()
}

/// A move and its reversal, and then `route`.
pub fn dithering(route: &Route) -> Route {
    opening(1).iter().chain(opening(1).reversed().iter()).chain(route.iter()).collect()
}

pub fn timed(route: &Route, at: u32) -> MoveLog {
    route.iter().map(|direction| (direction, at)).collect()
}

/// 3×3: two minutes, and a wait of 30 s.
pub fn terms() -> Terms {
    Terms { settings: Settings::for_size(Size::THREE), ..Terms::default() }
}

pub struct Table {
    pub race: Race,
    pub now: Millis,
    /// Effects that are left for the test to see or answer.
    pub effects: Vec<Effect>,
    pub ranks_at_once: bool,
    /// The race as it last asked to be saved.
    pub saved: Option<Race>,
    /// When the server last stored its pulse.
    pub alive_at: Millis,
}

impl Table {
    pub fn undealt(terms: Terms, people: u8) -> Self {
        let race = Race::new(RaceId::from_random(1), Code::from_random(2), terms);
        let mut table =
            Self { race, now: START, effects: Vec::new(), ranks_at_once: true, saved: None, alive_at: 0 };
        (0..people).for_each(|who| table.arrive(who));
        table
    }

    pub fn with(terms: Terms, people: u8) -> Self {
        let mut table = Self::undealt(terms, people);
        table.apply(Event::Dealt(deal(Shuffle::Full))).unwrap();
        table
    }

    pub fn lobby(people: u8) -> Self {
        Self::with(terms(), people)
    }

    pub fn live(people: u8) -> Self {
        Self::lobby(people).started()
    }

    pub fn started(mut self) -> Self {
        for member in self.race.view().seats.iter().filter(|seat| seat.person) {
            self.command(member.id.0 as u8, Command::Ready(true)).unwrap();
        }
        self.at(0);
        self
    }

    /// Ada asks for the next race, and the table goes there.
    pub fn rematch(mut self) -> Self {
        self.command(ADA, Command::Rematch(RaceId::from_random(9))).unwrap();
        let Some(Effect::Open(next)) = self.effects.pop() else { panic!("no rematch") };
        self.race = *next;
        self.apply(Event::Dealt(deal(Shuffle::Full))).unwrap();
        self
    }

    pub fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        let applied = self.race.apply(event, self.now);
        for effect in applied.effects {
            match effect {
                Effect::Rank(boards) if self.ranks_at_once => {
                    let distance = |board| Distance::Exactly(shortest(board).len() as u32);
                    self.apply(Event::Ranked(boards.into_iter().map(distance).collect())).unwrap();
                }
                Effect::Save => self.saved = Some(self.race.clone()),
                other => self.effects.push(other),
            }
        }
        applied.answer
    }

    pub fn command(&mut self, who: u8, command: Command) -> Result<(), Refusal> {
        self.apply(Event::Command(player(who), command))
    }

    pub fn arrive(&mut self, who: u8) {
        self.command(who, Command::Join(None)).unwrap();
        self.apply(Event::Connected(player(who))).unwrap();
    }

    pub fn leave(&mut self, who: u8) {
        self.apply(Event::Disconnected(player(who))).unwrap();
    }

    /// Ticks only when the race asked for it, so a deadline that it forgets fails the test.
    pub fn pass(&mut self, ms: Millis) {
        let until = self.now + ms;
        while let Some(deadline) = self.race.next_deadline().filter(|&deadline| deadline <= until) {
            self.now = deadline.max(self.now);
            self.apply(Event::Tick).unwrap();
        }
        self.now = until;
    }

    /// Kills the server, and loads the race again at this time from GO.
    pub fn restart_at(&mut self, time: u32) -> &mut Self {
        self.race = serde_json::from_str(&serde_json::to_string(&self.saved).unwrap()).unwrap();
        self.now = self.race.go().unwrap() + Millis::from(time);
        self.apply(Event::Resumed(self.alive_at)).unwrap();
        self
    }

    /// Goes on to this time from GO.
    pub fn at(&mut self, time: u32) -> &mut Self {
        let go = self.race.view().start().expect("the countdown has begun").1;
        self.pass(go + Millis::from(time) - self.now);
        self
    }

    /// Sends a whole log, whose moves were all made at `at`.
    pub fn report(
        &mut self,
        who: u8,
        route: &Route,
        at: u32,
        declares: Option<Declaration>,
    ) -> Result<(), Refusal> {
        self.command(
            who,
            Command::Report(Report { seat: seat(who), from: 0, moves: timed(route, at), declares }),
        )
    }

    /// Makes these moves at `at`, with no lag.
    pub fn play(&mut self, who: u8, route: &Route, at: u32) {
        self.at(at).report(who, route, at, None).unwrap();
    }

    pub fn results(&self) -> Results {
        self.race.view().results().expect("the race has ended").clone()
    }

    /// (who, place), from the top of the end screen down.
    pub fn places(&self) -> Vec<(u8, Option<usize>)> {
        self.results().standings.iter().map(|standing| (standing.seat.0 as u8, standing.place)).collect()
    }

    pub fn progress(&self, who: u8) -> Progress {
        self.race.view().seat(seat(who)).unwrap().progress.unwrap()
    }

    pub fn finish(&self, who: u8) -> Option<Finish> {
        self.progress(who).outcome?.finish()
    }

    pub fn watching(&self, who: u8) -> Option<Watching> {
        self.race.view().watcher(seat(who)).map(|watcher| watcher.why)
    }

    pub fn ready(&self) -> Vec<bool> {
        self.race.view().seats.iter().map(|seat| seat.ready).collect()
    }
}
