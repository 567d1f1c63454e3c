use parlour_test_stack::{Fault, Proxied, Reply};
use serde_json::{Value, json};

use crate::local::Local;

fn question(text: &str) -> Value {
    json!({"category": "food", "text": {"en": text}})
}

#[track_caller]
fn assert_reason(reply: &Reply, reason: &str) {
    reply.refused(422, "bad_question");
    assert_eq!(reply.expect(422)["error"]["reason"], reason);
}

#[tokio::test]
async fn a_question_is_added_edited_and_deleted() {
    let Local { api, .. } = &Local::start();
    let before = api.questions().await;
    let typed = json!({"category": "food", "text": {"en": "  Tea\n or  cafe\u{301}? ", "de": " "}});
    let added = api.admin("POST questions", typed).await.expect(201);
    assert_eq!(added["text"], json!({"en": "Tea or café?"}));

    let edit = format!("PUT questions/{}", added["id"].as_str().unwrap());
    let edited = api
        .admin(&edit, json!({"category": "food", "text": {"en": "TEA or café?", "uk": "Чай?"}}))
        .await
        .ok();
    assert!(api.questions().await.contains(&edited) && edited["id"] == added["id"]);

    assert_eq!(api.delete_question(&added).await.status, 204);
    assert_eq!(api.questions().await, before);
    api.admin(&edit, question("Gone?")).await.refused(404, "not_found");
}

#[tokio::test]
async fn a_bad_question_is_refused_with_its_reason() {
    let Local { api, .. } = &Local::start();
    api.admin("POST questions", question(&"q\u{301}".repeat(200))).await.expect(201);
    for (text, reason) in [
        (" ", "empty"),
        (&"q".repeat(201), "too_long"),
        ("a\u{0}b", "garbled"),
        (&"Q\u{301}".repeat(200), "duplicate"),
    ] {
        assert_reason(&api.admin("POST questions", question(text)).await, reason);
    }
    api.admin("POST questions", json!({"category": "cars", "text": {}})).await.refused(400, "bad_request");
}

#[tokio::test]
async fn changes_to_built_in_questions_are_laid_over_whatever_a_release_ships() {
    let stack = Proxied::start().await;
    let built_in = stack.api.questions().await;
    stack.api.delete_question(&built_in[0]).await;
    let edit = format!("PUT questions/{}", built_in[1]["id"].as_str().unwrap());
    let edited = stack.api.admin(&edit, question("Reworded?")).await.ok();

    let after_release = stack.another_instance().await.questions().await;
    assert_eq!(after_release.len(), built_in.len() - 1);
    assert!(after_release.contains(&edited) && !after_release.iter().any(|it| it["id"] == built_in[0]["id"]));
}

#[tokio::test]
async fn games_are_dealt_from_what_is_left_and_the_last_question_stays() {
    let Local { api, .. } = &Local::start();
    api.deal("food").await;
    let last = api.keep_only(question("The only one?")).await;
    assert_reason(&api.delete_question(&last).await, "last");
    assert_eq!(api.voting(2).await.view().await["scio"]["question"]["id"], last["id"]);

    let other = api.admin("POST questions", question("Another?")).await.expect(201);
    tokio::join!(api.delete_question(&last), api.delete_question(&other));
    assert_eq!(api.questions().await.len(), 1, "two admins at once leave one");
}

#[tokio::test]
async fn a_function_checks_one_small_item_and_reloads_only_after_a_change() {
    let stack = Proxied::with(&[("PARLOUR_CONTENT_TTL_S", "0")]).await;
    let party = stack.api.party(2, json!({"game": "scio", "rounds": 10})).await;
    party.play(0, "start", json!({})).await.ok();
    stack.calls();
    party.send(0, "next", json!({"turn": 1})).await.ok();
    assert_eq!(stack.calls(), ["GetItem", "GetItem", "PutItem"]);

    let new = stack.another_instance().await.keep_only(question("New?")).await;
    assert_eq!(party.play(0, "next", json!({})).await.ok()["view"]["scio"]["question"]["id"], new["id"]);
}

/// So many rows in six languages, each of 200 characters.
fn long_rows(numbers: std::ops::Range<usize>) -> String {
    let row =
        |number| format!("food{}\n", format!(",{number:04}{}", "я".repeat(96) + &"z".repeat(100)).repeat(6));
    format!("category,en,de,es,ru,be,uk\n{}", String::from_iter(numbers.map(row)))
}

#[tokio::test]
async fn with_5000_long_questions_nothing_is_lost_and_a_move_costs_the_same() {
    let stack = Proxied::with(&[("PARLOUR_CONTENT_TTL_S", "3600")]).await;
    let api = &stack.api;
    let room = 5000 - api.questions().await.len();
    for numbers in [0..2000, 2000..4000] {
        assert_eq!(api.import("en", long_rows(numbers)).await.ok()["added"], 2000);
    }
    let too_many = api.import("en", long_rows(4000..room + 1)).await.refused(422, "bad_file");
    assert!(too_many.starts_with(&format!("Row {}:", room - 4000 + 2)), "{too_many}");
    api.import("en", long_rows(4000..room)).await.ok();
    assert_eq!(api.questions().await.len(), 5000);

    let (mut skipped, parts) = (0, api.export("").await.1);
    for part in 1..=parts {
        let counts = api.import("en", api.export(&format!("part={part}")).await.0).await.ok();
        assert_eq!(counts["added"], 0);
        skipped += counts["skipped"].as_u64().unwrap();
    }
    assert_eq!((parts, skipped), (3, 5000));

    let party = api.voting(2).await;
    stack.calls();
    party.send(0, "next", json!({"turn": 2})).await.ok();
    assert_eq!(stack.calls(), ["GetItem", "PutItem"]);
}

#[tokio::test]
async fn an_interrupted_import_can_be_run_again() {
    let stack = Proxied::start().await;
    let before = stack.api.questions().await.len();
    let file =
        format!("category,question\n{}", String::from_iter((0..250).map(|n| format!("home,Number {n}?\n"))));
    stack.fail_next("TransactWriteItems", Fault::Spare);
    (0..4).for_each(|_| stack.fail_next("TransactWriteItems", Fault::HangUp));

    stack.api.import("en", file.clone()).await.refused(503, "try_again");
    assert_eq!(stack.api.import("en", file).await.counts(), [151, 0, 99]);
    assert_eq!(stack.api.questions().await.len(), before + 250);
}

#[tokio::test]
async fn a_throttled_transaction_is_repeated_and_one_that_was_overtaken_is_not() {
    let stack = Proxied::start().await;
    for reason in ["ThrottlingError", "TransactionConflict"] {
        stack.fail_next("TransactWriteItems", Fault::Cancel(reason));
    }
    stack.api.admin("POST questions", question("Throttled?")).await.expect(201);
    stack.fail_next("TransactWriteItems", Fault::Cancel("ThrottlingError"));
    assert_eq!(stack.api.admin("PUT bans/a-photo", json!({})).await.status, 204);
    stack.fail_next("TransactWriteItems", Fault::Cancel("ConditionalCheckFailed"));
    stack.api.admin("POST questions", question("Late?")).await.refused(503, "try_again");
}

#[tokio::test]
async fn at_a_cap_on_writes_a_long_import_takes_its_share_and_completes_in_parts() {
    let stack = Proxied::with(&[("PARLOUR_MAX_WRITE_UNITS", "30")]).await;
    let before = stack.api.questions().await.len();
    let file =
        format!("category,question\n{}", String::from_iter((0..100).map(|n| format!("home,Number {n}?\n"))));
    assert_eq!(stack.api.import("en", file.clone()).await.expect(503)["error"]["cause"], "unfinished");
    let steps = stack.calls().iter().filter(|call| *call == "TransactWriteItems").count();
    // Two fifths of the cap are twelve units: five questions and the revision.
    assert_eq!(stack.api.questions().await.len(), before + 5 * steps);
    assert_eq!(stack.api.import("en", file).await.ok()["added"], 100 - 5 * steps);
}
