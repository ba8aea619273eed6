//! What is wrong with a race's record.

use race::record::{Fault, Reason, Record, SeatLabel};

use super::{t, terms::distance};

fn label(seat: &SeatLabel) -> String {
    format!("{} (\"{}\")", seat.id.0, seat.name)
}

fn wrong_place(seat: String, given: Option<usize>, found: Option<usize>) -> String {
    match (given, found) {
        (Some(given), Some(found)) => t!(fault_place, seat, given, found),
        (Some(given), None) => t!(fault_place_extra, seat, given),
        (None, found) => t!(fault_place_missing, seat, found = found.unwrap_or_default()),
    }
}

/// A fault as a sentence.
pub fn fault(fault: &Fault) -> String {
    use Reason::*;
    match fault.reason() {
        UnknownVersion => t!(fault_version, version = Record::VERSION),
        WrongSize { size } => t!(fault_size, size),
        WrongCommitment => t!(fault_commitment),
        UnknownDealer { dealer } => t!(fault_dealer, dealer),
        WrongBoard => t!(fault_board),
        WrongClaimKind { size, kind } => t!(fault_claim_kind, size, kind),
        WrongClaimMoves { kind, given, found } => t!(fault_claim_moves, kind, given, moves = found),
        ClaimDoesNotSolve { kind } => t!(fault_claim_route, kind),
        NoSeats => t!(fault_no_seats),
        SeatTwice { seat } => t!(fault_seat_twice, seat = label(seat)),
        WrongMoves { seat, given, found } => t!(fault_moves, seat = label(seat), moves = given, found),
        WrongTimeCount { seat, moves, times } => t!(fault_time_count, seat = label(seat), moves, times),
        TimesGoBackwards { seat } => t!(fault_times_backwards, seat = label(seat)),
        MovedBeforeStart { seat } => t!(fault_before_start, seat = label(seat)),
        MoveAfterFinish { seat, nth } => t!(fault_after_finish, seat = label(seat), nth),
        IllegalMove { seat, nth } => t!(fault_illegal_move, seat = label(seat), nth),
        WrongPosition { seat } => t!(fault_position, seat = label(seat)),
        FinishMissing { seat } => t!(fault_finish_missing, seat = label(seat)),
        FalseFinish { seat } => t!(fault_false_finish, seat = label(seat)),
        FinishedAndGaveUp { seat } => t!(fault_finished_and_gave_up, seat = label(seat)),
        WrongTime { seat, given_ms, found_ms } => {
            t!(fault_time, seat = label(seat), given = given_ms, found = found_ms)
        }
        ShouldBeUnrated { seat } => t!(fault_should_be_unrated, seat = label(seat)),
        ShouldBeRated { seat } => t!(fault_should_be_rated, seat = label(seat)),
        BoundTooLow { seat, given } => t!(fault_bound_too_low, seat = label(seat), given = distance(*given)),
        NotLevelWithBound { seat } => t!(fault_not_level, seat = label(seat)),
        WrongDistance { seat, given, found } => {
            t!(fault_distance, seat = label(seat), given = distance(*given), found = distance(*found))
        }
        WrongPlace { seat, given, found } => wrong_place(label(seat), *given, *found),
        SeatsOutOfOrder => t!(fault_order),
        WrongWait => t!(fault_wait),
        PastDeadline { seat, deadline_ms } => t!(fault_deadline, seat = label(seat), deadline = deadline_ms),
        WrongEnding => t!(fault_ending),
        FewestDisproved { given, found } => {
            t!(fault_fewest_disproved, given = distance(*given), moves = found)
        }
        DistanceDisproved { seat, given, found } => {
            t!(fault_distance_disproved, seat = label(seat), given = distance(*given), moves = found)
        }
    }
}
