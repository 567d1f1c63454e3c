//! What every handler has at hand.

mod allowance;
mod catalogue;
pub(crate) mod config;
mod gateway;
mod secret;
pub(crate) mod unknown_codes;

use std::sync::Arc;

use parlour_store::{Rooms, Store, StoreError, Watch};

use allowance::Allowance;
use catalogue::CachedCatalogue;
pub(crate) use catalogue::ENOUGH_PHOTOS;
pub use config::{Config, ConfigError};
pub use gateway::{Delivery, Gateway};
use unknown_codes::UnknownCodes;

#[derive(Debug, Clone)]
pub struct App {
    pub(crate) store: Store,
    pub(crate) rooms: Rooms,
    pub(crate) config: Arc<Config>,
    pub(crate) catalogue: CachedCatalogue,
    pub(crate) unknown_codes: UnknownCodes,
    /// Without one nothing is pushed.
    pub(crate) gateway: Option<Arc<dyn Gateway>>,
    pub(crate) allowance: Allowance,
}

impl App {
    pub fn new(store: Store, watch: Watch, config: Config) -> Self {
        Self {
            rooms: Rooms::new(store.clone(), watch),
            catalogue: CachedCatalogue::new(store.clone(), config.content_ttl),
            store: store.capped_at(config.max_write_units),
            gateway: None,
            allowance: Allowance::new(config.pushes_per_day),
            config: Arc::new(config),
            unknown_codes: UnknownCodes::default(),
        }
    }

    /// Whether any category is dealt from stored photos, which needs no key.
    pub async fn deals_photos(&self) -> Result<bool, StoreError> {
        Ok(self.store.photos().await?.albums.values().any(|album| album.photos.len() >= ENOUGH_PHOTOS))
    }

    pub fn pushing_through(self, gateway: Arc<dyn Gateway>) -> Self {
        Self { gateway: Some(gateway), ..self }
    }
}
