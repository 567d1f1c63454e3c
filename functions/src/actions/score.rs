//! A leader closes a vote with what is in.

use super::*;

pub(super) async fn handle(State(app): State<App>, caller: Caller, Body(body): Body<Fields>) -> Reply {
    app.act(caller, Action::for_game(Verb::Score, body)?).await
}
