//! The glint along a row that has just been finished.

use leptos::prelude::*;
use puzzle::Board;

use crate::ui::keyed::Keyed;

/// Tells a row that is new to this solve from one that was broken and mended.
#[derive(Default)]
pub struct RowWatch {
    /// The position after the last run, and the most rows that the solve has had.
    last: Option<(Board, usize)>,
}

impl RowWatch {
    /// How many rows are in order after a run, if that is more than ever before.
    pub fn new_rows(&mut self, before: Board, after: Board) -> Option<usize> {
        // A board that has changed without a run has been dealt or restarted.
        let going_on = self.last.filter(|&(position, _)| position == before);
        let most = going_on.map_or(before.settled_rows(), |(_, most)| most);
        let rows = after.settled_rows();
        self.last = Some((after, most.max(rows)));
        (rows > most).then_some(rows)
    }
}

/// Passes once along a row each time that `row` is set, counting from 1.
#[component]
pub fn Glint(row: RwSignal<Option<usize>>) -> impl IntoView {
    let glint = |row: Option<usize>| {
        let place = format!("translateY({}%)", (row? - 1) * 100);
        Some(view! { <div class="glint" style:transform=place></div> })
    };
    view! { <Keyed on=move || row.get() children=glint /> }
}

#[test]
fn a_mended_row_is_no_news_until_the_board_is_restarted() {
    let [broken, whole, other] =
        ["1 2 0/4 5 3/7 8 6", "1 2 3/4 5 0/7 8 6", "1 0 2/4 5 3/7 8 6"].map(|text| text.parse().unwrap());
    let mut watch = RowWatch::default();
    let runs = [(broken, whole), (whole, broken), (broken, whole), (other, broken), (broken, whole)];
    assert_eq!(
        runs.map(|(before, after)| watch.new_rows(before, after)),
        [Some(1), None, None, None, Some(1)]
    );
}
