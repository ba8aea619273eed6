//! A WebSocket that a race writes its snapshots straight into. Waking the socket's own task for each
//! would cost more than the write, so that is done only when the socket is full.

use std::{
    future::poll_fn,
    mem,
    sync::{Arc, Mutex, MutexGuard},
    task::{Context, Poll, Waker, ready},
};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use futures_util::{SinkExt, StreamExt};
use race::{
    MemberId,
    scene::{Picture, Screen, Viewer},
};

use crate::races::Outlet;

struct State {
    socket: WebSocket,
    /// The socket's task is sending this, and it goes before any snapshot.
    outgoing: Option<Message>,
    snapshot: Option<Utf8Bytes>,
    /// A frame is cut from the latest picture only when the socket has room, so a slow one is owed one at most.
    picture: Option<Arc<Picture>>,
    has_seen_picture: bool,
    viewer: Viewer,
    /// The socket has not taken all that it was given, and its task sees to the rest.
    is_full: bool,
    task: Waker,
}

impl State {
    fn next_frame(&mut self) -> Option<Utf8Bytes> {
        if mem::replace(&mut self.has_seen_picture, true) {
            return self.snapshot.take();
        }
        let picture = self.picture.as_ref()?;
        // In a crowd, a socket may open before the first picture that has its player in it.
        let is_too_early = self.viewer.held.revision.is_none() && !picture.shows(self.viewer.you?);
        if is_too_early { None } else { picture.frame_for(&mut self.viewer).map(Utf8Bytes::from) }
    }

    /// Writes what the socket will take now, and leaves the rest to its task.
    fn write_or_wake(&mut self) {
        if !self.is_full && self.poll_write(&mut Context::from_waker(Waker::noop())).is_pending() {
            self.task.wake_by_ref();
        }
    }

    fn poll_write(&mut self, context: &mut Context) -> Poll<Result<(), axum::Error>> {
        loop {
            if self.is_full {
                ready!(self.socket.poll_flush_unpin(context))?;
                self.is_full = false;
            }
            let Some(message) = self.outgoing.take().or_else(|| self.next_frame().map(Message::Text)) else {
                return Poll::Ready(Ok(()));
            };
            self.socket.start_send_unpin(message)?;
            self.is_full = true;
        }
    }
}

pub struct SharedSocket(Mutex<State>);

impl SharedSocket {
    pub fn new(socket: WebSocket, screen: Screen) -> Self {
        Self(Mutex::new(State {
            socket,
            outgoing: None,
            snapshot: None,
            picture: None,
            has_seen_picture: true,
            viewer: Viewer::new(None, screen),
            is_full: false,
            task: Waker::noop().clone(),
        }))
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("no holder panics")
    }

    /// Starts the client's scene from nothing, as this member's.
    pub fn show_to(&self, you: MemberId) {
        let mut state = self.lock();
        state.viewer = Viewer::new(Some(you), state.viewer.screen);
        state.picture = None;
    }

    pub fn resize(&self, screen: Screen) {
        let mut state = self.lock();
        state.viewer.screen = screen;
        state.has_seen_picture = state.picture.is_none();
        state.write_or_wake();
    }

    pub async fn send(&self, message: Message) -> Result<(), axum::Error> {
        self.lock().outgoing = Some(message);
        poll_fn(|context| self.lock().poll_write(context)).await
    }

    /// Waits for a message, and meanwhile writes what a full socket held up.
    pub async fn receive(&self) -> Option<Result<Message, axum::Error>> {
        poll_fn(|context| {
            let mut state = self.lock();
            state.task.clone_from(context.waker());
            match state.poll_write(context) {
                Poll::Ready(Err(error)) => Poll::Ready(Some(Err(error))),
                _ => state.socket.poll_next_unpin(context),
            }
        })
        .await
    }
}

impl Outlet<Utf8Bytes> for SharedSocket {
    fn offer(&self, snapshot: &Utf8Bytes) {
        let mut state = self.lock();
        state.snapshot = Some(snapshot.clone());
        state.write_or_wake();
    }
}

impl Outlet<Arc<Picture>> for SharedSocket {
    fn offer(&self, picture: &Arc<Picture>) {
        let mut state = self.lock();
        state.picture = Some(picture.clone());
        state.has_seen_picture = false;
        state.write_or_wake();
    }
}
