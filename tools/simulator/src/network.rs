//! The clock, and the packets on their way.

use std::collections::BTreeMap;

use fastrand::Rng;
use race::Millis;

use crate::{
    packet::{Packet, Page, Socket, ToPhone, ToServer},
    plan::{Cause, JITTER_MS, Plan},
};

pub struct Network<'a> {
    pub plan: &'a Plan,
    /// The simulation's clock starts at 0.
    pub now: Millis,
    pub rng: Rng,
    in_flight: BTreeMap<(Millis, u64), Packet>,
    sent: u64,
    /// When each phone's last socket packet arrives, up and down: a socket keeps its order.
    last: Vec<[Millis; 2]>,
    /// Sockets that have lost a packet, and so carry nothing more.
    dead: Vec<(usize, Socket)>,
}

impl<'a> Network<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        Self {
            plan,
            now: 0,
            rng: Rng::with_seed(!plan.seed),
            in_flight: BTreeMap::new(),
            sent: 0,
            last: vec![[0; 2]; plan.players.len()],
            dead: Vec::new(),
        }
    }

    /// The time by the server's clock.
    pub fn server_time(&self) -> Millis {
        self.plan.epoch + self.now
    }

    pub fn next_arrival(&self) -> Option<Millis> {
        self.in_flight.first_key_value().map(|((due, _), _)| *due)
    }

    /// Takes the first packet, if it has arrived.
    pub fn poll_packet(&mut self) -> Option<Packet> {
        let first = self.in_flight.first_entry()?;
        let (due, _) = *first.key();
        (due <= self.now).then(|| first.remove())
    }

    /// When the server reads a packet that reaches its machine at `due`. One that sleeps may never read it.
    fn read_at(&self, message: &ToServer, mut due: Millis) -> Option<Millis> {
        let is_on_open_socket = matches!(message, ToServer::Say(..) | ToServer::Close(_));
        for outage in &self.plan.outages {
            if !outage.during.contains(&due) {
                continue;
            }
            match outage.cause {
                Cause::Kill | Cause::PowerCut => {}
                Cause::Freeze => due = outage.during.end,
                Cause::Sleep { resend_ms } if is_on_open_socket => due = outage.during.end + resend_ms,
                Cause::Sleep { .. } => return None,
            }
        }
        Some(due)
    }

    fn carry(&mut self, phone: usize, socket: Option<Socket>, packet: Packet) {
        let player = &self.plan.players[phone];
        let is_for_phone = matches!(packet, Packet::ToPhone(..));
        let delay = if is_for_phone { player.down_ms } else { player.up_ms };
        let mut due = self.now + delay + self.rng.i64(0..=JITTER_MS);
        let mut is_lost = self.rng.f64() < player.loss
            || player.tunnel.as_ref().is_some_and(|tunnel| tunnel.contains(&due));
        if let Packet::ToServer(_, message) = &packet {
            match self.read_at(message, due) {
                Some(read_at) => due = read_at,
                None => is_lost = true,
            }
        }
        if let Some(socket) = socket {
            if is_lost {
                self.dead.push((phone, socket));
            }
            if self.dead.contains(&(phone, socket)) {
                return;
            }
            let last = &mut self.last[phone][usize::from(is_for_phone)];
            due = due.max(*last);
            *last = due;
        }
        // What comes for a locked phone waits for it.
        let locked = player.locked.as_ref().filter(|locked| is_for_phone && locked.contains(&due));
        self.sent += 1;
        if !is_lost {
            self.in_flight.insert((locked.map_or(due, |locked| locked.end), self.sent), packet);
        }
    }

    pub fn send_to_server(&mut self, page: Page, message: ToServer) {
        let can_double = !matches!(message, ToServer::Open(..));
        if can_double && self.rng.f64() < self.plan.doubling {
            self.carry(page.phone, message.socket(), Packet::ToServer(page, message.clone()));
        }
        self.carry(page.phone, message.socket(), Packet::ToServer(page, message));
    }

    pub fn send_to_phone(&mut self, page: Page, message: ToPhone) {
        self.carry(page.phone, message.socket(), Packet::ToPhone(page, message));
    }
}
