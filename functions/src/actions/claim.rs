//! A step of a claim to a seat or to the host's role, one to a request.

use parlour_rules::{ClaimStep, Me, Unchecked, View};

use super::*;

#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Request {
    seat: Option<Unchecked>,
    #[serde(default)]
    #[ts(as = "Option<bool>")]
    host: bool,
    approve: Option<Unchecked>,
    refuse: Option<Unchecked>,
    take: Option<Unchecked>,
    sequence: Option<u64>,
}

/// Unlike the caller of any other action, this one may have no seat.
#[derive(Debug, Serialize)]
pub(super) struct ClaimOutcome {
    view: View,
    me: Option<Me>,
    /// The number of the caller's own open claim.
    claim: Option<u32>,
}

pub(super) async fn handle(
    State(app): State<App>,
    caller: Caller,
    Body(body): Body<Request>,
) -> Reply<ClaimOutcome> {
    let step = exactly_one([
        ("seat", body.seat.map(ClaimStep::Seat)),
        ("host", body.host.then_some(ClaimStep::Host)),
        ("approve", body.approve.map(ClaimStep::Approve)),
        ("refuse", body.refuse.map(ClaimStep::Refuse)),
        ("take", body.take.map(ClaimStep::Take)),
    ])?;
    let caller = caller.numbered(body.sequence);
    let (room, key) = (app.change(&caller, &Action::Claim(step)).await?.after, &caller.key);
    let view = room.view(app.config.patience);
    Ok(Json(ClaimOutcome { view, me: room.me(key).ok(), claim: room.claim_of(key) }))
}
