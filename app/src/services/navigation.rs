//! Which page is on show, and the ways to another.
//!
//! leptos_router matches paths by its own patterns, letter for letter. Ours are read by `routes`, which
//! the server shares, so all that is left to do is here.

use leptos::{ev, prelude::*};
use routes::{LinkError, Page};

use crate::platform::{events::listen, history};

/// One coming to a page. Coming to the same page again is another visit, and builds it anew.
#[derive(Clone)]
pub struct Visit {
    pub page: Result<Page, LinkError>,
    /// Whether Back, Forward or a reload led here, so that the page should be as it was left.
    pub is_return: bool,
}

impl Visit {
    fn to_address_bar(is_return: bool) -> Self {
        Self { page: history::path().parse(), is_return }
    }
}

/// Follows links, Back and Forward.
#[derive(Clone, Copy)]
pub struct Navigator {
    visit: RwSignal<Visit>,
}

pub(super) fn provide() {
    let navigator = Navigator { visit: RwSignal::new(Visit::to_address_bar(history::is_loaded_again())) };
    listen(ev::popstate, move |_| navigator.visit.set(Visit::to_address_bar(true)));
    history::catch_links(move |path| navigator.follow(path));
    provide_context(navigator);
}

/// The app's navigator.
pub fn use_navigator() -> Navigator {
    expect_context()
}

impl Navigator {
    /// Follows the visit in hand.
    pub fn visit(self) -> Visit {
        self.visit.get()
    }

    fn follow(self, path: &str) {
        history::push(path);
        self.visit.set(Visit::to_address_bar(false));
    }

    /// Goes to a page, as a link would.
    pub fn go(self, page: Page) {
        self.follow(&page.to_string());
    }

    /// Goes to a page, and leaves this one out of the history.
    pub fn redirect(self, page: Page) {
        self.rename(page);
        self.visit.set(Visit::to_address_bar(false));
    }

    /// Changes the address of the page on show, and nothing else.
    pub fn rename(self, page: Page) {
        history::replace(&page.to_string());
    }
}
