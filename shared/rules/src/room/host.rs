//! Reading the action `host`, whose body asks for one control: of the room's, or of a game's.

use serde::Deserialize;
use ts_rs::TS;

use super::fields::asks_for;
use super::{
    Action, Control, Fields, GameList, Move, NewSettings, Refusal, Unchecked, exactly_one, read_fields,
};

#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct HostRequest {
    remove: Option<Unchecked>,
    locked: Option<bool>,
    host: Option<Unchecked>,
    rename: Option<Unchecked>,
    name: Option<String>,
    #[ts(skip)]
    settings: Option<Fields>,
    end: Option<bool>,
    turn: Option<Unchecked>,
    pub sequence: Option<u64>,
}

impl HostRequest {
    /// The action, and the number that its sender gave it.
    pub fn read<G: GameList>(body: &Fields) -> Result<(Action<G>, Option<u64>), Refusal> {
        let sent: Self = read_fields(body)?;
        let control = |control| Ok(Action::Host(control));
        let lacks = |what: &str| Refusal::BadRequest(what.to_owned());
        let rename = |seat| {
            control(Control::Rename { seat, name: sent.name.ok_or(lacks("`rename` needs a `name`."))? })
        };
        let end =
            |_| Ok(Action::Play { turn: sent.turn.ok_or(lacks("`end` needs a `turn`."))?, play: Move::End });
        let rooms = [
            ("remove", sent.remove.map(Control::Remove).map(control)),
            ("locked", sent.locked.map(Control::Lock).map(control)),
            ("host", sent.host.map(Control::HandOver).map(control)),
            ("rename", sent.rename.map(rename)),
            (
                "settings",
                sent.settings.map(|settings| control(Control::Configure(NewSettings::read(&settings)?))),
            ),
            ("end", sent.end.filter(|&end| end).map(end)),
        ];
        let games = G::controls()
            .map(|field| (field, asks_for(body, field).then(|| control(Control::Game(body.clone())))));
        Ok((exactly_one(rooms.into_iter().chain(games))??, sent.sequence))
    }
}
