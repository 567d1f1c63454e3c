//! Anybody asks what a room would make of a list. Nothing is stored.

use axum::response::{IntoResponse, Response};
use axum::routing::post;
use parlour_rules::halfword::Pairs;
use parlour_rules::scio::QuestionsRead;

use super::*;

pub static ENDPOINT: Endpoint =
    Endpoint { function: "lists", route: "POST /api/lists", handler: || post(lists) };

#[derive(Deserialize)]
struct Request {
    pairs: Option<Pairs>,
    questions: Option<String>,
}

async fn lists(body: LongBody) -> ApiResult<Response> {
    body.read(read).await
}

fn read(Request { pairs, questions }: Request) -> ApiResult<Response> {
    let pairs = pairs.map(|pairs| pairs.read().map(|read| Json(read).into_response()));
    let questions =
        questions.map(|text| QuestionsRead::from_pasted(&text).map(|read| Json(read).into_response()));
    Ok(exactly_one([("pairs", pairs), ("questions", questions)])??)
}
