//! Scio's ranking, or Halfword's ballot, count of hands, result or decision.

use parlour_rules::halfword::{HalfwordMove, Hands};
use parlour_rules::scio::ScioMove;
use parlour_rules::{GameMove, Unchecked};

use super::*;

#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Request {
    turn: Unchecked,
    sequence: Option<u64>,
    order: Option<Vec<Unchecked>>,
    target: Option<Unchecked>,
    hands: Option<Vec<Hands>>,
    tied: Option<Vec<Unchecked>>,
}

pub(super) async fn handle(State(app): State<App>, caller: Caller, Body(body): Body<Request>) -> Reply {
    let play = exactly_one([
        ("order", body.order.map(ScioMove::Rank).map(GameMove::Scio)),
        ("target", body.target.map(HalfwordMove::Target).map(GameMove::Halfword)),
        ("hands", body.hands.map(HalfwordMove::Hands).map(GameMove::Halfword)),
        ("tied", body.tied.map(HalfwordMove::Tied).map(GameMove::Halfword)),
    ])?;
    app.play(caller.numbered(body.sequence), body.turn, play).await
}
