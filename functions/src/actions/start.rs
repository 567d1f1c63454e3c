//! A leader starts the game.

use std::time::Duration;

use parlour_rules::{Move, Unchecked};
use tokio::time::timeout;

use super::*;

#[derive(Debug, Deserialize, TS)]
pub struct Request {
    turn: Unchecked,
    /// A game against the page is left out of the owner's statistics.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    practice: bool,
}

pub(super) async fn handle(State(app): State<App>, caller: Caller, Body(body): Body<Request>) -> Reply {
    let outcome = app.act(caller, Action::Play { turn: body.turn, play: Move::Start }).await?;
    if body.practice {
        return Ok(outcome);
    }
    // The owner's statistics are worth neither a failed start nor a slow one.
    if !matches!(
        timeout(Duration::from_millis(400), app.store.count_game(outcome.view.game)).await,
        Ok(Ok(()))
    ) {
        tracing::warn!("a game was not counted");
    }
    Ok(outcome)
}
