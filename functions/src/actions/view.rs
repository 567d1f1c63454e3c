//! The room as everybody sees it. This is what the screens poll, and the only thing a cache may keep.

use axum::http::header::CACHE_CONTROL;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use parlour_rules::Unchecked;
use serde_json::json;

use super::*;

pub static ENDPOINT: Endpoint =
    Endpoint { function: "view", route: "GET /api/view/{code}", handler: || get(view) };

#[derive(Deserialize)]
struct Poll {
    after: Option<Unchecked>,
}

async fn view(
    State(app): State<App>,
    InRoom(code): InRoom,
    InQuery(Poll { after }): InQuery<Poll>,
) -> ApiResult<Response> {
    let room = match after.and_then(|after| u32::try_from(after).ok()) {
        Some(seen) => app.rooms.read_after(&code, seen, app.config.hold).await?,
        None => Some(app.rooms.read(&code).await?.into()),
    };
    let body = match room {
        Some(room) => Json(room.view(app.config.patience)).into_response(),
        None => Json(json!({ "code": code, "version": after, "unchanged": true })).into_response(),
    };
    // Without the last part, CloudFront would go on saying "unchanged" while the store is down.
    let caching = [(CACHE_CONTROL, "public, max-age=1, stale-if-error=0")];
    Ok((caching, [("parlour-hold", app.config.hold.as_secs())], body).into_response())
}
