//! The photos: how many there are, where they come from, and asking for more.

use std::collections::BTreeMap;

use parlour_rules::pictures::{Category, Picture};
use parlour_store::GamesOnDay;
use serde_json::{Value, json};

use super::sources::Sources;
use crate::app::ENOUGH_PHOTOS;
use crate::refresh::{self, RefreshStatus};

use super::*;

#[derive(Serialize, TS)]
pub struct Overview {
    categories: BTreeMap<Category, Stock>,
    has_key: bool,
    refresh: RefreshStatus,
    games: Vec<GamesOnDay>,
}

#[derive(Serialize, TS)]
struct Stock {
    unsplash: usize,
    /// Whether games are dealt photos rather than the built-in deck.
    in_use: bool,
}

#[derive(Serialize, TS)]
pub struct Gallery {
    photos: Vec<Picture>,
    #[serde(flatten)]
    sources: Sources,
}

pub(super) async fn overview(State(app): State<App>, _: Admin) -> ApiResult<Json<Overview>> {
    // The state comes first, so that a finished refresh is never shown beside the counts from before it.
    let refresh = RefreshStatus::of(app.store.refresh_state().await?);
    let (photos, games) = tokio::try_join!(app.store.photos(), app.store.games_by_day())?;
    let stock = |unsplash| Stock { unsplash, in_use: unsplash >= ENOUGH_PHOTOS };
    let categories =
        photos.albums.iter().map(|(&category, album)| (category, stock(album.photos.len()))).collect();
    Ok(Json(Overview { categories, has_key: app.config.has_unsplash_key(), refresh, games }))
}

pub(super) async fn gallery(
    State(app): State<App>,
    _: Admin,
    InPath(category): InPath<Category>,
) -> ApiResult<Json<Gallery>> {
    let (mut photos, mut all) = tokio::try_join!(app.store.photos(), refresh::sources(&app.store))?;
    let sources = Sources::listing(all.remove(&category).unwrap_or_default());
    Ok(Json(Gallery { photos: photos.albums.remove(&category).unwrap_or_default().photos, sources }))
}

/// With none at all, the category goes back to the built-in search terms.
pub(super) async fn set_sources(
    State(app): State<App>,
    _: Admin,
    InPath(category): InPath<Category>,
    Body(typed): Body<Sources>,
) -> ApiResult<StatusCode> {
    app.store.put_sources(category, &typed.check()?).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn refresh(State(app): State<App>, _: Admin) -> ApiResult<(StatusCode, Json<Value>)> {
    let status = refresh::order(&app).await?;
    Ok((StatusCode::ACCEPTED, Json(json!({ "running": status.running, "refresh": status }))))
}
