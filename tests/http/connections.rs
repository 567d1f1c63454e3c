//! What the local server does about proxies, and about connections that do not behave.

use parlour_test_stack::{Fault, Proxied, Reply, clear_of_the_hour};
use reqwest::Method;
use serde_json::json;
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Duration, sleep, timeout};

use crate::local::{Local, parlour};

async fn connection(local: &Local, sending: &str) -> TcpStream {
    let mut stream = TcpStream::connect(local.api.url.trim_start_matches("http://")).await.unwrap();
    _ = stream.write_all(sending.as_bytes()).await;
    stream
}

const REQUEST: &str = "GET /api/health HTTP/1.1\r\nHost: parlour\r\n\r\n";

async fn is_answered(stream: &mut TcpStream) -> bool {
    let mut reply = vec![];
    while !reply.ends_with(b"}") && stream.read_buf(&mut reply).await.is_ok_and(|read| read > 0) {}
    reply.starts_with(b"HTTP/1.1 200")
}

#[tokio::test]
async fn the_forwarded_address_counts_only_with_trust_proxy_and_then_only_the_last() {
    clear_of_the_hour().await;
    for (flags, for_another) in [(&["--trust-proxy"][..], 201), (&[], 429)] {
        let data = TempDir::new().unwrap();
        let local = Local::run(parlour(0, data.path()).args(flags), data);
        let create = async |forwarded: String| {
            let request = local.api.request(Method::POST, "/api/rooms").header("X-Forwarded-For", forwarded);
            Reply::to(request.json(&json!({"game": "scio"}))).await.status
        };
        for made_up in 0..60 {
            assert_eq!(create(format!("198.51.100.{made_up}, 203.0.113.1")).await, 201);
        }
        assert_eq!(create("203.0.113.1:50000".into()).await, 429);
        assert_eq!(create("203.0.113.1, 203.0.113.2".into()).await, for_another);
    }
}

#[tokio::test]
async fn a_connection_that_is_silent_half_way_or_idle_is_closed() {
    let local = Local::start();
    for mut stream in [
        connection(&local, "").await,
        connection(&local, &REQUEST[..30]).await,
        connection(&local, REQUEST).await,
    ] {
        assert!(timeout(Duration::from_secs(60), stream.read_to_end(&mut vec![])).await.is_ok());
    }
}

#[tokio::test]
async fn it_raises_its_limit_on_files_and_at_the_limit_refuses_new_connections_and_serves_the_old() {
    let local = Local::after("ulimit -Sn 80; ulimit -Hn 200");
    let mut served = vec![];
    for _ in 0..200 {
        let mut stream = connection(&local, REQUEST).await;
        if is_answered(&mut stream).await {
            served.push(stream);
        }
    }
    assert_eq!(served.len(), 200 - 64);
    served[0].write_all(REQUEST.as_bytes()).await.unwrap();
    assert!(is_answered(&mut served[0]).await);
    served.clear();
    sleep(Duration::from_secs(1)).await;
    local.api.lobby(1).await;
}

#[tokio::test]
async fn health_says_whether_the_store_answers_and_is_never_cached() {
    let stack = Proxied::start().await;
    let well = stack.api.get("/api/health").await;
    assert_eq!(
        (well.status, well.header("cache-control"), stack.calls()),
        (200, "no-store", vec!["GetItem".into()])
    );
    stack.fail_always(Some(Fault::HangUp));
    stack.api.get("/api/health").await.refused(503, "try_again");
}

#[tokio::test]
async fn a_rush_of_connections_waits_for_a_busy_server_and_is_not_turned_away() {
    let local = Local::start();
    local.signal("STOP");
    let mut streams = vec![];
    // Past the backlog the system ignores a connection for as long as the server stands still.
    for _ in 0..300 {
        streams.push(timeout(Duration::from_secs(10), connection(&local, REQUEST)).await.unwrap());
    }
    local.signal("CONT");
    assert!(is_answered(&mut streams[299]).await);
}
