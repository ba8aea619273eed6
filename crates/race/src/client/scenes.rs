//! A client of the socket's second version. It makes a view of each scene, and then goes on as any client does.

use super::Client;
use crate::{
    Millis, Refusal, Report,
    protocol::{Poll, ServerMessage},
    scene::{Changes, FRAME_START, Held, Polled, Scene},
};

/// The socket and the polls each tell their own run of changes, which must not be mixed.
#[derive(Clone, Debug, Default)]
pub(super) struct Scenes {
    by_socket: Option<Scene>,
    by_polls: Option<Scene>,
    newest: Option<Scene>,
}

impl Client {
    /// The newest scene that has come. Its [`view`](Scene::view) is the client's.
    pub fn scene(&self) -> Option<&Scene> {
        self.scenes.newest.as_ref()
    }

    /// Takes a frame of either version of the socket.
    pub fn receive_text(&mut self, text: &str, now: Millis) {
        let Some(changes) = text.strip_prefix(FRAME_START).and_then(|rest| rest.strip_suffix('}')) else {
            // A newer server may say other things that this release can do without.
            if let Ok(message) = json::read(text.as_bytes()) {
                self.receive(message, now);
            }
            return;
        };
        // With no scene the race would stand still on the screen.
        let Ok(changes) = json::read::<Changes>(changes.as_bytes()) else {
            return self.receive(ServerMessage::Refused(Refusal::Outdated), now);
        };
        if changes.apply_to(&mut self.scenes.by_socket) {
            self.show(self.scenes.by_socket.clone(), now);
        }
    }

    /// Takes the changes that a command was answered with, which make a scene from nothing.
    pub fn receive_answer(&mut self, changes: Changes, now: Millis) {
        let mut scene = None;
        changes.apply_to(&mut scene);
        self.show(scene, now);
    }

    /// What to send with a poll.
    pub fn held_by_polls(&self) -> Held {
        self.scenes.by_polls.as_ref().map(Scene::held).unwrap_or_default()
    }

    /// The poll that does an [`Action::Submit`](super::Action::Submit), whose own answer would be a whole view.
    pub fn poll_with(&self, report: Report, now: Millis) -> Poll {
        Poll { tab: self.tab, ping: now, report: Some(report) }
    }

    /// Does as [`polled`](Self::polled) does, for an answer in this version.
    pub fn polled_scene(&mut self, answer: Result<Polled, Refusal>, now: Millis) {
        let messages = answer.map(|Polled { messages, changes }| {
            if changes.apply_to(&mut self.scenes.by_polls) {
                self.show(self.scenes.by_polls.clone(), now);
            }
            messages
        });
        self.polled(messages, now);
    }

    fn show(&mut self, scene: Option<Scene>, now: Millis) {
        if let Some(scene) = scene.filter(|scene| scene.revision >= self.view.revision) {
            self.receive(ServerMessage::Snapshot(Box::new(scene.view())), now);
            self.scenes.newest = Some(scene);
        }
    }
}
