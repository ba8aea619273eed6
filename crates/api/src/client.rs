//! How a browser sends a server function's call.

use futures_util::{Sink, Stream, sink, stream};
use leptos::{
    prelude::window,
    server_fn::{Bytes, client::Client, request::browser::BrowserRequest, response::ClientRes},
};
use send_wrapper::SendWrapper;
use wasm_bindgen_futures::{JsFuture, js_sys::Uint8Array, wasm_bindgen::JsValue};
use web_sys::{AbortSignal, RequestInit, Response};

use crate::ApiError;

/// A client that gives up after so many milliseconds. Leptos's own waits for ever, so calls on a link
/// that had died would use up the browser's few connections.
pub struct Fetch<const TIMEOUT_MS: u32>;

/// The client for most calls.
pub type Patient = Fetch<20_000>;
/// The client for the calls that a race makes again every second.
pub type Hasty = Fetch<4_000>;

/// A response that has been read to its end, so that the timeout covers its body too.
pub struct WholeResponse {
    status: u16,
    is_json: bool,
    body: Bytes,
}

async fn fetch(request: BrowserRequest, timeout_ms: u32) -> Result<WholeResponse, JsValue> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(timeout_ms)));
    let sent = window().fetch_with_request_and_init(&request.into(), &options);
    let response = Response::from(JsFuture::from(sent).await?);
    let body = JsFuture::from(response.array_buffer()?).await?;
    let is_json =
        response.headers().get("content-type")?.is_some_and(|kind| kind.starts_with("application/json"));
    Ok(WholeResponse { status: response.status(), is_json, body: Uint8Array::new(&body).to_vec().into() })
}

impl<const TIMEOUT_MS: u32> Client<ApiError> for Fetch<TIMEOUT_MS> {
    type Request = BrowserRequest;
    type Response = WholeResponse;

    async fn send(request: BrowserRequest) -> Result<WholeResponse, ApiError> {
        let response =
            SendWrapper::new(fetch(request, TIMEOUT_MS)).await.map_err(|_| ApiError::unreachable())?;
        // A proxy, or a network's sign-in page, may answer in the server's place.
        if !response.is_json {
            return Err(ApiError::unreachable());
        }
        if response.status >= 400 {
            return Err(json::read(&response.body).unwrap_or_else(|_| ApiError::unreachable()));
        }
        Ok(response)
    }

    /// No server function is a socket.
    async fn open_websocket(
        _path: &str,
    ) -> Result<
        (impl Stream<Item = Result<Bytes, Bytes>> + Send + 'static, impl Sink<Bytes> + Send + 'static),
        ApiError,
    > {
        Err::<(stream::Empty<_>, sink::Drain<_>), _>(ApiError::unreachable())
    }

    fn spawn(future: impl Future<Output = ()> + Send + 'static) {
        wasm_bindgen_futures::spawn_local(future);
    }
}

impl ClientRes<ApiError> for WholeResponse {
    async fn try_into_string(self) -> Result<String, ApiError> {
        Ok(String::from_utf8_lossy(&self.body).into())
    }

    async fn try_into_bytes(self) -> Result<Bytes, ApiError> {
        Ok(self.body)
    }

    fn try_into_stream(
        self,
    ) -> Result<impl Stream<Item = Result<Bytes, Bytes>> + Send + Sync + 'static, ApiError> {
        Ok(stream::iter([Ok(self.body)]))
    }

    fn status(&self) -> u16 {
        self.status
    }

    fn status_text(&self) -> String {
        self.status.to_string()
    }

    fn location(&self) -> String {
        String::new()
    }

    /// No server function redirects.
    fn has_redirect(&self) -> bool {
        false
    }
}
