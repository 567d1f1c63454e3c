use parlour_store::now;
use parlour_test_stack::{Party, Proxied, noise};
use serde_json::{Value, json};

fn lists_item(stack: &Proxied, party: &Party) -> Value {
    let key = json!({"pk": {"S": format!("room#{}", party.code)}, "sk": {"S": "lists"}});
    stack.dynamodb("GetItem", json!({"Key": key}))["Item"].take()
}

fn longest() -> Value {
    let word = |seed| noise(seed, '\u{4e00}'..='\u{9fff}', 30);
    let pairs = Vec::from_iter((0..500).map(|pair| [word(2 * pair), word(2 * pair + 1)]));
    json!({"game": "halfword", "pairs": pairs, "seen": Vec::from_iter((0..500).map(|n| format!("en-{n:010x}")))})
}

#[tokio::test]
async fn only_a_move_that_deals_reads_the_lists_and_the_room_stays_small() {
    let stack = Proxied::start().await;
    let party = stack.api.party(4, longest()).await;
    party.play(0, "start", json!({})).await.ok();
    party.send(0, "host", json!({"turn": 1, "end": true})).await.ok();
    party.send(0, "next", json!({"turn": 2})).await.ok();
    stack.calls();
    party.send(0, "start", json!({"turn": 3})).await.ok();
    assert_eq!(stack.calls(), ["GetItem", "GetItem", "PutItem", "UpdateItem"]);
    for (action, body) in [
        ("next", json!({"turn": 4})),
        ("next", json!({"turn": 5})),
        ("vote", json!({"turn": 6, "target": 1})),
    ] {
        party.send(0, action, body).await.ok();
        assert_eq!(stack.calls(), ["GetItem", "PutItem"], "{action}");
    }
    assert!(stack.room_size(&party.code) < 2048);
    assert!(!party.view().await.to_string().contains("en-0"));
}

#[tokio::test]
async fn new_settings_keep_the_lists_that_they_leave_out_and_only_the_host_can_write_any() {
    let stack = Proxied::start().await;
    let party = stack.api.party(3, json!({"game": "halfword", "pairs": "cat, dog"})).await;
    let before = lists_item(&stack, &party);
    party.send(1, "host", json!({"settings": longest()})).await.refused(403, "not_allowed");
    assert_eq!(lists_item(&stack, &party), before);
    for settings in [json!({"game": "scio", "seen": ["food-01"]}), json!({"game": "halfword"})] {
        party.send(0, "host", json!({"settings": settings})).await.ok();
    }
    let word = party.play(0, "start", json!({})).await.ok()["me"]["card"]["word"].take();
    assert!(word == "cat" || word == "dog", "{word}");
    assert!(lists_item(&stack, &party).to_string().contains("food-01"));
}

#[tokio::test]
async fn the_lists_last_as_long_as_their_room() {
    let stack = Proxied::start().await;
    let party = stack.api.party(1, json!({"game": "halfword", "pairs": "cat, dog"})).await;
    let (mut room, mut lists) = (stack.room_item(&party.code), lists_item(&stack, &party));
    let soon = json!((now().as_secs() + 600).to_string());
    (room["lists_expire"]["N"], lists["expires"]["N"]) = (soon.clone(), soon);
    for item in [room, lists] {
        stack.dynamodb("PutItem", json!({"Item": item}));
    }
    party.join(1).await.ok();
    let expires = |item: Value| item["expires"]["N"].as_str().unwrap().parse::<u64>().unwrap();
    assert!(expires(lists_item(&stack, &party)) > expires(stack.room_item(&party.code)));
}

#[tokio::test]
async fn a_room_with_lists_of_format_1_opens_whole_and_deals_from_them() {
    let [room, lists]: [Value; 2] =
        serde_json::from_str(include_str!("../samples/room-1-lists.json")).unwrap();
    let (stack, party) = Proxied::restoring(&room.to_string()).await;
    stack.dynamodb("PutItem", json!({"Item": lists}));
    let word = party.play(0, "start", json!({})).await.ok()["me"]["card"]["word"].take();
    assert!(word == "Käse" || word == "Wurst", "{word}");
}

#[tokio::test]
async fn pairs_that_a_room_of_format_1_holds_in_its_settings_become_its_list() {
    let [room, mut lists]: [Value; 2] =
        serde_json::from_str(include_str!("../samples/room-1-lists.json")).unwrap();
    let stored: Value = serde_json::from_str(room["room"]["S"].as_str().unwrap()).unwrap();
    let seen = json!({"seen": [["en-1"]]});
    lists["lists"] = json!({"S": seen.to_string()});
    for (has_seen, is_set_aside) in [(false, false), (true, false), (true, true)] {
        let (mut room, mut stored) = (room.clone(), stored.clone());
        stored["settings"]["pairs"] = json!([["Tee", "Kaffee"]]);
        stored["lists"] = if has_seen { json!({"seen": 1}) } else { json!({}) };
        if is_set_aside {
            stored["set_aside"] = json!([stored["settings"]]);
            stored["settings"] =
                json!({"game": "scio", "rounds": 1, "scoring": "classic", "categories": ["food"]});
        }
        room["room"]["S"] = stored.to_string().into();
        let (stack, party) = Proxied::restoring(&room.to_string()).await;
        if has_seen {
            stack.dynamodb("PutItem", json!({"Item": lists}));
        }
        party.send(0, "host", json!({"settings": {"game": "halfword"}})).await.ok();
        let kept: Value =
            serde_json::from_str(lists_item(&stack, &party)["lists"]["S"].as_str().unwrap()).unwrap();
        assert_eq!((&kept["pairs"], kept["seen"] == seen["seen"]), (&json!([["Tee", "Kaffee"]]), has_seen));
        let started = party.play(0, "start", json!({})).await.ok();
        assert_eq!(started["view"]["settings"]["own_pairs"], 1);
        assert!(["Tee", "Kaffee"].contains(&started["me"]["card"]["word"].as_str().unwrap()));
    }
}

#[tokio::test]
async fn a_game_of_twenty_with_the_longest_clues_stays_within_16_kb() {
    let stack = Proxied::start().await;
    let settings =
        json!({"game": "halfword", "clues": "typed", "voting": "result", "undercover": 1, "mr_white": 0});
    let party = stack.api.party(0, settings).await;
    let letters = || '\u{20000}'..='\u{2a000}';
    for seat in 0..20 {
        party.send(seat, "join", json!({"name": noise(seat, letters(), 30)})).await.ok();
    }
    party.play(0, "start", json!({})).await.ok();
    let mut words = vec![];
    for seat in 0..20 {
        words.push(party.me(seat).await.ok()["card"]["word"].take());
    }
    let civilians = (0..20).filter(|&seat| words.iter().filter(|word| **word == words[seat]).count() > 1);
    for (round, civilian) in civilians.take(10).enumerate() {
        let mut view = party.play(0, "next", json!({})).await.ok()["view"].take();
        while let Some(seat) = view["halfword"]["speaker"].as_u64().map(|seat| seat as usize) {
            let clue = json!({"turn": view["turn"], "text": noise(100 + 20 * round + seat, letters(), 40)});
            view = party.send(seat, "clue", clue).await.ok()["view"].take();
        }
        assert!(stack.room_size(&party.code) <= 16 * 1024, "{}", stack.room_size(&party.code));
        party.play(0, "next", json!({})).await.ok();
        party.play(0, "vote", json!({"target": civilian})).await.ok();
    }
}
