//! "Fair play": checking the race on this device, and the record to take away.

use leptos::prelude::*;
use race::RaceId;

use crate::{
    platform::{document::bring_into_view, effect},
    play::race::{
        Session,
        check::{Check, Progress},
        record,
    },
    services::{journal::local_races, server::ServerAction, solver::use_solver, toasts::use_toasts},
    text::t,
    ui::{Problem, SolverRetry},
};

#[component]
pub fn FairPlay(session: Session) -> impl IntoView {
    let check = Check::new();
    let trouble = RwSignal::new(None);
    let action = ServerAction::new(trouble);
    let begin = move || async move {
        let record = record(session.id, true).await?;
        check.begin(&record, &session.view.read_untracked(), session.scene.read_untracked().counts.seats);
        Ok(())
    };
    // The findings would come up under the Rematch button.
    effect(move || {
        let has_findings = check.progress.read().is_some();
        if trouble.read().is_some() || has_findings {
            bring_into_view(".check");
        }
    });
    let solver = use_solver();
    let findings = move || Some(findings(check.progress.get()?, solver.has_failed()));
    view! {
        <details class="check">
            <summary class="quiet">{t!(fair_play)}</summary>
            <div class="row">
                <button class="button" on:click=move |_| action.run(begin())>{t!(check_start)}</button>
                <Download id=session.id is_local=session.is_local />
            </div>
            <Problem trouble />
            <div role="status">{findings}</div>
            <SolverRetry />
        </details>
    }
}

fn findings(progress: Progress, has_solver_failed: bool) -> impl IntoView {
    let has_failed = matches!(progress, Progress::Failed { .. });
    let (verdict, facts) = match progress {
        Progress::Failed { fault } => (t!(check_fails), vec![fault]),
        Progress::Holding { facts, to_prove } if to_prove.is_empty() => (t!(check_holds), facts),
        Progress::Holding { facts, .. } if has_solver_failed => (t!(check_no_solver), facts),
        Progress::Holding { facts, .. } => (t!(check_proving), facts),
    };
    view! {
        <b class:problem=has_failed>{verdict}</b>
        <ul class="fine">{facts.into_iter().map(|fact| view! { <li>{fact}</li> }).collect_view()}</ul>
    }
}

#[component]
fn Download(id: RaceId, is_local: bool) -> impl IntoView {
    let name = format!("tilerace-{id}.json");
    if !is_local {
        let path = format!("/api/v1/records/{id}");
        return view! { <a class="quiet" href=path download=name>{t!(check_download)}</a> }.into_any();
    }
    let toasts = use_toasts();
    let save = move |_| {
        if let Some(record) = local_races::load(id).and_then(|race| race.record().ok()) {
            toasts.offer_file(
                "application/json",
                name.clone(),
                json::write(&record).expect("it is plain data"),
            );
        }
    };
    view! { <button class="quiet" on:click=save>{t!(check_download)}</button> }.into_any()
}
