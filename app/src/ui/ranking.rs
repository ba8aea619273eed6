//! A leaderboard's rows.

use api::{By, Ranked, Ranking};
use leptos::prelude::*;

use crate::text::{self, t};

/// The top of a leaderboard, and the player's own row wherever it stands.
#[component]
pub fn RankingTable(
    /// The rows.
    ranking: Ranking,
    /// What their figures are.
    by: By,
    /// The heading of the figures' column.
    heading: String,
) -> impl IntoView {
    let own_tag = ranking.own.as_ref().map(|own| own.tag);
    let mut rows = ranking.top;
    if rows.iter().all(|row| Some(row.tag) != own_tag) {
        rows.extend(ranking.own);
    }
    let row = |row: Ranked| view! { <Row is_own={Some(row.tag) == own_tag} row by /> };
    view! {
        <table class="standings ranking">
            <thead>
                <tr>
                    <th scope="col">{t!(ranking_rank)}</th>
                    <th scope="col">{t!(ranking_player)}</th>
                    <th scope="col">{heading}</th>
                </tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
fn Row(row: Ranked, by: By, is_own: bool) -> impl IntoView {
    let figure = match by {
        By::Rating => text::rating(row.figure, row.provisional),
        By::Time => text::time(row.figure as u32),
    };
    let tag = if is_own { t!(ranking_own_tag, tag = row.tag) } else { row.tag.to_string() };
    view! {
        <tr class:own=is_own>
            <td><span class="place" data-place=row.rank.to_string()>{row.rank.to_string()}</span></td>
            <th scope="row">
                <bdi class="name">{row.name}</bdi>
                <small>{tag}</small>
            </th>
            <td>{figure}</td>
        </tr>
    }
}
