//! Extractors that turn a request into the game's types, or into one of the API's own errors.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::StatusCode;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use parlour_rules::room::read_fields;
use parlour_rules::{Code, Fields, Key};
use parlour_store::StoreError;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use tokio::time::timeout;

use super::error::{ApiError, ApiResult, ErrorCode};
use super::long_work::long_work;

/// An upload that trickles would take hours to reach the limit on its size.
const BODY_WITHIN: Duration = Duration::from_secs(5);

/// The room that the path names.
pub(crate) struct InRoom(pub(crate) Code);

impl<S: Send + Sync> FromRequestParts<S> for InRoom {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> ApiResult<Self> {
        let text = Path::<String>::from_request_parts(parts, state).await.ok();
        Ok(Self(text.and_then(|text| Code::parse(&text)).ok_or(StoreError::RoomNotFound)?))
    }
}

/// Who is asking, and in which room. The room decides whether they have a seat.
pub(crate) struct Caller {
    pub(crate) code: Code,
    pub(crate) key: Key,
    /// The number of this request among the caller's, if its body gives one.
    pub(crate) sequence: Option<u64>,
}

impl Caller {
    pub(crate) fn numbered(self, sequence: Option<u64>) -> Self {
        Self { sequence, ..self }
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> ApiResult<Self> {
        let InRoom(code) = InRoom::from_request_parts(parts, state).await?;
        let token = bearer(parts).filter(|token| is_token(token)).ok_or_else(|| {
            let how = "Send `Authorization: Bearer TOKEN`, with 22 to 128 characters of A-Za-z0-9_-.";
            ApiError::new(ErrorCode::Unauthorized, how)
        })?;
        // 128 bits are as many as the shortest token has, and twenty of them are stored in a room.
        let key = Key::new(URL_SAFE_NO_PAD.encode(&Sha256::digest(token)[..16]));
        Ok(Self { code, key, sequence: None })
    }
}

pub(crate) fn bearer(parts: &Parts) -> Option<&str> {
    let (scheme, token) = parts.headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

fn is_token(text: &str) -> bool {
    (22..=128).contains(&text.len()) && text.bytes().all(|b| b.is_ascii_alphanumeric() || b"_-".contains(&b))
}

/// A JSON object, whatever `Content-Type` says.
pub(crate) struct Body<T>(pub(crate) T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> ApiResult<Self> {
        Ok(Self(read_fields(&object(&receive(request, 16 * 1024, "16 KB").await?)?)?))
    }
}

/// The same for one that may hold a room's own lists. The longest 200 questions fit, even as `\u` escapes of Cyrillic.
pub(crate) struct LongBody(pub(crate) Bytes);

impl<S: Send + Sync> FromRequest<S> for LongBody {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> ApiResult<Self> {
        receive(request, 1024 * 1024, "1 MB").await.map(Self)
    }
}

impl LongBody {
    /// What `check` makes of its fields. A long one is read where it holds up no move.
    pub(crate) async fn read<Checked: Send + 'static>(
        self,
        check: impl FnOnce(&Fields) -> ApiResult<Checked> + Send + 'static,
    ) -> ApiResult<Checked> {
        const READ_IN_PLACE: usize = 2048;
        let is_short = self.0.len() <= READ_IN_PLACE;
        let work = move || check(&object(&self.0)?);
        if is_short { work() } else { long_work(work).await }
    }
}

async fn receive(mut request: Request, most_bytes: usize, limit: &str) -> ApiResult<Bytes> {
    DefaultBodyLimit::max(most_bytes).apply(&mut request);
    let read = timeout(BODY_WITHIN, Bytes::from_request(request, &())).await;
    let late = |_| ApiError::new(ErrorCode::TryAgain, "The body did not arrive within five seconds.");
    bytes(read.map_err(late)?, limit)
}

/// Read straight into a struct, an array would pass for an object with its fields in order.
fn object(body: &[u8]) -> ApiResult<Fields> {
    serde_json::from_slice(body)
        .map_err(|cause| ApiError::bad_request(format!("The body is not a JSON object: {cause}.")))
}

/// `limit` is the route's, in words.
pub(crate) fn bytes(read: Result<Bytes, BytesRejection>, limit: &str) -> ApiResult<Bytes> {
    read.map_err(|cause| match cause.status() {
        StatusCode::PAYLOAD_TOO_LARGE => {
            ApiError::new(ErrorCode::TooLarge, format!("The body can be at most {limit}."))
        }
        _ => ApiError::bad_request("The body broke off."),
    })
}

/// The query string.
pub(crate) struct InQuery<T>(pub(crate) T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequestParts<S> for InQuery<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        let query =
            Query::try_from_uri(&parts.uri).map_err(|cause| ApiError::bad_request(cause.body_text()))?;
        Ok(Self(query.0))
    }
}

/// The one parameter in the path.
pub(crate) struct InPath<T>(pub(crate) T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for InPath<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> ApiResult<Self> {
        let path = Path::from_request_parts(parts, state).await;
        Ok(Self(path.map_err(|cause| ApiError::new(ErrorCode::NotFound, cause.body_text()))?.0))
    }
}
