//! A web worker that exchanges text.

use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, Worker};

/// A running worker. Dropping it ends it.
pub struct WebWorker {
    worker: Worker,
    _handler: Closure<dyn Fn(MessageEvent)>,
}

impl WebWorker {
    /// Runs the script at `path`. `hear` gets each text that it posts, or `None` if it fails.
    pub fn start(path: &str, hear: impl Fn(Option<String>) + 'static) -> Option<Self> {
        let worker = Worker::new(path).ok()?;
        // An error event has no `data`.
        let handler =
            Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| hear(event.data().as_string()));
        worker.set_onmessage(Some(handler.as_ref().unchecked_ref()));
        worker.set_onerror(Some(handler.as_ref().unchecked_ref()));
        Some(Self { worker, _handler: handler })
    }

    /// Posts a text to the worker.
    pub fn post(&self, text: &str) {
        self.worker.post_message(&text.into()).ok();
    }
}

impl Drop for WebWorker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
