//! Short ways to name the moves and phases of either game.

use parlour_rules::halfword::{HalfwordControl, HalfwordMove, Hands, Voting};
use parlour_rules::scio::ScioMove;
use parlour_rules::{Control, GameControl, GameMove, Move, Unchecked, View};
use serde::Deserialize;
use serde_json::json;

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

pub(crate) trait AnyMove {
    fn any(self) -> Move;
}

impl AnyMove for Move {
    fn any(self) -> Move {
        self
    }
}

impl AnyMove for ScioMove {
    fn any(self) -> Move {
        GameMove::Scio(self).into()
    }
}

impl AnyMove for HalfwordMove {
    fn any(self) -> Move {
        GameMove::Halfword(self).into()
    }
}

pub(crate) fn show_of_hands(counts: &[(Unchecked, Unchecked)]) -> Move {
    HalfwordMove::Hands(counts.iter().map(|&(seat, count)| Hands { seat, count }).collect()).any()
}

pub(crate) fn voting_by(way: Voting) -> Control {
    Control::Game(GameControl::Halfword(HalfwordControl::Voting(way)))
}
