//! The host's controls, one to a request.

use super::*;

pub(super) async fn handle(State(app): State<App>, caller: Caller, body: LongBody) -> Reply {
    let (action, sequence) = body.read(|body| Ok(HostRequest::read(body)?)).await?;
    app.act(caller.numbered(sequence), action).await
}
