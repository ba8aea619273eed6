//! Whose board a projector shows.

use race::{MemberId, View};

/// The seat that is furthest on and still playing, among those that are `followed`. The one `on_show` stays until it
/// is a row behind, since solvers unsettle their tiles all the time. Once all have stopped, the last one stays.
pub fn featured(view: &View, followed: &[MemberId], on_show: Option<MemberId>) -> Option<MemberId> {
    let merit = |&seat: &MemberId| {
        let progress = view.seat(seat)?.progress.filter(|progress| progress.outcome.is_none())?;
        let staying = if Some(seat) == on_show { view.settings.size.side() } else { 0 };
        Some((progress.position.settled() + staying, seat))
    };
    let best = followed.iter().filter_map(merit).max().map(|(_, seat)| seat);
    best.or(on_show.filter(|seat| followed.contains(seat))).or(followed.first().copied())
}

#[test]
fn the_board_on_show_changes_only_for_a_clear_leader_or_at_its_finish() {
    use crate::text::samples::{finish, lobby, stand};

    let (mut view, seats @ [ada, ben]) = lobby(["Ada", "Ben"]);
    stand(&mut view.seats[0], "1 2 3/4 8 5/7 6 0");
    stand(&mut view.seats[1], "1 2 3/8 4 5/6 7 0");
    assert_eq!(featured(&view, &seats, None), Some(ada));
    assert_eq!(featured(&view, &seats, Some(ben)), Some(ben));
    stand(&mut view.seats[1], "2 3 1/4 5 8/6 7 0");
    assert_eq!(featured(&view, &seats, Some(ben)), Some(ada));
    finish(&mut view.seats[0], 9_000, false);
    assert_eq!(featured(&view, &seats, Some(ada)), Some(ben));
    finish(&mut view.seats[1], 9_500, false);
    assert_eq!(featured(&view, &seats, Some(ben)), Some(ben));
    assert_eq!(featured(&view, &[ada], Some(ben)), Some(ada));
}
