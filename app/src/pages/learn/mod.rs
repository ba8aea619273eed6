//! `/learn`, and the pages that are played with the coach.

mod drill;
mod lesson;
mod screen;

use leptos::prelude::*;
use puzzle::{
    Size,
    coach::{Part, Stage, Step},
};
use routes::Page;

use self::lesson::RaceButton;
pub use self::{
    drill::{CoachPage, Finishing},
    lesson::LessonPage,
};
use crate::{
    play::coach::course::{self, Progress},
    text::{self, t},
    ui::{Frame, Link, Redirect, SizeChoice, Tab},
};

/// Leads to the lesson that the player has come to, or to the list once all are passed.
#[component]
pub fn NextLessonPage() -> impl IntoView {
    view! { <Redirect to=Progress::load().next().map_or(Page::Learn, Page::Course) /> }
}

/// The course and the drills.
#[component]
pub fn LearnPage() -> impl IntoView {
    let progress = Progress::load();
    let onward = match progress.next() {
        Some(lesson) => {
            let text = if lesson == 1 { t!(learn_start) } else { t!(learn_go_on, lesson) };
            view! { <Link class="button primary" to=Page::Course(lesson) text /> }.into_any()
        }
        None => view! { <RaceButton /> }.into_any(),
    };
    let row = |lesson: usize| {
        let mark = progress.has_passed(lesson).then(|| view! { <b>{t!(learn_passed)}</b> });
        view! { <li><a href=Page::Course(lesson).to_string()><span>{t!(lesson_name, lesson)}</span> {mark}</a></li> }
    };
    let lessons = (1..=course::LENGTH).map(row).collect_view();
    let help = view! { <Link class="quiet" to=Page::Help text=t!(help) /> };
    view! {
        <Frame title=t!(tab_learn) class="learn" tab=Tab::Learn corner=help.into_any()>
            <h1>{t!(learn_heading)}</h1>
            <p class="hint">{t!(learn_intro)}</p>
            {onward}
            <ol class="entries">{lessons}</ol>
            <Drills />
        </Frame>
    }
}

fn drill_links(parts: impl Iterator<Item = Part>) -> AnyView {
    let link =
        |part| view! { <Link class="button" to=Page::Coach(part, None) text=text::coach::name(part) /> };
    view! { <div class="drills">{parts.map(link).collect_view()}</div> }.into_any()
}

/// A drill has a target, so above 4×4 there are only steps.
#[component]
fn Drills() -> impl IntoView {
    let size = RwSignal::new(Size::FOUR);
    let links = move || {
        let steps = drill_links(Step::all(size.get()).map(Part::Step));
        if !size.get().has_fewest() {
            return steps;
        }
        let stages = drill_links(Stage::all(size.get()).map(Part::Stage));
        view! { {stages} <details><summary>{t!(drills_steps)}</summary> {steps}</details> }.into_any()
    };
    view! {
        <h2>{t!(drills)}</h2>
        <p class="hint">{t!(drills_intro)}</p>
        <SizeChoice chosen=size on_choose=move |picked| size.set(picked) />
        {links}
    }
}
