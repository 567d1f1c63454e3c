//! A damaged save is refused or opens, and one that opens can be shown, saved again and played on.
#![no_main]

use std::time::Duration;

use parlour_rules::halfword::{Save, Step};
use parlour_rules::{Action, Move};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let Ok(mut save) = serde_json::from_slice::<Save>(text) else { return };
    let Ok(room) = save.replay() else { return };
    let view = room.view(Duration::ZERO);
    for player in &view.players {
        room.me(&Save::key(player.seat)).unwrap();
    }
    let next = Action::Play { turn: view.turn.into(), play: Move::Next };
    let step = view.host.map(|seat| Step { seat, action: next });
    let room = step.and_then(|step| save.record(&room, step).ok()).unwrap_or(room);
    let again: Save = serde_json::from_str(&serde_json::to_string(&save).unwrap()).unwrap();
    assert_eq!(again.replay(), Ok(room));
});
