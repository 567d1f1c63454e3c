//! The host's controls, one to a request.

use parlour_rules::halfword::{HalfwordControl, HalfwordMove, Voting};
use parlour_rules::room::named;
use parlour_rules::scio::ScioMove;
use parlour_rules::{Action, Control, GameControl, GameMove, Move, SettingsRequest, Unchecked};

use super::*;

#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Request {
    remove: Option<Unchecked>,
    locked: Option<bool>,
    host: Option<Unchecked>,
    rename: Option<Unchecked>,
    name: Option<String>,
    settings: Option<SettingsRequest>,
    #[ts(as = "Option<Voting>")]
    voting: Option<String>,
    #[serde(default)]
    #[ts(as = "Option<bool>")]
    end: bool,
    #[serde(default)]
    #[ts(as = "Option<bool>")]
    last_lap: bool,
    accept_guess: Option<Unchecked>,
    turn: Option<Unchecked>,
    sequence: Option<u64>,
}

pub(super) async fn handle(State(app): State<App>, caller: Caller, body: LongBody) -> Reply {
    let (sequence, action) =
        body.read(|controls: Request| Ok((controls.sequence, controls.action()?))).await?;
    app.act(caller.numbered(sequence), action).await
}

impl Request {
    fn action(self) -> ApiResult<Action> {
        let control = |control| Ok(Action::Host(control));
        let voting = |way| Control::Game(GameControl::Halfword(HalfwordControl::Voting(way)));
        let accept = |guesser| GameMove::Halfword(HalfwordMove::AcceptGuess(guesser)).into();
        let in_turn = |play| {
            let turn = self
                .turn
                .ok_or(ApiError::bad_request("`end`, `last_lap` and `accept_guess` need a `turn`."))?;
            Ok(Action::Play { turn, play })
        };
        let rename = |whose| {
            let name = self.name.ok_or(ApiError::bad_request("`rename` needs a `name`."))?;
            control(Control::Rename { seat: whose, name })
        };
        exactly_one([
            ("remove", self.remove.map(Control::Remove).map(control)),
            ("locked", self.locked.map(Control::Lock).map(control)),
            ("host", self.host.map(Control::HandOver).map(control)),
            ("rename", self.rename.map(rename)),
            ("settings", self.settings.map(|settings| control(Control::Configure(settings.check()?)))),
            ("voting", self.voting.map(|name| control(voting(named(&name, "voting")?)))),
            ("end", self.end.then_some(Move::End).map(in_turn)),
            ("last_lap", self.last_lap.then_some(GameMove::Scio(ScioMove::LastLap).into()).map(in_turn)),
            ("accept_guess", self.accept_guess.map(accept).map(in_turn)),
        ])?
    }
}
