//! Anybody asks what a room would make of a list. Nothing is stored.

use axum::routing::post;
use parlour_rules::AnyGame;
use parlour_rules::room::GameList;
use serde_json::Value;

use super::*;

pub static ENDPOINT: Endpoint =
    Endpoint { function: "lists", route: "POST /api/lists", handler: || post(lists) };

async fn lists(body: LongBody) -> Reply<Value> {
    body.read(|body| Ok(Json(AnyGame::read_list(body)?))).await
}
