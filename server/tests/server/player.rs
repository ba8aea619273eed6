//! A scripted player, who speaks raw JSON and keeps all that the server says.

use std::{sync::LazyLock, time::Duration};

use futures_util::{SinkExt, StreamExt};
use puzzle::{Route, solver::Tables};
use serde_json::{Value, json};

use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream,
    tungstenite::{Message, client::IntoClientRequest},
};

pub fn client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().no_gzip().build().unwrap()
}

pub async fn get(url: String) -> (u16, Value) {
    let response = client().get(url).send().await.unwrap();
    (response.status().as_u16(), response.json().await.unwrap())
}

pub fn shortest(board: &Value) -> Route {
    let board: puzzle::Board = board.as_str().unwrap().parse().unwrap();
    static TABLES: LazyLock<[Option<Tables>; 4]> = LazyLock::new(|| puzzle::Size::ALL.map(Tables::small));
    board.size().pick(TABLES.each_ref()).as_ref().unwrap().search(board).finish().route().clone()
}

pub struct Player {
    url: String,
    pub cookie: String,
    /// Sent with every request.
    pub headers: Vec<(&'static str, String)>,
    pub socket: Option<WebSocketStream<MaybeTlsStream<TcpStream>>>,
    pub race: Value,
    pub seat: Value,
    /// Every response, with its headers, and every socket message.
    pub heard: Vec<String>,
}

impl Player {
    pub fn new(url: &str) -> Self {
        Self {
            url: url.into(),
            cookie: String::new(),
            headers: vec![],
            socket: None,
            race: Value::Null,
            seat: Value::Null,
            heard: vec![],
        }
    }

    /// Joins `race`, or makes one if that is null.
    pub async fn join(url: &str, race: &Value) -> Self {
        let mut player = Self::new(url);
        player.sit_at(race).await;
        player
    }

    /// The same player in another tab.
    pub fn tab(&self) -> Self {
        Self {
            cookie: self.cookie.clone(),
            race: self.race.clone(),
            seat: self.seat.clone(),
            ..Self::new(&self.url)
        }
    }

    /// The same player, by way of another node.
    pub fn through(&self, url: &str) -> Self {
        Self { url: url.into(), ..self.tab() }
    }

    pub async fn sit_at(&mut self, race: &Value) {
        self.race = race.clone();
        let (status, joined) =
            self.call(if race.is_null() { "make_race" } else { "join_race" }, json!({})).await;
        assert_eq!(status, 200, "{joined}");
        self.race = joined["view"]["id"].clone();
        self.seat = joined["you"].clone();
        assert_eq!(self.connect().await["welcome"]["you"], self.seat);
    }

    /// Gives the socket's first message, or else the status that refused it, or null.
    pub async fn connect(&mut self) -> Value {
        self.connect_to(&format!("/socket/1/{}", self.race.as_str().unwrap())).await
    }

    pub async fn connect_to(&mut self, path: &str) -> Value {
        match self.open(path).await {
            Ok(()) => self.next().await.unwrap_or_default(),
            Err(status) => status,
        }
    }

    /// Opens a socket, and reads nothing. The error is the status that refused it, or null.
    pub async fn open(&mut self, path: &str) -> Result<(), Value> {
        let mut request = (self.url.replace("http", "ws") + path).into_client_request().unwrap();
        for (name, value) in self.headers.iter().chain([&("cookie", self.cookie.clone())]) {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        match tokio_tungstenite::connect_async(request).await {
            Ok((socket, _)) => self.socket = Some(socket),
            Err(tokio_tungstenite::tungstenite::Error::Http(response)) => {
                return Err(response.status().as_u16().into());
            }
            Err(_) => return Err(Value::Null),
        }
        Ok(())
    }

    pub async fn call(&mut self, function: &str, args: Value) -> (u16, Value) {
        self.try_call(function, args).await.unwrap()
    }

    pub async fn try_call(&mut self, function: &str, mut args: Value) -> reqwest::Result<(u16, Value)> {
        args["race"] = self.race.clone();
        let request = client().post(format!("{}/api/{function}", self.url)).header("cookie", &self.cookie);
        let request =
            self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
        let response = request.json(&args).send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        if let Some(cookie) = headers.get("set-cookie") {
            self.cookie = cookie.to_str().unwrap().split(';').next().unwrap().into();
        }
        let body = response.text().await?;
        self.heard.push(format!("{headers:?} {body}"));
        Ok((status, serde_json::from_str(&body).unwrap()))
    }

    /// Why a call was refused, or null.
    pub async fn refusal(&mut self, function: &str, args: Value) -> Value {
        self.call(function, args).await.1.get("refusal").cloned().unwrap_or_default()
    }

    pub async fn view(&mut self) -> Value {
        self.call("join_race", json!({})).await.1["view"].take()
    }

    pub async fn profile(&mut self) -> Value {
        self.call("get_profile", json!({})).await.1
    }

    pub async fn send(&mut self, text: String) {
        // If it has closed, the next read says so.
        self.socket.as_mut().unwrap().send(Message::text(text)).await.ok();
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

/// Ada finishes in two seconds, and Ben gives up after three moves. Gives the results as Ada first sees them.
pub async fn race_to_the_end(ada: &mut Player, ben: &mut Player) -> Value {
    let (board, go) = start(ada, ben).await;
    let route = shortest(&board);
    ada.wait_until(go + 2_000).await;
    ada.send(ada.report(&route, json!("finished")).to_string()).await;
    ben.send(ben.report(&route.iter().take(3).collect(), json!("gave_up")).to_string()).await;
    ada.see("/stage/ended").await
}
