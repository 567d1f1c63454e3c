//! What the one-phone app can ask. Saves and dealers travel as text that the page never looks into.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::Duration;

use parlour_rules::halfword::{Pairs, Save, Setup, Step, saved_key, seating};
use parlour_rules::room::{Dealer, OwnLists, Refusal};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::games::{AnyGame, NewSettings, Settings, SettingsRequest};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    /// The lobby that these players and settings make.
    Seat {
        names: Vec<String>,
        settings: SettingsRequest,
    },
    /// `dealer` is the one that the evening's last deal returned.
    Deal {
        names: Vec<String>,
        settings: SettingsRequest,
        seed: [u32; 2],
        dealer: Option<String>,
    },
    /// As `POST /api/lists`.
    Lists {
        pairs: Pairs,
    },
    Open {
        save: String,
    },
    Act {
        save: String,
        step: Step<AnyGame>,
    },
}

/// A refusal has the code that it has in the API, so that the page has words for it.
pub(crate) fn answer(request: &[u8]) -> Value {
    reply(request).unwrap_or_else(|failure| {
        let refusal = failure.downcast_ref().unwrap_or(&Refusal::BadRequest("Damaged JSON."));
        json!({"error": {"code": refusal.code(), "cause": refusal.cause(), "row": refusal.line()}})
    })
}

fn reply(request: &[u8]) -> Result<Value, Box<dyn Error>> {
    match serde_json::from_slice(request)? {
        Request::Seat { names, settings } => {
            Ok(json!({"view": seating::<AnyGame>(&names, settings.check()?, 0)?.view(Duration::ZERO)}))
        }
        Request::Deal { names, settings, seed: [high, low], dealer } => {
            let NewSettings { settings: Settings::Halfword(settings), lists } = settings.check()?;
            let seed = u64::from(high) << 32 | u64::from(low);
            let mut dealer =
                dealer.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or(Dealer::new(!seed));
            let setup =
                Setup::deal(names, &settings, &OwnLists::new(lists), &mut dealer, &parlour_content::packs())?;
            let mut reply = open(&serde_json::to_string(&Save::<AnyGame>::new(seed, setup))?)?;
            reply["dealer"] = serde_json::to_string(&dealer)?.into();
            Ok(reply)
        }
        Request::Lists { pairs } => Ok(json!(pairs.read()?)),
        Request::Open { save } => open(&save),
        Request::Act { save, step } => {
            let mut save: Save<AnyGame> = serde_json::from_str(&save)?;
            save.push(step);
            open(&serde_json::to_string(&save)?)
        }
    }
}

/// Every game that the page shows comes from the very text that it stores, so the two cannot differ.
fn open(save: &str) -> Result<Value, Box<dyn Error>> {
    let room = serde_json::from_str::<Save<AnyGame>>(save)?.replay(Settings::Halfword)?;
    let view = room.view(Duration::ZERO);
    let card = |seat| room.me(&saved_key(seat)).ok().and_then(|me| me.card);
    let cards = BTreeMap::from_iter(view.players.iter().map(|player| (player.seat, card(player.seat))));
    Ok(json!({"save": save, "view": view, "cards": cards}))
}
