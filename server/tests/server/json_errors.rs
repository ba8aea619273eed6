//! Whatever is wrong with a request to the JSON API, the answer is JSON.

use reqwest::Method;
use serde_json::Value;

use crate::{player::*, served::*};

#[tokio::test]
async fn an_unknown_path_or_method_gets_a_json_error_that_any_page_can_read() {
    let server = serve(&[]);
    for (method, path, status, cause) in [
        (Method::GET, "/api/v1/nothing", 404, "no such path"),
        (Method::GET, "/api/v1", 404, "no such path"),
        (Method::GET, "/api/v1/", 404, "no such path"),
        (Method::GET, "/api/v1/records", 404, "no such path"),
        (Method::GET, "/api/v1/records/", 404, "no such path"),
        (Method::GET, "/api/v1/records/a/b.json", 404, "no such path"),
        (Method::POST, "/api/v1/nothing", 404, "no such path"),
        (Method::GET, "/api/v1/records/%FF", 404, "no such race"),
        (Method::POST, "/api/v1/leaderboard", 405, "only GET"),
    ] {
        let response = client().request(method, format!("{}{path}", server.url)).send().await.unwrap();
        assert_eq!(response.status(), status, "{path}");
        assert_eq!(response.headers()["access-control-allow-origin"], "*", "{path}");
        let error: Value = response.json().await.unwrap();
        assert!(error["message"].as_str().unwrap().contains(cause), "{path}: {error}");
    }
}
