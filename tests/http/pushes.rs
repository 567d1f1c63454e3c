//! What a move does about sockets, with a gateway that a test controls.

use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use futures_util::future::{BoxFuture, join_all, pending};
use parlour_functions::{Delivery, Gateway};
use parlour_test_stack::{Fault, Proxied, clear_of_the_hour};
use serde_json::{Value, json};
use tokio::time::{Duration, sleep};

/// A connection's id says what becomes of a post to it.
#[derive(Debug, Default)]
struct Posts(Mutex<Vec<(String, Value)>>);

impl Gateway for Posts {
    fn post<'a>(&'a self, connection: &'a str, message: Bytes) -> BoxFuture<'a, Delivery> {
        self.0.lock().unwrap().push((connection.to_owned(), serde_json::from_slice(&message).unwrap()));
        Box::pin(async move {
            match connection {
                "gone" | "Z29uZQ=" => Delivery::Gone,
                "failing" => Delivery::Failed("refused".into()),
                "hanging" => pending().await,
                _ => Delivery::Sent,
            }
        })
    }

    fn has_closed<'a>(&'a self, socket: &'a parlour_store::Socket) -> BoxFuture<'a, bool> {
        Box::pin(async { socket.connection() == "gone" })
    }
}

impl Posts {
    fn connections(&self) -> Vec<String> {
        let mut connections = Vec::from_iter(self.0.lock().unwrap().iter().map(|(to, _)| to.clone()));
        connections.sort();
        connections
    }
}

/// A slow push outlasts its move's reply.
async fn until(is_so: impl Fn() -> bool) {
    for _ in 0..500 {
        if is_so() {
            return;
        }
        sleep(Duration::from_millis(20)).await;
    }
    panic!("it never came to that");
}

#[tokio::test]
async fn a_push_that_fails_or_hangs_fails_no_move_and_keeps_the_view_from_no_other_socket() {
    let (stack, posts) = (Proxied::start().await, Arc::new(Posts::default()));
    let (api, app) = stack.pushing_through(posts.clone()).await;
    let party = api.lobby(1).await;
    for connection in ["hanging", "failing", "well"] {
        assert_eq!(app.admit(None, &party.code, connection).await.status(), 200);
    }
    party.join(1).await.ok();
    until(|| posts.connections() == ["failing", "hanging", "well"]).await;

    stack.fail_next("GetItem", Fault::Spare);
    stack.fail_next("GetItem", Fault::Refuse(400, "AccessDeniedException"));
    party.join(2).await.ok();
}

#[tokio::test]
async fn sockets_of_format_1_get_the_view_and_those_that_are_gone_are_forgotten_unless_they_are_connecting() {
    let (stack, party) = Proxied::restoring(include_str!("../samples/room-1-scio.json")).await;
    let sockets: Value = serde_json::from_str(include_str!("../samples/sockets-1.json")).unwrap();
    stack.dynamodb("PutItem", json!({"Item": sockets}));
    let posts = Arc::new(Posts::default());
    let (api, app) = stack.pushing_through(posts.clone()).await;
    app.admit(None, &party.code, "gone").await;
    api.room(&party.code).send(0, "host", json!({"locked": true})).await.ok();

    let key = json!({"Key": {"pk": sockets["pk"], "sk": sockets["sk"]}});
    let kept = || stack.dynamodb("GetItem", key.clone())["Item"]["sockets"].to_string();
    until(|| !kept().contains("Z29uZQ=")).await;
    assert!(kept().contains("gone") && kept().contains("d2VsbA="), "{}", kept());
    assert_eq!(posts.connections(), ["Z29uZQ=", "d2VsbA=", "gone"]);
}

#[tokio::test]
async fn once_the_days_pushes_are_used_up_moves_go_on_and_handshakes_are_refused() {
    clear_of_the_hour().await;
    let (stack, posts) =
        (Proxied::with(&[("PARLOUR_PUSHES_PER_DAY", "200")]).await, Arc::new(Posts::default()));
    let (api, app) = stack.pushing_through(posts.clone()).await;
    let (party, other) = (api.lobby(0).await, api.lobby(0).await);
    for connection in 0..40 {
        app.admit(None, &party.code, &connection.to_string()).await;
    }
    for seat in 0..5 {
        party.join(seat).await.ok();
    }
    until(|| stack.items().iter().any(|item| item["pk"]["S"] == "pushes")).await;
    assert_eq!(app.admit(None, &other.code, "late").await.status(), 409);
    party.join(5).await.ok();
    assert_eq!(posts.connections().len(), 200);
}

#[tokio::test]
async fn of_twenty_votes_at_once_the_last_view_is_pushed() {
    let (stack, posts) = (Proxied::start().await, Arc::new(Posts::default()));
    let (api, app) = stack.pushing_through(posts.clone()).await;
    let party = api.voting(20).await;
    app.admit(None, &party.code, "well").await;
    let vote = |seat| party.send(seat, "vote", json!({"turn": 2, "order": [0, 1, 2, 3]}));
    for reply in join_all((0..20).map(vote)).await {
        assert_eq!(reply.status, 200);
    }
    let last = party.view().await;
    until(|| posts.0.lock().unwrap().iter().any(|(_, view)| *view == last)).await;
}
