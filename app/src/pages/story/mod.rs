//! `/r/ID/replay`, `/r/ID/review`, `/r/ID/coach`, and the same under `/p/ID`, `/solve/ID` and `/solo`

mod chart;
mod findings;
mod label;
mod moment;
mod replay;
mod splits;
mod stages;

use journal::{Entry, EntryId};
use leptos::prelude::*;
use puzzle::Shuffle;
use race::{RaceId, record::Record};
use routes::{Page, Subject};

pub(super) use self::replay::ReplayPlayer;
use self::{
    chart::DistanceChart,
    findings::{Findings, SolveChips},
    moment::MomentCard,
    splits::Splits,
    stages::Stages,
};
use super::{
    learn::Finishing,
    parts::{DeadEnd, Loaded, RematchNews},
};
use crate::{
    platform::{clock, document::bring_into_view},
    play::{
        race::{Seating, Session, is_unproven, join, record},
        solo::next_kind,
        story::{Moment, Review, Story},
    },
    services::{
        journal::{REVIEWED, local_races, use_journal},
        server::load,
    },
    text::t,
    ui::{Frame, Link, Redirect},
};

/// The ways to go back to a race.
#[derive(Clone, Copy)]
pub enum Tab {
    Replay,
    Review,
    /// The player plays on from where they stopped, with the coach.
    Finish,
}

/// A race or a game that is over, gone through again.
#[component]
pub fn StoryPage(subject: Subject, tab: Tab) -> impl IntoView {
    if let Subject::Race(id) | Subject::LocalRace(id) = subject {
        return Ok(view! { <RaceStory id tab /> }.into_any());
    }
    if let Subject::Solve(id) = subject {
        return Ok(view! { <OwnStory id tab /> }.into_any());
    }
    let game = REVIEWED.load().ok_or(DeadEnd::NothingToReview)?;
    let (size, shuffle) = next_kind(&game);
    let story = Story::of_game(&game);
    let page =
        view! { <StoryFrame story subject tab back=Page::Solo(size, shuffle) back_text=t!(story_play_on) /> };
    Ok::<_, DeadEnd>(page.into_any())
}

#[component]
fn OwnStory(id: EntryId, tab: Tab) -> impl IntoView {
    let journal = use_journal();
    let show = move |entry: Option<Entry>| {
        let entry = entry.ok_or(DeadEnd::UnknownSolve)?;
        if entry.is_sealed(clock::date()) {
            return Err(DeadEnd::Explained(t!(solve_sealed)));
        }
        let story = Story::of_entry(&entry).ok_or_else(|| DeadEnd::Explained(t!(solve_no_moves)))?;
        let summary = entry.summary;
        let (back, back_text) = if summary.mode.is_race() {
            (Page::Solve(id), t!(solve))
        } else {
            (Page::Solo(summary.size, summary.shuffle.unwrap_or(Shuffle::Quick)), t!(story_play_on))
        };
        Ok(view! { <StoryFrame story subject=Subject::Solve(id) tab back back_text /> })
    };
    let answer = load(move || async move { Ok(journal.entry(id).await) });
    view! { <Loaded answer children=show /> }
}

#[component]
fn RaceStory(id: RaceId, tab: Tab) -> impl IntoView {
    // Staying at the table keeps the player's seat for a rematch. The record goes first, since joining a
    // race that has not ended would take a seat in it.
    let answer = load(move || async move { Ok((record(id, false).await?, join(id).await?)) });
    let show = move |(record, seating): (Record, Seating)| {
        let session = Session::start(seating);
        let mut story = Story::of_race(record, session);
        if is_unproven(id) {
            story.claim = None;
        }
        let back = local_races::page_of(id);
        let path = back.to_string();
        let call = move || {
            session.rematch_asked_by().map(|name| view! { <a href=path.clone()><RematchNews name /></a> })
        };
        // Nobody misses a led table's next round for reading about the last.
        let next = session.follow_next_race();
        view! {
            {move || next.get().map(|next| view! { <Redirect to=Page::Race(next) /> })}
            <StoryFrame story subject=local_races::subject_of(id) tab back back_text=t!(story_result) />
            <p class="call" translate="no" role="status">{call}</p>
        }
    };
    view! { <Loaded answer children=show /> }
}

#[component]
fn StoryFrame(story: Story, subject: Subject, tab: Tab, back: Page, back_text: String) -> impl IntoView {
    let (title, other, other_text, body) = match tab {
        Tab::Replay => {
            (t!(replay), Page::Review(subject), t!(review), view! { <ReplayPlayer story /> }.into_any())
        }
        Tab::Review => {
            let body = view! { <ReviewSections review=Review::start(story) /> };
            (t!(review), Page::Replay(subject), t!(replay), body.into_any())
        }
        Tab::Finish => {
            return view! { <Finishing board=story.own_end() back=(back, back_text) /> }.into_any();
        }
    };
    view! {
        <Frame title=title.clone() class="story">
            <header>
                <h1>{title}</h1>
                <Link to=other text=other_text />
                <Link to=back text=back_text />
            </header>
            {body}
        </Frame>
    }
    .into_any()
}

#[component]
fn ReviewSections(review: Review) -> impl IntoView {
    let on_choose = Callback::new(move |moment: Moment| {
        review.choose(moment);
        bring_into_view(".moment");
    });
    view! {
        <Stages story=review.story />
        <DistanceChart review on_choose />
        <SolveChips review on_choose />
        <MomentCard review />
        <Findings review on_choose />
        <Splits story=review.story />
    }
}
