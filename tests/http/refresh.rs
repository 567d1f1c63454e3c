use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use parlour_rules::pictures::Category;
use parlour_test_stack::{Api, PhotoRequest, Proxied, Unsplash, photo};
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use crate::local::Local;

async fn site() -> (Unsplash, Proxied) {
    let unsplash = Unsplash::start(PhotoRequest::fresh_page).await;
    let stack = Proxied::with(&unsplash.variables()).await;
    (unsplash, stack)
}

/// In the order of `Category`.
fn counts(overview: &Value) -> [u64; 6] {
    let stock =
        |category: Category| overview["categories"][category.into_str()]["unsplash"].as_u64().unwrap();
    Vec::from_iter(Category::iter().map(stock)).try_into().unwrap()
}

async fn photos(api: &Api, category: &str) -> Vec<Value> {
    serde_json::from_value(
        api.admin(&format!("GET pictures/{category}"), json!({})).await.ok()["photos"].take(),
    )
    .unwrap()
}

#[tokio::test]
async fn a_refresh_fills_every_category_and_games_show_its_photos_without_asking_unsplash() {
    let (unsplash, stack) = site().await;
    assert!(stack.api.deal("food").await["pictures"][0]["credit"].is_null());
    let overview = stack.api.refresh().await;
    assert_eq!(counts(&overview), [90; 6]);
    assert_eq!(
        (&overview["refresh"]["last"]["ok"], &overview["refresh"]["requests_left"]),
        (&json!(true), &json!(14))
    );

    let picture = stack.api.deal("food").await["pictures"][0].take();
    assert_eq!(
        picture["url"],
        format!("https://images.unsplash.com/photo-{}?ixid=abc", picture["id"].as_str().unwrap())
    );
    let link = "https://unsplash.com/@someone?utm_source=parlour&utm_medium=referral";
    assert_eq!(picture["credit"], json!({"name": "A Photographer", "url": link}));

    let asked = unsplash.asked();
    assert_eq!((asked.len(), asked[0].path.as_str()), (36, "/search/photos"));
    assert_eq!([&asked[0].query["content_filter"], &asked[0].query["per_page"]], ["high", "30"]);
    assert_eq!(asked[0].headers["authorization"], format!("Client-ID {}", Unsplash::KEY));
    assert_eq!(asked[0].headers["accept-version"], "v1");
    assert!(!overview.to_string().contains(Unsplash::KEY));
}

#[tokio::test]
async fn only_free_photos_are_kept_each_once_and_fewer_than_thirty_are_not_dealt() {
    let (unsplash, stack) = site().await;
    unsplash.answer_with(|_| {
        let mut photos = ["sponsored", "paid", "elsewhere", "bare"].map(photo);
        photos[0]["sponsorship"] = json!({"tagline": "Buy"});
        photos[1]["urls"]["raw"] = "https://plus.unsplash.com/photo".into();
        photos[2]["urls"]["raw"] = "https://images.unsplash.com.example/photo".into();
        photos[3] =
            json!({"id": "bare", "color": null, "urls": photos[3]["urls"], "user": {"username": "u"}});
        Json(json!({"results": [photos[0], photos[1], photos[2], photos[3], {"id": 7}]})).into_response()
    });
    assert_eq!(counts(&stack.api.refresh().await), [1, 0, 0, 0, 0, 0]);
    assert_eq!(photos(&stack.api, "nature").await[0]["credit"]["name"], "u");
    assert!(stack.api.deal("nature").await["pictures"][0]["credit"].is_null());
}

#[tokio::test]
async fn refreshes_retire_the_oldest_at_300_and_go_through_terms_and_pages() {
    let (unsplash, stack) = site().await;
    for retired in [0, 0, 0, 6 * 60] {
        assert_eq!(stack.api.refresh().await["refresh"]["last"]["retired"], retired);
    }
    let kept = photos(&stack.api, "nature").await;
    assert_eq!((kept.len(), &kept[0]["id"], &kept[299]["id"]), (300, &json!("138-0"), &json!("24-14")));
    let wildlife = unsplash.asked().into_iter().filter(|asked| asked.query["query"] == "wildlife");
    assert_eq!(Vec::from_iter(wildlife.map(|asked| asked.query["page"].clone())), ["1", "2"]);
}

#[tokio::test]
async fn the_admins_topics_and_terms_replace_the_built_in_ones() {
    let (unsplash, stack) = site().await;
    let typed = json!({"topics": ["Food & Drink", "https://unsplash.com/t/food-drink/", ""], "searches": [" pie  &  mash "]});
    assert_eq!(stack.api.admin("PUT pictures/food", typed).await.status, 204);
    stack.api.admin("PUT pictures/food", json!({"topics": ["%2e%2e"]})).await.refused(422, "bad_settings");
    stack.api.admin("PUT pictures/cars", json!({})).await.refused(404, "not_found");

    assert_eq!(counts(&stack.api.refresh().await), [90; 6]);
    let asked = unsplash.asked();
    assert_eq!(
        (asked[5].path.as_str(), asked[11].query["query"].as_str()),
        ("/topics/food-drink/photos", "pie & mash")
    );
    assert!(!asked.iter().any(|asked| asked.is_for(Category::Food)));
}

#[tokio::test]
async fn a_banned_photo_is_gone_for_good() {
    let (unsplash, stack) = site().await;
    stack.api.refresh().await;
    assert_eq!(stack.api.admin("PUT bans/0-0", json!({})).await.status, 204);
    let would_return =
        async || stack.api.admin("GET bans", json!({})).await.ok()["bans"][0]["in_album"].take();
    assert_eq!(would_return().await, true);
    unsplash.answer_with(|_| Json(json!([photo("0-0")])).into_response());
    assert_eq!(counts(&stack.api.refresh().await), [89, 90, 90, 90, 90, 90]);
    assert_eq!(would_return().await, false);
    assert!(!photos(&stack.api, "nature").await.iter().any(|photo| photo["id"] == "0-0"));
}

#[tokio::test]
async fn refreshes_at_once_do_the_work_once() {
    let (unsplash, stack) = site().await;
    let other = stack.another_instance().await;
    let (_, _, scheduled) = tokio::join!(stack.api.refresh(), other.refresh(), stack.scheduled_refresh());
    assert_eq!((scheduled, stack.scheduled_refresh().await), (Ok(()), Ok(())));
    assert_eq!(unsplash.asked().len(), 36);
}

type Answering = fn(&PhotoRequest) -> Response;

/// Refreshes once while all is well and once with `answer`. Returns the message, the counts, and
/// how many requests the second refresh made.
async fn after(answer: Answering) -> (String, [u64; 6], usize) {
    let (unsplash, stack) = site().await;
    stack.api.refresh().await;
    let before = photos(&stack.api, "sport").await;
    unsplash.answer_with(answer);
    let overview = stack.api.refresh().await;
    assert!(photos(&stack.api, "sport").await.ends_with(&before));
    assert_eq!(overview["refresh"]["last"]["ok"], false);
    (
        overview["refresh"]["last"]["message"].as_str().unwrap().into(),
        counts(&overview),
        unsplash.asked().len() - 36,
    )
}

fn for_sport(asked: &PhotoRequest, answer: impl IntoResponse) -> Response {
    if asked.is_for(Category::Sport) { answer.into_response() } else { asked.fresh_page() }
}

const ALL_BUT_SPORT: [u64; 6] = [180, 90, 180, 180, 180, 180];

#[tokio::test]
async fn a_rate_limit_stops_the_refresh_and_keeps_what_it_had_fetched() {
    let said = "Unsplash's rate limit for this hour is used up. New photos: 15.";
    let stopped = |requests| (said.to_owned(), [105, 90, 90, 90, 90, 90], requests);
    assert_eq!(
        after(|asked| for_sport(asked, (StatusCode::FORBIDDEN, "Rate Limit Exceeded"))).await,
        stopped(2)
    );
    assert_eq!(after(|asked| for_sport(asked, StatusCode::TOO_MANY_REQUESTS)).await, stopped(2));
    assert_eq!(
        after(|asked| ([("x-ratelimit-remaining", "0")], asked.fresh_page()).into_response()).await,
        stopped(1)
    );
}

#[tokio::test]
async fn a_wrong_key_stops_the_refresh_at_once() {
    let said = "Unsplash did not accept the access key. New photos: 0.";
    assert_eq!(after(|_| StatusCode::UNAUTHORIZED.into_response()).await, (said.into(), [90; 6], 1));
}

#[tokio::test]
async fn after_a_timeout_the_other_categories_go_on() {
    let said = "Unsplash did not answer in time for sport. New photos: 450.";
    assert_eq!(
        after(|asked| for_sport(asked, PhotoRequest::SILENCE)).await,
        (said.into(), ALL_BUT_SPORT, 31)
    );
}

#[tokio::test]
async fn after_an_empty_or_broken_reply_the_other_categories_go_on() {
    let cases: [(Answering, &str); 4] = [
        (|asked| for_sport(asked, r#"{"results": []}"#), "Unsplash had no photos for sport."),
        (
            |asked| for_sport(asked, r#"{"results": [{"id"#),
            "Unsplash sent an error or a broken reply for sport.",
        ),
        (
            |asked| for_sport(asked, StatusCode::BAD_GATEWAY),
            "Unsplash sent an error or a broken reply for sport.",
        ),
        (
            |asked| for_sport(asked, StatusCode::GONE),
            "Unsplash does not offer “cycling”, a source for sport.",
        ),
    ];
    for (answer, said) in cases {
        let (message, counts, _) = after(answer).await;
        assert!(message.starts_with(said) && counts == ALL_BUT_SPORT, "{message} {counts:?}");
    }
}

#[tokio::test]
async fn without_a_key_the_button_says_so_and_the_schedule_does_nothing() {
    let stack = Proxied::start().await;
    assert_eq!(stack.scheduled_refresh().await, Ok(()));
    assert_eq!(stack.api.admin("GET pictures", json!({})).await.ok()["refresh"]["last"], json!(null));
    assert_eq!(stack.api.refresh().await["refresh"]["last"]["problems"][0]["trouble"], "no_key");
}

#[tokio::test]
async fn with_the_daily_refresh_off_only_the_button_asks_unsplash() {
    let unsplash = Unsplash::start(PhotoRequest::fresh_page).await;
    let stack =
        Proxied::with(&[&unsplash.variables()[..], &[("PARLOUR_DAILY_REFRESH", "off")]].concat()).await;
    assert_eq!((stack.scheduled_refresh().await, unsplash.asked().len()), (Ok(()), 0));
    stack.api.refresh().await;
    assert_eq!(unsplash.asked().len(), 36);
}

#[tokio::test]
async fn a_scheduled_refresh_that_fails_is_an_error_for_the_alarm() {
    let (unsplash, stack) = site().await;
    unsplash.answer_with(|_| StatusCode::UNAUTHORIZED.into_response());
    assert!(stack.scheduled_refresh().await.unwrap_err().contains("did not accept the access key"));
}

#[tokio::test]
async fn the_first_start_with_a_key_refreshes_and_a_crash_leaves_no_refresh_running() {
    let unsplash = Unsplash::start(|_| PhotoRequest::SILENCE.into_response()).await;
    let mut local = Local::with(&unsplash.variables());
    while unsplash.asked().is_empty() {
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    local.crash_and_restart();
    let token = std::fs::read_to_string(local.data.path().join("admin-token")).unwrap();
    let overview = local.api.request(reqwest::Method::GET, "/api/admin/pictures").bearer_auth(token.trim());
    let refresh = parlour_test_stack::Reply::to(overview).await.ok()["refresh"].take();
    assert_eq!(
        (&refresh["running"], &refresh["last"]["problems"][0]["trouble"]),
        (&json!(false), &json!("interrupted"))
    );
}
