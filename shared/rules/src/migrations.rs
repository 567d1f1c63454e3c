//! What earlier releases stored, rewritten as it is read, so that the rules know only today's forms.

use std::collections::BTreeMap;

use serde_json::{Value, json};

/// An action of a save up to format 3, or of an errand in a room of format 1. A game's own moves and controls were
/// stored under names of their own, where now they have the verb and body that a client sends.
pub fn upgrade_action(action: &mut Value) {
    if action.pointer("/host/voting").is_some() {
        action["host"] = json!({"game": action["host"]});
    }
    let (turn, play) = (&action["play"]["turn"], &action["play"]["play"]);
    let with_a_choice = play.as_object().and_then(|play| play.iter().next());
    let (name, choice) = with_a_choice.map_or((play.as_str(), &Value::Null), |(name, it)| (Some(name), it));
    let call = |verb, body| json!({"play": {"turn": turn, "play": {"game": [verb, body]}}});
    *action = match name.unwrap_or_default() {
        verb @ ("clue" | "ready" | "score" | "swap") => call(verb, json!({})),
        field @ ("target" | "hands" | "tied") => call("vote", json!({field: choice})),
        "rank" => call("vote", json!({"order": choice})),
        "discard" => call("discard", json!({"picture": choice})),
        "typed_clue" => call("clue", json!({"text": choice})),
        "skip" => call("clue", json!({"skip": choice})),
        "guess" => call("guess", json!({"word": choice})),
        "last_lap" => json!({"host": {"game": {"turn": turn, "last_lap": true}}}),
        "accept_guess" => json!({"host": {"game": {"turn": turn, "accept_guess": choice}}}),
        _ => return,
    };
}

/// A room of format 1 may hold its own pairs in Halfword's settings, where they counted until it was sent a list.
/// They become that list, whose rows are returned.
pub fn upgrade_room(room: &mut Value) -> BTreeMap<String, Vec<Vec<String>>> {
    let settings = room["set_aside"].as_array().into_iter().flatten().chain([&room["settings"]]);
    let pairs =
        settings.map(|it| it["pairs"].clone()).find_map(|it| serde_json::from_value::<Vec<_>>(it).ok());
    let Some(pairs) = pairs.filter(|_| room["lists"]["pairs"].is_null()) else { return BTreeMap::new() };
    room["lists"]["pairs"] = pairs.len().into();
    [("pairs".to_owned(), pairs)].into()
}
