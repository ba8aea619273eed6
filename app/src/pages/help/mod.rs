//! `/help`

mod demo;

use leptos::prelude::*;
use puzzle::{Board, Size};
use race::Terms;
use routes::Page;

use self::demo::Demo;
use crate::{
    text::{language, t},
    ui::{BoardView, Frame, Link, Tab},
};

fn board(notation: &str) -> Board {
    notation.parse().expect("the app's own boards are legal")
}

/// The rules, the method and the words, with pictures drawn by the real board.
#[component]
pub fn HelpPage() -> impl IntoView {
    view! {
        <Frame title=t!(help) class="help" translatable=true tab=Tab::Learn>
            <h1>{t!(help_heading)}</h1>
            <Link class="button primary" to=Page::Lesson text=t!(help_method_lesson) />
            <Rules />
            <Method />
            <Fairness />
            <Words />
            <h2>{t!(help_languages)}</h2>
            <p>{t!(help_languages_made)} " " <code>{language::folder()}</code></p>
            <Link to=Page::Privacy text=t!(privacy) />
        </Frame>
    }
}

#[component]
fn Picture(position: Board, caption: String) -> impl IntoView {
    view! {
        <figure>
            <BoardView position />
            <figcaption>{caption}</figcaption>
        </figure>
    }
}

#[component]
fn Rules() -> impl IntoView {
    view! {
        <h2>{t!(help_puzzle)}</h2>
        <p>{t!(help_puzzle_rules)}</p>
        <Picture position=Board::done(Size::FOUR) caption=t!(help_puzzle_done) />
        <p>{t!(help_puzzle_controls)}</p>
        <h2>{t!(help_race)}</h2>
        <p>{t!(help_race_start)}</p>
        <p>{t!(help_race_track)}</p>
        <p>{t!(help_race_end)}</p>
        <p>{t!(help_race_places)}</p>
        <h2>{t!(help_group)}</h2>
        <p>{t!(help_group_leading)}</p>
        <p>{t!(help_group_series)}</p>
    }
}

#[component]
fn Fairness() -> impl IntoView {
    let tidy = board("1 2 3 4/5 6 7 8/9 10 11 12/14 15 13 0");
    let messy = board("2 3 4 0/1 5 6 7/10 11 12 8/9 13 14 15");
    view! {
        <h2>{t!(help_tidy)}</h2>
        <p>{t!(help_tidy_why)}</p>
        <div class="pair">
            <Picture position=tidy caption=t!(help_tidy_caption, tiles = 12, moves = 18) />
            <Picture position=messy caption=t!(help_tidy_caption, tiles = 0, moves = 15) />
        </div>
        <h2>{t!(fair_play)}</h2>
        <p>{t!(help_limit_rule, limit = Terms::default().speed_limit)}</p>
        <p>{t!(help_limit_trust)}</p>
    }
}

#[component]
fn Method() -> impl IntoView {
    view! {
        <h2>{t!(help_method)}</h2>
        <p>{t!(help_method_rows)}</p>
        <Demo start=board("2 0 15 6/7 12 8 3/5 4 11 10/13 1 9 14") route="U3LD2RURDLDRU" lit=&[1, 2] />
        <p>{t!(help_method_pair)}</p>
        <Demo start=board("1 2 15 6/0 12 4 3/7 5 8 10/13 9 11 14") route="L2DLUR2UL2DRDLU" lit=&[1, 2, 3, 4] />
        <p>{t!(help_method_columns)}</p>
        <Demo
            start=board("1 2 3 4/5 6 7 8/12 9 15 0/13 11 14 10")
            route="R3ULDLUR2DL2ULDRURDLUL"
            lit=&[9, 10, 13, 14]
        />
        <p>{t!(help_method_runs)}</p>
        <Demo start=board("0 2 3 4/1 6 7 8/5 10 11 12/9 13 14 15") route="U3L3" lit=&[] />
    }
}

#[component]
fn Words() -> impl IntoView {
    let words = [
        (t!(word_gap), t!(word_gap_meaning)),
        (t!(word_move), t!(word_move_meaning)),
        (t!(word_run), t!(word_run_meaning)),
        (t!(word_route), t!(word_route_meaning)),
        (t!(word_board), t!(word_board_meaning)),
        (t!(word_solve), t!(word_solve_meaning)),
        (t!(word_distance), t!(word_distance_meaning)),
        (t!(word_fewest), t!(word_fewest_meaning)),
        (t!(word_par), t!(word_par_meaning)),
        (t!(word_unrated), t!(word_unrated_meaning)),
        (t!(word_seed), t!(word_seed_meaning)),
    ];
    view! {
        <h2>{t!(help_words)}</h2>
        <dl>{words.into_iter().map(|(word, meaning)| view! { <dt>{word}</dt> <dd>{meaning}</dd> }).collect_view()}</dl>
    }
}
