//! Limits per address and hour, counted in the store so that they hold across Lambda instances.

use std::net::{IpAddr, Ipv6Addr};

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use parlour_store::now;

use super::error::{ApiError, ApiResult, ErrorCode};
use crate::App;

const HOUR_S: u64 = 60 * 60;

/// Where a request came from: the socket's word locally and CloudFront's on AWS, never the client's.
#[derive(Debug, Clone, Copy)]
pub struct Address(pub IpAddr);

impl Address {
    /// A home or a phone has a whole /64 of IPv6 to itself.
    fn network(self) -> IpAddr {
        match self.0.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            v4 => v4,
        }
    }
}

pub(crate) struct Limit {
    pub(crate) deed: &'static str,
    pub(crate) per_hour: u32,
}

pub(super) fn hour() -> u64 {
    now().as_secs() / HOUR_S
}

/// Until the counts start again.
pub(crate) fn seconds_left() -> u64 {
    HOUR_S - now().as_secs() % HOUR_S
}

/// An address under a keyed hash that changes every hour. `None` if limits are off.
pub(crate) struct Visitor(pub(super) Option<String>);

impl FromRequestParts<App> for Visitor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        let config = &app.config;
        let key = config.origin_secret.as_ref().or(config.admin_token.as_ref()).filter(|_| config.rate_limit);
        // Requests without an address share one count, so a gap in the set-up lifts no limit.
        let network = parts.extensions.get::<Address>().map(|address| address.network());
        Ok(Self(key.map(|key| key.disguise(&format!("{network:?} {}", hour())))))
    }
}

impl Visitor {
    /// Counts the deed, and refuses it if it is one too many.
    pub(crate) async fn spend(&self, app: &App, limit: &Limit) -> ApiResult<()> {
        let Some(who) = &self.0 else { return Ok(()) };
        allow(app.store.count_deed(who, limit.deed).await? <= limit.per_hour)
    }

    /// Refuses a visitor who has nothing left to spend.
    pub(crate) async fn check(&self, app: &App, limit: &Limit) -> ApiResult<()> {
        let Some(who) = &self.0 else { return Ok(()) };
        allow(app.store.deeds(who, limit.deed).await? < limit.per_hour)
    }
}

pub(super) fn allow(within_limit: bool) -> ApiResult<()> {
    let refusal =
        || ApiError::new(ErrorCode::SlowDown, "That was too many from this address. Wait for the next hour.");
    within_limit.then_some(()).ok_or_else(refusal)
}
