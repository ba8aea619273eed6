//! The drill that the player's latest solves call for.

use journal::{Detail, Entry, EntryId, Summary};
use leptos::{prelude::*, task::spawn_local};
use puzzle::{Size, coach::Part};
use routes::Page;
use worker::Errand;

use crate::{
    platform::{clock, effect},
    services::{errands::follow, journal::use_journal},
    text::{self, t},
    ui::Link,
};

/// So many of the latest solves are gone through.
const SOLVES: usize = 12;

/// A card that suggests a drill. It shows nothing until some solve by rows has a part with moves to spare.
#[component]
pub fn Weakest(#[prop(into)] size: Signal<Size>) -> impl IntoView {
    let journal = use_journal();
    let ids = Memo::new(move |_| {
        let size = size.get();
        let has_moves = |summary: &&Summary| summary.size == size && summary.detail == Detail::Timed;
        journal
            .index
            .read()
            .all()
            .iter()
            .rev()
            .filter(has_moves)
            .take(SOLVES)
            .map(|summary| summary.id)
            .collect::<Vec<EntryId>>()
    });
    let errand = RwSignal::new(None);
    effect(move || {
        let ids = ids.get();
        spawn_local(async move {
            let entries = journal.entries(&ids).await;
            let solve = |entry: &Entry| Some((entry.board()?, entry.log()?.route().clone()));
            let solves: Vec<_> =
                entries.iter().filter(|entry| !entry.is_sealed(clock::date())).filter_map(solve).collect();
            errand.try_set((!solves.is_empty()).then_some(Errand::Weakest(solves)));
        });
    });
    let weakest = follow::<Option<Part>>(move || errand.get());
    move || {
        let part = weakest.get()??;
        Some(view! {
            <div class="card weakest">
                <p><small>{t!(drill_suggested)}</small> <b>{text::coach::name(part)}</b></p>
                <Link class="button" to=Page::Coach(part, None) text=t!(drill_go) />
            </div>
        })
    }
}
