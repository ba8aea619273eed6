//! A sitting with a clock to turn, and a server's chores done at once. A person's number is their member's.

use puzzle::{Distance, Shuffle};
use race::{
    scene::{Row, Scene},
    table::{Order, Table},
    *,
};

use crate::table::{START, deal, opening, shortest, solution, terms, timed};

pub const HOST: u32 = 0;

pub fn player(who: u32) -> PlayerId {
    PlayerId((u128::from(who) + 1).to_le_bytes())
}

pub struct Room {
    pub sitting: Sitting,
    pub now: Millis,
    /// The race and its table, as they last asked to be saved.
    pub saved: (String, String),
    opened: u128,
}

impl Room {
    fn new(terms: Terms, table: fn(&Race, Millis) -> Table, people: u32) -> Self {
        let race = Race::new(RaceId::from_random(1), Code::from_random(2), terms);
        let sitting = Sitting::new(race.clone(), Some(table(&race, START)));
        let mut room = Self { sitting, now: START, saved: Default::default(), opened: 1 };
        room.apply(Event::Dealt(deal(Shuffle::Full))).unwrap();
        (0..people).for_each(|who| room.arrive(who));
        room
    }

    pub fn open(people: u32) -> Self {
        Self::new(terms(), Table::open, people)
    }

    /// The host watches so many pupils, whose numbers start at 1.
    pub fn led(pupils: u32) -> Self {
        Self::new(terms().led(), Table::led, pupils + 1)
    }

    fn follow_up(&mut self, applied: Applied) -> Result<(), Refusal> {
        for effect in applied.effects {
            match effect {
                Effect::Rank(boards) => {
                    let distance = |board| Distance::Exactly(shortest(board).len() as u32);
                    self.apply(Event::Ranked(boards.into_iter().map(distance).collect())).unwrap();
                }
                // A crowd would take long to write at each of its steps.
                Effect::Save if self.sitting.race().seat_count() < 50 => self.save(),
                _ => {}
            }
        }
        applied.answer
    }

    fn save(&mut self) {
        self.saved.0 = serde_json::to_string(self.sitting.race()).unwrap();
        if let Some(table) = self.sitting.own_table() {
            self.saved.1 = serde_json::to_string(table).unwrap();
        }
    }

    pub fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        let applied = self.sitting.apply(event, self.now);
        self.follow_up(applied)
    }

    pub fn command(&mut self, who: u32, command: Command) -> Result<(), Refusal> {
        self.apply(Event::Command(player(who), command))
    }

    pub fn order(&mut self, who: u32, order: Order) -> Result<(), Refusal> {
        let applied = self.sitting.order(player(who), order, self.now);
        self.follow_up(applied)
    }

    pub fn arrive(&mut self, who: u32) {
        self.command(who, Command::Join(format!("P{who}").parse().ok())).unwrap();
        self.apply(Event::Connected(player(who))).unwrap();
    }

    pub fn leave(&mut self, who: u32) {
        self.apply(Event::Disconnected(player(who))).unwrap();
    }

    pub fn pass(&mut self, ms: Millis) {
        let until = self.now + ms;
        while let Some(deadline) = self.sitting.race().next_deadline().filter(|&deadline| deadline <= until) {
            self.now = deadline.max(self.now);
            self.apply(Event::Tick).unwrap();
        }
        self.now = until;
    }

    pub fn restart(&mut self) {
        let (race, table) = &self.saved;
        self.sitting = Sitting::new(serde_json::from_str(race).unwrap(), serde_json::from_str(table).ok());
        self.apply(Event::Resumed(0)).unwrap();
    }

    /// Starts the race, and goes on to three seconds after GO.
    pub fn start(&mut self) {
        if self.table().is_led() {
            self.command(HOST, Command::Start).unwrap();
        } else {
            for seat in self.view().seats {
                self.command(seat.id.0, Command::Ready(true)).unwrap();
            }
        }
        self.pass(COUNTDOWN_MS + 3_000);
    }

    pub fn elapsed(&self) -> u32 {
        (self.now - self.sitting.race().go().unwrap()) as u32
    }

    /// Makes the solution's moves up to this many.
    pub fn play(&mut self, who: u32, moves: usize, declares: Option<Declaration>) {
        let from = self.sitting.race().log_of(player(who)).unwrap().len();
        let moves = timed(&opening(moves).iter().skip(from).collect(), self.elapsed());
        self.command(who, Command::Report(Report { seat: MemberId(who), from, moves, declares })).unwrap();
    }

    /// Plays a race in which these finish in turn, and every other seat gives up without a move.
    pub fn race(&mut self, finishers: &[u32]) {
        self.start();
        for &who in finishers {
            self.pass(10);
            self.play(who, solution().len(), Some(Declaration::Finished));
        }
        for seat in self.view().seats.iter().filter(|seat| !finishers.contains(&seat.id.0)) {
            self.play(seat.id.0, 0, Some(Declaration::GaveUp));
        }
        assert_eq!(self.sitting.race().phase(), Phase::Ended);
    }

    /// Opens the next race, to which these people then come. Gives the race that is left behind.
    pub fn next(&mut self, asker: u32, comers: &[u32]) -> Sitting {
        self.opened += 1;
        let next = self.sitting.open_next(player(asker), RaceId::from_random(self.opened), self.now);
        let left = std::mem::replace(&mut self.sitting, next.unwrap().unwrap());
        self.apply(Event::Dealt(deal(Shuffle::Full))).unwrap();
        comers.iter().for_each(|&who| self.arrive(who));
        left
    }

    pub fn view(&self) -> View {
        self.sitting.race().view()
    }

    pub fn table(&self) -> &Table {
        self.sitting.own_table().unwrap()
    }

    pub fn scene(&self) -> Scene {
        self.sitting.scene()
    }

    pub fn row(&self, who: u32) -> Row {
        self.scene().row(MemberId(who)).unwrap().clone()
    }

    pub fn seated(&self) -> Vec<u32> {
        self.view().seats.iter().map(|seat| seat.id.0).collect()
    }

    /// (who, place, points), in order of arrival.
    pub fn standings(&self) -> Vec<(u32, usize, u32)> {
        let line = |row: Row| row.score.map(|score| (row.id.0, score.place, score.points));
        self.scene().rows.into_iter().filter_map(line).collect()
    }
}
