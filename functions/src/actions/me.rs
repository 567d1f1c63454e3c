//! What only the caller may know.

use axum::routing::get;
use parlour_rules::Me;

use super::*;
use crate::edge::long_work::long_work;

pub static ENDPOINT: Endpoint =
    Endpoint { function: "me", route: "GET /api/rooms/{code}/me", handler: || get(me) };

#[derive(Default, Deserialize)]
#[serde(default)]
struct Options {
    lists: bool,
}

async fn me(
    State(app): State<App>,
    Caller { code, key, .. }: Caller,
    InQuery(options): InQuery<Options>,
) -> ApiResult<Json<Me>> {
    if !options.lists {
        return Ok(Json(app.rooms.read(&code).await?.me(&key)?));
    }
    let room = app.rooms.read_with_lists(&code).await?;
    long_work(move || Ok(Json(room.me_with_lists(&key)?))).await
}
