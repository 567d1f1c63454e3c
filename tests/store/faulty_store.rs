use std::time::Duration;

use parlour_rules::{Action, Code, Key};
use parlour_store::{Errand, Rooms, StoreError, Watch};
use parlour_test_stack::{Fault, Proxied};
use serde_json::json;

const THROTTLED: Fault = Fault::Refuse(400, "ThrottlingException");
const SILENT: Fault = Fault::Delay(Duration::from_secs(3600));
const FAULTS: [Fault; 4] = [THROTTLED, Fault::Refuse(500, "InternalServerError"), Fault::HangUp, SILENT];

#[tokio::test]
async fn a_store_that_is_down_gives_try_again_and_the_same_move_works_afterwards() {
    for fault in FAULTS {
        let stack = Proxied::start().await;
        let party = stack.api.voting(2).await;
        let (before, next) = (party.view().await, json!({"turn": 2}));

        stack.fail_always(Some(fault));
        let create = stack.api.create(json!({"game": "scio"}));
        let replies = tokio::join!(
            party.send(0, "next", next.clone()),
            party.poll(&before["version"]),
            party.me(0),
            create
        );
        for reply in <[_; 4]>::from(replies) {
            reply.refused(503, "try_again");
            assert_eq!(reply.header("retry-after"), "1");
        }

        stack.fail_always(None);
        assert_eq!(party.view().await, before);
        party.send(0, "next", next).await.ok();
    }
}

/// On Tokio's paused clock, which jumps from timer to timer, so that the machine's speed plays no part.
#[tokio::test]
async fn the_store_gives_up_within_three_seconds() {
    let stack = Proxied::start().await;
    let code = Code::parse(&stack.api.lobby(1).await.code).unwrap();
    let rooms = Rooms::new(stack.store.clone(), Watch::by_rereading());
    tokio::time::pause();
    for fault in FAULTS {
        stack.fail_always(Some(fault));
        let errand = Errand { key: Key::new("key"), action: Action::Leave, sequence: None };
        let change = rooms.change(&code, &errand, |room, _| Ok(room.clone()));
        let result = tokio::time::timeout(Duration::from_secs(3), change).await;
        assert!(matches!(result, Ok(Err(StoreError::Unavailable(_)))), "{result:?}");
    }
}

#[tokio::test]
async fn a_passing_fault_goes_unnoticed() {
    let stack = Proxied::start().await;
    let party = stack.api.lobby(0).await;
    let late = Fault::Delay(Duration::from_millis(1050));
    let faults = FAULTS.into_iter().chain([late, Fault::LoseReply(None)]);
    let cases = faults.flat_map(|fault| [("GetItem", fault.clone()), ("PutItem", fault)]);
    for (seat, (operation, fault)) in cases.enumerate() {
        stack.fail_next(operation, fault);
        assert_eq!(party.join(seat).await.ok()["view"]["version"], seat + 1);
    }
}

#[tokio::test]
async fn a_move_that_was_stored_before_try_again_does_not_act_again() {
    let stack = Proxied::start().await;
    let party = stack.api.voting(3).await;
    for _attempt in 0..4 {
        stack.fail_next("PutItem", Fault::LoseReply(None));
    }
    party.send(0, "next", json!({"turn": 2})).await.refused(503, "try_again");
    party.send(0, "next", json!({"turn": 2})).await.refused(409, "stale_turn");
    assert_eq!(party.view().await["scio"]["round"], 2);
}
