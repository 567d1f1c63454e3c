//! A player makes a guess.

use super::*;

pub(super) async fn handle(State(app): State<App>, caller: Caller, Body(body): Body<Fields>) -> Reply {
    app.act(caller, Action::for_game(Verb::Guess, body)?).await
}
