//! What one address may do in an hour.

use std::net::Ipv4Addr;

use parlour_test_stack::{Api, Proxied, Reply, clear_of_the_hour};
use reqwest::Method;
use serde_json::{Value, json};

use crate::local::Local;

fn scio() -> Value {
    json!({"game": "scio"})
}

async fn guess(api: &Api, times: usize) {
    for code in 0..times {
        api.get(&format!("/api/view/{code:06}")).await.refused(404, "room_not_found");
    }
}

#[tokio::test]
async fn an_address_makes_sixty_rooms_an_hour_however_many_instances_serve_it() {
    clear_of_the_hour().await;
    let stack = Proxied::start().await;
    let instances = [stack.api.at("203.0.113.7"), stack.another_instance().await.at("203.0.113.7")];
    instances[0].create(json!({"game": "scio", "rounds": 0})).await.refused(422, "bad_settings");
    for number in 0..60 {
        instances[number % 2].create(scio()).await.expect(201);
    }
    let refused = stack.another_instance().await.at("::ffff:203.0.113.7").create(scio()).await;
    refused.refused(429, "slow_down");
    assert!((1..=3600).contains(&refused.header("retry-after").parse::<u32>().unwrap()));
    stack.api.at("203.0.113.8").create(scio()).await.expect(201);
}

#[tokio::test]
async fn ipv6_addresses_are_counted_by_their_first_64_bits() {
    clear_of_the_hour().await;
    let stack = Proxied::start().await;
    guess(&stack.api.at("2001:db8:0:1::1"), 300).await;
    stack.api.at("2001:db8:0:1:ffff::2").get("/api/view/000000").await.refused(429, "slow_down");
    guess(&stack.api.at("2001:db8:0:2::1"), 1).await;
}

#[tokio::test]
async fn after_300_unknown_codes_even_a_right_one_fails_but_a_party_at_that_address_plays_on() {
    clear_of_the_hour().await;
    let stack = Proxied::start().await;
    let (shared, elsewhere) = (stack.api.at("203.0.113.7"), stack.api.at("203.0.113.8"));
    let (own, other) = (shared.voting(2).await, elsewhere.lobby(1).await);
    stack.calls();
    guess(&shared, 298).await;
    shared.room("000001").join(0).await.refused(404, "room_not_found");
    shared.room("000002").me(0).await.refused(404, "room_not_found");
    assert_eq!(stack.calls(), ["GetItem"; 300], "counting them writes nothing");

    let found = shared.room(&other.code);
    for reply in [found.poll(&json!(0)).await, found.join(1).await, found.me(0).await] {
        reply.refused(429, "slow_down");
    }
    assert_eq!(stack.calls(), [""; 0]);
    own.play(1, "vote", json!({"order": [0, 1, 2, 3]})).await.ok();
    other.join(1).await.ok();
}

#[tokio::test]
async fn the_table_holds_no_address_and_forgets_its_count_after_an_hour() {
    let stack = Proxied::start().await;
    stack.api.at("203.0.113.7").lobby(1).await;
    let items = stack.items();
    let counter = items.iter().find(|item| item["sk"]["S"] == "new room").unwrap();
    let expires: u64 = counter["expires"]["N"].as_str().unwrap().parse().unwrap();
    assert!(expires <= parlour_store::now().as_secs() + 3600);
    assert!(!json!(items).to_string().contains("203.0"));

    let other_site = Proxied::with(&[("PARLOUR_ADDRESS_KEY", "another key")]).await;
    other_site.api.at("203.0.113.7").create(scio()).await.expect(201);
    assert!(other_site.items().iter().all(|item| item["pk"] != counter["pk"]), "the hash has a key");
}

/// Linux answers on all of 127.0.0.0/8, which gives a test a second address.
#[tokio::test]
async fn locally_the_address_is_the_sockets_whatever_a_header_says() {
    clear_of_the_hour().await;
    let local = Local::start();
    guess(&local.api, 300).await;
    for header in ["x-forwarded-for", "x-real-ip", "forwarded", "cloudfront-viewer-address"] {
        let request = local.api.request(Method::GET, "/api/view/000000").header(header, "203.0.113.7:443");
        Reply::to(request).await.refused(429, "slow_down");
    }
    if cfg!(target_os = "linux") {
        guess(&local.api.on_socket(Ipv4Addr::new(127, 0, 0, 2)), 1).await;
    }
}

#[tokio::test]
async fn eight_friends_behind_one_router_never_meet_a_limit() {
    let local = Local::start();
    for _game in 0..12 {
        // Each of them mistypes the code twice, and has a tab open on the last room.
        guess(&local.api, 8 * 3).await;
        let party = local.api.voting(8).await;
        for seat in 0..8 {
            party.play(seat, "vote", json!({"order": [0, 1, 2, 3]})).await.ok();
        }
    }
}

#[tokio::test]
async fn the_limits_can_be_lifted() {
    let local = Local::with(&[("PARLOUR_RATE_LIMIT", "off")]);
    guess(&local.api, 301).await;
    for _ in 0..61 {
        local.api.create(scio()).await.expect(201);
    }
}
