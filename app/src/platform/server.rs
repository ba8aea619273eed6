//! Calls the server functions. Leptos's own client has no timeout, so calls on a link that had died
//! would use up the browser's few connections; and it weighs more.

use api::ApiError;
use gloo_timers::callback::Timeout;
use leptos::{prelude::window, server_fn::ServerFn};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, Headers, RequestInit, Response};

const PATIENCE_MS: u32 = 20_000;
/// For the calls that a race's client makes again every second.
const SHORT_PATIENCE_MS: u32 = 4_000;

async fn fetch(path: &str, body: &str) -> Result<(bool, String), JsValue> {
    let (request, headers, abort) = (RequestInit::new(), Headers::new()?, AbortController::new()?);
    headers.set("content-type", "application/json")?;
    request.set_method("POST");
    request.set_headers(&headers);
    request.set_body(&body.into());
    request.set_signal(Some(&abort.signal()));
    let is_repeated = [api::PollRace::PATH, api::SubmitResult::PATH].contains(&path);
    let _timer =
        Timeout::new(if is_repeated { SHORT_PATIENCE_MS } else { PATIENCE_MS }, move || abort.abort());
    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init(path, &request)).await?.unchecked_into();
    Ok((response.ok(), JsFuture::from(response.text()?).await?.as_string().unwrap_or_default()))
}

async fn post(path: &str, body: String) -> Result<String, ApiError> {
    match fetch(path, &body).await {
        Ok((true, answer)) => Ok(answer),
        // A proxy may answer in the server's place.
        Ok((false, error)) => Err(serde_json::from_str(&error).unwrap_or_else(|_| ApiError::unreachable())),
        Err(_) => Err(ApiError::unreachable()),
    }
}

pub async fn call<F: ServerFn<Output: DeserializeOwned> + Serialize>(
    arguments: F,
) -> Result<F::Output, ApiError> {
    let answer = post(F::PATH, serde_json::to_string(&arguments).unwrap_or_default()).await?;
    serde_json::from_str(&answer).map_err(|_| ApiError::unreachable())
}
