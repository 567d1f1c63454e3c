//! Lists at their limits. How long they take is for `make fuzz` to say.

use parlour_test_stack::{Api, Reply, noise};
use reqwest::Method;
use serde_json::{Value, json};

use crate::local::Local;

async fn read(api: &Api, body: Value) -> Reply {
    Reply::to(api.request(Method::POST, "/api/lists").json(&body)).await
}

fn longest_questions(letters: std::ops::RangeInclusive<char>) -> String {
    let line = |question: usize| {
        let cell = |place| noise(6 * question + place, letters.clone(), if place == 0 { 200 } else { 60 });
        Vec::from_iter((0..6).map(cell)).join(" | ") + "\n"
    };
    (0..200).map(line).collect()
}

#[tokio::test]
async fn only_the_first_lines_that_are_passed_over_are_given_back_and_all_are_counted() {
    let Local { api, .. } = &Local::start();
    for (list, line) in [("pairs", "a,b\n"), ("questions", "Who?\n")] {
        let reply = read(api, json!({list: line.repeat(26_000)})).await.ok();
        assert_eq!(
            (reply["skipped"].as_array().unwrap().len(), &reply["skipped_count"]),
            (200, &json!(25_999))
        );
    }
}

#[tokio::test]
async fn a_list_past_its_length_is_refused_by_its_line() {
    let Local { api, .. } = &Local::start();
    for (body, row) in [
        (json!({"pairs": "a\n".repeat(43_000)}), 30_001),
        (json!({"pairs": vec![["a", "b"]; 43_000]}), 30_001),
        (json!({"pairs": format!("a,b\n{}", "c".repeat(256 * 1024))}), 2),
        (json!({"questions": "?".repeat(512 * 1024 + 1)}), 1),
    ] {
        let error = read(api, body).await.expect(422)["error"].take();
        assert_eq!((&error["cause"], &error["row"]), (&json!("list_length"), &json!(row)));
    }
}

#[tokio::test]
async fn the_longest_lists_that_the_limits_allow_fit_one_room_together() {
    let Local { api, .. } = &Local::start();
    let letters = || '\u{20000}'..='\u{2a000}';
    let seen = Vec::from_iter((0..500).map(|id| noise(id, 'a'..='z', 64)));
    let word = |seed| noise(seed, letters(), 30) + &noise(seed, '\u{363}'..='\u{36f}', 20);
    let pairs = Vec::from_iter((0..500).map(|pair| [word(2 * pair), word(2 * pair + 1)]));
    let party = api.party(2, json!({"game": "halfword", "pairs": pairs})).await;
    let scio = json!({"game": "scio", "questions": longest_questions(letters()), "seen": seen});
    let view = party.send(0, "host", json!({"settings": scio})).await.ok()["view"].take();
    assert_eq!([&view["settings"]["own_questions"], &view["other_settings"][0]["own_pairs"]], [200, 500]);
    party.play(0, "start", json!({})).await.ok();
}

#[tokio::test]
async fn the_longest_questions_in_cyrillic_fit_a_body_even_as_escapes() {
    let Local { api, .. } = &Local::start();
    let escaped = String::from_iter(longest_questions('а'..='я').chars().map(|c| match c {
        ' ' | '|' => c.to_string(),
        _ => format!("\\u{:04x}", c as u32),
    }));
    let body = format!(r#"{{"game": "scio", "questions": "{escaped}"}}"#);
    Reply::to(api.request(Method::POST, "/api/rooms").body(body)).await.expect(201);
}
