//! A player throws out something that was dealt.

use super::*;

pub(super) async fn handle(State(app): State<App>, caller: Caller, Body(body): Body<Fields>) -> Reply {
    app.act(caller, Action::for_game(Verb::Discard, body)?).await
}
