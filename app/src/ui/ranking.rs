//! A leaderboard's rows.

use api::{By, RankRow, Ranks};
use leptos::prelude::*;
use race::{Token, record::Kind};
use routes::Page;

use super::token::TokenMark;
use crate::text::{self, t};

/// The top of a leaderboard, and the player's own row wherever it stands.
#[component]
pub fn RankingTable(
    /// The rows.
    ranks: Ranks,
    /// What their figures are.
    by: By,
) -> impl IntoView {
    let own_tag = ranks.own.as_ref().map(|own| own.row.tag);
    let mut rows = ranks.top;
    if rows.iter().all(|entry| Some(entry.row.tag) != own_tag) {
        rows.extend(ranks.own);
    }
    let row = |entry: &RankRow| {
        let is_own = Some(entry.row.tag) == own_tag;
        let has_namesake = rows.iter().filter(|other| other.row.name == entry.row.name).count() > 1;
        view! { <Row entry=entry.clone() by is_own has_namesake /> }
    };
    view! {
        <table class="ranking">
            <thead class="unseen">
                <tr>
                    <th scope="col">{t!(ranking_rank)}</th>
                    <th scope="col">{t!(standings_seat)}</th>
                    <th scope="col">{if by == By::Time { t!(time) } else { t!(ranking_rating) }}</th>
                </tr>
            </thead>
            <tbody>{rows.iter().map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
fn Row(entry: RankRow, by: By, is_own: bool, has_namesake: bool) -> impl IntoView {
    let token = entry.token.unwrap_or_else(|| Token::of_name(&entry.row.name));
    let notes = [is_own.then(|| t!(you)), entry.day.map(text::days::date)];
    let notes: Vec<String> = notes.into_iter().flatten().collect();
    let rank = entry.row.rank.to_string();
    view! {
        <tr class:own=is_own>
            <td class="rank"><span data-rank=rank.clone()>{rank.clone()}</span></td>
            <th scope="row">
                <div>
                    <TokenMark token />
                    <div>
                        <bdi class="name">{text::names::of_person(&entry.row.name)}</bdi>
                        <small>{text::list(&notes)}</small>
                        <code class="tag" class:needed=has_namesake>{entry.row.tag.to_string()}</code>
                    </div>
                </div>
            </th>
            <td><Score entry by /></td>
        </tr>
    }
}

/// A rating, or a time over its moves and the board's figure. It is a link if its solve is open.
#[component]
fn Score(entry: RankRow, by: By) -> impl IntoView {
    let is_new = entry.row.provisional;
    let score = match by {
        By::Time => text::time(entry.row.figure as u32),
        By::Rating if is_new => t!(ranking_new),
        By::Rating => entry.row.figure.to_string(),
    };
    let moves = entry.moves.map(|moves| view! { <span>{text::moves(moves as usize)}</span> " " });
    let claim = entry
        .claim
        .map(|claim| view! { <span class:fewest=claim.kind == Kind::Fewest>{text::figure(claim)}</span> });
    view! {
        <a href=entry.solve.map(|id| Page::Best(id).to_string())>
            <b class:new=is_new>{score}</b> " " <small>{moves} {claim}</small>
        </a>
    }
}
