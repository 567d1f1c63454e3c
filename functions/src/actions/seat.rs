//! A player changes their name, or whether they take part in games.

use parlour_rules::Action;

use super::*;

#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Request {
    name: Option<String>,
    plays: Option<bool>,
    sequence: Option<u64>,
}

pub(super) async fn handle(
    State(app): State<App>,
    caller: Caller,
    Body(Request { name, plays, sequence }): Body<Request>,
) -> Reply {
    let rename = name.map(|name| Action::Rename { name });
    app.act(caller.numbered(sequence), exactly_one([("name", rename), ("plays", plays.map(Action::Plays))])?)
        .await
}
