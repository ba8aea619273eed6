//! Everybody at a race, a page at a time.

use leptos::{prelude::*, task::spawn_local};
use race::scene::{Listing, People, PeopleQuery, Row};

use super::session::Session;
use crate::platform::{effect, events::every};

/// People come and go, so a page on show is asked for again this often.
const ASK_EVERY_MS: u32 = 2_000;

/// The page of people that is on show. It asks the server only while its list is open, and lives as long as the
/// component that made it.
#[derive(Clone, Copy)]
pub struct Pages {
    /// How many rows come before the page that is wanted.
    pub from: RwSignal<usize>,
    /// Only names that hold this are wanted.
    pub named: RwSignal<String>,
    answer: RwSignal<Option<People>>,
}

impl Pages {
    pub fn follow(session: Session, listing: Listing, is_open: RwSignal<bool>) -> Self {
        let pages = Self { from: RwSignal::new(0), named: RwSignal::default(), answer: RwSignal::new(None) };
        let ask = move || {
            if is_open.get() {
                let query = PeopleQuery { listing, from: pages.from.get(), named: pages.named.get() };
                spawn_local(pages.ask(session, query));
            }
        };
        effect(move || {
            // This is set by the answer to whatever the host has just done.
            session.trouble.track();
            ask();
        });
        every(ASK_EVERY_MS, move || untrack(ask));
        pages
    }

    async fn ask(self, session: Session, query: PeopleQuery) {
        let Ok(people) = api::get_people(session.id, query.clone()).await else { return };
        // The answer to an earlier question may come after that to a later one.
        if self.from.try_get_untracked() == Some(query.from) && *self.named.read_untracked() == query.named {
            self.answer.set(Some(people));
        }
    }

    /// Follows the rows of the page.
    pub fn rows(self) -> Vec<Row> {
        self.answer.read().as_ref().map(|people| people.rows.clone()).unwrap_or_default()
    }

    /// Follows how many the whole list has, once that is known.
    pub fn total(self) -> Option<usize> {
        self.answer.read().as_ref().map(|people| people.total)
    }
}
