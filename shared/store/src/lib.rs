//! Parlour's data in one DynamoDB table, on AWS and on a laptop alike.

mod client;
mod counters;
mod document;
mod errands;
mod error;
mod lists_item;
mod photos;
mod questions;
mod refresh;
mod revision;
mod room_item;
mod rooms;
mod sockets;
mod watch;

use std::time::{SystemTime, UNIX_EPOCH};

use aws_sdk_dynamodb::Client;
use parlour_rules::Time;

pub use client::{client_config, timeouts, within_deadline};
pub use counters::{GamesOnDay, today};
pub use errands::Errand;
pub use error::StoreError;
pub use photos::{Album, Ban, Photos, Source};
pub use questions::{QuestionEdit, StoredQuestions};
pub use refresh::{Problem, RefreshState, Report, Run, Trouble};
pub use revision::Revision;
pub use rooms::{Rooms, Written};
pub use sockets::Socket;
pub use watch::Watch;

#[derive(Debug, Clone)]
pub struct Store {
    client: Client,
    table: String,
    /// The write units a second that the owner's changes may take, if the table has a cap.
    content_units: Option<usize>,
}

impl Store {
    /// `client` should be built from [`client_config`], whose timeouts the store relies on.
    pub fn new(client: Client, table: impl Into<String>) -> Self {
        Self { client, table: table.into(), content_units: None }
    }

    /// Whether the table answers.
    pub async fn ping(&self) -> Result<(), StoreError> {
        // No room has an empty code, and so the right to read rooms is enough.
        self.item::<serde::de::IgnoredAny>("room#", "room").await.map(drop)
    }

    /// For a table that takes so many write units a second. Most of them are left to the games.
    pub fn capped_at(self, write_units: Option<u32>) -> Self {
        Self { content_units: write_units.map(|units| (units as usize * 2 / 5).max(1)), ..self }
    }
}

/// The clock that the rules and expiry go by.
pub fn now() -> Time {
    Time::from_millis(0).after(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default())
}

/// 64 bits from the operating system.
pub fn random() -> Result<u64, StoreError> {
    getrandom::u64().map_err(|cause| StoreError::Unavailable(cause.to_string()))
}
