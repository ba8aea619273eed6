use serde_json::{Value, json};

use crate::{player::*, served::*};

#[tokio::test]
async fn the_cookie_is_private_renewed_and_secure_only_on_https() {
    let server = serve(&[]);
    let url = server.url.clone();
    let cookie_for = async |origin: &str, cookie: &str| {
        let request = client()
            .post(format!("{url}/api/make_race"))
            .header("origin", origin)
            .header("cookie", cookie.as_bytes());
        request.json(&json!({})).send().await.unwrap().headers()["set-cookie"].to_str().unwrap().to_owned()
    };
    let first = cookie_for(&url, "other=é; tilerace=nonsense").await;
    let (pair, attributes) = first.split_once("; ").unwrap();
    assert_eq!(attributes, "HttpOnly; SameSite=Lax; Path=/; Max-Age=31536000");
    let renewed = cookie_for(&url.replace("http", "https"), &format!("other=é; {pair}")).await;
    assert_eq!(renewed, format!("{pair}; HttpOnly; SameSite=Lax; Secure; Path=/; Max-Age=31536000"));
}

#[tokio::test]
async fn a_server_functions_error_has_a_real_status_and_names_its_cause() {
    let server = serve(&[]);
    let url = server.url.clone();
    let too_short = json!({ "settings": { "size": 4, "shuffle": "full", "time_limit_ms": 5 } }).to_string();
    for (function, kind, body, status, cause) in [
        ("join_race", "application/json", r#"{"race":"333333333333333333"}"#, 404, "no such race"),
        ("join_race", "application/json", "{}", 400, "missing field `race`"),
        ("make_race", "application/json", "{", 400, "could not be read"),
        ("make_race", "application/json", r#"{"name":" "}"#, 400, "at least one letter"),
        ("make_race", "application/json", &too_short, 400, "from 1 second to 1 hour"),
        ("make_race", "application/json", &" ".repeat((1 << 20) + 1), 413, "limit of 1048576 bytes"),
        ("make_race", "text/plain", "{}", 415, "application/json"),
        ("nothing", "application/json", "{}", 404, "no such server function"),
    ] {
        let request = client().post(format!("{url}/api/{function}")).header("content-type", kind);
        let response = request.body(body.to_owned()).send().await.unwrap();
        assert_eq!(response.status(), status, "{cause}");
        let error: Value = response.json().await.unwrap();
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
}

#[tokio::test]
async fn pages_carry_the_security_policy_and_a_missing_asset_is_no_page() {
    let server = serve(&[]);
    let url = server.url.clone();
    for (path, status, is_page) in [
        ("/", 200, true),
        ("/r/KM37XDPW.", 200, true),
        ("/nowhere", 404, true),
        ("/app.js", 404, false),
        ("/r/app.js", 404, false),
    ] {
        let response = client().get(format!("{url}{path}")).send().await.unwrap();
        assert_eq!(response.status(), status, "{path}");
        let policy = response.headers()["content-security-policy"].to_str().unwrap();
        assert!(
            policy.starts_with("default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-"),
            "{policy}"
        );
        assert!(policy.ends_with("frame-ancestors 'none'"), "{policy}");
        assert_eq!(response.text().await.unwrap().contains("<html"), is_page, "{path}");
    }
}

#[tokio::test]
async fn a_chat_that_fetches_a_races_link_gets_a_preview_and_no_seat() {
    let server = serve(&[]);
    let url = server.url.clone();
    let mut ada = Player::join(&url, &Value::Null).await;
    let response = client().get(format!("{url}/r/{}", ada.race.as_str().unwrap())).send().await.unwrap();
    assert!(!response.headers().contains_key("set-cookie"));
    let page = response.text().await.unwrap();
    assert!(page.contains(r#" invites you to a race""#), "{page}");
    assert!(page.contains(&format!(r#""og:image" content="{url}/preview.png""#)), "{page}");
    assert_eq!(
        client().get(format!("{url}/preview.png")).send().await.unwrap().headers()["content-type"],
        "image/png"
    );
    assert_eq!(ada.call("join_race", json!({})).await.1["view"]["seats"].as_array().unwrap().len(), 1);
}
