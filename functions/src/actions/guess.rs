//! A caught Mr. White guesses the civilians' word.

use parlour_rules::halfword::HalfwordMove;
use parlour_rules::{GameMove, Unchecked};

use super::*;

#[derive(Debug, Deserialize, TS)]
pub struct Request {
    turn: Unchecked,
    word: String,
}

pub(super) async fn handle(State(app): State<App>, caller: Caller, Body(body): Body<Request>) -> Reply {
    app.play(caller, body.turn, GameMove::Halfword(HalfwordMove::Guess(body.word))).await
}
