//! What the one-phone app can ask. Saves and dealers travel as text that the page never looks into.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::Duration;

use parlour_rules::halfword::{Pack, Save, Setup, Step, saved_key, seating};
use parlour_rules::room::{Dealer, Fields, GameList, HostRequest, Move, OwnLists, Refusal, Seat, named};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::games::{Action, AnyGame, NewSettings, Settings};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    /// The lobby that these players and settings make.
    Seat {
        names: Vec<String>,
        settings: Fields,
    },
    /// `dealer` is the one that the evening's last deal returned.
    Deal {
        names: Vec<String>,
        settings: Fields,
        seed: [u32; 2],
        dealer: Option<String>,
        /// The file of families in the language of the settings.
        families: String,
    },
    /// As `POST /api/lists`.
    Lists(Fields),
    Open {
        save: String,
    },
    /// One of the API's actions.
    Act {
        save: String,
        seat: Seat,
        action: String,
        body: Fields,
    },
}

/// A refusal has the code that it has in the API, so that the page has words for it.
pub(crate) fn answer(request: &str) -> Value {
    reply(request).unwrap_or_else(|failure| {
        let refusal =
            failure.downcast().map_or(Refusal::BadRequest("Damaged JSON.".into()), |refusal| *refusal);
        json!({"error": {"code": refusal.code(), "cause": refusal.cause(), "row": refusal.line()}})
    })
}

fn reply(request: &str) -> Result<Value, Box<dyn Error>> {
    match serde_json::from_str(request)? {
        Request::Seat { names, settings } => Ok(
            json!({"view": seating::<AnyGame>(&names, NewSettings::read(&settings)?, 0)?.view(Duration::ZERO)}),
        ),
        Request::Deal { names, settings, seed: [high, low], dealer, families } => {
            let NewSettings { settings: Settings::Halfword(settings), lists } = NewSettings::read(&settings)?;
            let seed = u64::from(high) << 32 | u64::from(low);
            let mut dealer =
                dealer.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or(Dealer::new(!seed));
            let packs = [(settings.language(), Pack(families.into()))].into();
            let setup = Setup::deal(names, &settings, &OwnLists::new(lists), &mut dealer, &packs)?;
            let mut reply = open(&serde_json::to_string(&Save::<AnyGame>::new(seed, setup))?)?;
            reply["dealer"] = serde_json::to_string(&dealer)?.into();
            Ok(reply)
        }
        Request::Lists(body) => Ok(AnyGame::read_list(&body)?),
        Request::Open { save } => open(&save),
        Request::Act { save, seat, action, body } => {
            let mut save = Save::open(&save)?;
            save.push(Step { seat, action: read_action(&action, body)? });
            open(&serde_json::to_string(&save)?)
        }
    }
}

fn read_action(name: &str, body: Fields) -> Result<Action, Box<dyn Error>> {
    Ok(match name {
        "leave" => Action::Leave,
        "next" => {
            Action::Play { turn: Deserialize::deserialize(&Value::from(body)["turn"])?, play: Move::Next }
        }
        "host" => HostRequest::read(&body)?.0,
        verb => Action::for_game(named(verb, "action")?, body)?,
    })
}

/// Every game that the page shows comes from the very text that it stores, so the two cannot differ.
fn open(save: &str) -> Result<Value, Box<dyn Error>> {
    let room = Save::<AnyGame>::open(save)?.replay(Settings::Halfword)?;
    let view = room.view(Duration::ZERO);
    let card = |seat| room.me(&saved_key(seat)).ok().and_then(|me| me.card);
    let cards = BTreeMap::from_iter(view.players.iter().map(|player| (player.seat, card(player.seat))));
    Ok(json!({"save": save, "view": view, "cards": cards}))
}
