//! A scripted player, who speaks raw JSON and keeps all that the server says.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use puzzle::{Route, solver::Tables};
use serde_json::{Value, json};
use tilerace::{Config, Server};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream,
    tungstenite::{Message, client::IntoClientRequest},
};

pub async fn serve() -> String {
    let config = Config {
        listen: "127.0.0.1:0".parse().unwrap(),
        public_url: None,
        terms: race::Terms::default(),
        large_tables: None,
    };
    let server = Server::bind(config).await.unwrap();
    let url = server.local_url();
    tokio::spawn(server.run());
    url
}

pub fn client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}

pub fn shortest(board: &Value) -> Route {
    let board: puzzle::Board = board.as_str().unwrap().parse().unwrap();
    Tables::small(board.size()).unwrap().search(board).finish().route().clone()
}

pub struct Player {
    url: String,
    cookie: String,
    socket: Option<WebSocketStream<MaybeTlsStream<TcpStream>>>,
    pub race: Value,
    pub seat: Value,
    /// Every response, with its headers, and every socket message.
    pub heard: Vec<String>,
}

impl Player {
    /// Joins `race`, or makes one if that is null.
    pub async fn join(url: &str, race: &Value) -> Self {
        let mut player = Self {
            url: url.into(),
            cookie: String::new(),
            socket: None,
            race: race.clone(),
            seat: Value::Null,
            heard: vec![],
        };
        let (status, joined) =
            player.call(if race.is_null() { "make_race" } else { "join_race" }, json!({})).await;
        assert_eq!(status, 200, "{joined}");
        (player.race, player.seat) = (joined["view"]["id"].clone(), joined["you"].clone());
        let socket_url = format!("{}/socket/1/{}", url.replace("http", "ws"), player.race.as_str().unwrap());
        let mut request = socket_url.into_client_request().unwrap();
        request.headers_mut().insert("cookie", player.cookie.parse().unwrap());
        player.socket = Some(tokio_tungstenite::connect_async(request).await.unwrap().0);
        assert_eq!(player.hear("welcome").await["you"], player.seat);
        player
    }

    pub async fn call(&mut self, function: &str, mut args: Value) -> (u16, Value) {
        args["race"] = self.race.clone();
        let request = client().post(format!("{}/api/{function}", self.url)).header("cookie", &self.cookie);
        let response = request.json(&args).send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        self.cookie = headers["set-cookie"].to_str().unwrap().split(';').next().unwrap().into();
        let body = response.text().await.unwrap();
        self.heard.push(format!("{headers:?} {body}"));
        (status, serde_json::from_str(&body).unwrap())
    }

    pub async fn send(&mut self, text: String) {
        self.socket.as_mut().unwrap().send(Message::text(text)).await.unwrap();
    }

    /// The next message, or `None` once the socket has closed.
    pub async fn next(&mut self) -> Option<Value> {
        loop {
            let message = timeout(Duration::from_secs(60), self.socket.as_mut().unwrap().next()).await;
            if let Message::Text(text) = message.expect("the server fell silent")?.ok()? {
                self.heard.push(text.to_string());
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
    }

    pub async fn hear(&mut self, kind: &str) -> Value {
        loop {
            if let Some(content) = self.next().await.expect("the socket closed").get(kind) {
                return content.clone();
            }
        }
    }

    /// Waits for a snapshot that has something at this JSON pointer.
    pub async fn see(&mut self, pointer: &str) -> Value {
        loop {
            if let Some(found) = self.hear("snapshot").await.pointer(pointer).filter(|found| !found.is_null())
            {
                return found.clone();
            }
        }
    }

    /// Waits until the server's own clock says so.
    pub async fn wait_until(&mut self, instant: i64) {
        loop {
            self.send(json!({ "ping": 0 }).to_string()).await;
            match u64::try_from(instant - self.hear("pong").await["now"].as_i64().unwrap()) {
                Ok(left @ 1..) => tokio::time::sleep(Duration::from_millis(left)).await,
                _ => return,
            }
        }
    }

    pub fn report(&self, route: &Route, declares: Value) -> Value {
        let moves = json!({ "route": route, "times": vec![2_000; route.len()] });
        json!({ "report": { "seat": self.seat, "from": 0, "moves": moves, "declares": declares } })
    }

    /// Sends a report by both roads, which must refuse it alike. Gives the status and the refusal.
    pub async fn refusal_of(&mut self, report: Value) -> (u16, Value) {
        self.send(report.to_string()).await;
        let refusal = self.hear("refused").await;
        let (status, error) = self.call("submit_result", report).await;
        assert_eq!(error["refusal"], refusal);
        (status, refusal)
    }
}

pub async fn pair(url: &str) -> (Player, Player) {
    let mut ada = Player::join(url, &Value::Null).await;
    let ben = Player::join(url, &ada.race).await;
    ada.see("/commitment").await;
    (ada, ben)
}

/// Gives the board and GO.
pub async fn start(ada: &mut Player, ben: &mut Player) -> (Value, i64) {
    ada.call("ready_race", json!({ "ready": true })).await;
    let racing = ben.call("ready_race", json!({ "ready": true })).await.1["stage"]["racing"].take();
    (racing["board"].clone(), racing["go"].as_i64().unwrap())
}
