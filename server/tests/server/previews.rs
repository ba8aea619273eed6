use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::{database::TestDatabase, ghosts::short_solve, player::*, served::*};

const ANY_RACE: &str = "Race me at Tilerace!";

async fn page(server: &Served, section: &str, id: &Value) -> String {
    let response =
        client().get(format!("{}/{section}/{}", server.url, id.as_str().unwrap())).send().await.unwrap();
    assert_eq!(response.status(), 200);
    response.text().await.unwrap()
}

fn meta<'a>(page: &'a str, property: &str) -> &'a str {
    page.split_once(&format!(r#""og:{property}" content=""#)).unwrap().1.split('"').next().unwrap()
}

async fn title(server: &Served, section: &str, id: &Value) -> String {
    meta(&page(server, section, id).await, "title").into()
}

async fn rename(player: &mut Player, name: &str) {
    assert_eq!(player.call("change_race", json!({ "change": { "rename": name } })).await.0, 200);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_races_link_names_its_host_and_then_its_winner() {
    let server = serve(&["--public-url", "https://race.example.org", "--allowance-ms", "10000"]);
    let (mut ada, mut ben) = pair(&server.url).await;
    let id = ada.race.as_str().unwrap().to_owned();
    rename(&mut ada, r#"<b>"A&d""#).await;
    let lobby = page(&server, "R", &json!(format!("{}/?fbclid=1", id.to_lowercase()))).await;
    assert_eq!(meta(&lobby, "title"), "&lt;b&gt;&quot;A&amp;d&quot; invites you to a race");
    assert_eq!(meta(&lobby, "url"), format!("https://race.example.org/r/{id}"));

    rename(&mut ada, "Ada").await;
    ada.call("change_race", json!({ "change": { "generate_names": true } })).await;
    let shown = ada.view().await["seats"][0]["name"].take();
    assert_ne!(shown, "Ada");
    assert_eq!(
        title(&server, "r", &ada.race).await,
        format!("{} invites you to a race", shown.as_str().unwrap())
    );
    ada.call("change_race", json!({ "change": { "generate_names": false } })).await;

    race_to_the_end(&mut ada, &mut ben).await;
    assert_eq!(title(&server, "r", &ada.race).await, "Ada won in 2.00 s");
    ada.call("delete_player", json!({})).await;
    assert_eq!(title(&server, "r", &ben.race).await, ANY_RACE);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challenges_link_gives_the_time_and_not_the_board() {
    let server = serve(&[]);
    let mut ada = Player::new(&server.url);
    let mut solve = short_solve();
    solve["name"] = json!("Ada");
    solve["source"]["solve"]["log"]["times"][1] = json!(24_489);
    let ghost = ada.call("make_ghost", solve).await.1;
    let shown = page(&server, "g", &ghost).await;
    assert_eq!(meta(&shown, "title"), "Ada solved it in 24.48 s");
    assert_eq!(
        meta(&shown, "description"),
        "A 3×3 sliding puzzle. You get the same board: can you beat that?"
    );
    assert_eq!(meta(&shown, "url"), format!("{}/g/{}", server.url, ghost.as_str().unwrap()));
    ada.call("delete_player", json!({})).await;
    assert!(!title(&server, "g", &ghost).await.contains("Ada"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_tells_no_right_code_from_a_wrong_one_and_nothing_of_a_daily_attempt() {
    let server = serve(&[]);
    let mut ada = Player::join(&server.url, &Value::Null).await;
    let (right, wrong) = (ada.view().await["code"].take(), json!("33333333"));
    let with_right = page(&server, "r", &right).await;
    assert_eq!(with_right.replace(right.as_str().unwrap(), "33333333"), page(&server, "r", &wrong).await);

    let attempt = ada.call("play_daily", json!({ "size": 3, "name": "Ada" })).await.1;
    assert_eq!(title(&server, "r", &attempt).await, ANY_RACE);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_address_that_asks_too_fast_gets_the_page_with_no_look_up() {
    let server = serve(&["--max-request-rate", "1"]);
    let ada = Player::join(&server.url, &Value::Null).await;
    let mut titles = Vec::new();
    for _ in 0..30 {
        titles.push(title(&server, "r", &ada.race).await);
    }
    assert!(titles[0].ends_with("invites you to a race") && titles.contains(&ANY_RACE.into()), "{titles:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_comes_at_once_while_the_database_is_away() {
    let mut server = Served::on(TestDatabase::postgres(), &[]);
    let mut solve = short_solve();
    solve["name"] = json!("Ada");
    let ghost = Player::new(&server.url).call("make_ghost", solve).await.1;
    server.database.go_down().await;
    let asked = Instant::now();
    assert!(!title(&server, "g", &ghost).await.contains("Ada"));
    assert!(asked.elapsed() < Duration::from_secs(2), "{:?}", asked.elapsed());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_is_in_its_browsers_language_and_its_preview_in_its_senders() {
    let server = serve(&[]);
    let mut ada = Player::join(&server.url, &Value::Null).await;
    rename(&mut ada, "<Ada>").await;
    let link = format!("{}/r/{}", server.url, ada.race.as_str().unwrap());
    let fetch = async |link: &str, accepted: &str| {
        let response = client().get(link).header("accept-language", accepted).send().await.unwrap();
        assert!(response.headers().get_all("vary").iter().any(|header| header == "accept-language"));
        response.text().await.unwrap()
    };
    let german = fetch(&link, "de-CH, en;q=0.5").await;
    let invitation = meta(&german, "title");
    assert!(invitation.starts_with("&lt;Ada&gt; lädt dich"), "{invitation}");
    assert!(german.contains(r#"<html lang="de" dir="ltr""#));
    assert!(german.contains(&format!(r#"<span id="invitation">{invitation}</span>"#)));

    let sent = format!("{link}?lang=de");
    let arabic = fetch(&sent, "ar").await;
    assert_eq!([meta(&arabic, "title"), meta(&arabic, "url")], [invitation, &sent]);
    assert!(
        arabic.contains(r#"<html lang="ar" dir="rtl""#) && !arabic.contains(&format!("{invitation}</span>"))
    );

    let unknown = fetch(&format!("{link}?lang=%22x"), "fi").await;
    assert_eq!(
        [meta(&unknown, "title"), meta(&unknown, "url")],
        ["&lt;Ada&gt; invites you to a race", &link]
    );
}
