//! A WebSocket that carries text.

use leptos::prelude::location;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, WebSocket};

/// A WebSocket to our own server. Dropping it closes it, and it says no more.
pub struct Socket {
    socket: WebSocket,
    _handler: Closure<dyn Fn(MessageEvent)>,
}

impl Socket {
    /// Connects to a path. `hear` gets each text frame, then `None` when the socket closes.
    pub fn open(path: &str, hear: impl Fn(Option<String>) + 'static) -> Option<Self> {
        let url = location().origin().ok()?.replacen("http", "ws", 1) + path;
        let socket = WebSocket::new(&url).ok()?;
        // A close event has no `data`.
        let handler =
            Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| hear(event.data().as_string()));
        socket.set_onmessage(Some(handler.as_ref().unchecked_ref()));
        socket.set_onclose(Some(handler.as_ref().unchecked_ref()));
        Some(Self { socket, _handler: handler })
    }

    /// Sends a text frame, which is lost if the socket is not open.
    pub fn send(&self, text: &str) {
        self.socket.send_with_str(text).ok();
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.set_onmessage(None);
        self.socket.set_onclose(None);
        self.socket.close().ok();
    }
}
