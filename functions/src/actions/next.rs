//! A leader moves the game on.

use parlour_rules::{Move, Unchecked};

use super::*;

#[derive(Debug, Deserialize, TS)]
pub struct Request {
    turn: Unchecked,
}

pub(super) async fn handle(State(app): State<App>, caller: Caller, Body(body): Body<Request>) -> Reply {
    app.act(caller, Action::Play { turn: body.turn, play: Move::Next }).await
}
