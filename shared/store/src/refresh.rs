//! Whether a refresh of the photos is under way, and how the last one went.

use parlour_rules::Time;
use parlour_rules::pictures::Category;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::client::within_deadline;
use crate::document::Document;
use crate::{Source, Store, StoreError};

const KEY: &str = "refresh";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RefreshState {
    pub run: Option<Run>,
    pub last: Option<Report>,
    /// Of the hour's requests to Unsplash, as its last reply had it.
    pub requests_left: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub id: u64,
    /// The one worker that may do it. `None` while it is only asked for.
    pub worker: Option<u64>,
    /// The worker keeps putting this off. Once it has passed, the worker is taken for dead.
    pub lease_ends: Time,
    pub requests_made: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Report {
    pub at: Time,
    pub added: usize,
    /// The oldest photos of full albums, which made room for them.
    #[serde(default)]
    pub retired: usize,
    pub problems: Vec<Problem>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Problem {
    pub trouble: Trouble,
    pub category: Option<Category>,
    pub source: Option<Source>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Trouble {
    NoKey,
    WrongKey,
    RateLimit,
    NoAnswer,
    BrokenReply,
    UnknownSource,
    NoPhotos,
    Interrupted,
}

impl Store {
    pub async fn refresh_state(&self) -> Result<RefreshState, StoreError> {
        Ok(self.versioned_state().await?.1)
    }

    /// Stores what `change` makes of the state, and returns that. After a conflict or a lost reply
    /// `change` runs again, perhaps on its own result, which it must then leave as it is.
    pub async fn change_refresh(
        &self,
        change: impl Fn(&mut RefreshState),
    ) -> Result<RefreshState, StoreError> {
        within_deadline(async {
            loop {
                let (version, before) = self.versioned_state().await?;
                let mut after = before.clone();
                change(&mut after);
                let item = Document::attributes(KEY, KEY, version + 1, &after)?;
                let unchanged = "attribute_not_exists(pk) OR version = :read";
                if after == before || self.put_if(item, unchanged, &[(":read", version)]).await? {
                    return Ok(after);
                }
            }
        })
        .await
    }

    async fn versioned_state(&self) -> Result<(u64, RefreshState), StoreError> {
        let document: Option<Document> = self.item(KEY, KEY).await?;
        document.map_or(Ok((0, RefreshState::default())), |document| Ok((document.version, document.open()?)))
    }
}
