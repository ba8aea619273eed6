//! The race itself: a value that holds facts, from which its phase follows.

mod applying;
mod effect;
mod freezes;
mod hosting;
mod keeping;
mod lobby;
mod presence;
mod quick;
mod rematch;
mod running;
mod sitting;
mod stored;
mod viewing;

pub use self::{
    effect::{Applied, Effect},
    keeping::Entrant,
    sitting::Sitting,
};
use crate::{
    Code, Deal, Ending, MemberId, Millis, MoveLog, PlayerId, RaceId, RatingChange, Refusal, Rematch,
    Standing, Terms,
    member::{Member, Occupant},
};

/// One race, from its lobby to its result.
///
/// Whoever runs it hands each [`Event`](crate::Event) to [`apply`](Self::apply) with the time, does the
/// [`Effect`]s that come back, and sends an [`Event::Tick`](crate::Event::Tick) at
/// [`next_deadline`](Self::next_deadline). Players are shown its [`view`](Self::view) and nothing else.
///
/// It is serialised in a versioned format that holds its secrets, so that is for storing it and never for a
/// client. After loading one, apply [`Event::Resumed`](crate::Event::Resumed) first.
///
/// ```
/// use race::{Code, Command, Event, Phase, PlayerId, Race, RaceId, Terms};
///
/// let mut race = Race::new(RaceId::from_random(1), Code::from_random(2), Terms::default());
/// let applied = race.apply(Event::Command(PlayerId([7; 16]), Command::Join(None)), 0);
/// assert_eq!((applied.answer, race.phase()), (Ok(()), Phase::Lobby));
/// assert_eq!(race.view().seats.len(), 1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    id: RaceId,
    code: Code,
    terms: Terms,
    revision: u64,
    /// The latest time that it was handed, so that its time never runs backwards.
    now: Millis,
    /// They are in the order of their numbers, which is that of arrival and that in which they would be host.
    members: Vec<Member>,
    next_member: u32,
    deal: Option<Deal>,
    /// When a quick match stops waiting for more players.
    gathers_until: Option<Millis>,
    /// Until then, the server is reading what came while it was frozen.
    backlog_until: Millis,
    go: Option<Millis>,
    /// This is set when no more moves count.
    ending: Option<Ending>,
    standings: Option<Vec<Standing>>,
    /// This is set once the result is saved.
    ratings: Option<Vec<RatingChange>>,
    rematch: Option<AskedRematch>,
    /// An earlier race of this table's was a quick match.
    met_as_strangers: bool,
    /// A race that a device runs by itself has no table, and nor has one that is against strangers or the clock.
    at_table: Option<AtTable>,
}

/// What a race must know of its [`Table`](crate::table::Table).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct AtTable {
    host: Option<MemberId>,
    is_led: bool,
}

/// The table's next race, and when it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct AskedRematch {
    rematch: Rematch,
    at: Millis,
}

/// How far a race has come. It follows from the race's facts and the time, and is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Players come, go and get ready.
    Lobby,
    /// The seats are fixed, and GO has not come yet.
    Countdown,
    /// Moves count.
    Live,
    /// The end has passed, and places are not fixed yet.
    Settling,
    /// Places are fixed.
    Ended,
}

impl Phase {
    /// Whether the race has left its lobby, and its places are not fixed yet.
    pub fn is_running(self) -> bool {
        !matches!(self, Self::Lobby | Self::Ended)
    }
}

impl Race {
    /// An empty lobby with no board. Do what [`awaited`](Self::awaited) gives next, which is to deal one.
    pub fn new(id: RaceId, code: Code, terms: Terms) -> Self {
        Self {
            id,
            code,
            terms,
            revision: 0,
            now: 0,
            members: Vec::new(),
            next_member: 0,
            deal: None,
            gathers_until: None,
            backlog_until: 0,
            go: None,
            ending: None,
            standings: None,
            ratings: None,
            rematch: None,
            met_as_strangers: false,
            at_table: None,
        }
    }

    /// What this race's link ends in. A rematch has another.
    pub fn id(&self) -> RaceId {
        self.id
    }

    /// The table's code, which its rematches share.
    pub fn code(&self) -> Code {
        self.code
    }

    /// A count that grows whenever the view may have changed. Send a snapshot when it has.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The phase at the latest time that the race was handed. Apply an [`Event::Tick`](crate::Event::Tick)
    /// first for the present one.
    pub fn phase(&self) -> Phase {
        let Some(go) = self.go else { return Phase::Lobby };
        if self.standings.is_some() {
            Phase::Ended
        } else if self.now < go {
            Phase::Countdown
        } else if self.ending.is_none() && self.elapsed() < self.deadline() {
            Phase::Live
        } else {
            Phase::Settling
        }
    }

    /// Whether it moves no rating and enters no leaderboard.
    pub fn is_friendly(&self) -> bool {
        let is_alone = self.go.is_some() && self.seats().filter(|seat| seat.is_person()).count() < 2;
        self.terms.friendly || is_alone || self.seats().any(|seat| seat.head_start_ms > 0)
    }

    /// The number by which the view knows this player, or `None` if they have not joined.
    pub fn member_id(&self, player: PlayerId) -> Option<MemberId> {
        self.index_of(player).ok().map(|index| self.members[index].id)
    }

    /// Whether this player has joined, and does not only watch.
    pub fn has_seat(&self, player: PlayerId) -> bool {
        self.seats().any(|seat| seat.player() == Some(player))
    }

    /// The moves of this player's that the race has taken.
    pub fn log_of(&self, player: PlayerId) -> Option<&MoveLog> {
        self.members[self.index_of(player).ok()?].play().map(|play| &play.log)
    }

    /// The effect that the race is waiting to have answered. Whoever starts or loads a race does it.
    pub fn awaited(&self) -> Option<Effect> {
        let settings = self.terms.settings;
        match (&self.deal, self.ending, &self.standings) {
            (None, ..) => Some(Effect::Deal(settings.size, settings.shuffle)),
            (_, Some(_), None) => Some(Effect::Rank(self.unfinished_positions().collect())),
            _ => None,
        }
    }

    fn index_of(&self, player: PlayerId) -> Result<usize, Refusal> {
        self.members
            .iter()
            .position(|member| member.occupant == Occupant::Person(player))
            .ok_or(Refusal::NotJoined)
    }

    fn position_of(&self, id: MemberId) -> Result<usize, usize> {
        self.members.binary_search_by_key(&id, |member| member.id)
    }

    fn member(&self, id: MemberId) -> Option<&Member> {
        self.position_of(id).ok().map(|index| &self.members[index])
    }

    fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.position_of(id).ok().map(|index| &mut self.members[index])
    }

    fn is_led(&self) -> bool {
        self.at_table.is_some_and(|table| table.is_led)
    }

    fn seats(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.has_seat())
    }
}
