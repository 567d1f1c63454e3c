//! A player changes their name or whether they take part in games, or their shared phone reports.

use parlour_rules::Unchecked;

use super::*;

#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Request {
    name: Option<String>,
    plays: Option<bool>,
    sharing: Option<Unchecked>,
    #[serde(default)]
    #[ts(as = "Option<bool>")]
    looked: bool,
    sequence: Option<u64>,
}

pub(super) async fn handle(State(app): State<App>, caller: Caller, Body(body): Body<Request>) -> Reply {
    let action = exactly_one([
        ("name", body.name.map(|name| Action::Rename { name })),
        ("plays", body.plays.map(Action::Plays)),
        ("sharing", body.sharing.map(Action::Sharing)),
        ("looked", body.looked.then_some(Action::Looked)),
    ])?;
    app.act(caller.numbered(body.sequence), action).await
}
