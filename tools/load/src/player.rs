//! One browser's cookie, calls and sockets.

use std::{rc::Rc, time::Duration};

use race::{
    MemberId, Millis, RaceId, Refusal, View,
    client::{Arrival, Client},
    scene::{Changes, Screen},
};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{client::IntoClientRequest, protocol::WebSocketConfig},
};

use crate::{plan::Protocol, shared::Shared};

pub type Socket = WebSocketStream<TcpStream>;

/// The app waits as long for a call that it repeats.
const PATIENCE: Duration = Duration::from_secs(4);
const TRIES: usize = 100;

/// Opens a WebSocket to `path` on the server at `url`. It gives `None` on any failure.
pub async fn open_socket(url: &str, path: &str, cookie: &str) -> Option<Socket> {
    let address = url.trim_start_matches("http://");
    let mut request = format!("ws://{address}{path}").into_client_request().ok()?;
    request.headers_mut().insert("cookie", cookie.parse().ok()?);
    let stream = TcpStream::connect(address).await.ok()?;
    stream.set_nodelay(true).ok()?;
    let config = WebSocketConfig::default().read_buffer_size(1_536);
    Some(tokio_tungstenite::client_async_with_config(request, stream, Some(config)).await.ok()?.0)
}

#[derive(Deserialize)]
struct Refused {
    refusal: Option<Refusal>,
}

/// The answer to joining, in either version.
#[derive(Deserialize)]
struct Joined {
    you: MemberId,
    view: Option<View>,
    scene: Option<Changes>,
    now: Millis,
}

#[derive(Clone)]
pub struct Player {
    pub shared: Rc<Shared>,
    cookie: Rc<str>,
}

impl Player {
    /// It brings its own secret, so that a call whose answer was lost is repeated by the same player.
    pub fn new(shared: Rc<Shared>) -> Self {
        Self { shared, cookie: format!("tilerace=1.{:032x}", fastrand::u128(..)).into() }
    }

    pub async fn connect(self, path: String) -> Option<Socket> {
        open_socket(&self.shared.plan.url, &path, &self.cookie).await
    }

    /// Joins a race, and gives the client that is to play it.
    pub async fn join(&self, race: RaceId, screen: Screen) -> Result<Client, Refusal> {
        let function = if self.shared.plan.protocol == Protocol::Views { "join_race" } else { "enter_race" };
        let asked = self.shared.now();
        let joined: Joined =
            self.call_with_retries(function, json!({ "race": race, "screen": screen })).await?;
        let answered = self.shared.now();
        let arrival = Arrival { server: joined.now, asked, answered, jitter: fastrand::u8(..) };
        let view = joined.view.or_else(|| joined.scene.as_ref()?.race.clone()).ok_or(Refusal::Unreadable)?;
        let mut client = Client::new(joined.you, view, None, arrival);
        if let Some(scene) = joined.scene {
            client.receive_answer(scene, answered);
        }
        Ok(client)
    }

    /// No answer at all is [`Refusal::Unavailable`].
    pub async fn call<T: DeserializeOwned>(&self, function: &str, arguments: Value) -> Result<T, Refusal> {
        let request = self.shared.http.post(format!("{}/api/{function}", self.shared.plan.url));
        let request = request.header("cookie", &*self.cookie).json(&arguments).timeout(PATIENCE);
        let response = request.send().await.map_err(|_| Refusal::Unavailable)?;
        if response.status().is_success() {
            return response.json().await.map_err(|_| Refusal::Unavailable);
        }
        let refused = response.json::<Refused>().await.ok();
        Err(refused.and_then(|refused| refused.refusal).unwrap_or(Refusal::Unavailable))
    }

    /// Calls again for as long as that may help.
    pub async fn call_with_retries<T: DeserializeOwned>(
        &self,
        function: &str,
        arguments: Value,
    ) -> Result<T, Refusal> {
        for _ in 0..TRIES {
            match self.call(function, arguments.clone()).await {
                Err(refusal) if refusal.is_passing() => tokio::time::sleep(Duration::from_millis(300)).await,
                answer => return answer,
            }
        }
        Err(Refusal::Unavailable)
    }
}
