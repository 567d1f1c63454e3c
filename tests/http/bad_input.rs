use parlour_test_stack::{Reply, token};
use reqwest::Method;
use serde_json::{Value, json};

use crate::local::Local;

const ACTIONS: [&str; 13] = [
    "join", "ready", "guess", "start", "swap", "discard", "vote", "score", "next", "leave", "host", "claim",
    "seat",
];

#[tokio::test]
async fn a_body_that_is_no_json_object_is_a_bad_request_on_every_route() {
    let local = Local::start();
    let party = local.api.voting(2).await;
    let before = party.view().await;
    let nested = format!("{{\"turn\":{}", "[".repeat(10_000));
    let bodies: [&[u8]; 9] = [
        b"",
        b"{",
        b"null",
        b"[2]",
        b"\"x\"",
        b"{}{}",
        b"\xff\xfe",
        br#"{"name":"\ud800"}"#,
        nested.as_bytes(),
    ];
    for body in bodies {
        let create = local.api.request(Method::POST, "/api/rooms");
        for request in ACTIONS.map(|action| party.post(action)).into_iter().chain([create]) {
            Reply::to(request.bearer_auth(token(0)).body(body.to_vec())).await.refused(400, "bad_request");
        }
    }
    assert_eq!(party.view().await, before);
}

#[tokio::test]
async fn a_missing_or_mistyped_field_is_named() {
    let local = Local::start();
    let party = local.api.voting(2).await;
    for (action, body, field) in [
        ("join", json!({}), "name"),
        ("join", json!({"name": 7}), "name"),
        ("next", json!({"turn": "2"}), "turn"),
        ("next", json!({"turn": 2.5}), "turn"),
        ("discard", json!({"turn": 2}), "picture"),
        ("vote", json!({"turn": 2, "order": [0, 1, 2, null]}), "order"),
        ("vote", json!({"turn": 2, "target": 1}), "order"),
        ("host", json!({}), "remove"),
        ("host", json!({"end": true}), "turn"),
        ("host", json!({"locked": "yes"}), "locked"),
        ("host", json!({"locked": true, "remove": 1}), "exactly one"),
    ] {
        let message = party.send(0, action, body).await.refused(400, "bad_request");
        assert!(message.contains(field), "{message}");
    }
    assert!(local.api.create(json!({})).await.refused(400, "bad_request").contains("game"));
}

#[tokio::test]
async fn a_value_outside_the_rules_gets_its_own_code_and_changes_nothing() {
    let local = Local::start();
    let party = local.api.voting(2).await;
    let before = party.view().await;
    party.send(2, "join", json!({"name": "\u{3164}"})).await.refused(422, "bad_name");
    party.send(2, "join", json!({"name": " PLAYER  1"})).await.refused(409, "name_taken");
    party.play(1, "vote", json!({"order": [0, 1, 2, -3]})).await.refused(422, "bad_choice");
    party.send(1, "vote", json!({"turn": -1, "order": []})).await.refused(409, "stale_turn");
    party.play(1, "discard", json!({"picture": 0})).await.refused(409, "wrong_phase");
    party.send(0, "host", json!({"remove": 9})).await.refused(422, "bad_choice");
    local.api.create(json!({"game": "scio", "rounds": -1})).await.refused(422, "bad_settings");
    assert_eq!(party.view().await, before);
}

#[tokio::test]
async fn another_games_move_is_out_of_turn_or_phase_and_its_settings_are_not_read() {
    let local = Local::start();
    let party = local.api.voting(2).await;
    party.send(0, "vote", json!({"turn": 1, "target": 1})).await.refused(409, "stale_turn");
    party.play(0, "ready", json!({})).await.refused(409, "wrong_phase");
    party.send(0, "host", json!({"voting": "hands"})).await.refused(409, "wrong_phase");
    party.send(0, "host", json!({"voting": "hands", "locked": true})).await.refused(400, "bad_request");
    party.send(0, "host", json!({"last_lap": true})).await.refused(400, "bad_request");
    party.send(0, "host", json!({"locked": true, "last_lap": false, "voting": null})).await.ok();
    local.api.create(json!({"game": "halfword", "timer": "short"})).await.expect(201);
}

#[tokio::test]
async fn no_value_in_any_field_causes_a_server_error() {
    let local = Local::start();
    let values =
        json!([null, true, -1, 0, 1, 256, 1e300, i64::MIN, u64::MAX, "", "\u{0}", [], [[]], [0, 0], {}]);
    let fields = [
        "turn", "name", "picture", "order", "remove", "host", "locked", "end", "settings", "target", "hands",
        "tied", "word", "voting", "seat", "approve", "refuse", "take",
    ];
    for action in ACTIONS {
        let party = local.api.voting(3).await;
        for field in fields {
            for value in values.as_array().unwrap() {
                let mut body = json!({"turn": 2});
                body[field] = value.clone();
                let reply = party.send(0, action, body).await;
                let reply_is_json = serde_json::from_str::<Value>(&reply.text).is_ok();
                assert!(reply.status < 500 && reply_is_json, "{action} {field} {value}: {reply:?}");
            }
        }
    }
}

#[tokio::test]
async fn a_token_must_be_well_formed_and_seated() {
    let local = Local::start();
    let party = local.api.lobby(1).await;
    let join = || party.post("join").json(&json!({"name": "Bo"}));
    Reply::to(join()).await.refused(401, "unauthorized");
    for header in [
        "Bearer",
        "Basic aaaaaaaaaaaaaaaaaaaaaaaa",
        "Bearer aaaaaaaaaaaaaaaaaaaaaa!",
        "Bearer äääääääääääääää",
    ] {
        Reply::to(join().header("authorization", header.as_bytes())).await.refused(401, "unauthorized");
    }
    for length in [21, 129] {
        Reply::to(join().bearer_auth("a".repeat(length))).await.refused(401, "unauthorized");
    }
    party.play(5, "start", json!({})).await.refused(401, "unauthorized");
    Reply::to(join().header("authorization", format!("bearer {}", "a".repeat(22)))).await.ok();
}

#[tokio::test]
async fn a_body_past_16_kb_is_too_large() {
    let local = Local::start();
    let party = local.api.lobby(0).await;
    let padded = |size: usize| format!("{:size$}", r#"{"name": "Ada"}"#);
    let join = |size| Reply::to(party.post("join").bearer_auth(token(0)).body(padded(size)));
    join(16 * 1024 + 1).await.refused(413, "too_large");
    join(16 * 1024).await.ok();
}

#[tokio::test]
async fn unknown_rooms_and_routes_are_errors_of_the_usual_form() {
    let local = Local::start();
    for code in ["000000", "12345", "abcdef", "%ff", "%00", &"9".repeat(3000)] {
        local.api.get(&format!("/api/view/{code}")).await.refused(404, "room_not_found");
        local.api.room(code).join(0).await.refused(404, "room_not_found");
    }
    for path in ["/api/", "/api/nothing", "/api/rooms", "/api/rooms/123456/vote", "/api/view/123456/more"] {
        local.api.get(path).await.refused(404, "not_found");
    }
    let party = local.api.lobby(0).await;
    party.poll(&json!("soon")).await.refused(400, "bad_request");
}
