//! Anybody opens a room, or asks what its settings would give.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use parlour_rules::games::SettingsView;
use parlour_rules::room::Game;
use parlour_rules::{AnyGame, NewSettings};
use parlour_store::within_deadline;
use serde_json::{Value, json};

use super::*;
use crate::edge::limit::{Limit, Visitor};

pub static ENDPOINT: Endpoint =
    Endpoint { function: "create", route: "POST /api/rooms", handler: || post(create) };

const NEW_ROOMS: Limit = Limit { attempt: "new room", per_hour: 60 };

#[derive(Default, Deserialize)]
#[serde(default)]
struct Options {
    dry_run: bool,
    players: u8,
}

/// What a lobby's view would say of these settings.
#[derive(Serialize)]
struct Preview {
    settings: SettingsView,
    min_players: usize,
    #[serde(flatten)]
    advice: Option<Value>,
}

async fn create(
    State(app): State<App>,
    visitor: Visitor,
    InQuery(options): InQuery<Options>,
    body: LongBody,
) -> ApiResult<Response> {
    let chosen = body.read(|body| Ok(NewSettings::read(body)?)).await?;
    if options.dry_run {
        let min_players = AnyGame::min_players(&chosen.settings);
        let advice = AnyGame::advise(&chosen.settings, &*app.catalogue.get().await?);
        let settings = chosen.preview(options.players.into());
        return Ok(Json(Preview { settings, min_players, advice }).into_response());
    }
    within_deadline(async {
        visitor.spend(&app, &NEW_ROOMS).await?;
        let code = app.rooms.create(&chosen).await?;
        Ok((StatusCode::CREATED, Json(json!({ "code": code }))).into_response())
    })
    .await
}
