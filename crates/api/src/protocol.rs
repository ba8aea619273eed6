//! How a server function's call travels: JSON in the body of a POST, and JSON back.

use http::Method;
use leptos::{
    prelude::window,
    server_fn::{Http, Protocol, client::Client, codec::Json, server::Server},
};
use race::Refusal;
use send_wrapper::SendWrapper;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen_futures::{JsFuture, wasm_bindgen::JsValue};
use web_sys::{AbortSignal, Headers, RequestInit, Response};

use crate::ApiError;

const JSON: &str = "application/json";

/// The server's side is Leptos's own. The browser's side gives up after so many milliseconds: Leptos's waits for
/// ever, so calls on a link that had died would use up the browser's few connections.
pub struct PostJson<const TIMEOUT_MS: u32>;

/// The protocol of most calls.
pub type Patient = PostJson<20_000>;
/// The protocol of the calls that a race makes again every second.
pub type Hasty = PostJson<4_000>;

impl<Input, Output, C, S, const TIMEOUT_MS: u32> Protocol<Input, Output, C, S, ApiError>
    for PostJson<TIMEOUT_MS>
where
    Input: Serialize + Send,
    Output: DeserializeOwned,
    C: Client<ApiError>,
    S: Server<ApiError>,
    Http<Json, Json>: Protocol<Input, Output, C, S, ApiError>,
{
    const METHOD: Method = Method::POST;

    fn run_server<F, Fut>(
        request: S::Request,
        function: F,
    ) -> impl Future<Output = Result<S::Response, ApiError>> + Send
    where
        F: Fn(Input) -> Fut + Send,
        Fut: Future<Output = Result<Output, ApiError>> + Send,
    {
        Http::<Json, Json>::run_server(request, function)
    }

    async fn run_client(path: &str, input: Input) -> Result<Output, ApiError> {
        let arguments = json::write(&input).expect("arguments are plain data");
        let answer = SendWrapper::new(call(path, arguments, TIMEOUT_MS)).await?;
        // The server has answered, so if that cannot be read it is in a form that this release does not know.
        json::read(answer.as_bytes()).map_err(|_| Refusal::Outdated.into())
    }
}

/// Gives the JSON of the server's answer, or else the error that it answered with.
async fn call(path: &str, arguments: String, timeout_ms: u32) -> Result<String, ApiError> {
    match post(path, &arguments, timeout_ms).await {
        Ok(Some((status, answer))) if status < 400 => Ok(answer),
        Ok(Some((_, error))) => Err(json::read(error.as_bytes()).unwrap_or_else(|_| ApiError::unreachable())),
        Ok(None) | Err(_) => Err(ApiError::unreachable()),
    }
}

/// Gives the status and the body, unless that is no JSON: a proxy, or a network's sign-in page, may answer in the
/// server's place. The timeout covers the body too.
async fn post(path: &str, body: &str, timeout_ms: u32) -> Result<Option<(u16, String)>, JsValue> {
    let headers = Headers::new()?;
    headers.set("content-type", JSON)?;
    headers.set("accept", JSON)?;
    let request = RequestInit::new();
    request.set_method("POST");
    request.set_headers(&headers);
    request.set_body(&body.into());
    request.set_signal(Some(&AbortSignal::timeout_with_u32(timeout_ms)));
    let response = Response::from(JsFuture::from(window().fetch_with_str_and_init(path, &request)).await?);
    let is_json = response.headers().get("content-type")?.is_some_and(|kind| kind.starts_with(JSON));
    let text = JsFuture::from(response.text()?).await?.as_string();
    Ok(text.filter(|_| is_json).map(|text| (response.status(), text)))
}
