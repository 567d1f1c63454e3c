//! A player gives up their seat.

use super::*;

#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Request {
    sequence: Option<u64>,
}

pub(super) async fn handle(State(app): State<App>, caller: Caller, Body(body): Body<Request>) -> Reply {
    app.act(caller.numbered(body.sequence), Action::Leave).await
}
