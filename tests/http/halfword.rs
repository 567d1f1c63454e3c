use parlour_test_stack::{Party, Proxied, Reply, noise};
use reqwest::Method;
use serde_json::{Value, json};

use crate::local::Local;

async fn words(party: &Party, players: usize) -> Vec<Value> {
    let mut words = vec![];
    for seat in 0..players {
        words.push(party.me(seat).await.ok()["card"]["word"].take());
    }
    words
}

#[tokio::test]
async fn a_table_switches_game_and_plays_one_in_all_three_ways_of_voting() {
    let local = Local::start();
    let party = local.api.lobby(7).await;
    party.send(0, "host", json!({"settings": {"game": "halfword", "words": "uk"}})).await.ok();
    party.play(0, "start", json!({})).await.ok();
    let words = words(&party, 7).await;
    let holding = |count| {
        Vec::from_iter((0..7).filter(|&seat| words.iter().filter(|it| **it == words[seat]).count() == count))
    };
    let (civilians, spies, white) = (holding(4), holding(2), holding(1)[0]);
    for seat in 0..7 {
        party.play(seat, "ready", json!({})).await.ok();
    }

    party.play(0, "next", json!({})).await.ok();
    assert!(
        party
            .play(0, "vote", json!({"order": [0, 1, 2, 3]}))
            .await
            .refused(400, "bad_request")
            .contains("target")
    );
    assert_eq!(party.play(white, "vote", json!({"target": spies[0]})).await.ok()["me"]["vote"], spies[0]);
    party.send(0, "host", json!({"voting": "hands"})).await.ok();
    let hands = json!([{"seat": spies[0], "count": 3}, {"seat": white, "count": 3}]);
    assert_eq!(party.play(0, "vote", json!({"hands": hands})).await.ok()["view"]["halfword"]["runoff"], true);
    party.send(0, "host", json!({"voting": "result"})).await.ok();
    party.play(0, "vote", json!({"target": white})).await.ok();
    party.play(0, "next", json!({})).await.ok();

    let over = party
        .play(white, "guess", json!({"word": words[civilians[0]].as_str().unwrap().to_uppercase()}))
        .await
        .ok();
    assert_eq!(
        (&over["view"]["winners"], &over["view"]["halfword"]["result"]["winner"]),
        (&json!([white]), &json!("mr_white"))
    );
}

#[tokio::test]
async fn a_list_can_be_tried_without_a_room_and_its_body_have_1_mb() {
    let local = Local::start();
    let read = async |pairs: String| {
        Reply::to(local.api.request(Method::POST, "/api/lists").json(&json!({"pairs": pairs}))).await
    };
    assert_eq!(
        read("Drinks\n1. coffee - tea".into()).await.ok(),
        json!({
            "pairs": [["coffee", "tea"]],
            "skipped": [{"row": 1, "text": "Drinks", "why": "heading", "id": "e71b9c965", "can_keep": false}],
            "skipped_count": 1,
            "ids": ["db13246b6"],
            "columns": [],
        })
    );
    assert_eq!(read("a, b\nc".into()).await.expect(422)["error"]["row"], 2);
    let padded = |kilobytes: usize| format!("a, b{}", " ".repeat(kilobytes * 1024));
    read(padded(127)).await.ok();
    assert!(read(padded(1024)).await.refused(413, "too_large").contains("1 MB"));

    let party = local.api.party(1, json!({"game": "halfword", "pairs": padded(127)})).await;
    party.send(0, "host", json!({"settings": {"game": "halfword", "pairs": padded(127)}})).await.ok();
    party.send(1, "join", json!({"name": padded(16)})).await.refused(413, "too_large");
}

#[tokio::test]
async fn bad_settings_name_their_cause() {
    let local = Local::start();
    let create =
        async |field: &str, value: Value| local.api.create(json!({"game": "halfword", field: value})).await;
    assert_eq!(create("pairs", json!("a, b\n\nc")).await.expect(422)["error"]["row"], 3);
    create("pairs", json!([[1, 2]])).await.refused(400, "bad_request");
    for (field, value) in [
        ("words", json!("fr")),
        ("voting", json!("dice")),
        ("specials", json!(["king"])),
        ("mr_white", json!(10)),
    ] {
        assert!(create(field, value).await.refused(422, "bad_settings").contains(field));
    }
}

#[tokio::test]
async fn twenty_players_with_all_specials_and_their_own_words_stay_within_16_kb_over_fifty_games() {
    let stack = Proxied::with(&[("PARLOUR_PATIENCE_S", "0")]).await;
    let letters = '\u{20000}'..='\u{2a000}';
    let pairs =
        Vec::from_iter((0..50).map(|pair| [0, 1].map(|word| noise(2 * pair + word, letters.clone(), 10))));
    let specials = ["goddess", "lovers", "revenger", "duelists", "ghost", "mr_meme", "boomerang", "joy_fool"];
    let party = stack
        .api
        .party(0, json!({"game": "halfword", "pairs": pairs, "specials": specials, "voting": "result"}))
        .await;
    for seat in 0..20 {
        party
            .send(seat, "join", json!({"name": noise(seat, letters.clone(), 30) + &"\u{363}".repeat(20)}))
            .await
            .ok();
    }

    let (mut view, mut games, mut largest) = (party.view().await, 0, 0);
    while games < 50 {
        let game = &view["halfword"];
        let (action, seat, mut body) = match view["phase"].as_str().unwrap() {
            "lobby" => ("start", 0, json!({})),
            // Ending most games early keeps this quick, and every fifth is played out.
            "clues" if games % 5 > 0 => ("host", 0, json!({"end": true})),
            "vote" => ("vote", 0, json!({"target": game["options"][0]})),
            "guess" => {
                ("guess", game["actor"].as_u64().unwrap(), json!({"word": noise(games, letters.clone(), 60)}))
            }
            _ => ("next", 0, json!({})),
        };
        body["turn"] = view["turn"].take();
        view = party.send(seat as usize, action, body).await.ok()["view"].take();
        games += usize::from(view["phase"] == "over");
        largest = largest.max(stack.room_size(&party.code));
    }
    assert!(largest <= 16 * 1024, "{largest}");
}

#[tokio::test]
async fn a_halfword_room_of_format_1_opens_whole_and_plays_on() {
    let (_stack, party) = Proxied::restoring(include_str!("../samples/room-1-halfword.json")).await;
    insta::assert_json_snapshot!(json!([party.view().await, party.me(1).await.ok()]));
    for seat in [0, 2, 3] {
        party.play(seat, "vote", json!({"target": 4})).await.ok();
    }
    assert_eq!(party.play(0, "score", json!({})).await.ok()["view"]["halfword"]["out"][0]["seat"], 4);
}
