//! What a table and its series say.

use race::{
    MemberId,
    table::{ScoreLine, TableView},
};

use super::{numbers::place, t, terms::isolated};

/// Which race of its series this is, if the table is playing one.
pub fn round(table: Option<TableView>) -> Option<String> {
    let table = table?;
    Some(t!(series_round, round = table.round, rounds = table.series?))
}

/// The words on the button that opens the table's next race.
pub fn next(table: Option<TableView>) -> String {
    match table {
        Some(table) if table.is_last_round() => t!(series_new),
        Some(table) if table.plays_rounds() => t!(series_next_round),
        _ => t!(rematch),
    }
}

/// Where the player stands in a series of so many.
pub fn own_standing(line: &ScoreLine, players: usize) -> String {
    t!(series_own, place = place(line.place), players, points = line.points)
}

/// Who has won a series. The `scores` are best first.
pub fn winner(
    scores: &[(MemberId, ScoreLine)],
    you: MemberId,
    name_of: &dyn Fn(MemberId) -> String,
) -> String {
    let winners: Vec<MemberId> =
        scores.iter().filter(|(_, line)| line.place == 1).map(|&(id, _)| id).collect();
    match winners[..] {
        [winner] if winner == you => t!(series_you_win),
        [winner] => t!(series_wins, name = isolated(&name_of(winner))),
        ref several if several.contains(&you) => t!(series_you_share),
        _ => t!(series_shared),
    }
}

/// What has become of the table, for somebody who is not leading it.
pub fn whereabouts(table: TableView) -> Option<String> {
    if table.is_closed {
        Some(t!(table_closed_cause))
    } else if table.is_open_there {
        Some(t!(table_next_is_open))
    } else if table.gone_to.is_some() {
        Some(t!(table_has_gone_on))
    } else {
        table.is_led.then(|| t!(table_host_goes_on))
    }
}
