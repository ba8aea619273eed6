//! How the server answers what the phones send.

use race::{
    Command, Event, MemberId, Refusal,
    protocol::{ClientMessage, Poll, ServerMessage},
    scene::{Held, Polled, Screen, Viewer},
};

use super::{OpenSocket, Server};
use crate::{
    network::Network,
    packet::{Page, Press, ToPhone, ToServer},
    plan::Cause,
    stored::player,
};

fn viewer(phone: usize, held: Held) -> Viewer {
    Viewer { you: Some(MemberId(phone as u32)), screen: Screen::Phone, held }
}

impl Server {
    pub fn handle_packet(
        &mut self,
        page: Page,
        message: ToServer,
        network: &mut Network,
    ) -> Result<(), String> {
        let (plan, who, now) = (network.plan, player(page.phone), network.server_time());
        let outage = plan.outages.iter().find(|outage| outage.during.contains(&network.now));
        let is_refused =
            outage.map_or(plan.players[page.phone].is_blocked, |outage| outage.cause == Cause::Kill);
        if is_refused && let ToServer::Open(socket, _) = &message {
            network.send_to_phone(page, ToPhone::Closed(*socket));
            return Ok(());
        }
        let held = self.sockets[page.phone].as_ref().map(|open| open.socket);
        if outage.is_some()
            || matches!(message, ToServer::Say(socket, _) | ToServer::Close(socket) if held != Some(socket))
        {
            return Ok(());
        }
        if self.sitting.is_none() {
            self.resume(network);
        }
        let answer = match message {
            ToServer::Open(socket, tab) => {
                if self.apply(Event::Claimed(who, tab), network).is_err() {
                    network.send_to_phone(page, ToPhone::Said(socket, ServerMessage::Replaced));
                    return Ok(());
                }
                self.apply(Event::Connected(who), network).ok();
                let open = OpenSocket { page, socket, viewer: viewer(page.phone, Held::default()) };
                if let Some(older) = self.sockets[page.phone].replace(open) {
                    network.send_to_phone(older.page, ToPhone::Closed(older.socket));
                }
                network.send_to_phone(
                    page,
                    ToPhone::Said(socket, self.race().welcome(who).expect("all have joined")),
                );
                return self.publish(network);
            }
            ToServer::Close(_) => {
                self.sockets[page.phone] = None;
                return self.apply(Event::Disconnected(who), network).map_err(|refusal| refusal.to_string());
            }
            ToServer::Say(socket, ClientMessage::Ping(ping)) => {
                ToPhone::Said(socket, ServerMessage::Pong { ping, now })
            }
            ToServer::Say(socket, ClientMessage::Report(report)) => {
                match self.apply(Event::Command(who, Command::Report(report)), network) {
                    Ok(()) => return Ok(()),
                    Err(refusal) => ToPhone::Said(socket, ServerMessage::Refused(refusal)),
                }
            }
            ToServer::Join(asked) => ToPhone::Joined {
                asked,
                server: now,
                you: MemberId(page.phone as u32),
                view: self.view(plan)?,
            },
            ToServer::Command(command) => {
                ToPhone::Answer(match self.apply(Event::Command(who, command), network) {
                    Ok(()) => ServerMessage::Snapshot(self.view(plan)?),
                    Err(refusal) => ServerMessage::Refused(refusal),
                })
            }
            ToServer::Press(press) => match self.press(page.phone, press, network)? {
                Some(answer) => answer,
                None => return Ok(()),
            },
            ToServer::Poll(poll) => {
                let (ping, reported) = (poll.ping, self.take_poll(page.phone, poll, network));
                self.view(plan)?;
                ToPhone::Polled(
                    reported.and_then(|reported| self.race().poll_answer(who, ping, reported, now)),
                )
            }
            ToServer::PollScene(poll, held) => {
                let (ping, reported) = (poll.ping, self.take_poll(page.phone, poll, network));
                self.view(plan)?;
                let messages =
                    reported.and_then(|reported| self.race().poll_messages(who, ping, reported, now));
                let changes = self.picture().changes_for(&mut viewer(page.phone, held));
                ToPhone::PolledScene(messages.map(|messages| Box::new(Polled { messages, changes })))
            }
        };
        network.send_to_phone(page, answer);
        Ok(())
    }

    /// Gives the answer to a press that was taken.
    fn press(
        &mut self,
        phone: usize,
        press: Press,
        network: &mut Network,
    ) -> Result<Option<ToPhone>, String> {
        let answer = match press.clone() {
            Press::Command(command) => self.apply(Event::Command(player(phone), command), network),
            Press::Order(order) => {
                self.change(|sitting, now| sitting.order(player(phone), order, now), network)
            }
        };
        if answer.is_err() {
            return Ok(None);
        }
        if network.plan.leading.is_some() && phone != 0 {
            return Err(format!("phone {phone} does not lead, and got away with {press:?}"));
        }
        let view = self.view(network.plan)?;
        Ok(Some(if network.plan.players[phone].has_old_app {
            ToPhone::Answer(ServerMessage::Snapshot(view))
        } else {
            ToPhone::Acted(Box::new(self.picture().changes_for(&mut viewer(phone, Held::default()))))
        }))
    }

    /// Gives what came of the poll's report, if it held one.
    fn take_poll(
        &mut self,
        phone: usize,
        poll: Poll,
        network: &mut Network,
    ) -> Result<Option<Result<(), Refusal>>, Refusal> {
        let who = player(phone);
        self.apply(Event::Claimed(who, poll.tab), network)?;
        self.apply(Event::Polled(who), network).ok();
        Ok(poll.report.map(|report| self.apply(Event::Command(who, Command::Report(report)), network)))
    }
}
