//! Quick match: one lobby is being filled at each size, and the next opens when it takes no more.

use api::Seeking;
use puzzle::Size;
use race::{Command, Phase, PlayerId, Race, RaceId, Refusal};
use tokio::sync::Mutex;

use crate::{
    clock,
    races::{RaceMaker, Registry},
    random,
    store::Store,
};

pub struct QuickMode {
    races: Registry,
    maker: RaceMaker,
    store: Store,
    /// Players are seated one at a time at each size, so that a crowd does not open a table each.
    seating: [Mutex<()>; Size::ALL.len()],
}

impl QuickMode {
    pub fn new(races: Registry, maker: RaceMaker, store: Store) -> Self {
        Self { races, maker, store, seating: Default::default() }
    }

    /// Seats the player with whoever else is looking. A player who is waiting asks again, and may be moved.
    pub async fn seek(&self, player: PlayerId, size: Size) -> Result<Seeking, Refusal> {
        let race = self.seat(player, size).await?;
        Ok(Seeking { race, waiting: self.waiting(None).await? })
    }

    /// Counts those who are there and waiting at each size, but for one player who may be left out.
    pub async fn waiting(&self, but: Option<PlayerId>) -> Result<[usize; Size::ALL.len()], Refusal> {
        let mut waiting = [0; Size::ALL.len()];
        for (size, count) in Size::ALL.into_iter().zip(&mut waiting) {
            *count = self.count_waiting(size, but).await?;
        }
        Ok(waiting)
    }

    async fn count_waiting(&self, size: Size, but: Option<PlayerId>) -> Result<usize, Refusal> {
        let open = self.store.checked(self.store.quick_table(size).await)?;
        let lobby = self.read_if_there(open).await?.filter(|race| race.phase() == Phase::Lobby);
        let Some(lobby) = lobby else { return Ok(0) };
        let left_out = but.and_then(|player| lobby.member_id(player));
        Ok(lobby.view().seats.iter().filter(|seat| seat.present && Some(seat.id) != left_out).count())
    }

    async fn read_if_there(&self, id: Option<RaceId>) -> Result<Option<Race>, Refusal> {
        let Some(id) = id else { return Ok(None) };
        match self.races.read(id).await {
            Ok(race) => Ok(Some(race)),
            // A lobby that is stored damaged must not stop all quick matches.
            Err(Refusal::UnknownRace | Refusal::Unreadable) => Ok(None),
            Err(refusal) => Err(refusal),
        }
    }

    /// A player's table is noted before they sit at it, and only over the note that was read. So two
    /// tabs, even on two nodes, go to the same one.
    async fn seat(&self, player: PlayerId, size: Size) -> Result<RaceId, Refusal> {
        let store = &self.store;
        let _seating = size.pick(self.seating.each_ref()).lock().await;
        loop {
            let last = store.checked(store.last_seated(player).await)?;
            let open = store.checked(store.quick_table(size).await)?;
            if let Some(race) = self.read_if_there(last).await?
                && should_stay(&race, player, size)
            {
                return Ok(race.id());
            }
            if let Some(id) = open {
                let is_noted =
                    last == open || store.checked(store.note_seated(player, last, id, clock::now()).await)?;
                if !is_noted {
                    continue;
                }
                match self.races.command(id, player, Command::Seek).await {
                    Ok(_) => return Ok(id),
                    Err(Refusal::UnknownRace | Refusal::Unreadable) => {}
                    Err(Refusal::AlreadyStarted | Refusal::TableFull) => {}
                    Err(refusal) => return Err(refusal),
                }
            }
            self.open_next_lobby(size, open).await?;
        }
    }

    async fn open_next_lobby(&self, size: Size, previous: Option<RaceId>) -> Result<(), Refusal> {
        self.maker.check_can_deal()?;
        let next = self.maker.empty_race(random::race_id(), self.maker.terms().quick(size)).await?;
        self.races.store_new(&next).await?;
        self.store.checked(self.store.replace_quick_table(size, previous, next.id()).await)
    }
}

/// A player who is left alone in a lobby goes to the open one, which may be a newer one by now.
fn should_stay(race: &Race, player: PlayerId, size: Size) -> bool {
    let view = race.view();
    let Some(seat) = race.member_id(player).and_then(|own| view.seat(own)) else { return false };
    match race.phase() {
        Phase::Lobby => view.settings.size == size && view.seats.len() > 1,
        Phase::Countdown | Phase::Live | Phase::Settling => {
            seat.progress.is_some_and(|progress| progress.outcome.is_none())
        }
        Phase::Ended => false,
    }
}
