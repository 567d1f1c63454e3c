//! What only the caller may know.

use axum::routing::get;
use parlour_rules::Me;

use super::*;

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
    Ok(Json(match options.lists {
        true => app.rooms.read_with_lists(&code).await?.me_with_lists(&key)?,
        false => app.rooms.read(&code).await?.me(&key)?,
    }))
}
