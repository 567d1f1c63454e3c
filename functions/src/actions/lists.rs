//! Anybody asks what a room would make of a list, or has a file turned into the text of one. Nothing is stored.

use axum::routing::post;
use parlour_content::sheet::{BadRow, as_text};
use parlour_rules::room::GameList;
use parlour_rules::{AnyGame, Language};
use serde_json::{Value, json};

use super::*;
use crate::edge::long_work::long_work;

pub static ENDPOINT: Endpoint =
    Endpoint { function: "lists", route: "POST /api/lists", handler: || post(lists) };

#[derive(Default, Deserialize)]
#[serde(default)]
struct Options {
    file: bool,
    language: Option<Language>,
}

async fn lists(InQuery(options): InQuery<Options>, body: LongBody) -> Reply<Value> {
    if !options.file {
        return body.read(|body| Ok(Json(AnyGame::read_list(body)?))).await;
    }
    let text =
        long_work(move || Ok(as_text(&body.0, options.language).map_err(|fault| BadRow { row: 1, fault })?));
    Ok(Json(json!({ "text": text.await? })))
}
