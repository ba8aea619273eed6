//! `/paste`

use leptos::{ev::SubmitEvent, prelude::*};
use puzzle::{Board, Size};
use reader::{Found, Goal, Options, ReadError};
use routes::{LinkError, Page, Section};
use worker::Errand;

use crate::{
    services::{
        errands::Errands,
        journal::{games, use_outbox},
        navigation::use_navigator,
    },
    text::{self, t},
    ui::{Choice, Frame, Problem},
};

const MOST_CHARS: usize = 10_000;
const EXAMPLE: &str = "7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12";

/// The page that a link of ours in the text leads to, if it is one with a board to play.
fn linked_page(typed: &str) -> Option<Result<Page, LinkError>> {
    typed.split(|c: char| c.is_whitespace() || "<>()\"'`".contains(c)).find_map(|word| {
        let address = word.split_once("://").map_or(word, |(_, address)| address);
        let path = address[address.find('/')?..].split(['?', '#']).next()?;
        let is_link = word.contains(['.', ':']) || word.starts_with('/');
        let sections = [
            Section::Board,
            Section::Race,
            Section::LocalRace,
            Section::Ghost,
            Section::Daily,
            Section::Solo,
        ];
        (is_link && sections.contains(&Section::of(path)?)).then(|| path.parse())
    })
}

fn link_error(error: &LinkError) -> String {
    if let LinkError::Board(cause) = error { text::board_error(cause) } else { t!(paste_bad_link) }
}

/// Takes a board, a scramble or a link as text, to play alone.
#[component]
pub fn PastePage() -> impl IntoView {
    let navigator = use_navigator();
    let outbox = use_outbox();
    // Whoever pastes a board again wants it from the start.
    let open = move |page: Page| {
        match page {
            Page::Board(board) => games::start_over(board, outbox),
            Page::Dealt(dealt) => games::start_over(dealt.board(), outbox),
            _ => {}
        }
        navigator.go(page);
    };
    let errands = Errands::default();
    let typed = StoredValue::new(String::new());
    let goal = RwSignal::new(Goal::GapLast);
    let trouble = RwSignal::new(None);
    let is_reading = RwSignal::new(false);
    // Moves with no board fit this size and every larger one, and the player chooses among those.
    let smallest = RwSignal::new(None::<Size>);

    let start_over = move || {
        errands.cancel();
        is_reading.set(false);
        trouble.set(None);
        smallest.set(None);
    };
    let play = move |board: Board| {
        if board.is_done() { trouble.set(Some(t!(board_in_order))) } else { open(Page::Board(board)) }
    };
    let take_reply = move |reply: Option<Result<Found, ReadError>>| {
        is_reading.set(false);
        match reply {
            Some(Ok(found)) if found.is_size_assumed => smallest.set(Some(found.board.size())),
            Some(Ok(found)) => play(found.board),
            Some(Err(cause)) => trouble.set(Some(text::read_error(&cause))),
            None => {
                let strict = typed.get_value().parse::<Board>().err().map(|cause| text::board_error(&cause));
                trouble.set(Some(text::sentences(&[strict, Some(t!(paste_reader_failed))])));
            }
        }
    };
    let read = move |size: Option<Size>| {
        start_over();
        let text = typed.get_value();
        let options = Options { size, goal: goal.get_untracked() };
        if text.chars().count() > MOST_CHARS {
            return trouble.set(Some(t!(paste_too_long)));
        }
        // A plain board needs no worker, so it plays even if that cannot be loaded.
        if let (Ok(board), Goal::GapLast) = (text.parse(), options.goal) {
            return play(board);
        }
        match linked_page(&text) {
            Some(Ok(page)) => open(page),
            Some(Err(cause)) => trouble.set(Some(link_error(&cause))),
            None => {
                is_reading.set(true);
                errands.run(&Errand::Read(text, options), take_reply);
            }
        }
    };
    let edit = move |input| {
        typed.set_value(event_target_value(&input));
        start_over();
    };
    let choose_goal = move |picked| {
        goal.set(picked);
        start_over();
    };
    let submit = move |submit: SubmitEvent| {
        submit.prevent_default();
        read(None);
    };
    let sizes = move || {
        smallest.get().map(|smallest| view! { <Sizes smallest on_choose=move |size| read(Some(size)) /> })
    };
    view! {
        <Frame title=t!(paste) class="paste">
            <h1>{t!(paste)}</h1>
            <p class="hint">{t!(paste_how)}</p>
            <form on:submit=submit>
                <textarea aria-label=t!(board) rows="6" spellcheck="false" placeholder=EXAMPLE on:input=edit></textarea>
                <Choice
                    name="goal"
                    label=t!(paste_goal)
                    options=vec![(Goal::GapLast, t!(paste_gap_last)), (Goal::GapFirst, t!(paste_gap_first))]
                    chosen=move || goal.get()
                    on_choose=choose_goal
                />
                <Problem trouble />
                <div role="status">{sizes}</div>
                <button class="button primary" translate="no">
                    {move || if is_reading.get() { t!(paste_reading) } else { t!(paste_play) }}
                </button>
            </form>
        </Frame>
    }
}

/// Asks which size some moves are for.
#[component]
fn Sizes(smallest: Size, on_choose: impl Fn(Size) + Copy + 'static) -> impl IntoView {
    let button = move |size: Size| {
        view! { <button type="button" class="button" on:click=move |_| on_choose(size)>{size.to_string()}</button> }
    };
    view! {
        <p class="hint">{t!(paste_which_size, size = smallest)}</p>
        <div class="row">{Size::ALL.into_iter().filter(|&size| size >= smallest).map(button).collect_view()}</div>
    }
}

#[test]
fn a_link_of_ours_is_found_among_other_words() {
    let path = |typed: &str| linked_page(typed).map(|page| page.map(|page| page.to_string()));
    let board = "/b/1-2-3-4-5-6-7-0-8";
    assert_eq!(path(&format!("Try http://laptop:8080{board}?from=chat !")), Some(Ok(board.into())));
    assert_eq!(path("(a.example/g/34679CDFGHJKMNPR)"), Some(Ok("/g/34679CDFGHJKMNPR".into())));
    assert_eq!(path("https://a.example/r/cut"), Some(Err(LinkError::UnknownRace)));
    assert_eq!(path("1 2 3/b 5 6/4 7 8 https://slidysim.github.io/replay?r=eJ"), None);
}
