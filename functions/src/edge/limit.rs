//! Limits per address and hour, counted in the store so that they hold across Lambda instances.

use std::net::{IpAddr, Ipv6Addr};

use axum::extract::{FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::Response;
use parlour_rules::Code;

use super::error::{ApiError, ApiResult, ErrorCode};
use super::request::InRoom;
use crate::App;
use crate::app::unknown_codes::hour;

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
    pub(crate) attempt: &'static str,
    pub(crate) per_hour: u32,
}

/// An address under a keyed hash that changes every hour. `None` if limits are off.
pub(crate) struct Visitor(Option<String>);

impl FromRequestParts<App> for Visitor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        Ok(Self::at(parts.extensions.get().copied(), app))
    }
}

impl Visitor {
    pub(crate) fn at(address: Option<Address>, app: &App) -> Self {
        let config = &app.config;
        // A function with neither of the first two counts in its own memory alone.
        let mut keys = config.address_key.iter().chain(&config.admin_token).chain(&config.origin_secrets);
        let key = keys.next().filter(|_| config.rate_limit);
        // Requests without an address share one count, so a gap in the set-up lifts no limit.
        let network = address.map(Address::network);
        Self(key.map(|key| key.disguise(&format!("{network:?} {}", hour()))))
    }

    /// Does `work` in a room, unless the visitor has asked for too many that do not exist.
    pub(crate) async fn trying(
        self,
        app: &App,
        code: Code,
        work: impl Future<Output = Response>,
    ) -> ApiResult<Response> {
        let Some(who) = self.0 else { return Ok(work.await) };
        allow(app.unknown_codes.permit(&who, &code))?;
        let response = work.await;
        app.unknown_codes.note(who, code, response.status());
        Ok(response)
    }

    /// Counts the attempt, and refuses it if it is one too many.
    pub(crate) async fn spend(&self, app: &App, limit: &Limit) -> ApiResult<()> {
        let Some(who) = &self.0 else { return Ok(()) };
        allow(app.store.count_attempt(who, limit.attempt).await? <= limit.per_hour)
    }

    /// Refuses a visitor who has nothing left to spend.
    pub(crate) async fn check(&self, app: &App, limit: &Limit) -> ApiResult<()> {
        let Some(who) = &self.0 else { return Ok(()) };
        allow(app.store.attempts(who, limit.attempt).await? < limit.per_hour)
    }
}

fn allow(within_limit: bool) -> ApiResult<()> {
    let refusal =
        || ApiError::new(ErrorCode::SlowDown, "That was too many from this address. Wait for the next hour.");
    within_limit.then_some(()).ok_or_else(refusal)
}

/// For every route with a code in it.
pub(crate) async fn limit_unknown_codes(
    State(app): State<App>,
    visitor: Visitor,
    InRoom(code): InRoom,
    request: Request,
    next: Next,
) -> ApiResult<Response> {
    visitor.trying(&app, code, next.run(request)).await
}
