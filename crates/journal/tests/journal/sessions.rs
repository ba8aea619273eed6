use journal::{Index, Ledger, Summary};
use proptest::prelude::*;
use race::solo::{AVERAGES, Average, Statistics, average};

use crate::*;

fn attempt(nth: usize, time_ms: u32, session: Millis) -> Summary {
    Summary { session, ..old(nth as u128, MORNING + nth as Millis, (time_ms > 0).then_some(time_ms)).summary }
}

#[test]
fn a_session_has_averages_and_bests_of_its_own_but_a_record_is_over_all() {
    let times = [1_000, 1_734, 2_682, 1_549, 1_646, 2_002, 900];
    let mut index = Index::default();
    index.extend(times.into_iter().enumerate().map(|(nth, time)| attempt(nth, time, Millis::from(nth > 0))));
    let mut ledger = Ledger::new(KIND, 1);
    ledger.catch_up(&index);
    let lines = ledger.lines();
    assert_eq!([3, 4].map(|nth| lines[nth].figures[1]), [None, Some(Average::Time(1_794))]);
    let bests: Vec<bool> = lines.iter().map(|line| line.is_best[0]).collect();
    assert_eq!(bests, [false, false, true, false, false, true]);
    assert_eq!([4, 5].map(|nth| lines[nth].is_best[1]), [false, true]);
    assert_eq!([2, 5].map(|nth| lines[nth].record_by_ms), [None, Some(100)]);
    assert_eq!(ledger.bests(), [Some(900), Some(1_732), None]);
    assert_eq!(index.sessions(KIND).iter().map(|first| first.session).collect::<Vec<_>>(), [0, 1]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_ledger_that_follows_each_change_is_one_that_is_made_at_the_end(
        changes in prop::collection::vec((0..30_usize, 0..9_u32, any::<bool>()), 0..60),
    ) {
        let (mut index, mut following) = (Index::default(), Ledger::new(KIND, 0));
        for ((nth, time, is_struck), at) in changes.into_iter().zip(1..) {
            index.extend([Summary { strike: journal::Strike { at, is_struck }, ..attempt(nth, 1_000 * time, 0) }]);
            following.catch_up(&index);
        }
        let mut at_once = Ledger::new(KIND, 0);
        at_once.catch_up(&index);
        prop_assert_eq!(following.lines(), at_once.lines());
    }

    #[test]
    fn the_best_average_is_the_least_of_every_window(times in prop::collection::vec(0..40_u32, 0..130)) {
        let mut index = Index::default();
        index.extend(times.into_iter().enumerate().map(|(nth, time)| attempt(nth, 777 * time, 0)));
        let attempts = index.attempts(KIND, None);
        for count in [1].into_iter().chain(AVERAGES) {
            prop_assert_eq!(Statistics(&attempts).best(count), attempts.windows(count).map(average).min());
        }
    }
}
