use parlour_test_stack::Proxied;
use serde_json::{Value, json};

use crate::local::Local;

const NEW_PHONE: usize = 50;

#[tokio::test]
async fn a_claim_is_seen_by_all_holds_no_key_and_is_refused_by_its_number() {
    let local = Local::start();
    let party = local.api.lobby(3).await;
    let asked = party.send(NEW_PHONE, "claim", json!({"seat": 1})).await.ok();
    assert_eq!([&asked["claim"], &asked["me"]], [&json!(1), &Value::Null]);
    let shown = json!({
        "number": 1, "seat": 1, "by": null, "judges": [0], "approved": false, "due": null, "approvers": [],
        "disputed": false, "lapses": null, "all_judge_from": asked["view"]["claims"][0]["all_judge_from"].as_u64(),
    });
    assert_eq!(party.view().await["claims"], json!([shown]));

    party.send(NEW_PHONE + 1, "claim", json!({"seat": 1})).await.refused(409, "claim_open");
    party.send(NEW_PHONE + 1, "claim", json!({"seat": 9})).await.refused(422, "bad_choice");
    party.send(NEW_PHONE, "claim", json!({"host": true})).await.refused(401, "unauthorized");
    party.send(0, "claim", json!({"approve": 1, "refuse": 1})).await.refused(400, "bad_request");
    party.send(0, "claim", json!({"approve": 1})).await.ok();
    party.send(NEW_PHONE, "claim", json!({"take": 1})).await.refused(403, "not_allowed");
    assert_eq!(party.send(1, "claim", json!({"refuse": 1})).await.ok()["view"]["claims"], json!([]));
    party.send(NEW_PHONE, "claim", json!({"take": 1})).await.refused(409, "stale_turn");
}

/// The sample has a claim of each kind, approved long ago. Only a patience of decades keeps them from lapsing.
#[tokio::test]
async fn stored_claims_open_whole_and_void_the_old_token_once_taken() {
    let sample = include_str!("../samples/room-1-claims.json");
    let (_stack, party) = Proxied::restoring_with(sample, &[("PARLOUR_PATIENCE_S", "4000000000")]).await;
    let taken = party.send(NEW_PHONE, "claim", json!({"take": 1})).await.ok();
    assert_eq!([&taken["me"]["seat"], &taken["claim"]], [&json!(1), &Value::Null]);
    party.me(1).await.refused(401, "unauthorized");
    assert_eq!(party.each("claimed").await, json!([0, 1, 0]));
    assert_eq!(party.send(2, "claim", json!({"take": 2})).await.ok()["view"]["host"], 2);
}
