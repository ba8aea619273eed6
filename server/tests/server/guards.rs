//! Nobody acts for another.

use serde_json::{Value, json};

use crate::{player::*, served::*};

#[tokio::test(flavor = "multi_thread")]
async fn only_our_own_pages_may_call_a_server_function_or_open_a_socket() {
    let server =
        serve(&["--public-url", "https://race.example.org", "--allow-origin", "http://localhost:3000"]);
    let mut ada = Player::join(&server.url, &Value::Null).await;
    for (origin, is_ours) in [
        (&*server.url, true),
        ("https://race.example.org", true),
        ("http://localhost:3000", true),
        ("http://race.example.org", false),
        ("https://race.example.org.example.net", false),
        ("http://127.0.0.1:1", false),
        ("null", false),
    ] {
        ada.headers = vec![("origin", origin.into()), ("x-forwarded-host", "127.0.0.1:1".into())];
        assert_eq!(ada.connect().await == 403, !is_ours, "{origin}");
        for (path, _) in leptos::server_fn::axum::server_fn_paths()
            .filter(|(path, _)| !is_ours || !path.contains("delete"))
        {
            let refusal = ada.refusal(path.trim_start_matches("/api/"), json!({})).await;
            assert_eq!(refusal == "foreign_origin", !is_ours, "{origin} {path}");
        }
    }
    assert!(leptos::server_fn::axum::server_fn_paths().count() > 15);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_forwarded_address_is_believed_only_from_a_named_proxy() {
    let makes = async |server: &Served, forwarded: &str| {
        let mut player = Player::new(&server.url);
        player.headers = vec![("x-forwarded-for", forwarded.into())];
        player.call("make_race", json!({})).await.0 == 200
    };
    let direct = serve(&["--max-address-races", "1", "--trusted-proxy", "10.0.0.0/8"]);
    assert_eq!([makes(&direct, "192.0.2.1").await, makes(&direct, "192.0.2.2").await], [true, false]);

    let proxied = serve(&["--max-address-races", "1", "--trusted-proxy", "127.0.0.1,10.0.0.0/8"]);
    for (forwarded, is_new) in [
        ("192.0.2.1", true),
        ("192.0.2.2", true),
        ("192.0.2.3, 192.0.2.1", false),
        ("192.0.2.2:4711, 10.1.1.1", false),
        ("2001:db8::1", true),
        ("2001:db8::2", false),
    ] {
        assert_eq!(makes(&proxied, forwarded).await, is_new, "{forwarded}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_link_admits_to_the_table_and_nothing_more_and_no_secret_is_logged() {
    let mut server = serve(&[]);
    let (mut ada, mut ben) = pair(&server.url).await;
    for change in [json!({ "remove": ada.seat }), json!("start")] {
        assert_eq!(ben.refusal("change_race", json!({ "change": change })).await, "not_host");
    }
    let mut stranger = Player::new(&server.url);
    stranger.race = ada.race.clone();
    assert_eq!(
        stranger.refusal("submit_result", ada.report(&Default::default(), json!("gave_up"))).await,
        "not_joined"
    );

    // A failing database is what makes the server talk.
    server.database.execute("ALTER TABLE races RENAME TO aside").await;
    let results = race_to_the_end(&mut ada, &mut ben).await;
    assert!(!server.terminate(), "the result is lost, which is a failure");
    let log = server.log();
    assert!(log.contains("the database failed"), "{log}");
    for secret in [
        results["seed"].as_str().unwrap(),
        ada.race.as_str().unwrap(),
        ada.cookie.rsplit('.').next().unwrap(),
    ] {
        assert!(!log.contains(secret), "{log}");
    }
}
