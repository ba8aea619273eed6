//! Carries the client's messages to the server, and the server's back.

use api::ApiError;
use leptos::{prelude::*, task::spawn_local};
use race::{
    Millis,
    client::{Action, Client},
    protocol::Poll,
    scene::{Resized, socket_path},
};

use super::{Driver, Session};
use crate::{platform::socket::Socket, play::race::seating};

impl Session {
    /// Does all that the client asks for.
    pub(super) fn send(self, driver: &mut Driver, now: Millis) {
        while let Some(action) = driver.client.poll(now) {
            match action {
                Action::Connect => {
                    let path = socket_path(self.id, driver.client.tab(), driver.screen);
                    driver.socket = Socket::open(&path, move |frame| self.hear(frame));
                }
                Action::Disconnect => driver.socket = None,
                Action::Send(message) => {
                    if let Some(socket) = &driver.socket {
                        socket.send(&json::write(&message).expect("a message is plain data"));
                    }
                }
                Action::Submit(report) => self.poll(driver, driver.client.poll_with(report, now)),
                Action::Poll(poll) => self.poll(driver, poll),
            }
        }
    }

    /// Asks for more of the race, or less, when the window has changed that much.
    pub(super) fn follow_screen(self) {
        let mut driver = self.driver.write_value();
        let screen = seating::screen();
        if std::mem::replace(&mut driver.screen, screen) != screen
            && let Some(socket) = &driver.socket
        {
            socket.send(&json::write(&Resized { screen }).expect("a message is plain data"));
        }
    }

    fn hear(self, frame: Option<String>) {
        match frame {
            Some(text) => self.drive(|client, now| client.receive_text(&text, now)),
            None => self.drive(Client::closed),
        }
    }

    /// With no answer, the client asks again by itself.
    fn poll(self, driver: &Driver, poll: Poll) {
        let asked = api::poll_scene(self.id, poll, Some(driver.client.held_by_polls()), Some(driver.screen));
        spawn_local(async move {
            let answer = match asked.await {
                Ok(polled) => Ok(polled),
                Err(ApiError { refusal: Some(refusal), .. }) => Err(refusal),
                Err(_) => return,
            };
            self.drive(|client, now| client.polled_scene(answer, now));
        });
    }
}
