use parlour_test_stack::{Fault, Party, Proxied};
use serde_json::{Value, json};

const LOST_RACE: Fault = Fault::Refuse(400, "ConditionalCheckFailedException");

fn vote(order: [u8; 4]) -> Value {
    json!({"turn": 2, "order": order})
}

/// The vote loses its race and leaves its errand, and then its function can reach the table no more.
async fn leave(stack: &Proxied, party: &Party, seat: usize, order: [u8; 4]) {
    stack.fail_next("PutItem", LOST_RACE);
    stack.fail_next("GetItem", Fault::Refuse(400, "AccessDeniedException"));
    party.send(seat, "vote", vote(order)).await.refused(503, "try_again");
}

#[tokio::test]
async fn the_next_write_makes_the_moves_that_lost_their_race_in_their_order() {
    let stack = Proxied::start().await;
    let party = stack.api.voting(4).await;
    for (seat, order) in [(1, [0, 1, 2, 3]), (2, [0, 1, 2, 3]), (1, [3, 2, 1, 0]), (3, [0, 1, 2, 3])] {
        leave(&stack, &party, seat, order).await;
    }
    stack.calls();
    let result = party.send(3, "vote", vote([1, 0, 2, 3])).await.ok();
    assert_eq!(stack.calls(), ["GetItem", "PutItem"]);
    assert_eq!((&result["view"]["awaited"], &result["me"]["vote"]), (&json!([0]), &json!([1, 0, 2, 3])));
    assert_eq!(party.me(1).await.ok()["vote"], json!([3, 2, 1, 0]));
    assert!(stack.room_item(&party.code).get("errands").is_none());
}

#[tokio::test]
async fn a_move_is_not_refused_for_an_errand_that_was_never_stored() {
    let stack = Proxied::start().await;
    let party = stack.api.voting(2).await;
    party.send(0, "vote", vote([0, 1, 2, 3])).await.ok();
    leave(&stack, &party, 1, [0, 1, 2, 3]).await;
    let changed = party.send(0, "vote", vote([3, 2, 1, 0])).await.ok();
    assert_eq!((&changed["view"]["phase"], &changed["view"]["awaited"]), (&json!("vote"), &json!([1])));
}

#[tokio::test]
async fn a_vote_counts_once_whether_its_reply_is_lost_or_its_errand_cannot_be_left() {
    let stack = Proxied::start().await;
    let party = stack.api.voting(3).await;
    let version = party.view().await["version"].as_u64().unwrap();
    stack.fail_next("PutItem", Fault::LoseReply(None));
    party.send(0, "vote", vote([0, 1, 2, 3])).await.ok();
    stack.fail_next("PutItem", LOST_RACE);
    stack.fail_next("UpdateItem", Fault::Refuse(400, "AccessDeniedException"));
    assert_eq!(party.send(1, "vote", vote([0, 1, 2, 3])).await.ok()["view"]["version"], version + 2);
}

#[tokio::test]
async fn a_padded_move_is_not_left_in_the_rooms_item() {
    let stack = Proxied::start().await;
    let party = stack.api.voting(3).await;
    stack.fail_next("PutItem", LOST_RACE);
    stack.calls();
    party.send(0, "vote", json!({"turn": 2, "order": [0, 1, 2, 3], "padding": "x".repeat(2000)})).await.ok();
    assert_eq!(stack.calls()[..4], ["GetItem", "PutItem", "GetItem", "PutItem"]);
}

#[tokio::test]
async fn errands_of_format_1_are_run() {
    // The sample's room already holds the ranking of its errand, so the errand is given another.
    let sample = include_str!("../samples/room-1-errands.json").replace("[4,3,2,1]}}}}]", "[1,2,3,4]}}}}]");
    let (_stack, party) = Proxied::restoring(&sample).await;
    assert_eq!(party.me(1).await.ok()["vote"], json!([4, 3, 2, 1]));
    party.send(0, "seat", json!({"name": "Another"})).await.ok();
    assert_eq!(party.me(1).await.ok()["vote"], json!([1, 2, 3, 4]));
}
