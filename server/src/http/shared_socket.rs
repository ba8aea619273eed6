//! A WebSocket that a race writes its snapshots straight into. Waking the socket's own task for each
//! would cost more than the write, so that is done only when the socket is full.

use std::{
    future::poll_fn,
    sync::{Mutex, MutexGuard},
    task::{Context, Poll, Waker, ready},
};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use futures_util::{SinkExt, StreamExt};

use crate::races::Outlet;

struct State {
    socket: WebSocket,
    /// The socket's task is sending this, and it goes before any snapshot.
    outgoing: Option<Message>,
    snapshot: Option<Utf8Bytes>,
    /// The socket has not taken all that it was given, and its task sees to the rest.
    is_full: bool,
    task: Waker,
}

impl State {
    fn poll_write(&mut self, context: &mut Context) -> Poll<Result<(), axum::Error>> {
        loop {
            if self.is_full {
                ready!(self.socket.poll_flush_unpin(context))?;
                self.is_full = false;
            }
            let Some(message) = self.outgoing.take().or_else(|| self.snapshot.take().map(Message::Text))
            else {
                return Poll::Ready(Ok(()));
            };
            self.socket.start_send_unpin(message)?;
            self.is_full = true;
        }
    }
}

pub struct SharedSocket(Mutex<State>);

impl SharedSocket {
    pub fn new(socket: WebSocket) -> Self {
        Self(Mutex::new(State {
            socket,
            outgoing: None,
            snapshot: None,
            is_full: false,
            task: Waker::noop().clone(),
        }))
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("no holder panics")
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

impl Outlet for SharedSocket {
    fn offer(&self, snapshot: &Utf8Bytes) {
        let mut state = self.lock();
        state.snapshot = Some(snapshot.clone());
        if !state.is_full && state.poll_write(&mut Context::from_waker(Waker::noop())).is_pending() {
            state.task.wake_by_ref();
        }
    }
}
