//! The faces and names of those at a race.
//!
//! A view has no tokens. They are asked for when the lobby changes and when the stage does, so a move costs
//! nothing, and a late or failed answer only leaves the tokens that follow from the names. A led table is too large
//! for that, so there each player tells the table their token, and it comes with their row.

use std::mem::{Discriminant, discriminant};

use api::Worn;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use race::{MemberId, Stage, Token, View, scene::Row, table::Order};

use super::Session;
use crate::{platform::effect, services::player, text};

/// The rest between two requests is this long for each seat, so a large lobby asks no more often than a small one.
const REST_MS_A_SEAT: u32 = 100;

/// Everybody's token at one race.
#[derive(Clone, Copy)]
pub(super) struct Tokens {
    /// What the player has chosen on this device.
    own: RwSignal<Option<Token>>,
    worn: RwSignal<Vec<Worn>>,
    /// Changes whenever the tokens may have: with the stage, and with each revision of a lobby. A move leaves it.
    moment: Memo<(Discriminant<Stage>, Option<u64>)>,
    all: Memo<Vec<(MemberId, Token)>>,
}

impl Tokens {
    pub fn follow(view: RwSignal<View>, you: RwSignal<MemberId>) -> Self {
        let own = RwSignal::new(player::TOKEN.load());
        let worn = RwSignal::new(Vec::<Worn>::new());
        let moment = Memo::new(move |_| {
            let view = view.read();
            (discriminant(&view.stage), (view.stage == Stage::Lobby).then_some(view.revision))
        });
        let headcount = Memo::new(move |_| view.with(|view| view.seats.len() + view.watchers.len()));
        let all = Memo::new(move |_| {
            moment.with(|_| ());
            headcount.with(|_| ());
            let (you, own, worn) = (you.get(), own.get(), worn.read());
            let on_server = |member| worn.iter().find(|worn| worn.member == member).map(|worn| worn.token);
            let chosen = |member| own.filter(|_| member == you).or_else(|| on_server(member));
            view.with_untracked(|view| Token::at_race(&members_of(view), &chosen))
        });
        Self { own, worn, moment, all }
    }
}

fn members_of(view: &View) -> Vec<(MemberId, &str, bool)> {
    let seats = view.seats.iter().map(|seat| (seat.id, &*seat.name, seat.person));
    seats.chain(view.watchers.iter().map(|watcher| (watcher.id, &*watcher.name, true))).collect()
}

#[derive(Default)]
struct TraderState {
    is_running: bool,
    is_wanted: bool,
    /// A token is sent only once, or two devices of one player would each undo the other's for ever.
    sent: Option<Token>,
}

/// Trades tokens with the server, one request at a time.
#[derive(Clone, Copy)]
struct TokenTrader {
    view: RwSignal<View>,
    you: RwSignal<MemberId>,
    own: RwSignal<Option<Token>>,
    worn: RwSignal<Vec<Worn>>,
    state: StoredValue<TraderState>,
}

impl TokenTrader {
    /// Has a trade made: now, or after the one that is running.
    fn want(self) {
        let mut state = self.state.write_value();
        state.is_wanted = true;
        if !std::mem::replace(&mut state.is_running, true) {
            spawn_local(async move {
                self.ask_while_wanted().await;
                self.state.try_update_value(|state| state.is_running = false);
            });
        }
    }

    /// Gives `None` once the session has ended.
    async fn ask_while_wanted(self) -> Option<()> {
        while self.state.try_update_value(|state| std::mem::take(&mut state.is_wanted))? {
            let (race, seats) = self.view.try_with_untracked(|view| (view.id, view.seats.len()))?;
            if let Ok(worn) = api::get_tokens(race).await {
                let member = self.you.try_get_untracked()?;
                let sent = self.state.read_value().sent;
                let is_news = |&token: &Token| sent != Some(token) && !worn.contains(&Worn { member, token });
                let news = self.own.get_untracked().filter(is_news);
                self.worn.set(worn);
                if let Some(token) = news
                    && api::wear_token(token, Some(race)).await.is_ok()
                {
                    self.state.try_update_value(|state| state.sent = news);
                }
            }
            TimeoutFuture::new(REST_MS_A_SEAT * seats as u32).await;
        }
        Some(())
    }
}

impl Session {
    /// Keeps the server told of the player's token, and this device of the others'.
    pub(super) fn trade_tokens(self) {
        let Tokens { own, worn, moment, .. } = self.tokens;
        let trader = TokenTrader {
            view: self.view,
            you: self.you,
            own,
            worn,
            state: StoredValue::new(TraderState::default()),
        };
        effect(move || {
            let own = own.get();
            if !self.is_led.get() {
                moment.with(|_| ());
                return trader.want();
            }
            let scene = self.scene.read_untracked();
            let at_table = scene.row(self.you.get_untracked()).and_then(|row| row.token);
            let is_here = scene.table.is_some_and(|table| table.gone_to.is_none() && !table.is_closed);
            if let Some(token) = own.filter(|_| own != at_table && is_here) {
                self.order(Order::Wear(token));
            }
        });
    }

    /// Follows a member's token.
    pub fn token_of(self, member: MemberId) -> Token {
        if self.is_led.get()
            && let Some(row) = self.scene.read().row(member)
        {
            return self.token_in(row);
        }
        let tokens = self.tokens.all.read();
        tokens.iter().find(|(id, _)| *id == member).map_or_else(|| Token::of_name(""), |&(_, token)| token)
    }

    /// Follows the token of a row, which need not be in the scene.
    pub fn token_in(self, row: &Row) -> Token {
        if row.seat.as_ref().is_some_and(|seat| !seat.person) {
            return Token::COMPUTER;
        }
        if !self.is_led.get() && self.view.read().name(row.id).is_some() {
            return self.token_of(row.id);
        }
        let own = self.tokens.own.get().filter(|_| row.id == self.you.get());
        own.or(row.token).unwrap_or_else(|| Token::of_name(row.name().unwrap_or_default()))
    }

    /// Follows the tokens of the other seats, which is what a `TokenPicker` takes as `taken`. A led table has more
    /// people than there are tokens, so there none is taken.
    pub fn tokens_of_others(self) -> Vec<Token> {
        let you = self.you.get();
        let view = self.view.read();
        let others = view.seats.iter().filter(|seat| seat.id != you && !self.is_led.get());
        others.map(|seat| self.token_of(seat.id)).collect()
    }

    /// Takes a token, for this race and for later ones.
    pub fn wear(self, token: Token) {
        player::TOKEN.save(&token);
        self.tokens.own.set(Some(token));
    }

    /// Follows what a member is called on the screen. It is empty for one who has gone.
    pub fn name_of(self, member: MemberId) -> String {
        let view = self.view.read();
        match view.seat(member) {
            Some(seat) => text::names::among(seat, &view.seats),
            // Somebody who has missed this race may still be in the standings.
            None => {
                let scene = self.scene.read();
                text::names::of_person(
                    view.name(member).or_else(|| scene.row(member)?.name()).unwrap_or_default(),
                )
            }
        }
    }
}
