//! The clock and the network.

use std::collections::BTreeMap;

use fastrand::Rng;
use race::{
    Command, MemberId, Millis, Refusal, Results, View,
    protocol::{ClientMessage, Poll, ServerMessage},
};

use crate::{
    phone::Phone,
    plan::{JITTER_MS, Plan},
    relay::Relay,
};

/// The server's time at the start of the simulation.
pub const EPOCH: Millis = 1_800_000_000_000;
/// Far longer than any race here and all of its troubles.
const HORIZON_MS: Millis = 300_000;

/// A socket's number, which is new for each that a phone opens.
pub type Socket = u32;

#[derive(Clone)]
pub enum Up {
    Open(Socket, Millis),
    Say(Socket, ClientMessage),
    Close(Socket),
    /// With the phone's time.
    Join(Millis),
    Command(Command),
    Poll(Poll),
}

#[derive(Clone)]
pub enum Down {
    Said(Socket, ServerMessage),
    Closed(Socket),
    Joined { asked: Millis, server: Millis, you: MemberId, view: Box<View> },
    Answer(ServerMessage),
    Polled(Result<Vec<ServerMessage>, Refusal>),
}

impl Up {
    fn socket(&self) -> Option<Socket> {
        match *self {
            Self::Open(socket, _) | Self::Say(socket, _) | Self::Close(socket) => Some(socket),
            _ => None,
        }
    }
}

impl Down {
    fn socket(&self) -> Option<Socket> {
        match *self {
            Self::Said(socket, _) | Self::Closed(socket) => Some(socket),
            _ => None,
        }
    }
}

/// Whom a packet is from or for: a phone, and which load of its page.
#[derive(Clone, Copy)]
pub struct Page {
    pub phone: usize,
    pub load: u32,
}

enum Packet {
    Up(Page, Up),
    Down(Page, Down),
}

pub struct Network<'a> {
    pub plan: &'a Plan,
    /// From the start of the simulation.
    pub now: Millis,
    pub rng: Rng,
    in_flight: BTreeMap<(Millis, u64), Packet>,
    sent: u64,
    /// When each phone's last socket packet arrives, up and down: a socket keeps its order.
    last: Vec<[Millis; 2]>,
    /// Sockets that have lost a packet, and so carry nothing more.
    dead: Vec<(usize, Socket)>,
}

impl Network<'_> {
    fn carry(&mut self, phone: usize, socket: Option<Socket>, packet: Packet) {
        let (player, way) = (&self.plan.players[phone], usize::from(matches!(packet, Packet::Down(..))));
        let mut due = self.now + [player.up_ms, player.down_ms][way] + self.rng.i64(0..=JITTER_MS);
        let is_lost = self.rng.f64() < player.loss
            || player.tunnel.as_ref().is_some_and(|tunnel| tunnel.contains(&due));
        if let Some(socket) = socket {
            self.dead.extend(is_lost.then_some((phone, socket)));
            if self.dead.contains(&(phone, socket)) {
                return;
            }
            due = due.max(self.last[phone][way]);
            self.last[phone][way] = due;
        }
        // What comes for a locked phone waits for it.
        let locked = player.locked.as_ref().filter(|locked| way == 1 && locked.contains(&due));
        self.sent += 1;
        if !is_lost {
            self.in_flight.insert((locked.map_or(due, |locked| locked.end), self.sent), packet);
        }
    }

    pub fn up(&mut self, page: Page, up: Up) {
        let can_double = !matches!(up, Up::Open(..));
        if can_double && self.rng.f64() < self.plan.doubling {
            self.carry(page.phone, up.socket(), Packet::Up(page, up.clone()));
        }
        self.carry(page.phone, up.socket(), Packet::Up(page, up));
    }

    pub fn down(&mut self, page: Page, down: Down) {
        self.carry(page.phone, down.socket(), Packet::Down(page, down));
    }
}

pub struct World {
    pub relay: Relay,
    pub phones: Vec<Phone>,
}

impl World {
    /// Runs until every phone shows a saved result.
    pub fn run(plan: &Plan) -> Result<Self, String> {
        let network = &mut Network {
            plan,
            now: 0,
            rng: Rng::with_seed(!plan.seed),
            in_flight: BTreeMap::new(),
            sent: 0,
            last: vec![[0; 2]; plan.players.len()],
            dead: Vec::new(),
        };
        let phones = (0..plan.players.len()).map(|nth| Phone::new(nth, network)).collect();
        let mut world = Self { relay: Relay::new(plan), phones };
        for _ in 0..1_000_000 {
            if world.phones.iter().all(Phone::has_result) {
                return Ok(world);
            }
            let packet = network.in_flight.first_key_value().map(|((due, _), _)| *due);
            let wakes = world.phones.iter().map(|phone| phone.wake_at).chain(world.relay.wake_at(network));
            network.now = wakes
                .chain(packet)
                .min()
                .filter(|&next| next < HORIZON_MS)
                .ok_or("the race never ended")?
                .max(network.now);
            world.relay.wake(network)?;
            match network
                .in_flight
                .first_entry()
                .filter(|first| first.key().0 <= network.now)
                .map(|first| first.remove())
            {
                Some(Packet::Up(page, up)) => world.relay.hear(page, up, network)?,
                Some(Packet::Down(page, down)) => {
                    world.phones[page.phone].act(Some((page, down)), network)?
                }
                None => {}
            }
            for phone in &mut world.phones {
                if phone.wake_at <= network.now {
                    phone.act(None, network)?;
                }
            }
        }
        Err("somebody is spinning".into())
    }

    pub fn results(&self) -> &Results {
        self.phones[0].first_results.as_ref().expect("the run ends with a result")
    }
}
