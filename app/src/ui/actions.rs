//! A page's main buttons.

use api::ApiError;
use leptos::prelude::*;
use routes::Page;

use super::problem::Problem;
use crate::services::{
    navigation::use_navigator,
    server::{Call, ServerAction, Trouble},
};

/// The buttons that stay under the thumb while a page scrolls.
#[component]
pub fn Actions(
    /// Why one of them did not work.
    trouble: Trouble,
    /// The buttons, and any line that goes above them.
    children: Children,
) -> impl IntoView {
    view! {
        <footer class="actions">
            <Problem trouble />
            {children()}
        </footer>
    }
}

/// Asks the server which page to go to. Any closure that gives such a future converts into one.
pub struct AskForPage(Box<dyn Fn() -> Call<Page> + Send>);

impl<Ask, Asked> From<Ask> for AskForPage
where
    Ask: Fn() -> Asked + Send + 'static,
    Asked: Future<Output = Result<Page, ApiError>> + 'static,
{
    fn from(ask: Ask) -> Self {
        Self(Box::new(move || Box::pin(ask())))
    }
}

/// A button that asks the server for a page and goes to it. It cannot be pressed meanwhile.
#[component]
pub fn ActionButton(
    /// Asks for the page.
    #[prop(into)]
    to: AskForPage,
    /// Its words.
    text: String,
    /// Its look: `button`, `button primary` or `quiet`.
    #[prop(into)]
    class: Signal<&'static str>,
    /// Where a failure is told.
    trouble: Trouble,
) -> impl IntoView {
    let navigator = use_navigator();
    let action = ServerAction::new(trouble);
    let press = move |_| {
        let asked = to.0();
        action.run(async move {
            navigator.go(asked.await?);
            Ok(())
        });
    };
    view! { <button class=class disabled=move || action.is_pending() on:click=press>{text}</button> }
}
