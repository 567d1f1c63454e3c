//! A player asks for something else to be dealt.

use super::*;

pub(super) async fn handle(State(app): State<App>, caller: Caller, Body(body): Body<Fields>) -> Reply {
    app.act(caller, Action::for_game(Verb::Swap, body)?).await
}
