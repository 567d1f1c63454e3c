//! The API's one error type, and the one place where errors become HTTP.

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, RETRY_AFTER};
use axum::response::{IntoResponse, Response};
use parlour_content::QuestionFault;
use parlour_content::sheet::BadRow;
use parlour_rules::Refusal;
use parlour_store::StoreError;
use serde::Serialize;
use serde_json::json;
use strum::EnumString;
use ts_rs::TS;

use crate::app::unknown_codes::seconds_left;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, EnumString, TS)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ErrorCode {
    BadRequest,
    Unauthorized,
    NotAllowed,
    RoomNotFound,
    NotFound,
    StaleTurn,
    WrongPhase,
    NameTaken,
    RoomFull,
    RoomLocked,
    ClaimOpen,
    TooFewPlayers,
    NothingToScore,
    TooLarge,
    BadName,
    BadSettings,
    BadChoice,
    BadFile,
    BadQuestion,
    SlowDown,
    TryAgain,
}

impl ErrorCode {
    fn status(self) -> StatusCode {
        match self {
            Self::BadRequest => StatusCode::BAD_REQUEST,
            Self::Unauthorized => StatusCode::UNAUTHORIZED,
            Self::NotAllowed => StatusCode::FORBIDDEN,
            Self::RoomNotFound | Self::NotFound => StatusCode::NOT_FOUND,
            Self::StaleTurn
            | Self::WrongPhase
            | Self::NameTaken
            | Self::RoomFull
            | Self::RoomLocked
            | Self::ClaimOpen
            | Self::TooFewPlayers
            | Self::NothingToScore => StatusCode::CONFLICT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::SlowDown => StatusCode::TOO_MANY_REQUESTS,
            Self::BadName | Self::BadSettings | Self::BadChoice | Self::BadFile | Self::BadQuestion => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            Self::TryAgain => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

pub(crate) type ApiResult<T> = Result<T, ApiError>;

#[derive(Debug, Serialize, TS)]
#[ts(rename = "Fault", optional_fields)]
pub struct ApiError {
    code: ErrorCode,
    message: String,
    /// With `bad_question` and `bad_file`, so that a page can say it in its own language.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<QuestionFault>,
    /// With `bad_settings` and `bad_choice`, for the same purpose. With `try_again` it may be `unfinished`.
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'static str>,
    /// The bad row of a file, or line of pasted pairs.
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
}

impl ApiError {
    pub(crate) fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), reason: None, cause: None, row: None }
    }

    pub(crate) fn bad_request(message: impl Into<String>) -> Self {
        Self::new(ErrorCode::BadRequest, message)
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let retry = match self.code {
            ErrorCode::TryAgain => Some([(RETRY_AFTER, 1)]),
            ErrorCode::SlowDown => Some([(RETRY_AFTER, seconds_left())]),
            _ => None,
        };
        (self.code.status(), [(CACHE_CONTROL, "no-store")], retry, Json(json!({ "error": self })))
            .into_response()
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let code = refusal.code().parse().unwrap_or(ErrorCode::BadRequest);
        Self { cause: refusal.cause(), row: refusal.line(), ..Self::new(code, refusal.to_string()) }
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Refused(refusal) => refusal.into(),
            StoreError::RoomNotFound => {
                Self::new(ErrorCode::RoomNotFound, "No room has that code. Rooms expire after a day of rest.")
            }
            StoreError::Overtaken => {
                Self::new(ErrorCode::TryAgain, "Another change came first. Send this again.")
            }
            StoreError::Unfinished(left) => Self {
                cause: Some("unfinished"),
                ..Self::new(
                    ErrorCode::TryAgain,
                    format!("{left} changes are left. Send this again to go on."),
                )
            },
            StoreError::Unavailable(_) | StoreError::Unreadable(_) => {
                tracing::error!(%error, "the store failed");
                Self::new(ErrorCode::TryAgain, "The store did not answer. It is safe to send this again.")
            }
        }
    }
}

impl From<QuestionFault> for ApiError {
    fn from(fault: QuestionFault) -> Self {
        let message = format!("Nothing was changed: {fault}.");
        Self { reason: Some(fault), ..Self::new(ErrorCode::BadQuestion, message) }
    }
}

impl From<BadRow> for ApiError {
    fn from(bad: BadRow) -> Self {
        Self { reason: Some(bad.fault), row: Some(bad.row), ..Self::new(ErrorCode::BadFile, bad.to_string()) }
    }
}
