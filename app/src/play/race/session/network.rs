//! Carries the client's messages to the server, and the server's back.

use api::ApiError;
use leptos::task::spawn_local;
use race::{
    Millis, Refusal, Report, View,
    client::{Action, Client},
    protocol::{Poll, ServerMessage, socket_path},
};

use super::{Driver, Session};
use crate::platform::socket::Socket;

impl Session {
    /// Does all that the client asks for.
    pub(super) fn send(self, driver: &mut Driver, now: Millis) {
        while let Some(action) = driver.client.poll(now) {
            match action {
                Action::Connect => {
                    let path = socket_path(self.id, driver.client.tab());
                    driver.socket = Socket::open(&path, move |frame| self.hear(frame));
                }
                Action::Disconnect => driver.socket = None,
                Action::Send(message) => {
                    if let Some(socket) = &driver.socket {
                        socket.send(&json::write(&message).expect("a message is plain data"));
                    }
                }
                Action::Submit(report) => spawn_local(self.submit(report)),
                Action::Poll(poll) => spawn_local(self.poll(poll)),
            }
        }
    }

    fn hear(self, frame: Option<String>) {
        let Some(json) = frame else { return self.drive(Client::closed) };
        match json::read(json.as_bytes()) {
            Ok(message) => self.receive(message),
            // With no snapshot the race would stand still on this screen.
            Err(_) if json.starts_with(r#"{"snapshot":"#) => {
                self.receive(ServerMessage::Refused(Refusal::Outdated))
            }
            // A newer server may say other things that this release can do without.
            Err(_) => {}
        }
    }

    fn receive(self, message: ServerMessage) {
        self.drive(|client, now| client.receive(message, now));
    }

    /// Takes the view that a server function has answered with.
    pub(super) fn receive_view(self, view: View) {
        self.receive(ServerMessage::Snapshot(Box::new(view)));
    }

    /// With no answer, the client asks again by itself. So it does for a poll.
    async fn submit(self, report: Report) {
        match api::submit_result(self.id, report).await {
            Ok(view) => self.receive_view(view),
            Err(ApiError { refusal: Some(refusal), .. }) => self.receive(ServerMessage::Refused(refusal)),
            Err(_) => {}
        }
    }

    async fn poll(self, poll: Poll) {
        let answer = match api::poll_race(self.id, poll).await {
            Ok(messages) => Ok(messages),
            Err(ApiError { refusal: Some(refusal), .. }) => Err(refusal),
            Err(_) => return,
        };
        self.drive(|client, now| client.polled(answer, now));
    }
}
