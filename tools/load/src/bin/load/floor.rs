//! The least that a relay can cost: no rules, no pings, no storage, and nothing is parsed. It batches as a
//! busy server does.

use std::{
    cell::Cell,
    collections::HashMap,
    process::Command,
    rc::Rc,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Router,
    extract::{
        Path, State, WebSocketUpgrade,
        ws::{Message, Utf8Bytes, WebSocket},
    },
    response::Response,
    routing::get,
    serve::ListenerExt,
};
use futures_util::{FutureExt, SinkExt, StreamExt};
use load::{MOVE_MS, open_socket};
use race::protocol::HOLD_MS;
use tokio::{
    net::TcpListener,
    sync::{Notify, watch},
    task::JoinSet,
    time::{Instant, sleep},
};
use tokio_tungstenite::tungstenite;

use crate::{
    Failure,
    process::{Cores, Server, usage},
};

const REPORT: &str = r#"{"report":{"seat":1,"from":12,"moves":{"route":"R","times":[4100]}}}"#;
const RAMP: Duration = Duration::from_secs(4);
const MEASURED: Duration = Duration::from_secs(12);

#[derive(Default)]
struct Table {
    /// Each seat's last message.
    latest: Mutex<HashMap<usize, Utf8Bytes>>,
    changed: Notify,
    snapshots: watch::Sender<Utf8Bytes>,
}

type Tables = Arc<Mutex<HashMap<usize, Arc<Table>>>>;

pub async fn serve() -> Result<serde_json::Value, Failure> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}", listener.local_addr()?);
    let routes = Router::new().route("/{table}/{seat}", get(upgrade)).with_state(Tables::default());
    axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), routes).await?;
    Err("the floor stopped".into())
}

async fn upgrade(
    State(tables): State<Tables>,
    Path((table, seat)): Path<(usize, usize)>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let open = || {
        let table = Arc::<Table>::default();
        tokio::spawn(publish(table.clone()));
        table
    };
    let table = tables.lock().expect("no holder panics").entry(table).or_insert_with(open).clone();
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0);
    upgrade.on_upgrade(async move |socket| relay(socket, &table, seat).await.unwrap_or_default())
}

async fn publish(table: Arc<Table>) {
    loop {
        table.changed.notified().await;
        sleep(Duration::from_millis(HOLD_MS as u64)).await;
        // What came meanwhile goes too.
        table.changed.notified().now_or_never();
        let snapshot: String =
            table.latest.lock().expect("no holder panics").values().map(Utf8Bytes::as_str).collect();
        table.snapshots.send_replace(snapshot.into());
    }
}

async fn relay(mut socket: WebSocket, table: &Table, seat: usize) -> Option<()> {
    let mut snapshots = table.snapshots.subscribe();
    loop {
        tokio::select! {
            message = socket.recv() => {
                let text = message?.ok()?.into_text().ok()?;
                table.latest.lock().expect("no holder panics").insert(seat, text);
                table.changed.notify_one();
            }
            _ = snapshots.changed() => {
                let snapshot = snapshots.borrow_and_update().clone();
                socket.send(Message::Text(snapshot)).await.ok()?;
            }
        }
    }
}

async fn play(url: String, path: String, moves: Rc<Cell<u64>>) -> Option<()> {
    sleep(RAMP.mul_f64(fastrand::f64() * 0.8)).await;
    let mut socket = open_socket(&url, &path, "").await?;
    let mut beat = Instant::now();
    loop {
        beat += Duration::from_millis(MOVE_MS.into());
        let due = tokio::time::sleep_until(beat + Duration::from_millis(fastrand::u32(..MOVE_MS).into()));
        tokio::select! {
            () = async { while let Some(Ok(_)) = socket.next().await {} } => return None,
            () = due => socket.send(tungstenite::Message::text(REPORT)).await.ok()?,
        }
        moves.set(moves.get() + 1);
    }
}

/// Gives the floor's CPU time for each move, in seconds.
pub async fn measure(tables: usize, table_seats: usize, cores: Cores) -> Result<f64, Failure> {
    let server = Server::start(Command::new(std::env::current_exe()?).arg("floor"), cores)?;
    let moves = Rc::new(Cell::new(0));
    let mut seats = JoinSet::new();
    for nth in 0..tables * table_seats {
        let path = format!("/{}/{}", nth / table_seats, nth % table_seats);
        seats.spawn_local(play(server.url.clone(), path, moves.clone()));
    }
    sleep(RAMP).await;
    let before = usage(&[server.id()])?;
    let made = moves.get();
    sleep(MEASURED).await;
    let cost = (usage(&[server.id()])?.all - before.all) / (moves.get() - made) as f64;
    match seats.try_join_next() {
        Some(_) => Err("a seat lost its socket to the floor: is the limit on open files high enough?".into()),
        None => Ok(cost),
    }
}
