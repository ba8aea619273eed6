//! A browser becomes another player, by a carry code or by deleting its own.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::{database::TestDatabase, ghosts::short_solve, player::*, served::*};

on_both!(a_device_is_told_what_a_code_would_leave_behind, a_devices_own_code_changes_nothing);

/// Keeps cookies as a browser does, but takes an answer only when the test hands it over.
struct Browser {
    url: String,
    cookies: BTreeMap<String, String>,
}

impl Browser {
    fn new(url: &str) -> Self {
        Self { url: url.into(), cookies: BTreeMap::new() }
    }

    async fn send(&self, function: &str, args: Value) -> reqwest::Response {
        let pairs: Vec<String> = self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let request =
            client().post(format!("{}/api/{function}", self.url)).header("cookie", pairs.join("; "));
        request.json(&args).send().await.unwrap()
    }

    async fn take(&mut self, answer: reqwest::Response) -> Value {
        for line in answer.headers().get_all("set-cookie") {
            let cookie = cookie::Cookie::parse(line.to_str().unwrap()).unwrap();
            self.cookies.insert(cookie.name().into(), cookie.value().into());
        }
        answer.json().await.unwrap()
    }

    async fn call(&mut self, function: &str, args: Value) -> Value {
        let answer = self.send(function, args).await;
        self.take(answer).await
    }

    async fn tag(&mut self) -> Value {
        self.call("get_profile", json!({})).await["tag"].take()
    }
}

async fn code_of(player: &mut Player) -> Value {
    json!({ "code": player.call("offer_carry", json!({})).await.1["code"] })
}

#[tokio::test(flavor = "multi_thread")]
async fn a_late_answer_never_undoes_a_change_of_player() {
    let server = serve(&[]);
    let mut ada = Player::new(&server.url);
    let code = code_of(&mut ada).await;
    let adas_tag = ada.profile().await["tag"].take();

    let mut tablet = Browser::new(&server.url);
    let before_any_cookie = tablet.send("get_profile", json!({})).await;
    let first_tag = tablet.tag().await;
    let from_another_tab = tablet.send("make_race", json!({})).await;
    let first_tap = tablet.send("carry_player", code.clone()).await;
    let second_tap = tablet.send("carry_player", code).await;
    assert!(second_tap.status() == 404 && !second_tap.headers().contains_key("set-cookie"));
    for answer in [first_tap, second_tap, from_another_tab, before_any_cookie] {
        tablet.take(answer).await;
        assert_eq!(tablet.tag().await, adas_tag);
    }

    let before_deleting = tablet.send("get_profile", json!({})).await;
    tablet.call("delete_player", json!({})).await;
    let new_tag = tablet.tag().await;
    assert!(new_tag != adas_tag && new_tag != first_tag);
    tablet.take(before_deleting).await;
    assert_eq!(tablet.tag().await, new_tag);

    // Only the first cookie is renewed, so in the end it must do alone.
    tablet.cookies.retain(|name, _| name == "tilerace");
    assert_eq!(tablet.tag().await, new_tag);
}

async fn holdings(player: &mut Player) -> [bool; 3] {
    let check = player.call("check_carry", json!({})).await.1;
    ["has_races", "has_ghosts", "has_public_name"].map(|field| check[field].as_bool().unwrap())
}

async fn a_device_is_told_what_a_code_would_leave_behind(database: TestDatabase) {
    let mut server = Served::on(database, &[]);
    let mut cy = Player::new(&server.url);
    cy.call("publish_name", json!({ "name": null })).await;
    assert_eq!(holdings(&mut cy).await, [false, false, false]);
    cy.call("make_ghost", short_solve()).await;
    assert_eq!(holdings(&mut cy).await, [false, true, false]);
    cy.call("publish_name", json!({ "name": "Cy" })).await;
    assert_eq!(holdings(&mut cy).await, [false, true, true]);

    let (mut ada, mut ben) = pair(&server.url).await;
    assert_eq!(holdings(&mut ada).await, [true, false, false]);
    race_to_the_end(&mut ada, &mut ben).await;
    let mut watcher = Player::join(&server.url, &ada.race).await;
    assert_eq!(holdings(&mut watcher).await, [false, false, false]);

    // A rating is still there when its race has expired.
    server.kill();
    server.database.execute("DELETE FROM seats").await;
    server.restart();
    assert_eq!(holdings(&mut ben).await, [true, false, false]);
}

async fn a_devices_own_code_changes_nothing(database: TestDatabase) {
    let server = Served::on(database, &[]);
    let mut ada = Player::new(&server.url);
    let mut tablet = Player::new(&server.url);
    let code = code_of(&mut ada).await;
    assert_eq!(ada.call("check_carry", code.clone()).await.1["is_own_code"], true);
    assert_eq!(tablet.call("check_carry", code.clone()).await.1["is_own_code"], false);

    let cookie = ada.cookie.clone();
    assert_eq!(ada.call("carry_player", code.clone()).await.0, 200);
    assert_eq!(ada.cookie, cookie);
    assert_eq!(tablet.call("carry_player", code).await.0, 200);
    let next_code = code_of(&mut ada).await;
    assert_eq!(tablet.call("check_carry", next_code).await.1["is_own_code"], true);
}
