//! The server and the phones, taking turns as the clock moves on.

use race::{Millis, Results};

use crate::{network::Network, packet::Packet, phone::Phone, plan::Plan, server::Server, stored::Stored};

/// This is far longer than any race here with all of its troubles.
const HORIZON_MS: Millis = 300_000;
const MOST_STEPS: usize = 1_000_000;

pub struct World {
    pub server: Server,
    pub phones: Vec<Phone>,
}

impl World {
    /// Plays the plan, from a stored lobby, until every phone shows a saved result.
    pub fn play(plan: &Plan, lobby: Stored) -> Result<Self, String> {
        let mut network = Network::new(plan);
        let phones = (0..plan.players.len()).map(|nth| Phone::new(nth, &mut network)).collect();
        let mut world = Self { server: Server::new(plan, lobby), phones };
        for _ in 0..MOST_STEPS {
            if world.phones.iter().all(Phone::has_result) {
                return Ok(world);
            }
            world.step(&mut network)?;
        }
        Err("somebody is spinning".into())
    }

    /// Moves the clock to the next thing that is due, and does it.
    fn step(&mut self, network: &mut Network) -> Result<(), String> {
        let phones_due = self.phones.iter().map(|phone| phone.wake_at);
        let next = phones_due.chain(self.server.wake_at(network)).chain(network.next_arrival()).min();
        let next = next.filter(|&next| next < HORIZON_MS).ok_or("the race never ended")?;
        network.now = network.now.max(next);

        self.server.wake(network)?;
        match network.poll_packet() {
            Some(Packet::ToServer(page, message)) => self.server.handle_packet(page, message, network)?,
            Some(Packet::ToPhone(page, message)) => {
                self.phones[page.phone].act(Some((page, message)), network)?
            }
            None => {}
        }
        for phone in &mut self.phones {
            if phone.wake_at <= network.now {
                phone.act(None, network)?;
            }
        }
        Ok(())
    }

    pub fn results(&self) -> &Results {
        self.phones[0].first_results.as_ref().expect("a simulation ends with a result")
    }
}
