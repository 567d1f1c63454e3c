//! A player makes a secret choice, or a leader enters the table's.

use parlour_rules::room::read_fields;

use super::*;

#[derive(Deserialize)]
struct Numbered {
    sequence: Option<u64>,
}

pub(super) async fn handle(State(app): State<App>, caller: Caller, Body(body): Body<Fields>) -> Reply {
    let Numbered { sequence } = read_fields(&body)?;
    app.act(caller.numbered(sequence), Action::for_game(Verb::Vote, body)?).await
}
