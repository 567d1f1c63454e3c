//! The photos: how many there are, where they come from, banning one, and asking for more.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use parlour_rules::{Category, Picture, single_spaced};
use parlour_store::{GamesOnDay, Source};
use parlour_unsplash::is_slug;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::Admin;
use crate::edge::error::{ApiError, ApiResult};
use crate::edge::request::{Body, Named};
use crate::library::ENOUGH_PHOTOS;
use crate::refresh::{self, RefreshStatus};
use crate::{App, ErrorCode};

const MAX_SOURCES: usize = 40;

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

#[derive(Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub(super) struct Sources {
    topics: Vec<String>,
    searches: Vec<String>,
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
    Named(category): Named<Category>,
) -> ApiResult<Json<Gallery>> {
    let (mut photos, mut all) = tokio::try_join!(app.store.photos(), refresh::sources(&app.store))?;
    let mut sources = Sources::default();
    for source in all.remove(&category).unwrap_or_default() {
        match source {
            Source::Topic(slug) => sources.topics.push(slug),
            Source::Search(term) => sources.searches.push(term),
        }
    }
    Ok(Json(Gallery { photos: photos.albums.remove(&category).unwrap_or_default().photos, sources }))
}

/// With none at all, the category goes back to the built-in search terms.
pub(super) async fn set_sources(
    State(app): State<App>,
    _: Admin,
    Named(category): Named<Category>,
    Body(typed): Body<Sources>,
) -> ApiResult<StatusCode> {
    let bad = |why: String| ApiError::new(ErrorCode::BadSettings, why);
    let mut sources = vec![];
    for source in typed
        .topics
        .iter()
        .filter_map(|line| topic(line))
        .chain(typed.searches.iter().filter_map(|line| search(line)))
    {
        match &source {
            Source::Topic(slug) if !is_slug(slug) => {
                return Err(bad(format!("`{slug}` is not the name of a topic.")));
            }
            Source::Search(term) if term.chars().count() > 60 => {
                return Err(bad("A search term can be at most 60 characters.".into()));
            }
            _ if !sources.contains(&source) => sources.push(source),
            _ => {}
        }
    }
    if sources.len() > MAX_SOURCES {
        return Err(bad(format!("A category can have at most {MAX_SOURCES} topics and search terms.")));
    }
    app.store.put_sources(category, &sources).await?;
    Ok(StatusCode::NO_CONTENT)
}

fn search(typed: &str) -> Option<Source> {
    Some(single_spaced(typed)).filter(|term| !term.is_empty()).map(Source::Search)
}

/// `food-drink`, from that, from "Food & Drink", or from the topic's address.
fn topic(typed: &str) -> Option<Source> {
    let name = typed
        .trim()
        .trim_end_matches('/')
        .rsplit('/')
        .next()?
        .split('?')
        .next()?
        .to_lowercase()
        .replace('&', " ");
    Some(name.split_whitespace().collect::<Vec<_>>().join("-"))
        .filter(|slug| !slug.is_empty())
        .map(Source::Topic)
}

pub(super) async fn ban(State(app): State<App>, _: Admin, Named(id): Named<String>) -> ApiResult<StatusCode> {
    if !is_slug(&id) {
        return Err(ApiError::new(ErrorCode::NotFound, "That is not the id of a photo."));
    }
    app.store.ban(&id).await?;
    app.library.distrust().await;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn refresh(State(app): State<App>, _: Admin) -> ApiResult<(StatusCode, Json<Value>)> {
    let status = refresh::order(&app).await?;
    Ok((StatusCode::ACCEPTED, Json(json!({ "running": status.running, "refresh": status }))))
}
