//! The way on when the solver has not loaded.

use leptos::prelude::*;

use crate::{services::solver::use_solver, text::t};

/// A button that loads the solver again. It shows only while the solver has failed.
#[component]
pub fn SolverRetry() -> impl IntoView {
    let solver = use_solver();
    view! {
        <button class="quiet retry" hidden=move || !solver.has_failed() on:click=move |_| solver.retry()>
            {t!(solver_retry)}
        </button>
    }
}
