//! Why the server, or a race on this device, would not do something.

use api::ApiError;
use race::Refusal;

use super::{language, sentences, t, terms::embedded};

/// Why a call to the server failed.
pub fn api_error(error: &ApiError) -> String {
    let general = error.refusal.map_or_else(|| t!(unreachable), refusal);
    match error.particular_cause() {
        None => general,
        // The server gives its details in English alone, so they follow what the player can read.
        Some(cause) if language::is_translated() => sentences(&[Some(general), Some(embedded(cause))]),
        Some(cause) => cause.into(),
    }
}

/// A refusal as a sentence.
pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::UnknownRace => t!(refusal_unknown_race),
        Refusal::NoCookie => t!(refusal_no_cookie),
        Refusal::ServerFull => t!(refusal_server_full),
        Refusal::NotJoined => t!(refusal_not_joined),
        Refusal::NotHost => t!(refusal_not_host),
        Refusal::NoSeat => t!(refusal_no_seat),
        Refusal::NotYourSeat => t!(refusal_not_your_seat),
        Refusal::TableFull => t!(refusal_table_full),
        Refusal::TooManyWatchers => t!(refusal_too_many_watchers),
        Refusal::AlreadyStarted => t!(refusal_already_started),
        Refusal::TooFewReady => t!(refusal_too_few_ready),
        Refusal::StillDealing => t!(refusal_still_dealing),
        Refusal::BadDuration => t!(refusal_bad_duration),
        Refusal::TableLocked => t!(refusal_table_locked),
        Refusal::TooManyPacers => t!(refusal_too_many_pacers),
        Refusal::BadHeadStart => t!(refusal_bad_head_start),
        Refusal::UnknownGhost => t!(refusal_unknown_ghost),
        Refusal::NotFinished => t!(refusal_not_finished),
        Refusal::RunTooLong => t!(refusal_run_too_long),
        Refusal::DailySealed => t!(refusal_daily_sealed),
        Refusal::BeforeGo => t!(refusal_before_go),
        Refusal::AfterEnd => t!(refusal_after_end),
        Refusal::SeatDone => t!(refusal_seat_done),
        Refusal::MovesMissing => t!(refusal_moves_missing),
        Refusal::MovesDiffer => t!(refusal_moves_differ),
        Refusal::IllegalMove => t!(refusal_illegal_move),
        Refusal::TooManyMoves => t!(refusal_too_many_moves),
        Refusal::FalseFinish => t!(refusal_false_finish),
        Refusal::ImpossibleFinish => t!(refusal_impossible_finish),
        Refusal::NotEnded => t!(refusal_not_ended),
        Refusal::NameTooLong => t!(refusal_name_too_long),
        Refusal::Replaced => t!(refusal_replaced),
        Refusal::TooManyRaces => t!(refusal_too_many_races),
        Refusal::TooManyRacesHere => t!(refusal_too_many_races_here),
        Refusal::TooManySockets => t!(refusal_too_many_sockets),
        Refusal::TooManySocketsHere => t!(refusal_too_many_sockets_here),
        Refusal::TooFast => t!(refusal_too_fast),
        Refusal::TooManyCodes => t!(refusal_too_many_codes),
        Refusal::TooLarge => t!(refusal_too_large),
        Refusal::SolverBusy => t!(refusal_solver_busy),
        Refusal::UnknownCode => t!(refusal_unknown_code),
        Refusal::RecordClosed => t!(refusal_record_closed),
        Refusal::ForeignOrigin => t!(refusal_foreign_origin),
        Refusal::Outdated => t!(refusal_outdated),
        Refusal::Unavailable => t!(refusal_unavailable),
        Refusal::Unreadable => t!(refusal_unreadable),
    }
}

#[test]
fn a_refusal_is_worded_from_its_value_unless_its_message_says_more() {
    let error =
        |refusal| json::read(format!(r#"{{"refusal":{refusal},"message":"Theirs."}}"#).as_bytes()).unwrap();
    assert_eq!(api_error(&error(r#""not_host""#)), "Only the host can do that.");
    assert_eq!(api_error(&error(r#""too_fast""#)), "Theirs.");
    assert_eq!(api_error(&error("null")), "The server cannot be reached. Check your connection.");
    assert_eq!(api_error(&error(r#""from_a_later_release""#)), "Theirs.");
}
