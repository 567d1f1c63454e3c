//! The catalogue that a function keeps in memory, so that dealing costs no read of its own.

use std::sync::Arc;
use std::time::Duration;

use parlour_content::{Bank, catalogue};
use parlour_rules::Catalogue;
use parlour_store::{Revision, Store, StoreError};
use tokio::sync::Mutex;
use tokio::time::Instant;

/// With fewer, a category deals from the built-in deck.
pub(crate) const ENOUGH_PHOTOS: usize = 30;

#[derive(Debug, Clone)]
pub(crate) struct CachedCatalogue {
    store: Store,
    ttl: Duration,
    /// Held across a load, so that many moves at once cause one.
    copy: Arc<Mutex<Option<Loaded>>>,
}

#[derive(Debug)]
struct Loaded {
    catalogue: Arc<Catalogue>,
    revision: Revision,
    trusted_until: Instant,
}

impl CachedCatalogue {
    pub(crate) fn new(store: Store, ttl: Duration) -> Self {
        Self { store, ttl, copy: Arc::default() }
    }

    pub(crate) async fn get(&self) -> Result<Arc<Catalogue>, StoreError> {
        let mut copy = self.copy.lock().await;
        if let Some(copy) = copy.as_mut() {
            let trusted = Instant::now() < copy.trusted_until;
            if trusted {
                return Ok(copy.catalogue.clone());
            }
            // Set first: if what follows fails, the retried move is dealt from the old copy.
            copy.trusted_until = Instant::now() + self.ttl;
        }
        let revision = self.store.revision().await?;
        let catalogue = match copy.as_ref() {
            Some(copy) if copy.revision == revision => copy.catalogue.clone(),
            _ => Arc::new(self.load().await?),
        };
        *copy =
            Some(Loaded { catalogue: catalogue.clone(), revision, trusted_until: Instant::now() + self.ttl });
        Ok(catalogue)
    }

    /// Called after a change made in this process, which locally is every change.
    pub(crate) async fn expire(&self) {
        if let Some(copy) = self.copy.lock().await.as_mut() {
            copy.trusted_until = Instant::now();
        }
    }

    async fn load(&self) -> Result<Catalogue, StoreError> {
        let (overrides, photos) = tokio::try_join!(self.store.overrides(), self.store.photos())?;
        let mut catalogue = catalogue(Bank::new(&overrides));
        for (category, album) in
            photos.albums.into_iter().filter(|(_, album)| album.photos.len() >= ENOUGH_PHOTOS)
        {
            catalogue.pictures.entry(category).or_default().photos = album.photos;
        }
        Ok(catalogue)
    }
}
