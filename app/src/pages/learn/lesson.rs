//! `/learn/NUMBER`

use leptos::prelude::*;
use routes::{LinkError, Page};

use super::screen::Screen;
use crate::{
    pages::parts::DeadEnd,
    platform::{clock, effect},
    play::{
        coach::{
            Exercise,
            course::{self, Place, Progress, Task},
        },
        race::pacers,
    },
    services::navigation::use_navigator,
    text::t,
    ui::{Keyed, Link},
};

/// A longer wait between two moves is taken for a break.
const LONGEST_WAIT_MS: i64 = 30_000;

/// One lesson of the course, from where it was left.
#[component]
pub fn LessonPage(
    /// Its number, from 1.
    lesson: usize,
) -> impl IntoView {
    let tasks = course::lesson(lesson).ok_or(DeadEnd::BadLink(LinkError::UnknownPage))?;
    let start_of = move |task: usize| Place { lesson, task, position: tasks[task].board(), spent_ms: 0 };
    let place = RwSignal::new(Progress::load().place_in(lesson).unwrap_or_else(|| start_of(0)));
    let on_next = Callback::new(move |task| place.set(start_of(task)));
    Ok::<_, DeadEnd>(view! {
        <Keyed on=move || place.get() let:place>
            <TaskScreen tasks place on_next />
        </Keyed>
    })
}

#[component]
fn TaskScreen(tasks: &'static [Task], place: Place, on_next: Callback<usize>) -> impl IntoView {
    let (lesson, task) = (place.lesson, &tasks[place.task]);
    let exercise = Exercise::begin(task.part(), task.board()).with_reasons(lesson > 1);
    exercise.position.set(place.position);
    effect(move |before: Option<(Place, i64)>| {
        let (before, at) = before.unwrap_or((place, clock::unix()));
        let waited_ms = (clock::unix() - at).clamp(0, LONGEST_WAIT_MS) as u32;
        let spent_ms = before.spent_ms.saturating_add(waited_ms);
        let now = Place { position: exercise.position.get(), spent_ms, ..before };
        Progress::note(now);
        (now, clock::unix())
    });

    let is_last = place.task + 1 == tasks.len();
    let words = Signal::derive(move || match (exercise.is_done.get(), is_last) {
        (false, _) => Some(t!(lesson_how, teaches = task.teaches)),
        (true, false) => Some(t!(lesson_on)),
        (true, true) if lesson == course::LENGTH => Some(t!(lesson_last_passed)),
        (true, true) => Some(t!(lesson_passed, lesson)),
    });
    let onward = if !is_last {
        let next = move |_| on_next.run(place.task + 1);
        view! { <button class="button primary" on:click=next>{t!(coach_next)}</button> }.into_any()
    } else if lesson < course::LENGTH {
        view! { <Link class="button primary" to=Page::Course(lesson + 1) text=t!(lesson_next) /> }.into_any()
    } else {
        view! { <RaceButton /> }.into_any()
    };
    let standing = view! {
        <div class="course" role="img" aria-label=t!(lesson_of, lesson, lessons = course::LENGTH)>
            {(1..=course::LENGTH).map(|nth| view! { <i class:reached={nth <= lesson}></i> }).collect_view()}
        </div>
    };
    view! { <Screen exercise title=t!(lesson_name, lesson) words standing=standing.into_any()>{onward}</Screen> }
}

/// Starts the race that the course ends in.
#[component]
pub fn RaceButton() -> impl IntoView {
    let navigator = use_navigator();
    let race = move |_| navigator.go(Page::LocalRace(pacers::start_learners_race(Progress::load().last_ms)));
    view! { <button class="button primary" on:click=race>{t!(race_computer)}</button> }
}
