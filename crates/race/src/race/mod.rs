//! The race itself: a value that holds facts, from which its phase follows.

mod hosting;
mod keeping;
mod lobby;
mod presence;
mod quick;
mod rematch;
mod running;
mod stored;
mod viewing;

pub use self::keeping::Entrant;
use crate::{
    Applied, Code, Command, Deal, Effect, Ending, Event, MemberId, Millis, MoveLog, Name, Occasion, PlayerId,
    RaceId, RatingChange, Refusal, Rematch, Standing, Terms,
    member::{Member, Occupant},
};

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
    /// In order of arrival, which is also the order in which they would be host.
    members: Vec<Member>,
    next_member: u32,
    deal: Option<Deal>,
    /// When a quick match stops waiting for more players.
    gathers_until: Option<Millis>,
    go: Option<Millis>,
    /// Set when no more moves count.
    ending: Option<Ending>,
    standings: Option<Vec<Standing>>,
    /// Set once the result is saved.
    ratings: Option<Vec<RatingChange>>,
    rematch: Option<AskedRematch>,
}

/// The table's next race, and when it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct AskedRematch {
    rematch: Rematch,
    at: Millis,
}

/// The facts that time and moves can change.
#[derive(PartialEq)]
struct Milestones {
    members: usize,
    seats: usize,
    outcomes: usize,
    stages: [bool; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Lobby,
    Countdown,
    Live,
    /// Past the end, and places are not fixed yet.
    Settling,
    Ended,
}

impl Race {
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
            go: None,
            ending: None,
            standings: None,
            ratings: None,
            rematch: None,
        }
    }

    pub fn id(&self) -> RaceId {
        self.id
    }

    pub fn code(&self) -> Code {
        self.code
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn phase(&self) -> Phase {
        match self.go {
            None => Phase::Lobby,
            Some(_) if self.standings.is_some() => Phase::Ended,
            Some(go) if self.now < go => Phase::Countdown,
            Some(_) if self.ending.is_none() && self.elapsed() < self.deadline() => Phase::Live,
            Some(_) => Phase::Settling,
        }
    }

    /// Whether it moves no rating and enters no leaderboard.
    pub fn is_friendly(&self) -> bool {
        let is_alone = self.go.is_some() && self.seats().filter(|seat| seat.is_person()).count() < 2;
        self.terms.friendly || is_alone || self.seats().any(|seat| seat.head_start_ms > 0)
    }

    pub fn member_id(&self, player: PlayerId) -> Option<MemberId> {
        self.index_of(player).ok().map(|index| self.members[index].id)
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
            (_, Some(_), None) => Some(Effect::Rank(self.unfinished().collect())),
            _ => None,
        }
    }

    fn milestones(&self) -> Milestones {
        Milestones {
            members: self.members.len(),
            seats: self.seats().count(),
            outcomes: self.members.iter().filter_map(|member| member.play()?.outcome).count(),
            stages: [self.deal.is_some(), self.go.is_some(), self.ending.is_some(), self.standings.is_some()],
        }
    }

    /// Whether an event changes a fact that is no milestone, if it is taken.
    fn changes_fact(&self, event: &Event) -> bool {
        match event {
            Event::Command(_, Command::Rename(_) | Command::Configure(_) | Command::Pacers(_))
            | Event::Command(_, Command::HeadStart(..) | Command::Lock(_) | Command::GenerateNames(_))
            | Event::Forgotten(_)
            | Event::GhostForgotten => true,
            Event::Command(player, Command::Join(_)) => self.index_of(*player).is_err(),
            // Nobody else would send these moves again.
            Event::Disconnected(player) => self.log_of(*player).is_some_and(|log| !log.is_empty()),
            _ => false,
        }
    }

    /// Whether an event leaves the view as it was.
    fn is_unseen(&self, event: &Event) -> bool {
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

    /// The one way in.
    pub fn apply(&mut self, event: Event, now: Millis) -> Applied {
        let (awaited, milestones) = (self.awaited(), self.milestones());
        let (changes_fact, is_unseen) = (self.changes_fact(&event), self.is_unseen(&event));
        let mut effects = Vec::new();
        let is_due = self.next_deadline().is_some_and(|deadline| deadline <= now);
        // First, so that no deadline which fell in the outage is acted on.
        match event {
            Event::Resumed(alive_at) => self.resume(alive_at, now),
            Event::Outage(since) => self.suffer_outage(since, now),
            _ => {}
        }
        self.now = self.now.max(now);
        self.advance();
        let answer = self.take(event, &mut effects);
        self.advance();
        if !self.is_saved() && (changes_fact && answer.is_ok() || self.milestones() != milestones) {
            effects.push(Effect::Save);
        }
        effects.extend(self.awaited().filter(|effect| awaited.as_ref() != Some(effect)));
        // A report that is cut by the deadline is refused, yet its early moves count.
        self.revision += u64::from(is_due || !is_unseen && matches!(answer, Ok(()) | Err(Refusal::AfterEnd)));
        Applied { answer, effects }
    }

    fn take(&mut self, event: Event, effects: &mut Vec<Effect>) -> Result<(), Refusal> {
        match event {
            Event::Command(player, command) => self.command(player, command, effects)?,
            Event::Claimed(player, tab) => self.claim(player, tab)?,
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

    /// When the race next needs an [`Event::Tick`].
    pub fn next_deadline(&self) -> Option<Millis> {
        let soonest = |instants: &mut dyn Iterator<Item = Millis>| {
            instants.chain(self.polls_lapse()).filter(|&at| at > self.now).min()
        };
        match self.phase() {
            Phase::Lobby if self.terms.occasion == Occasion::Quick => {
                soonest(&mut self.gathering_deadlines())
            }
            Phase::Lobby => soonest(&mut self.members.iter().filter_map(Member::gone_at)),
            Phase::Ended => {
                let terms = &self.terms;
                let openings = [terms.seed_opens, terms.routes_open, terms.claim_opens];
                soonest(&mut openings.into_iter().filter_map(|opens| opens.instant()))
            }
            _ if self.ending.is_some() => None,
            _ => soonest(&mut self.running_deadlines()),
        }
    }

    /// Does whatever the facts and the time now call for.
    fn advance(&mut self) {
        self.drop_lapsed();
        match self.phase() {
            Phase::Lobby if self.terms.occasion == Occasion::Quick => self.gather(),
            Phase::Lobby => self.advance_lobby(),
            Phase::Live | Phase::Settling if self.ending.is_none() => self.advance_running(),
            _ => {}
        }
    }

    fn command(
        &mut self,
        player: PlayerId,
        command: Command,
        effects: &mut Vec<Effect>,
    ) -> Result<(), Refusal> {
        let sender = self.index_of(player);
        match command {
            Command::Join(name) => sender.map(drop).or_else(|_| self.join(player, name)),
            Command::Seek => self.seek(player),
            Command::Rename(name) => self.rename(sender?, name),
            Command::Ready(ready) => self.set_ready(sender?, ready),
            Command::Sit(sit) => self.sit(sender?, sit),
            Command::Configure(settings) => self.configure(sender?, settings),
            Command::Remove(seat) => self.remove(sender?, seat),
            Command::Pacers(levels) => self.seat_pacers(sender?, &levels),
            Command::HeadStart(seat, ms) => self.give_head_start(sender?, seat, ms),
            Command::Lock(locked) => self.as_host(sender?).map(|()| self.terms.locked = locked),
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

    fn seats(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.has_seat())
    }
}
