//! A new token takes a seat, and a known one gets its seat back.

use super::*;

#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Request {
    name: String,
    sequence: Option<u64>,
}

pub(super) async fn handle(
    State(app): State<App>,
    caller: Caller,
    Body(Request { name, sequence }): Body<Request>,
) -> Reply {
    app.act(caller.numbered(sequence), Action::Join { name }).await
}
