use parlour_functions::endpoints;
use parlour_test_stack::{ADMIN_TOKEN, Api, Proxied, Reply};
use reqwest::Method;
use serde_json::{Value, json};

use crate::local::Local;

async fn sign_in(api: &Api, token: &str) -> Reply {
    Reply::to(api.request(Method::GET, "/api/admin/pictures").bearer_auth(token)).await
}

#[tokio::test]
async fn every_admin_route_needs_the_token_in_its_header() {
    let local = Local::with(&[("PARLOUR_RATE_LIMIT", "off")]);
    let routes =
        Vec::from_iter(endpoints().into_iter().filter(|endpoint| endpoint.route.contains("/admin/")));
    assert!(routes.len() > 10);
    for (method, path) in routes.iter().map(|endpoint| endpoint.route.split_once(' ').unwrap()) {
        let request = || local.api.request(method.parse().unwrap(), &path.replace(['{', '}'], ""));
        Reply::to(request().query(&[("token", ADMIN_TOKEN)])).await.refused(401, "unauthorized");
        for wrong in [&ADMIN_TOKEN[1..], &format!("{ADMIN_TOKEN}x")] {
            Reply::to(request().bearer_auth(wrong)).await.refused(401, "unauthorized");
        }
    }
}

#[tokio::test]
async fn a_token_is_made_at_the_first_start_kept_private_and_not_written_to_a_log() {
    let mut local = Local::with(&[("PARLOUR_ADMIN_TOKEN", "")]);
    let file = local.data.path().join("admin-token");
    let token = std::fs::read_to_string(&file).unwrap();
    assert!(token.len() > 30 && !local.banner.contains(token.trim()));
    assert!(local.banner.contains("/admin/") && local.banner.contains(file.to_str().unwrap()));
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::PermissionsExt::mode(&file.metadata().unwrap().permissions()) & 0o777,
        0o600
    );

    local.crash_and_restart();
    sign_in(&local.api, token.trim()).await.ok();
}

#[tokio::test]
async fn after_twenty_wrong_tokens_on_any_instances_even_the_right_one_must_wait() {
    parlour_test_stack::clear_of_the_hour().await;
    let stack = Proxied::start().await;
    let instances = [stack.api.clone(), stack.another_instance().await];
    for attempt in 0..20 {
        sign_in(&instances[0], ADMIN_TOKEN).await.ok();
        sign_in(&instances[attempt % 2], "wrong").await.refused(401, "unauthorized");
    }
    for token in ["wrong", ADMIN_TOKEN] {
        let reply = sign_in(&instances[1], token).await;
        reply.refused(429, "slow_down");
        assert!((1..=3600).contains(&reply.header("retry-after").parse::<u32>().unwrap()));
    }
}

#[tokio::test]
async fn games_are_counted_by_day() {
    parlour_test_stack::clear_of_the_hour().await;
    let local = Local::start();
    local.api.lobby(2).await.play(0, "start", json!({"practice": true})).await.ok();
    local.api.voting(2).await;
    local.api.voting(2).await.play(0, "start", json!({})).await.refused(409, "wrong_phase");
    let today = parlour_store::now().as_secs() / 86_400;
    assert_eq!(
        sign_in(&local.api, ADMIN_TOKEN).await.ok()["games"],
        json!([{"day": today, "games": 2, "by_game": {"scio": 2}}])
    );
}

#[tokio::test]
async fn content_of_format_1_opens_whole() {
    let stack = Proxied::start().await;
    let items: Vec<Value> = serde_json::from_str(include_str!("../samples/content-1.json")).unwrap();
    for item in items {
        stack.dynamodb("PutItem", json!({"Item": item}));
    }
    let questions = stack.api.questions().await;
    let own =
        Vec::from_iter(questions.iter().filter(|question| question["text"].as_object().unwrap().len() < 6));
    assert!(!questions.iter().any(|question| question["id"] == "nature-01"));
    let gallery = stack.api.admin("GET pictures/food", json!({})).await.ok();
    insta::assert_json_snapshot!(json!([own, gallery, sign_in(&stack.api, ADMIN_TOKEN).await.ok()]));
}
