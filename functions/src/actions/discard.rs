//! Scio's candidate removes one of the five pictures.

use parlour_rules::scio::ScioMove;
use parlour_rules::{GameMove, Unchecked};

use super::*;

#[derive(Debug, Deserialize, TS)]
pub struct Request {
    turn: Unchecked,
    picture: Unchecked,
}

pub(super) async fn handle(State(app): State<App>, caller: Caller, Body(body): Body<Request>) -> Reply {
    app.play(caller, body.turn, GameMove::Scio(ScioMove::Discard(body.picture))).await
}
