//! The owner's routes. They are used too seldom for a function each, so there is one for each set
//! of rights.

mod bans;
mod batch;
mod files;
mod part;
mod pictures;
mod questions;
mod revise;
mod sources;

// Each handler takes what they all need from here.
use axum::Json;
use axum::extract::{DefaultBodyLimit, FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::routing::{MethodRouter, delete, get, post, put};
pub use bans::Bans;
use part::Part;
pub use pictures::{Gallery, Overview};
pub use questions::Listing;
use revise::{id_from, revise};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::edge::error::{ApiError, ApiResult};
use crate::edge::limit::{Limit, Visitor};
use crate::edge::request::{Body, InPath, InQuery, bearer, bytes};
use crate::{App, Endpoint, ErrorCode};

pub static QUESTIONS: &[Endpoint] = &[
    for_questions("GET /api/admin/questions", || get(questions::list)),
    for_questions("POST /api/admin/questions", || post(questions::add)),
    for_questions("PUT /api/admin/questions/{id}", || put(questions::edit)),
    for_questions("DELETE /api/admin/questions/{id}", || delete(questions::remove)),
    for_questions("POST /api/admin/questions/batch", || post(batch::change)),
    for_questions("GET /api/admin/questions.csv", || get(files::export)),
    for_questions("POST /api/admin/questions/import", || {
        post(files::import).layer(DefaultBodyLimit::max(part::MAX_BYTES))
    }),
];

pub static PICTURES: &[Endpoint] = &[
    for_pictures("GET /api/admin/pictures", || get(pictures::overview)),
    for_pictures("GET /api/admin/pictures/{category}", || get(pictures::gallery)),
    for_pictures("PUT /api/admin/pictures/{category}", || put(pictures::set_sources)),
    for_pictures("GET /api/admin/bans", || get(bans::list)),
    for_pictures("PUT /api/admin/bans/{id}", || put(bans::ban)),
    for_pictures("DELETE /api/admin/bans/{id}", || delete(bans::lift)),
    for_pictures("POST /api/admin/refresh", || post(pictures::refresh)),
];

const fn for_questions(route: &'static str, handler: fn() -> MethodRouter<App>) -> Endpoint {
    Endpoint { function: "admin-questions", route, handler }
}

const fn for_pictures(route: &'static str, handler: fn() -> MethodRouter<App>) -> Endpoint {
    Endpoint { function: "admin-pictures", route, handler }
}

const WRONG_TOKENS: Limit = Limit { attempt: "wrong admin token", per_hour: 20 };

/// Proof that the request has the admin's token.
struct Admin;

impl FromRequestParts<App> for Admin {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        let refusal = ApiError::new(ErrorCode::Unauthorized, "Send `Authorization: Bearer ADMIN_TOKEN`.");
        let visitor = Visitor::from_request_parts(parts, app).await?;
        let Some(given) = bearer(parts) else { return Err(refusal) };
        if app.config.admin_token.as_ref().is_some_and(|token| token.is(given.as_bytes())) {
            // Past the limit the right token fails too, or guessing could go on regardless.
            visitor.check(app, &WRONG_TOKENS).await.map(|()| Self)
        } else {
            visitor.spend(app, &WRONG_TOKENS).await?;
            Err(refusal)
        }
    }
}
