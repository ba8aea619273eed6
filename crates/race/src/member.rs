use serde::{Deserialize, Serialize};

use crate::{ABSENCE_MS, Level, MemberId, Millis, MoveLog, Name, PlayerId, play::Play};

/// Somebody at the table: in a seat, or watching.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Member {
    pub id: MemberId,
    pub name: Name,
    pub occupant: Occupant,
    pub role: Role,
    pub absent_since: Option<Millis>,
    /// When a player who polls, for want of a socket, stops counting as present.
    pub polled_until: Option<Millis>,
    /// The stamp of the tab that has the seat.
    pub tab: Millis,
    /// A pacer's script is written as the countdown starts. Any other script is a ghost's.
    pub pacer: Option<Level>,
    pub head_start_ms: u32,
    /// How many of the table's earlier races they won.
    pub earlier_wins: u32,
    /// The table has seated them before, so its lock does not keep them out. The table stores this.
    pub is_admitted: bool,
    /// They were last seen on another of the table's pages then. It is found out anew after a restart.
    pub nearby_at: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Occupant {
    Person(PlayerId),
    Playback(MoveLog),
    /// A person whom the race no longer knows.
    Former,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Watcher(Watching),
    /// A seat in the lobby.
    Seated {
        ready: bool,
    },
    /// A seat from the countdown on.
    Playing(Play),
}

/// Why somebody has no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Watching {
    /// They gave up their seat.
    Chose,
    /// They joined after the countdown had begun.
    CameLate,
    /// Every seat was taken when they came.
    TableFull,
    /// They stayed away from the lobby too long. They get a free seat when they come back.
    Absent,
    /// The host took their seat away.
    Removed,
    /// The host started without them.
    NotReady,
    /// The table was locked when they came.
    Locked,
}

impl Member {
    pub fn new(
        id: MemberId,
        name: Name,
        occupant: Occupant,
        role: Role,
        absent_since: Option<Millis>,
    ) -> Self {
        Self {
            id,
            name,
            occupant,
            role,
            absent_since,
            polled_until: None,
            tab: 0,
            pacer: None,
            head_start_ms: 0,
            earlier_wins: 0,
            is_admitted: false,
            nearby_at: None,
        }
    }

    pub fn is_ghost(&self) -> bool {
        !self.is_person() && self.pacer.is_none()
    }

    pub fn is_person(&self) -> bool {
        !matches!(self.occupant, Occupant::Playback(_))
    }

    pub fn player(&self) -> Option<PlayerId> {
        match self.occupant {
            Occupant::Person(player) => Some(player),
            Occupant::Playback(_) | Occupant::Former => None,
        }
    }

    pub fn has_socket(&self) -> bool {
        self.absent_since.is_none() && self.polled_until.is_none()
    }

    pub fn leave(&mut self, now: Millis) {
        self.absent_since.get_or_insert(now);
        self.polled_until = None;
        self.clear_ready();
    }

    pub fn forget(&mut self) {
        self.occupant = Occupant::Former;
        self.name = Name::former();
    }

    pub fn has_seat(&self) -> bool {
        !matches!(self.role, Role::Watcher(_))
    }

    pub fn is_ready(&self) -> bool {
        self.role == Role::Seated { ready: true }
    }

    pub fn clear_ready(&mut self) {
        if self.is_ready() && self.is_person() {
            self.role = Role::Seated { ready: false };
        }
    }

    pub fn play(&self) -> Option<&Play> {
        match &self.role {
            Role::Playing(play) => Some(play),
            _ => None,
        }
    }

    /// When the table stops waiting for them, if they stay away.
    pub fn gone_at(&self) -> Option<Millis> {
        self.absent_since.map(|since| since + ABSENCE_MS)
    }

    /// When they stop being host, if they stay away from all of the table's pages.
    pub fn hosts_until(&self) -> Option<Millis> {
        self.absent_since.map(|since| since.max(self.nearby_at.unwrap_or(since)) + ABSENCE_MS)
    }

    pub fn is_gone(&self, now: Millis) -> bool {
        self.gone_at().is_some_and(|gone| gone <= now)
    }
}
