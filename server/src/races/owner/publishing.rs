//! What an owner publishes to its sockets, and to whoever waits for a scene.

use std::sync::Arc;

use race::{Millis, protocol::ServerMessage, scene::Picture};

use super::Owner;
use crate::{clock, races::feed::Version};

/// Answers somebody from a picture that shows what they did.
pub type Answer = Box<dyn FnOnce(&Picture) + Send + Sync>;

impl Owner {
    /// A crowd keeps its picture fresh even with no socket open, since polls are answered from it.
    pub(super) fn snapshot_due(&self) -> Option<Millis> {
        self.pace.due().filter(|_| !self.sockets.is_empty() || !self.answers.is_empty() || self.is_crowd())
    }

    pub(super) fn publish(&mut self) {
        if self.is_crowd() {
            self.sockets.end_views();
        } else if self.sockets.has_any(Version::Views) {
            let mut text = Vec::with_capacity(400 + 200 * self.seats);
            let snapshot = ServerMessage::Snapshot(Box::new(self.race().view()));
            serde_json::to_writer(&mut text, &snapshot).expect("a view is plain data");
            self.sockets.publish_view(text.try_into().expect("JSON is text"));
        }
        if self.is_crowd() || !self.answers.is_empty() || self.sockets.has_any(Version::Scenes) {
            let picture = self.fresh_picture();
            for answer in self.answers.drain(..) {
                answer(&picture);
            }
            self.sockets.publish_scene(picture);
        }
        metrics::counter!("tilerace_snapshots_total").increment(1);
        self.pace.sent(clock::now(), self.load());
    }

    pub(super) fn fresh_picture(&mut self) -> Arc<Picture> {
        let revision = self.race().revision();
        let picture = match self.picture.take() {
            Some(last) if last.revision() == revision => last,
            last => Arc::new(self.sitting.picture(last.as_deref())),
        };
        self.picture.insert(picture).clone()
    }

    /// Answers once all that has happened is saved. In a crowd that is with the next snapshot, so that a thousand
    /// people who come together cost a few saves and pictures, and not one each.
    pub(super) async fn answer_when_saved(&mut self, answer: Answer) {
        if self.is_crowd() {
            self.answers.push(answer);
            self.pace.changed(clock::now());
            return;
        }
        self.save().await;
        if !self.saver.is_taken_over {
            answer(&self.fresh_picture());
        }
    }
}
