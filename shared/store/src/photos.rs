//! The addresses and credits of Unsplash's photos, where to look for more, and which are banned.

use std::collections::{BTreeMap, BTreeSet};

use parlour_rules::pictures::{Category, Picture};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;
use ts_rs::TS;

use crate::revision::Raise;
use crate::{Store, StoreError};

const ALBUMS: &str = "albums";
const BANS: &str = "bans";
/// What the banned photos looked like. Games never read these.
const BANNED: &str = "banned";
const SOURCES: &str = "sources";

/// One category's photos, and how far the refreshes have come through its sources.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Album {
    /// The newest first.
    pub photos: Vec<Picture>,
    pub requests_made: usize,
    pub next_pages: Vec<(Source, u32)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Topic(String),
    Search(String),
}

#[derive(Debug)]
pub struct Photos {
    /// All six, without the banned photos.
    pub albums: BTreeMap<Category, Album>,
    pub banned: BTreeSet<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct Ban {
    id: String,
    /// `None` if no album had it when it was banned, or the first release banned it and a refresh has dropped it.
    photo: Option<Picture>,
    /// Whether lifting the ban brings it back. A refresh takes banned photos out of their albums.
    in_album: bool,
}

impl Store {
    /// A ban is an item of its own and applied on reading, so a refresh under way cannot undo it.
    pub async fn photos(&self) -> Result<Photos, StoreError> {
        let (mut albums, bans) =
            tokio::try_join!(self.by_category::<Album>(ALBUMS), self.documents::<()>(BANS))?;
        let banned: BTreeSet<_> = bans.into_iter().map(|(id, ())| id).collect();
        for category in Category::iter() {
            albums.entry(category).or_default().photos.retain(|photo| !banned.contains(&photo.id));
        }
        Ok(Photos { albums, banned })
    }

    pub async fn put_album(&self, category: Category, album: &Album) -> Result<(), StoreError> {
        self.commit(vec![self.putting(ALBUMS, category.into_str(), album)?], Raise::Photos).await
    }

    pub async fn ban(&self, id: &str) -> Result<(), StoreError> {
        let mut writes = vec![self.putting(BANS, id, &())?];
        if let Some(photo) = self.stored_photos().await?.get(id) {
            writes.push(self.putting(BANNED, id, photo)?);
        }
        self.commit(writes, Raise::Photos).await
    }

    /// The photo is dealt again if its album still has it, and may otherwise be fetched again.
    pub async fn lift_ban(&self, id: &str) -> Result<(), StoreError> {
        self.commit(vec![self.deleting(BANS, id)?, self.deleting(BANNED, id)?], Raise::Photos).await
    }

    pub async fn bans(&self) -> Result<Vec<Ban>, StoreError> {
        let (bans, kept, mut photos) = tokio::try_join!(
            self.documents::<()>(BANS),
            self.documents::<Picture>(BANNED),
            self.stored_photos()
        )?;
        let mut kept = BTreeMap::from_iter(kept);
        let ban = |(id, ()): (String, ())| {
            let stored = photos.remove(&id);
            Ban { in_album: stored.is_some(), photo: kept.remove(&id).or(stored), id }
        };
        Ok(bans.into_iter().map(ban).collect())
    }

    /// By id, banned or not.
    async fn stored_photos(&self) -> Result<BTreeMap<String, Picture>, StoreError> {
        let albums = self.by_category::<Album>(ALBUMS).await?.into_values();
        Ok(albums.flat_map(|album| album.photos).map(|photo| (photo.id.clone(), photo)).collect())
    }

    /// Of the categories for which the owner has set any.
    pub async fn sources(&self) -> Result<BTreeMap<Category, Vec<Source>>, StoreError> {
        self.by_category(SOURCES).await
    }

    pub async fn put_sources(&self, category: Category, sources: &[Source]) -> Result<(), StoreError> {
        self.commit(vec![self.putting(SOURCES, category.into_str(), &sources)?], Raise::Photos).await
    }

    async fn by_category<T: DeserializeOwned>(&self, pk: &str) -> Result<BTreeMap<Category, T>, StoreError> {
        let documents = self.documents(pk).await?.into_iter();
        Ok(documents.filter_map(|(id, data)| Some((id.parse().ok()?, data))).collect())
    }
}
