//! Halfword's speaker has given their clue, or a leader skips them.

use parlour_rules::halfword::HalfwordMove;
use parlour_rules::{GameMove, Unchecked};

use super::*;

#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Request {
    turn: Unchecked,
    text: Option<String>,
    skip: Option<Unchecked>,
}

pub(super) async fn handle(State(app): State<App>, caller: Caller, Body(body): Body<Request>) -> Reply {
    let play = match (body.text, body.skip) {
        (None, None) => HalfwordMove::Clue,
        (Some(text), None) => HalfwordMove::TypedClue(text),
        (None, Some(speaker)) => HalfwordMove::Skip(speaker),
        (Some(_), Some(_)) => return Err(ApiError::bad_request("Send `text` or `skip`, and not both.")),
    };
    app.play(caller, body.turn, GameMove::Halfword(play)).await
}
