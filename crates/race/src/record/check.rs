//! Checks a record. It works out the places and the deadline anew, with none of the race's code.

use puzzle::{Board, Distance, Size, solver::Tables};

use super::{Fault, Kind, Reason, Record, Seat, SeatLabel};
use crate::{Ending, commitment};

/// Returns the reason as a fault unless the fact holds. The reason is built only if it is needed.
macro_rules! require {
    ($holds:expr, $reason:expr) => {
        if !$holds {
            return Err(Fault::from($reason));
        }
    };
}

/// A figure in a record that only a search can confirm: the board's Fewest, or a seat's distance.
///
/// Settle it with [`Proof::search`], or find a shortest route elsewhere and call [`Proof::against`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// This is `None` for the board's Fewest.
    seat: Option<SeatLabel>,
    /// The position to search from.
    pub position: Board,
    distance: Distance,
}

impl Proof {
    /// Holds the figure against the length of a shortest route from [`Proof::position`].
    pub fn against(&self, fewest: usize) -> Result<(), Fault> {
        let given = self.distance;
        let holds = match given {
            Distance::Exactly(moves) => moves as usize == fewest,
            Distance::AtLeast(moves) => moves as usize <= fewest,
        };
        if holds {
            return Ok(());
        }
        let reason = match self.seat.clone() {
            Some(seat) => Reason::DistanceDisproved { seat, given, found: fewest },
            None => Reason::FewestDisproved { given, found: fewest },
        };
        Err(reason.into())
    }

    /// Searches no further than the figure calls for: a bound needs no route. It blocks until then.
    ///
    /// # Panics
    /// If the tables are not of the position's size.
    pub fn search(&self, tables: &Tables) -> Result<(), Fault> {
        let mut search = tables.search(self.position);
        while !matches!(self.distance, Distance::AtLeast(moves) if moves <= search.lower_bound()) {
            if let Some(fewest) = search.run(100_000) {
                return self.against(fewest.moves());
            }
        }
        Ok(())
    }
}

impl Seat {
    fn is_unrated(&self) -> bool {
        self.finish.is_some_and(|finish| finish.unrated)
    }

    fn is_ahead_of(&self, other: &Self) -> bool {
        match (self.finish, other.finish) {
            (Some(own), Some(theirs)) => (own.time_ms, self.moves) < (theirs.time_ms, other.moves),
            (None, None) => (self.distance.moves(), self.moves) < (other.distance.moves(), other.moves),
            (own, _) => own.is_some(),
        }
    }
}

impl Record {
    /// Checks all that needs no search, and gives what is left to prove. The record is true only once
    /// each of those [`Proof`]s holds too.
    pub fn check(&self) -> Result<Vec<Proof>, Fault> {
        require!(self.version == Self::VERSION, Reason::UnknownVersion);
        self.check_deal()?;
        self.check_claim()?;
        require!(!self.seats.is_empty(), Reason::NoSeats);
        for (nth, seat) in self.seats.iter().enumerate() {
            let is_new = self.seats[..nth].iter().all(|other| other.seat != seat.seat);
            require!(is_new, Reason::SeatTwice { seat: seat.into() });
            self.check_moves(seat)?;
            self.check_finish(seat)?;
            self.check_distance(seat)?;
        }
        self.check_places()?;
        self.check_ending()?;
        Ok(self.proofs())
    }

    fn check_deal(&self) -> Result<(), Fault> {
        let size = self.settings.size;
        let shuffle = self.settings.shuffle;
        require!(self.board.size() == size, Reason::WrongSize { size });
        let hash = self.seed.map(|seed| commitment(seed, size, shuffle));
        require!(hash == self.commitment, Reason::WrongCommitment);
        if let Some(seed) = self.seed {
            require!(self.dealer == puzzle::DEALER_VERSION, Reason::UnknownDealer { dealer: self.dealer });
            require!(puzzle::deal(seed, size, shuffle) == self.board, Reason::WrongBoard);
        }
        Ok(())
    }

    fn check_claim(&self) -> Result<(), Fault> {
        let size = self.settings.size;
        let kind = self.claim.kind;
        require!((kind == Kind::Fewest) == size.has_fewest(), Reason::WrongClaimKind { size, kind });
        let given = self.claim.moves;
        let found = self.claim.route.len();
        require!(given == found, Reason::WrongClaimMoves { kind, given, found });
        let solves = self.board.is_solved_by(&self.claim.route);
        require!(solves, Reason::ClaimDoesNotSolve { kind });
        Ok(())
    }

    fn check_moves(&self, seat: &Seat) -> Result<(), Fault> {
        let moves = seat.route.len();
        let times = seat.times.len();
        require!(
            seat.moves == moves,
            Reason::WrongMoves { seat: seat.into(), given: seat.moves, found: moves }
        );
        require!(times == moves, Reason::WrongTimeCount { seat: seat.into(), moves, times });
        require!(seat.times.is_sorted(), Reason::TimesGoBackwards { seat: seat.into() });
        let has_waited = seat.times.iter().all(|&at| at >= seat.starts_ms);
        require!(has_waited, Reason::MovedBeforeStart { seat: seat.into() });
        let mut position = self.board;
        for (nth, direction) in (1..).zip(seat.route.iter()) {
            require!(!position.is_done(), Reason::MoveAfterFinish { seat: seat.into(), nth });
            require!(position.slide(direction).is_ok(), Reason::IllegalMove { seat: seat.into(), nth });
        }
        require!(position == seat.position, Reason::WrongPosition { seat: seat.into() });
        Ok(())
    }

    fn check_finish(&self, seat: &Seat) -> Result<(), Fault> {
        let Some(finish) = seat.finish else {
            require!(!seat.position.is_done(), Reason::FinishMissing { seat: seat.into() });
            return Ok(());
        };
        require!(seat.position.is_done(), Reason::FalseFinish { seat: seat.into() });
        require!(!seat.gave_up, Reason::FinishedAndGaveUp { seat: seat.into() });
        let time = u64::from(seat.times.last().copied().unwrap_or(0)) + u64::from(finish.charged_ms);
        require!(
            u64::from(finish.time_ms) == time,
            Reason::WrongTime { seat: seat.into(), given_ms: finish.time_ms, found_ms: time }
        );
        let is_too_fast = seat.moves as u64 * 1_000 > time * u64::from(self.speed_limit);
        require!(!is_too_fast || finish.unrated, Reason::ShouldBeUnrated { seat: seat.into() });
        require!(is_too_fast || !finish.unrated, Reason::ShouldBeRated { seat: seat.into() });
        Ok(())
    }

    fn check_distance(&self, seat: &Seat) -> Result<(), Fault> {
        let given = seat.distance;
        let found = if seat.finish.is_some() {
            Distance::Exactly(0)
        } else if !self.settings.size.has_fewest() {
            Distance::AtLeast(seat.position.lower_bound())
        } else if self.settings.size == Size::THREE {
            Distance::Exactly(given.moves())
        } else {
            return self.check_searched_distance(seat);
        };
        require!(given == found, Reason::WrongDistance { seat: seat.into(), given, found });
        Ok(())
    }

    /// A 4×4's search may run out, which leaves a bound in place of an exact figure.
    fn check_searched_distance(&self, seat: &Seat) -> Result<(), Fault> {
        let given = seat.distance;
        // A search that runs out has proven at least what needs no search.
        let ran_out = |other: &Seat| other.distance == given && other.position.lower_bound() <= given.moves();
        require!(
            matches!(given, Distance::Exactly(_)) || self.seats.iter().any(ran_out),
            Reason::BoundTooLow { seat: seat.into(), given }
        );
        let hides = |other: &Seat| {
            other.distance != given
                && matches!(other.distance, Distance::AtLeast(bound) if bound <= given.moves())
        };
        require!(!self.seats.iter().any(hides), Reason::NotLevelWithBound { seat: seat.into() });
        Ok(())
    }

    fn check_places(&self) -> Result<(), Fault> {
        for seat in &self.seats {
            let ahead =
                self.seats.iter().filter(|other| !other.is_unrated() && other.is_ahead_of(seat)).count();
            let found = (!seat.is_unrated()).then_some(ahead + 1);
            require!(seat.place == found, Reason::WrongPlace { seat: seat.into(), given: seat.place, found });
        }
        let is_in_order = self.seats.is_sorted_by_key(|seat| seat.place.unwrap_or(usize::MAX));
        require!(is_in_order, Reason::SeatsOutOfOrder);
        Ok(())
    }

    fn check_ending(&self) -> Result<(), Fault> {
        let people = || self.seats.iter().filter(|seat| seat.person);
        let first =
            people().filter(|seat| !seat.is_unrated()).filter_map(|seat| Some(seat.finish?.time_ms)).min();
        let began = self.wait_began_ms;
        require!(began.is_some() == first.is_some() && began >= first, Reason::WrongWait);
        let limit = self.settings.time_limit_ms;
        let deadline = began
            .zip(self.settings.wait_ms)
            .map_or(limit, |(first, wait)| limit.min(first.saturating_add(wait)));
        for seat in &self.seats {
            // Once every person is done, a script is played out.
            let deadline = if !seat.person && self.ending == Ending::EveryoneDone { limit } else { deadline };
            let last = seat.finish.map(|finish| finish.time_ms).or(seat.times.last().copied());
            require!(
                last.is_none_or(|last| last <= deadline),
                Reason::PastDeadline { seat: seat.into(), deadline_ms: deadline }
            );
        }
        let ending = if people().all(|seat| seat.finish.is_some() || seat.gave_up) {
            Ending::EveryoneDone
        } else if deadline < limit {
            Ending::WaitRanOut
        } else {
            Ending::TimeLimit
        };
        require!(self.ending == ending, Reason::WrongEnding);
        Ok(())
    }

    fn proofs(&self) -> Vec<Proof> {
        if self.claim.kind != Kind::Fewest {
            return Vec::new();
        }
        let fewest = Distance::Exactly(self.claim.moves as u32);
        let mut proofs = vec![Proof { seat: None, position: self.board, distance: fewest }];
        for seat in self.seats.iter().filter(|seat| seat.finish.is_none()) {
            proofs.push(Proof { seat: Some(seat.into()), position: seat.position, distance: seat.distance });
        }
        proofs
    }
}
