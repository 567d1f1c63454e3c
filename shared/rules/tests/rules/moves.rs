//! Short ways to name the moves and phases of either game.

use parlour_rules::halfword::Voting;
use parlour_rules::{Action, Call, Control, Fields, Move, Verb, View};
use serde::Deserialize;
use serde_json::{Value, json};

/// By the name that a client sees.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Phase {
    Lobby,
    Discard,
    Vote,
    Reveal,
    Deal,
    Clues,
    Decide,
    Verdict,
    Guess,
    Over,
}

impl Phase {
    pub(crate) fn of(view: &View) -> Self {
        serde_json::from_value(json!(view.phase)).unwrap()
    }
}

pub(crate) fn fields(body: Value) -> Fields {
    serde_json::from_value(body).unwrap()
}

fn call(verb: Verb, body: Value) -> Move {
    Move::Game(Call(verb, fields(body)))
}

pub(crate) fn swap() -> Move {
    call(Verb::Swap, json!({}))
}

pub(crate) fn discard(picture: i64) -> Move {
    call(Verb::Discard, json!({"picture": picture}))
}

pub(crate) fn ranking(order: Vec<i64>) -> Move {
    call(Verb::Vote, json!({"order": order}))
}

pub(crate) fn score() -> Move {
    call(Verb::Score, json!({}))
}

pub(crate) fn ready() -> Move {
    call(Verb::Ready, json!({}))
}

pub(crate) fn spoken_clue() -> Move {
    call(Verb::Clue, json!({}))
}

pub(crate) fn typed_clue(text: String) -> Move {
    call(Verb::Clue, json!({"text": text}))
}

pub(crate) fn skip(seat: i64) -> Move {
    call(Verb::Clue, json!({"skip": seat}))
}

pub(crate) fn vote_for(seat: i64) -> Move {
    call(Verb::Vote, json!({"target": seat}))
}

pub(crate) fn tie_between(seats: Vec<i64>) -> Move {
    call(Verb::Vote, json!({"tied": seats}))
}

pub(crate) fn guess(word: String) -> Move {
    call(Verb::Guess, json!({"word": word}))
}

pub(crate) fn show_of_hands(counts: &[(i64, i64)]) -> Move {
    call(Verb::Vote, json!({"hands": counts}))
}

pub(crate) fn voting_by(way: Voting) -> Control {
    Control::Game(fields(json!({"voting": way})))
}

/// A move, or a game's control, that has yet to be given its turn.
pub(crate) trait InTurn {
    fn in_turn(self, turn: u32) -> Action;
}

impl InTurn for Move {
    fn in_turn(self, turn: u32) -> Action {
        Action::Play { turn: turn.into(), play: self }
    }
}

impl InTurn for Value {
    fn in_turn(mut self, turn: u32) -> Action {
        self["turn"] = turn.into();
        Action::Host(Control::Game(fields(self)))
    }
}

pub(crate) fn last_lap() -> Value {
    json!({"last_lap": true})
}

pub(crate) fn accept_guess(seat: i64) -> Value {
    json!({"accept_guess": seat})
}
