//! One table's evening: a race, then rematch after rematch.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
    time::Duration,
};

use futures_util::future::{join_all, try_join_all};
use puzzle::{Board, Route};
use race::{
    MemberId, Millis, RaceId, Refusal, Settings, Standing, View,
    client::{Arrival, Client},
    protocol::ServerMessage,
    record::Record,
};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{
    task::JoinSet,
    time::{sleep, timeout},
};
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::{check, crowd::Hall, hand::Hand, player::Player, seat::Seat};

/// A race that has not been saved after this long is lost.
const LONGEST_RACE: Duration = Duration::from_secs(150);

/// Nobody leaves a table, so the numbers of its seats stay below this.
pub const MOST_SEATS: usize = 40;

/// What the seats of one race share.
#[derive(Default)]
pub struct Table {
    route: OnceCell<Route>,
    moves: RefCell<Vec<Vec<Millis>>>,
    latest: RefCell<Option<(Utf8Bytes, ServerMessage)>>,
}

impl Table {
    pub fn route(&self, board: Board) -> Route {
        self.route.get_or_init(|| Hand::route(board)).clone()
    }

    pub fn note_move(&self, seat: MemberId, now: Millis) {
        let (mut moves, seat) = (self.moves.borrow_mut(), seat.0 as usize);
        if moves.len() <= seat {
            moves.resize(seat + 1, Vec::new());
        }
        moves[seat].push(now);
    }

    pub fn moved_at(&self, seat: MemberId, nth: usize) -> Millis {
        *self.moves.borrow()[seat.0 as usize].get(nth).expect("the server shows only moves that were made")
    }

    /// Every seat gets the same snapshot, and reading it once lets one core play thousands of seats.
    pub fn read(&self, text: Utf8Bytes) -> ServerMessage {
        let mut latest = self.latest.borrow_mut();
        if let Some((_, message)) = latest.as_ref().filter(|(known, _)| *known == text) {
            return message.clone();
        }
        let message: ServerMessage = serde_json::from_str(&text).expect("the server speaks the protocol");
        if matches!(message, ServerMessage::Snapshot(_)) {
            *latest = Some((text, message.clone()));
        }
        message
    }
}

#[derive(Deserialize)]
struct Joined {
    you: MemberId,
    view: View,
    now: Millis,
}

pub struct Evening {
    players: Vec<Player>,
    shown: Vec<(RaceId, Vec<Standing>)>,
    was_turned_away: bool,
    has_lost_a_race: bool,
}

pub async fn play(hall: Rc<Hall>, nth: usize) -> Evening {
    let plan = &hall.plan;
    sleep(plan.ramp.mul_f64(nth as f64 / plan.tables as f64)).await;
    let players = (0..plan.table_seats).map(|_| Player::new(hall.clone())).collect();
    let mut evening = Evening { players, shown: Vec::new(), was_turned_away: false, has_lost_a_race: false };
    while hall.is_open.get() && !evening.has_lost_a_race {
        match evening.sit_down(&hall).await {
            Ok(clients) => evening.race(&hall, clients).await,
            Err(Refusal::ServerFull | Refusal::SolverBusy) => {
                hall.tally.borrow_mut().refused += 1;
                evening.was_turned_away = true;
                sleep(Duration::from_millis(fastrand::u64(5_000..30_000))).await;
            }
            Err(refusal) => evening.lose(&hall, &refusal.to_string()),
        }
    }
    evening
}

impl Evening {
    pub fn was_whole(&self) -> bool {
        !self.shown.is_empty() && !self.was_turned_away && !self.has_lost_a_race
    }

    fn lose(&mut self, hall: &Hall, why: &str) {
        eprintln!("a race was lost: {why}");
        hall.tally.borrow_mut().lost += 1;
        self.has_lost_a_race = true;
    }

    async fn sit_down(&self, hall: &Hall) -> Result<Vec<Client>, Refusal> {
        let races: Vec<RaceId> = match self.shown.last() {
            Some((last, _)) => {
                let asks =
                    self.players.iter().map(|player| player.insist("ask_rematch", json!({ "race": last })));
                try_join_all(asks).await?
            }
            None => {
                let settings =
                    Settings { wait_ms: Some(Hand::wait_ms(hall.plan.move_ms)), ..Settings::default() };
                let made: Joined =
                    self.players[0].insist("make_race", json!({ "settings": settings })).await?;
                vec![made.view.id; self.players.len()]
            }
        };
        let join = async |(player, race): (&Player, RaceId)| {
            let asked = hall.now();
            let Joined { you, view, now } = player.insist("join_race", json!({ "race": race })).await?;
            let arrival = Arrival { server: now, asked, answered: hall.now(), jitter: fastrand::u8(..) };
            Ok(Client::new(you, view, None, arrival))
        };
        try_join_all(self.players.iter().zip(races).map(join)).await
    }

    async fn race(&mut self, hall: &Hall, clients: Vec<Client>) {
        let (id, table, mut seats) = (clients[0].view().id, Rc::<Table>::default(), JoinSet::new());
        for (nth, (player, client)) in self.players.iter().zip(clients).enumerate() {
            let finishes = (nth + self.shown.len()) % 4 != 3;
            seats.spawn_local(Seat::new(player.clone(), table.clone(), client, finishes).play());
        }
        hall.tally.borrow_mut().playing += self.players.len();
        let played = timeout(LONGEST_RACE, seats.join_all()).await;
        hall.tally.borrow_mut().playing -= self.players.len();
        let Ok(played) = played else { return self.lose(hall, &format!("{id} did not end")) };

        let (standings, mut tally) = (played[0].results.standings.clone(), hall.tally.borrow_mut());
        if let Err(fault) = check::result(&played, Hand::wait_ms(hall.plan.move_ms)) {
            eprintln!("{id} is wrong: {fault}");
            tally.wrong += 1;
        }
        tally.races += 1;
        tally.charged +=
            standings.iter().filter_map(|line| line.finish).filter(|finish| finish.charged_ms > 0).count()
                as u64;
        self.shown.push((id, standings));
    }

    pub async fn audit(&self, hall: &Hall) {
        for (id, shown) in &self.shown {
            let record = self.players[0].insist::<Record>("get_record", json!({ "race": id })).await;
            if !record.is_ok_and(|record| check::is_stored(shown, &record)) {
                eprintln!("{id} is not stored as it was shown");
                hall.tally.borrow_mut().lost += 1;
            }
        }
        let profiles = self.players.iter().map(|player| player.insist::<Value>("get_profile", json!({})));
        let played = self.shown.len() as u64;
        for profile in join_all(profiles).await {
            let rated = profile.ok().and_then(|profile| profile["ratings"][0]["races"].as_u64()).unwrap_or(0);
            let mut tally = hall.tally.borrow_mut();
            tally.lost += played.saturating_sub(rated);
            tally.rated_twice += rated.saturating_sub(played + u64::from(self.has_lost_a_race));
        }
    }
}
