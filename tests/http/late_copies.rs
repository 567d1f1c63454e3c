//! Requests that stall, and arrive after the ones that replaced them.

use futures_util::future::join_all;
use serde_json::json;

use crate::local::Local;

#[tokio::test]
async fn the_vote_with_the_highest_sequence_counts_and_each_turn_counts_afresh() {
    let Local { api, .. } = &Local::start();
    let party = api.voting(2).await;
    let (old, new) = (json!([0, 1, 2, 3]), json!([3, 2, 1, 0]));
    let sent = party.play(1, "vote", json!({"order": new, "sequence": 8})).await.ok();
    let late = json!({"turn": sent["view"]["turn"], "order": old, "sequence": 7});
    assert_eq!(party.send(1, "vote", late.clone()).await.ok(), sent);
    party.play(0, "vote", json!({"order": new, "sequence": 0})).await.ok();
    assert_eq!(party.each("score").await, json!([0, 12]));
    party.send(1, "vote", late).await.refused(409, "stale_turn");

    party.play(0, "next", json!({})).await.ok();
    party.play(1, "discard", json!({"picture": 4})).await.ok();
    assert_eq!(party.play(1, "vote", json!({"order": old, "sequence": 1})).await.ok()["me"]["vote"], old);
    assert_eq!(party.play(1, "vote", json!({"order": new})).await.ok()["me"]["vote"], new);
    party.play(1, "vote", json!({"order": new, "sequence": -1})).await.refused(400, "bad_request");
}

#[tokio::test]
async fn so_it_does_when_the_copies_race() {
    let Local { api, .. } = &Local::start();
    let party = api.voting(8).await;
    let vote = |(seat, sequence): (usize, u32)| {
        let order = if sequence == 3 { [3, 2, 1, 0] } else { [0, 1, 2, 3] };
        party.send(seat, "vote", json!({"turn": 2, "order": order, "sequence": sequence}))
    };
    let copies = [1, 3, 2].into_iter().flat_map(|sequence| (1..8).map(move |seat| (seat, sequence)));
    join_all(copies.map(vote)).await.iter().for_each(|reply| drop(reply.ok()));
    for seat in 1..8 {
        assert_eq!(party.me(seat).await.ok()["vote"], json!([3, 2, 1, 0]));
    }
}

#[tokio::test]
async fn a_late_copy_of_any_other_choice_changes_nothing() {
    let Local { api, .. } = &Local::start();
    let scio = |timer| json!({"settings": {"game": "scio", "timer": timer}});
    for (action, mut first, mut second) in [
        ("seat", json!({"name": "Ada"}), json!({"name": "Bo"})),
        ("seat", json!({"plays": false}), json!({"plays": true})),
        ("host", json!({"locked": true}), json!({"locked": false})),
        ("host", scio(20), scio(45)),
    ] {
        let party = api.lobby(2).await;
        (first["sequence"], second["sequence"]) = (json!(1), json!(2));
        party.send(0, action, first.clone()).await.ok();
        let latest = party.send(0, action, second).await.ok();
        assert_eq!(party.send(0, action, first).await.ok(), latest);
    }
}

#[tokio::test]
async fn a_repeat_tells_the_outcome_and_undoes_nobodys_later_move() {
    let Local { api, .. } = &Local::start();
    let party = api.lobby(2).await;
    let hand_over = json!({"host": 1, "sequence": 1});
    for _attempt in 0..2 {
        assert_eq!(party.send(0, "host", hand_over.clone()).await.ok()["view"]["host"], 1);
    }
    party.send(1, "host", json!({"host": 0})).await.ok();
    assert_eq!(party.send(0, "host", hand_over).await.ok()["view"]["host"], 0);

    let join = json!({"name": "Cy", "sequence": 1});
    party.send(2, "join", join.clone()).await.ok();
    party.send(2, "leave", json!({"sequence": 2})).await.ok();
    party.send(2, "join", join).await.refused(401, "unauthorized");
    assert_eq!(party.each("seat").await, json!([0, 1]));
}
