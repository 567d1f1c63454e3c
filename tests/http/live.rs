//! Real WebSockets to the real binary.

use futures_util::StreamExt;
use parlour_test_stack::{Api, clear_of_the_hour};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Duration, timeout};
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use crate::local::Local;

pub(crate) type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// Or the status with which the handshake was refused.
pub(crate) async fn connect(api: &Api, code: &str) -> Result<Socket, u16> {
    match connect_async(format!("{}/live?code={code}", api.url.replace("http", "ws"))).await {
        Ok((socket, _)) => Ok(socket),
        Err(Error::Http(refusal)) => Err(refusal.status().as_u16()),
        Err(other) => panic!("{other}"),
    }
}

pub(crate) async fn next_view(socket: &mut Socket) -> Value {
    let message = timeout(Duration::from_secs(30), socket.next()).await.unwrap();
    serde_json::from_str(message.unwrap().unwrap().to_text().unwrap()).unwrap()
}

#[tokio::test]
async fn a_socket_gets_each_new_view_of_its_own_room_alone() {
    let local = Local::start();
    let (party, other) = (local.api.voting(3).await, local.api.lobby(1).await);
    let mut socket = connect(&local.api, &party.code).await.unwrap();
    other.join(1).await.ok();
    party.join(0).await.ok();
    party.send(0, "vote", json!({"turn": 1, "order": [0, 1, 2, 3]})).await.refused(409, "stale_turn");
    for seat in 0..3 {
        party.play(seat, "vote", json!({"order": [0, 1, 2, 3]})).await.ok();
        assert_eq!(next_view(&mut socket).await, party.view().await);
    }
}

#[tokio::test]
async fn a_room_takes_forty_sockets() {
    let local = Local::start();
    let party = local.api.lobby(0).await;
    let mut sockets = vec![];
    for _ in 0..40 {
        sockets.push(connect(&local.api, &party.code).await.unwrap());
    }
    assert_eq!(connect(&local.api, &party.code).await.err(), Some(409));
    let view = party.join(0).await.ok()["view"].take();
    for socket in &mut sockets {
        assert_eq!(next_view(socket).await, view);
    }
}

#[tokio::test]
async fn closed_sockets_hold_no_place_and_open_ones_keep_theirs() {
    let local = Local::start();
    let party = local.api.lobby(0).await;
    let mut kept = connect(&local.api, &party.code).await.unwrap();
    for _ in 0..100 {
        connect(&local.api, &party.code).await.unwrap().close(None).await.unwrap();
    }
    let view = party.join(0).await.ok()["view"].take();
    assert_eq!(next_view(&mut kept).await, view);
}

#[tokio::test]
async fn unknown_codes_are_refused_at_the_handshake_and_count_as_polls_do() {
    clear_of_the_hour().await;
    let local = Local::start();
    let party = local.api.lobby(0).await;
    assert_eq!(connect(&local.api, "").await.err(), Some(404));
    for code in 0..300 {
        assert_eq!(connect(&local.api, &format!("{code:06}")).await.err(), Some(404));
    }
    assert_eq!(connect(&local.api, &party.code).await.err(), Some(429));
    local.api.get("/api/view/000000").await.refused(429, "slow_down");
}
