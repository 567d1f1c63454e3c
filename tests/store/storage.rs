use std::ops::RangeInclusive;

use axum::Json;
use axum::response::IntoResponse;
use parlour_rules::Language;
use parlour_test_stack::{Party, Proxied, Unsplash, noise, photo, token};
use serde_json::{Map, Value, json};
use strum::IntoEnumIterator;

#[tokio::test]
async fn an_uncontended_move_costs_one_read_and_one_write() {
    let stack = Proxied::start().await;
    let party = stack.api.voting(2).await;
    stack.calls();
    party.send(1, "vote", json!({"turn": 2, "order": [0, 1, 2, 3]})).await.ok();
    assert_eq!(stack.calls(), ["GetItem", "PutItem"]);
    party.send(0, "next", json!({"turn": 2})).await.ok();
    assert_eq!(stack.calls(), ["GetItem", "PutItem"]);

    party.send(0, "next", json!({"turn": 2})).await.refused(409, "stale_turn");
    party.join(1).await.ok();
    assert_eq!(stack.calls(), ["GetItem", "GetItem"], "what changes nothing writes nothing");
}

#[tokio::test]
async fn only_the_hash_of_a_token_is_stored() {
    let stack = Proxied::start().await;
    let item = stack.room_item(&stack.api.lobby(1).await.code).to_string();
    assert!(item.contains("Player 0") && !item.contains(&token(0)));
}

#[tokio::test]
async fn a_room_expires_a_day_after_its_last_change_even_if_the_table_still_has_it() {
    let stack = Proxied::start().await;
    let party = stack.api.lobby(1).await;
    let expire_in = |seconds: u64| {
        let mut item = stack.room_item(&party.code);
        item["expires"]["N"] = (parlour_store::now().as_secs() + seconds).to_string().into();
        stack.dynamodb("PutItem", json!({"Item": item}));
    };

    expire_in(600);
    let a_day_on = parlour_store::now().as_secs() + 24 * 60 * 60;
    party.join(1).await.ok();
    let expires: u64 = stack.room_item(&party.code)["expires"]["N"].as_str().unwrap().parse().unwrap();
    assert!((a_day_on..a_day_on + 600).contains(&expires));

    expire_in(0);
    party.poll(&json!(0)).await.refused(404, "room_not_found");
    party.join(2).await.refused(404, "room_not_found");
}

/// Fills a room with the longest names, questions and photos, all of them noise that cannot be
/// deflated, and with every cell of the tally. Returns its largest size, and what it grows to if,
/// in the last reveal, all players but two are replaced.
async fn largest_sizes(players: usize) -> (usize, usize) {
    let unsplash = Unsplash::start(|asked| {
        let photo = |number| {
            let mut photo = photo(&format!("{}-{number}", asked.number));
            let seed = asked.number * 100 + number;
            photo["urls"]["raw"] =
                format!("https://images.unsplash.com/{}", noise(seed, 'a'..='z', 370)).into();
            photo["alt_description"] = noise(seed, 'a'..='z', 300).into();
            photo["user"]["name"] = noise(seed, HANZI, 100).into();
            photo
        };
        Json(json!(Vec::from_iter((0..10).map(photo)))).into_response()
    })
    .await;
    let stack = Proxied::with(&unsplash.variables()).await;
    stack.api.refresh().await;
    let text = Map::from_iter(
        Language::iter().map(|it| (it.into_str().into(), noise(it as usize, HANZI, 133).into())),
    );
    stack.api.keep_only(json!({"category": "food", "text": text})).await;

    let party: Party = stack.api.party(0, json!({"game": "scio", "rounds": 10})).await;
    let name = |seat| noise(seat, '\u{20000}'..='\u{2a000}', 30) + &noise(seat, '\u{363}'..='\u{36f}', 20);
    for seat in 0..players {
        party.send(seat, "join", json!({"name": name(seat)})).await.ok();
    }
    for seat in 0..3 {
        party.send(100 + seat, "claim", json!({"seat": seat})).await.ok();
    }
    party.send(1, "claim", json!({"host": true})).await.ok();
    let mut turn = party.play(0, "start", json!({})).await.ok()["view"]["turn"].as_u64().unwrap();
    let mut largest = 0;
    for candidate in 0..players {
        party.send(candidate, "discard", json!({"turn": turn, "picture": 4})).await.ok();
        for seat in 0..players {
            let mut order = [0, 1, 2, 3];
            order.swap(seat % 4, (seat / 4 + candidate) % 4);
            party.send(seat, "vote", json!({"turn": turn + 1, "order": order})).await.ok();
        }
        largest = largest.max(stack.room_size(&party.code));
        if candidate + 1 < players {
            party.send(0, "next", json!({"turn": turn + 2})).await.ok();
            turn += 3;
        }
    }
    for seat in 2..players {
        party.send(seat, "leave", json!({})).await.ok();
        party.send(200 + seat, "join", json!({"name": name(200 + seat)})).await.ok();
    }
    // Nine more laps would add a digit each to the points and the guesses in every cell. Replacing the players has
    // emptied the cells.
    let (later_laps, cells) = (2 * players * players, 4 * players * players);
    (largest + later_laps, stack.room_size(&party.code) + later_laps + cells)
}

const HANZI: RangeInclusive<char> = '\u{4e00}'..='\u{9fff}';

#[tokio::test]
async fn a_room_of_eight_stays_within_8_kb() {
    let (size, _) = largest_sizes(8).await;
    assert!(size <= 8 * 1024, "{size}");
}

#[tokio::test]
async fn a_room_of_twenty_stays_within_16_kb() {
    let (size, at_worst) = largest_sizes(20).await;
    assert!(size <= 16 * 1024 && at_worst <= 16 * 1024, "{size}, {at_worst}");
}

#[tokio::test]
async fn a_thousand_guests_who_join_play_and_leave_do_not_grow_a_room() {
    let stack = Proxied::start().await;
    for settings in [json!({"game": "scio", "rounds": 10}), json!({"game": "halfword"})] {
        let party = stack.api.party(4, settings).await;
        party.play(0, "start", json!({})).await.ok();
        let turn = party.view().await["turn"].take();
        let is_scio = party.send(0, "discard", json!({"turn": turn, "picture": 4})).await.status == 200;
        let (mut sizes, vote) = (vec![], json!({"turn": party.view().await["turn"], "order": [0, 1, 2, 3]}));
        for guest in 4..1004 {
            party.join(guest).await.ok();
            if is_scio {
                party.send(guest, "vote", vote.clone()).await.ok();
            }
            party.send(guest, "leave", json!({})).await.ok();
            sizes.push(stack.room_size(&party.code));
        }
        // By then the list of the last writes is full, and only counters gain digits.
        assert!(sizes[999] < sizes[20] + 100 && sizes[999] < 8 * 1024, "{} to {}", sizes[20], sizes[999]);
    }
}

const FORMAT_1: &str = include_str!("../samples/room-1-scio.json");

#[tokio::test]
async fn a_scio_room_of_format_1_opens_whole_and_plays_on() {
    let (_stack, party) = Proxied::restoring(FORMAT_1).await;
    insta::assert_json_snapshot!(party.view().await);
    assert_eq!(party.me(1).await.ok()["vote"], json!([4, 3, 2, 1]));
    party.play(0, "vote", json!({"order": [4, 3, 2, 1]})).await.ok();
    party.play(2, "vote", json!({"order": [3, 4, 2, 1]})).await.ok();
    assert_eq!(party.each("score").await, json!([12, 12, 12]));
}

#[tokio::test]
async fn a_room_of_format_2_opens_and_its_errand_is_run() {
    let (_stack, party) = Proxied::restoring(include_str!("../samples/room-2-errands.json")).await;
    assert_eq!(party.me(1).await.ok()["vote"], json!([4, 3, 2, 1]));
    party.send(0, "seat", json!({"name": "Another"})).await.ok();
    assert_eq!(party.me(1).await.ok()["vote"], json!([1, 2, 3, 4]));
}

#[tokio::test]
async fn a_room_from_a_later_release_is_left_alone() {
    let mut item: Value = serde_json::from_str(FORMAT_1).unwrap();
    item["format"]["N"] = "999".into();
    let (stack, party) = Proxied::restoring(&item.to_string()).await;
    party.join(3).await.refused(503, "try_again");
    assert_eq!(stack.room_item(&party.code), item);
}
