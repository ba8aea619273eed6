//! `/lesson`

use leptos::prelude::*;
use puzzle::Size;
use race::Level;
use routes::Page;

use crate::{
    play::lesson::Lesson,
    text::{self, t},
    ui::{Link, PlayableBoard, set_title},
};

/// A guided solve, which ends in a race.
#[component]
pub fn LessonPage() -> impl IntoView {
    set_title(&t!(lesson));
    let lesson = RwSignal::new(Lesson::new());
    let teaching = Memo::new(move |_| lesson.read().teaching());
    let is_done = move || lesson.read().position.is_done();
    let lit = move || {
        let tiles = lesson.read().tiles_in_hand()?;
        Some(tiles.iter().map(u8::to_string).collect::<Vec<_>>().join(" "))
    };
    let advice = move || {
        let lesson = lesson.read();
        let tap = t!(lesson_tap, tile = lesson.next_tile()?);
        Some(text::sentences(&[lesson.has_strayed.then(|| t!(lesson_strayed)), Some(tap)]))
    };
    let first_race = Page::RaceNow(Some(Size::THREE), Some(Level::Beginner));
    view! {
        <main class="live solo lesson" translate="no" class:finished=is_done data-lit=lit>
            <div class="tools">
                <Link class="quiet" to=Page::Home text=t!(home) />
                <h1>{t!(lesson)}</h1>
                <Link class="quiet share" to=Page::Help text=t!(help) />
            </div>
            <div class="panel">
                <div class="message" role="status">
                    <p class="headline">{move || teaching.get().headline}</p>
                    <p>{move || teaching.get().how}</p>
                    <b>{advice}</b>
                </div>
                <a class="button primary onward" hidden=move || !is_done() href=first_race.to_string()>
                    {t!(lesson_onward)}
                </a>
            </div>
            <div class="arena">
                <PlayableBoard
                    position=move || lesson.read().position
                    hint=move || lesson.read().next_run()
                    on_slide=Callback::new(move |run| lesson.write().slide(run))
                />
            </div>
        </main>
    }
}
