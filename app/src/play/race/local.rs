//! A race that this device runs by itself, so that racing pacers needs no server.

use puzzle::{Board, Claim, Dealt, Distance, Par, Seed, Shuffle, Size, method};
use race::{
    Code, Command, Deal, Effect, Event, MemberId, Millis, Phase, PlayerId, Race, RaceId, Refusal, Terms,
    client::{Action, Client},
    protocol::{ClientMessage, ServerMessage},
};
use worker::Question;

use crate::{
    platform::{clock, random::random_bits},
    services::{journal::local_races, solver::Solver},
};

/// A device has only one player.
const PLAYER: PlayerId = PlayerId([0; 16]);

/// Stores a new race that has had these commands from its player.
pub fn make(terms: Terms, commands: Vec<Command>) -> RaceId {
    let mut race = Race::new(RaceId::from_random(random_bits()), Code::from_random(0), terms);
    for command in commands {
        drop(race.apply(Event::Command(PLAYER, command), clock::unix()));
    }
    local_races::save(&race);
    race.id()
}

/// Stands where the server would.
pub struct LocalServer {
    pub race: Race,
    /// The board that the solver is proving.
    dealing: Option<Dealt>,
}

impl LocalServer {
    /// Takes up a stored race, with its player connected.
    pub fn open(id: RaceId) -> Option<Self> {
        let mut local = Self { race: local_races::load(id)?, dealing: None };
        if local.race.go().is_some() {
            local.apply(Event::Resumed(0)).ok();
        }
        local.apply(Event::Connected(PLAYER)).ok();
        Some(local)
    }

    /// The player's number at the table.
    pub fn you(&self) -> Option<MemberId> {
        self.race.member_id(PLAYER)
    }

    /// Takes a command from the player. Call [`Self::serve`] next.
    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        self.apply(Event::Command(PLAYER, command))
    }

    /// Lets the race and its client talk until neither has anything to say.
    pub fn serve(&mut self, client: &mut Client, solver: Solver, now: Millis) {
        loop {
            self.advance(solver);
            if self.race.revision() > client.view().revision {
                client.receive(ServerMessage::Snapshot(Box::new(self.race.view())), now);
            }
            let Some(action) = client.poll(now) else { return };
            if let Some(answer) = self.answer(action) {
                client.receive(answer, now);
            }
        }
    }

    fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        let applied = self.race.apply(event, clock::unix());
        for effect in applied.effects {
            match effect {
                Effect::Save => self.save(),
                Effect::Open(rematch) => local_races::save(&rematch),
                // `advance` finds these in `Race::awaited`.
                Effect::Deal(..) | Effect::Rank(_) | Effect::FewestBeaten(..) => {}
            }
        }
        applied.answer
    }

    fn save(&mut self) {
        if self.race.phase() == Phase::Ended {
            drop(self.race.apply(Event::Saved(Vec::new()), clock::unix()));
        }
        local_races::save(&self.race);
    }

    fn answer(&mut self, action: Action) -> Option<ServerMessage> {
        match action {
            Action::Connect => self.race.welcome(PLAYER).ok(),
            Action::Send(ClientMessage::Ping(ping)) => Some(ServerMessage::Pong { ping, now: clock::unix() }),
            Action::Send(ClientMessage::Report(report)) | Action::Submit(report) => {
                self.command(Command::Report(report)).err().map(ServerMessage::Refused)
            }
            Action::Disconnect | Action::Poll(_) => None,
        }
    }

    /// Does what the time calls for, and takes what the solver has found or else asks for it.
    fn advance(&mut self, solver: Solver) {
        if self.race.next_deadline().is_some_and(|deadline| deadline <= clock::unix()) {
            self.apply(Event::Tick).ok();
        }
        let found = match self.race.awaited() {
            Some(Effect::Deal(size, shuffle)) => self.deal(size, shuffle, solver),
            Some(Effect::Rank(positions)) => rank(&positions, solver),
            _ => None,
        };
        if let Some(found) = found {
            self.dealing = None;
            self.apply(found).ok();
        }
    }

    fn deal(&mut self, size: Size, shuffle: Shuffle, solver: Solver) -> Option<Event> {
        self.dealing.take_if(|begun| (begun.size, begun.shuffle) != (size, shuffle));
        let dealt = *self.dealing.get_or_insert_with(|| Dealt { seed: Seed(random_bits()), size, shuffle });
        let board = dealt.board();
        solver.want(vec![Question { board, dealt: Some(dealt) }]);
        match solver.claim(board) {
            Some(claim) => Some(Event::Dealt(Deal { board, shuffle, seed: Some(dealt.seed), claim })),
            None => solver.has_failed().then(|| Event::Dealt(unproven_deal(board, shuffle))),
        }
    }
}

/// A deal for when the solver has not loaded. A race needs a claim, so it has the method's route for one.
/// That is no figure to show, and the deal goes without its seed as the sign of it.
fn unproven_deal(board: Board, shuffle: Shuffle) -> Deal {
    let par = Par::of(board, method::route(board)).expect("the method solves every board");
    Deal { board, shuffle, seed: None, claim: Claim::Par(par) }
}

/// Whether this device ran a race without its solver, so that the race's claim must not be shown.
pub fn is_unproven(id: RaceId) -> bool {
    local_races::load(id).is_some_and(|race| race.view().commitment.is_none())
}

fn rank(positions: &[Board], solver: Solver) -> Option<Event> {
    let provable = positions.iter().filter(|position| position.size().has_fewest());
    solver.want(provable.map(|&board| Question { board, dealt: None }).collect());
    let distance = |&position: &Board| {
        if position.size().has_fewest() && !solver.has_failed() {
            Some(Distance::Exactly(solver.claim(position)?.route().len() as u32))
        } else {
            Some(Distance::AtLeast(position.lower_bound()))
        }
    };
    positions.iter().map(distance).collect::<Option<_>>().map(Event::Ranked)
}
