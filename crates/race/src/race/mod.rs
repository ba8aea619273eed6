//! The race itself: a value that holds facts, from which its phase follows.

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
    Code, Command, Deal, Ending, Event, MemberId, Millis, MoveLog, Name, PlayerId, RaceId, RatingChange,
    Refusal, Rematch, Standing, Terms,
    member::{Member, Occupant},
};

/// One race, from its lobby to its result.
///
/// Whoever runs it hands each [`Event`] to [`apply`](Self::apply) with the time, does the [`Effect`]s that
/// come back, and sends an [`Event::Tick`] at [`next_deadline`](Self::next_deadline). Players are shown its
/// [`view`](Self::view) and nothing else.
///
/// It is serialised in a versioned format that holds its secrets, so that is for storing it and never for a
/// client. After loading one, apply [`Event::Resumed`] first.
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

/// The facts that time and moves can change. The race is saved whenever one of them does.
#[derive(PartialEq)]
struct Milestones {
    members: usize,
    seats: usize,
    outcomes: usize,
    is_dealt: bool,
    has_started: bool,
    has_ended: bool,
    is_placed: bool,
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

    /// The phase at the latest time that the race was handed. Apply an [`Event::Tick`] first for the present
    /// one.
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

    fn milestones(&self) -> Milestones {
        Milestones {
            members: self.members.len(),
            seats: self.seats().count(),
            outcomes: self.members.iter().filter_map(|member| member.play()?.outcome).count(),
            is_dealt: self.deal.is_some(),
            has_started: self.go.is_some(),
            has_ended: self.ending.is_some(),
            is_placed: self.standings.is_some(),
        }
    }

    /// Whether an event, if it is taken, changes a fact that must be saved and is no milestone.
    fn changes_fact(&self, event: &Event) -> bool {
        match event {
            Event::Command(player, command) => self.command_changes_fact(*player, command),
            Event::Forgotten(_) | Event::GhostForgotten => true,
            // Nobody else would send these moves again.
            Event::Disconnected(player) => self.log_of(*player).is_some_and(|log| !log.is_empty()),
            // Presence is found out anew after a restart.
            Event::Claimed(..) | Event::Connected(_) | Event::Polled(_) => false,
            // Whatever must be saved of these shows in the milestones.
            Event::Playback { .. } | Event::Dealt(_) | Event::Ranked(_) | Event::Tick => false,
            // These come from whoever keeps the race, and tell it nothing that it must store again.
            Event::Resumed(_) | Event::Outage(_) | Event::Saved(_) => false,
        }
    }

    fn command_changes_fact(&self, player: PlayerId, command: &Command) -> bool {
        match command {
            Command::Rename(_)
            | Command::Configure(_)
            | Command::Pacers(_)
            | Command::HeadStart(..)
            | Command::Lock(_)
            | Command::GenerateNames(_) => true,
            // A newcomer may replace a watcher who has left, so that no count changes.
            Command::Join(_) => self.index_of(player).is_err(),
            // Whatever must be saved of these shows in the milestones.
            Command::Seek | Command::Sit(_) | Command::Remove(_) | Command::Start | Command::Report(_) => {
                false
            }
            // Resuming clears readiness, and a rematch is stored as a race of its own.
            Command::Ready(_) | Command::Rematch(_) => false,
        }
    }

    /// Whether an event is known to leave the view as it was. To say no only costs a snapshot.
    fn keeps_view(&self, event: &Event) -> bool {
        match event {
            Event::Claimed(..) | Event::Outage(_) => true,
            Event::Command(_, Command::Report(report)) => {
                report.moves.is_empty() && report.declares.is_none()
            }
            Event::Polled(player) => {
                self.index_of(*player).is_ok_and(|at| self.members[at].absent_since.is_none())
            }
            _ => false,
        }
    }

    /// Moves the race on to `now`, and takes an event. This is the only way in which a running race changes.
    ///
    /// Afterwards, do the effects in order, send a snapshot if the [`revision`](Self::revision) has grown,
    /// and ask for the [`next_deadline`](Self::next_deadline) again. A `now` that is earlier than one before
    /// is taken as that one.
    pub fn apply(&mut self, event: Event, now: Millis) -> Applied {
        let awaited = self.awaited();
        let milestones = self.milestones();
        let changes_fact = self.changes_fact(&event);
        let keeps_view = self.keeps_view(&event);
        let mut effects = Vec::new();
        let is_due = self.next_deadline().is_some_and(|deadline| deadline <= now);
        // An outage is noted first, so that no deadline which fell in the outage is acted on.
        match event {
            Event::Resumed(alive_at) => self.resume(alive_at, now),
            Event::Outage(since) => self.note_outage(since, now),
            _ => {}
        }
        self.now = self.now.max(now);
        self.advance();
        let answer = self.handle_event(event, &mut effects);
        self.advance();
        let has_new_fact = changes_fact && answer.is_ok();
        if !self.is_saved() && (has_new_fact || self.milestones() != milestones) {
            effects.push(Effect::Save);
        }
        effects.extend(self.awaited().filter(|effect| awaited.as_ref() != Some(effect)));
        // A report that is cut by the deadline is refused, yet its early moves count.
        let is_taken = matches!(answer, Ok(()) | Err(Refusal::AfterEnd));
        if is_due || (is_taken && !keeps_view) {
            self.revision += 1;
        }
        Applied { answer, effects }
    }

    fn handle_event(&mut self, event: Event, effects: &mut Vec<Effect>) -> Result<(), Refusal> {
        match event {
            Event::Command(player, command) => self.handle_command(player, command, effects)?,
            Event::Claimed(player, tab) => self.claim_seat(player, tab)?,
            Event::Connected(player) => self.connect(player)?,
            Event::Disconnected(player) => self.disconnect(player)?,
            Event::Polled(player) => self.poll(player)?,
            Event::Playback { name, script } => self.seat_playback(name, script)?,
            Event::Forgotten(player) => self.forget(player),
            Event::GhostForgotten => self.name_ghost(Name::former()),
            Event::Dealt(deal) => self.take_deal(deal),
            Event::Ranked(distances) => self.fix_places(&distances),
            Event::Saved(ratings) => self.ratings = self.standings.as_ref().map(|_| ratings),
            Event::Resumed(_) | Event::Outage(_) | Event::Tick => {}
        }
        Ok(())
    }

    /// When the race next needs an [`Event::Tick`], if it waits for a time at all. Any event may change it.
    pub fn next_deadline(&self) -> Option<Millis> {
        let soonest = |instants: &mut dyn Iterator<Item = Millis>| {
            instants.chain(self.poll_expiries()).filter(|&at| at > self.now).min()
        };
        match self.phase() {
            Phase::Lobby if self.terms.occasion.rules().gathers => soonest(&mut self.gathering_deadlines()),
            Phase::Lobby => soonest(&mut self.lobby_deadlines()),
            Phase::Ended => {
                let terms = &self.terms;
                let openings = [terms.seed_opens, terms.routes_open, terms.claim_opens];
                soonest(&mut openings.into_iter().filter_map(|opens| opens.instant()))
            }
            Phase::Countdown | Phase::Live | Phase::Settling => {
                if self.ending.is_some() {
                    // Only the distances are awaited, and they come as an event.
                    return None;
                }
                soonest(&mut self.running_deadlines())
            }
        }
    }

    /// Does whatever the facts and the time now call for.
    fn advance(&mut self) {
        self.drop_expired_polls();
        match self.phase() {
            Phase::Lobby if self.terms.occasion.rules().gathers => self.gather(),
            Phase::Lobby => self.advance_lobby(),
            Phase::Live | Phase::Settling if self.ending.is_none() => self.advance_running(),
            Phase::Countdown | Phase::Live | Phase::Settling | Phase::Ended => {}
        }
    }

    fn handle_command(
        &mut self,
        player: PlayerId,
        command: Command,
        effects: &mut Vec<Effect>,
    ) -> Result<(), Refusal> {
        let sender = self.index_of(player);
        match command {
            Command::Join(_) if sender.is_ok() => Ok(()),
            Command::Join(name) => self.join(player, name),
            Command::Seek => self.seek(player),
            Command::Rename(name) => self.rename(sender?, name),
            Command::Ready(ready) => self.set_ready(sender?, ready),
            Command::Sit(sit) => self.sit(sender?, sit),
            Command::Configure(settings) => self.configure(sender?, settings),
            Command::Remove(seat) => self.remove(sender?, seat),
            Command::Pacers(levels) => self.seat_pacers(sender?, &levels),
            Command::HeadStart(seat, ms) => self.give_head_start(sender?, seat, ms),
            Command::Lock(locked) => self.lock(sender?, locked),
            Command::GenerateNames(wanted) => self.generate_names(sender?, wanted),
            Command::Start => self.start_early(sender?),
            Command::Report(report) => self.report(sender?, &report, effects),
            Command::Rematch(id) => self.open_rematch(sender?, id, effects),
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
