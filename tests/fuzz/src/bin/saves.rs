//! A damaged save is refused or opens, and one that opens can be shown, saved again and played on.
#![no_main]

use std::time::Duration;

use parlour_fuzz::quickly;
use parlour_rules::halfword::{Save, Step, saved_key};
use parlour_rules::{Action, AnyGame, Move, Settings};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let Ok(mut save) = Save::<AnyGame>::open(&String::from_utf8_lossy(text)) else { return };
    let Ok(room) = quickly(|| save.replay(Settings::Halfword)) else { return };
    let view = room.view(Duration::ZERO);
    for player in &view.players {
        room.me(&saved_key(player.seat)).unwrap();
    }
    let next = Action::Play { turn: view.turn.into(), play: Move::Next };
    let step = view.host.map(|seat| Step { seat, action: next });
    let played = step.and_then(|step| step.apply(&room).inspect(|_| save.push(step)).ok());
    let room = played.unwrap_or(room);
    let again = Save::<AnyGame>::open(&serde_json::to_string(&save).unwrap()).unwrap();
    assert_eq!(again.replay(Settings::Halfword), Ok(room));
});
