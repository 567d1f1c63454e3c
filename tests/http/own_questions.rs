use parlour_test_stack::{Proxied, Reply, noise};
use reqwest::Method;
use serde_json::{Value, json};

use crate::local::Local;

const CITIES: &str = "Where would Sam live? | Paris | Rome | Oslo | Lima | <b>Cairo</b>";

#[tokio::test]
async fn questions_can_be_tried_without_a_room() {
    let local = Local::start();
    let read = async |body: Value| Reply::to(local.api.request(Method::POST, "/api/lists").json(&body)).await;
    assert_eq!(
        read(json!({"questions": "For Sam:\n1. What would Sam cook? | Essen"})).await.ok(),
        json!({
            "questions": [{"text": "What would Sam cook?", "category": "food", "answers": []}],
            "skipped": [{"row": 1, "text": "For Sam:", "why": "heading", "id": "7d94d27d67", "can_keep": true}],
            "skipped_count": 1,
            "ids": ["afb1a5eaf"],
            "columns": [],
        })
    );
    assert_eq!(read(json!({"questions": "Who?\nWhat? | a | b"})).await.expect(422)["error"]["row"], 2);
    read(json!({"questions": "Who?", "pairs": "a, b"})).await.refused(400, "bad_request");
}

#[tokio::test]
async fn a_rooms_questions_are_dealt_in_that_room_alone() {
    let local = Local::start();
    let own = local.api.party(2, json!({"game": "scio", "questions": CITIES})).await;
    let dealt = own.play(0, "start", json!({})).await.ok()["view"]["scio"].take();
    assert_eq!(dealt["pictures"][4]["text"], "<b>Cairo</b>");

    let other = local.api.party(2, json!({"game": "scio", "own_only": true})).await;
    assert_eq!(other.play(0, "start", json!({})).await.expect(422)["error"]["cause"], "no_questions");
}

#[tokio::test]
async fn a_host_who_does_not_play_is_not_awaited() {
    let local = Local::start();
    let party = local.api.lobby(3).await;
    party.send(0, "seat", json!({"plays": false})).await.ok();
    assert_eq!(party.each("plays").await, json!([false, true, true]));
    party.play(0, "start", json!({})).await.ok();
    assert_eq!(party.play(1, "discard", json!({"picture": 4})).await.ok()["view"]["awaited"], json!([1, 2]));
    party.send(0, "seat", json!({"plays": true})).await.refused(409, "wrong_phase");
}

#[tokio::test]
async fn twenty_players_with_the_longest_questions_stay_within_16_kb() {
    let stack = Proxied::start().await;
    let letters = || '\u{20000}'..='\u{2a000}';
    let line = |question: usize| {
        let answers = Vec::from_iter((1..6).map(|answer| noise(6 * question + answer, letters(), 60)));
        format!("{} | {}\n", noise(6 * question, letters(), 200), answers.join(" | "))
    };
    let questions = String::from_iter((0..50).map(line));
    let party = stack.api.party(0, json!({"game": "scio", "questions": questions})).await;
    for seat in 0..20 {
        party.send(seat, "join", json!({"name": noise(seat, letters(), 30)})).await.ok();
    }
    party.play(0, "start", json!({})).await.ok();
    party.play(0, "discard", json!({"picture": 4})).await.ok();
    for seat in 0..20 {
        party.play(seat, "vote", json!({"order": [0, 1, 2, 3]})).await.ok();
    }
    let size = stack.room_size(&party.code);
    assert!(size <= 16 * 1024, "{size}");
}

#[tokio::test]
async fn a_hosts_file_becomes_a_text_that_reads_as_the_plain_one_does() {
    let Local { api, .. } = &Local::start();
    let open =
        |file: Vec<u8>| Reply::to(api.request(Method::POST, "/api/lists?file=true&language=ru").body(file));
    let read = async |file: &[u8]| {
        let text = open(file.into()).await.ok()["text"].take();
        Reply::to(api.request(Method::POST, "/api/lists").json(&json!({"questions": text}))).await.ok()["questions"].take()
    };
    let plain = read(include_bytes!("workbooks/questions.csv")).await;
    assert_eq!(plain.as_array().unwrap().len(), 3);
    assert_eq!(read(include_bytes!("workbooks/questions.xlsx")).await, plain);
    assert_eq!(read(include_bytes!("workbooks/questions.ods")).await, plain);
    let windows = encoding_rs::WINDOWS_1251.encode("Что вы съели бы ещё?;еда").0;
    assert_eq!(
        read(&windows).await[0],
        json!({"text": "Что вы съели бы ещё?", "category": "food", "answers": []})
    );
    assert_eq!(open(b"PK\x03\x04".into()).await.expect(422)["error"]["reason"], "bad_workbook");
}
