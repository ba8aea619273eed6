//! A month of daily boards, to choose one from.

use api::{CalendarDay, PastDaily};
use leptos::prelude::*;
use puzzle::Size;
use race::Day;
use routes::Page;

use crate::{
    text::{self, t},
    ui::Keyed,
};

/// What the calendar draws. It is equal for all the days of one month.
#[derive(Clone, PartialEq)]
pub struct Month {
    first: Day,
    today: Day,
    first_board: Option<Day>,
    boards: Vec<CalendarDay>,
}

impl Month {
    pub fn of(past: &PastDaily) -> Self {
        Self {
            first: past.day.first_of_month(),
            today: past.today,
            first_board: past.first_day,
            boards: past.month.clone(),
        }
    }

    /// The last day of the month before, unless no board is that old.
    fn earlier(&self) -> Option<Day> {
        (self.first_board?.0 < self.first.0).then(|| self.first.before())
    }

    /// The first day of the month after, if that day is over.
    fn later(&self) -> Option<Day> {
        Some(self.first.first_of_next_month()).filter(|next| next.0 < self.today.0)
    }
}

#[component]
pub fn Calendar(
    /// The month on show.
    month: RwSignal<Option<Month>>,
    /// The day that is chosen, which the player's pick sets. With none it is yesterday.
    day: RwSignal<Option<Day>>,
    /// The size, for the link to today's board.
    size: Signal<Size>,
) -> impl IntoView {
    let month = Memo::new(move |_| month.get());
    let turn = move |class: &'static str, label: String, to: fn(&Month) -> Option<Day>| {
        let target = move || month.read().as_ref().and_then(to);
        let press = move |_| day.set(target());
        view! { <button class=class aria-label=label disabled=move || target().is_none() on:click=press></button> }
    };
    let name = move || month.read().as_ref().map(|month| text::days::month(month.first));
    view! {
        <section class="card calendar" aria-label=t!(dailies_calendar)>
            <div class="month">
                {turn("earlier", t!(dailies_earlier), Month::earlier)}
                <b aria-live="polite">{name}</b>
                {turn("later", t!(dailies_later), Month::later)}
            </div>
            <Keyed on=move || month.get() let:month>
                {month.map(|month| view! { <Days month day size /> })}
            </Keyed>
        </section>
    }
}

#[component]
fn Days(month: Month, day: RwSignal<Option<Day>>, size: Signal<Size>) -> impl IntoView {
    let Month { first, today, .. } = month;
    let weekday = |weekday: u8| view! { <small aria-hidden="true">{t!(date_weekday, weekday)}</small> };
    let square = |this: Day| {
        let number = this.date().day.to_string();
        if this == today {
            let to = move || Page::Daily(size.get()).to_string();
            let label = t!(dailies_today, date = text::days::date(this));
            return view! { <a href=to aria-label=label>{number}</a> }.into_any();
        }
        let Some(board) = month.boards.iter().find(|board| board.day == this) else {
            return view! { <span aria-hidden="true">{number}</span> }.into_any();
        };
        let date = text::days::date(this);
        let label = if board.finished { t!(dailies_finished, date) } else { date };
        let is_chosen = move || (day.get().unwrap_or(today.before()) == this).to_string();
        view! {
            <button
                class:finished=board.finished
                aria-label=label
                aria-pressed=is_chosen
                on:click=move |_| day.set(Some(this))
            >
                {number}
            </button>
        }
        .into_any()
    };
    view! {
        <div class="days">
            {(0..7).map(weekday).collect_view()}
            {(0..first.days_since_monday()).map(|_| view! { <i></i> }).collect_view()}
            {(first.0..first.first_of_next_month().0).map(Day).map(square).collect_view()}
        </div>
    }
}

#[test]
fn the_calendar_turns_back_to_the_first_board_and_on_to_yesterday() {
    let [december_31, january_1, february_1] = [20_818, 20_819, 20_850].map(Day);
    let january = |first_board, today| Month { first: january_1, today, first_board, boards: Vec::new() };
    assert_eq!(january(Some(december_31), february_1).earlier(), Some(december_31));
    assert_eq!(january(Some(january_1), february_1).earlier(), None);
    assert_eq!(january(None, february_1).earlier(), None);
    assert_eq!(january(None, february_1).later(), None);
    assert_eq!(january(None, Day(february_1.0 + 1)).later(), Some(february_1));
}
