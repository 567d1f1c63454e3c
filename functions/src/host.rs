//! The host's controls, one to a request.

use axum::extract::State;
use axum::routing::post;
use parlour_rules::halfword::Voting;
use parlour_rules::{Action, Choice, Control, Move, SettingsRequest};
use serde::Deserialize;

use crate::app::Reply;
use crate::edge::error::{ApiError, ApiResult};
use crate::edge::request::{Body, Caller, exactly_one};
use crate::{App, Endpoint};

pub static ENDPOINT: Endpoint =
    Endpoint { function: "host", route: "POST /api/rooms/{code}/host", handler: || post(host) };

#[derive(Deserialize)]
struct Controls {
    remove: Option<Choice>,
    locked: Option<bool>,
    host: Option<Choice>,
    settings: Option<SettingsRequest>,
    voting: Option<String>,
    #[serde(default)]
    end: bool,
    #[serde(default)]
    last_lap: bool,
    turn: Option<Choice>,
}

async fn host(State(app): State<App>, caller: Caller, Body(controls): Body<Controls>) -> Reply {
    app.act(caller, controls.action()?).await
}

impl Controls {
    fn action(self) -> ApiResult<Action> {
        let control = |control| Ok(Action::Host(control));
        let in_turn = |play| {
            let turn = self.turn.ok_or(ApiError::bad_request("`end` and `last_lap` need a `turn`."))?;
            Ok(Action::Play { turn, play })
        };
        exactly_one([
            ("remove", self.remove.map(Control::Remove).map(control)),
            ("locked", self.locked.map(Control::Lock).map(control)),
            ("host", self.host.map(Control::HandOver).map(control)),
            ("settings", self.settings.map(|settings| control(Control::Configure(settings.check()?)))),
            ("voting", self.voting.map(|voting| control(Control::Voting(Voting::parse(&voting)?)))),
            ("end", self.end.then_some(Move::End).map(in_turn)),
            ("last_lap", self.last_lap.then_some(Move::LastLap).map(in_turn)),
        ])?
    }
}
