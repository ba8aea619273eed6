//! What home has to tell a player: what they left unfinished, and what is going on at the server.

use api::Home;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use puzzle::{Shuffle, Size};
use race::RaceId;

use crate::{
    platform::{date, events::every},
    services::{
        journal::{games, seat},
        server::{Loading, load},
    },
};

const ASK_EVERY_MS: u32 = 8_000;
const LOOK_EVERY_MS: u32 = 2_000;

/// Something to go back to.
#[derive(Clone, Copy, PartialEq)]
pub enum Unfinished {
    Race(RaceId, Size),
    Lobby(RaceId),
    Game(Size, Shuffle),
}

/// What can wait least comes first.
fn unfinished() -> Option<Unfinished> {
    let race = seat::still_running().map(|view| Unfinished::Race(view.id, view.settings.size));
    race.or_else(|| seat::recent_lobby().map(Unfinished::Lobby))
        .or_else(|| games::unfinished().first().map(|&(size, shuffle)| Unfinished::Game(size, shuffle)))
}

/// Follows what there is to go back to, which changes as a race's time runs out.
pub fn follow_unfinished() -> Memo<Option<Unfinished>> {
    let latest = RwSignal::new(unfinished());
    every(LOOK_EVERY_MS, move || latest.set(unfinished()));
    Memo::new(move |_| latest.get())
}

/// Follows what the server says, for as long as the calling component lives. Until it answers, there is no news.
pub fn follow_news() -> ReadSignal<Home> {
    let (news, set_news) = signal(Home::default());
    spawn_local_scoped_with_cancellation(async move {
        loop {
            if !document().hidden() {
                match api::get_home(Some(date::zone_minutes())).await {
                    Ok(answer) => set_news.set(answer),
                    Err(_) => set_news.write().waiting = [0; 4],
                }
            }
            TimeoutFuture::new(ASK_EVERY_MS).await;
        }
    });
    news
}

/// Follows the player's streak by their own calendar. It asks once, and is at `least` this meanwhile.
pub fn follow_streak(least: u32) -> Signal<u32> {
    let home = load(|| api::get_home(Some(date::zone_minutes())));
    Signal::derive(move || if let Loading::Ready(home) = home.get() { home.streak.max(least) } else { least })
}

/// The size at which most are waiting, and how many, unless nobody is. Of equals it is the smallest.
pub fn busiest(waiting: [usize; 4]) -> Option<(Size, usize)> {
    let counts = Size::ALL.into_iter().zip(waiting).rev();
    counts.filter(|&(_, players)| players > 0).max_by_key(|&(_, players)| players)
}

#[test]
fn a_quick_match_is_offered_where_most_are_waiting() {
    assert_eq!(busiest([0; 4]), None);
    assert_eq!(busiest([1, 0, 2, 0]), Some((Size::ALL[2], 2)));
    assert_eq!(busiest([0, 1, 0, 1]), Some((Size::FOUR, 1)));
}
