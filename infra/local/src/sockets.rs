//! `/live`: does for WebSockets what API Gateway does on AWS, with the same limits.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use axum::extract::{Query, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use futures_util::future::BoxFuture;
use parlour_functions::{Address, App, Delivery, Gateway};
use parlour_store::Socket;
use tokio::sync::mpsc::{Receiver, Sender, channel};
use tokio::time::timeout;

use crate::connections::Peer;

const LONGEST: Duration = Duration::from_secs(2 * 60 * 60);
const IDLE: Duration = Duration::from_secs(10 * 60);
/// A screen that is this many views behind is cut off, and polls.
const BACKLOG: usize = 32;
/// Screens have nothing to say, and a socket's buffers are 128 KB unless it is told.
const READ_BYTES: usize = 1024;

#[derive(Debug, Default)]
pub(crate) struct Sockets(Mutex<HashMap<String, Sender<Bytes>>>);

impl Sockets {
    fn open(&self) -> MutexGuard<'_, HashMap<String, Sender<Bytes>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Gateway for Sockets {
    fn post<'a>(&'a self, connection: &'a str, message: Bytes) -> BoxFuture<'a, Delivery> {
        let mut open = self.open();
        let is_sent = open.get(connection).is_some_and(|socket| socket.try_send(message).is_ok());
        if !is_sent {
            open.remove(connection);
        }
        Box::pin(async move { if is_sent { Delivery::Sent } else { Delivery::Gone } })
    }

    fn has_closed<'a>(&'a self, socket: &'a Socket) -> BoxFuture<'a, bool> {
        Box::pin(async { !self.open().contains_key(socket.connection()) })
    }
}

/// A place among the open sockets, which is given up however the connection ends.
struct Connection {
    id: String,
    sockets: Arc<Sockets>,
    views: Receiver<Bytes>,
    _peer: Peer,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.sockets.open().remove(&self.id);
    }
}

pub(crate) fn router(app: App, sockets: Arc<Sockets>) -> Router {
    Router::new().route("/live", get(connect)).with_state((app, sockets))
}

async fn connect(
    State((app, sockets)): State<(App, Arc<Sockets>)>,
    Extension(address): Extension<Address>,
    Extension(peer): Extension<Peer>,
    Query(query): Query<HashMap<String, String>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Ok(random) = getrandom::u64() else { return StatusCode::SERVICE_UNAVAILABLE.into_response() };
    let (id, (sender, views)) = (format!("{random:016x}"), channel(BACKLOG));
    sockets.open().insert(id.clone(), sender);
    let connection = Connection { id, sockets, views, _peer: peer };
    let answer = app.admit(Some(address), query.get("code").map_or("", String::as_str), &connection.id).await;
    if !answer.status().is_success() {
        return answer;
    }
    let upgrade =
        upgrade.read_buffer_size(READ_BYTES).max_message_size(READ_BYTES).max_frame_size(READ_BYTES);
    upgrade
        .write_buffer_size(0)
        .on_upgrade(async |socket| drop(timeout(LONGEST, relay(socket, connection)).await))
}

async fn relay(mut socket: WebSocket, mut connection: Connection) -> Option<()> {
    loop {
        tokio::select! {
            view = timeout(IDLE, connection.views.recv()) => {
                let text = Utf8Bytes::try_from(view.ok()??).ok()?;
                timeout(IDLE, socket.send(Message::Text(text))).await.ok()?.ok()?;
            }
            heard = socket.recv() => drop(heard?.ok()?),
        }
    }
}
