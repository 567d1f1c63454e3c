//! The actions that Halfword takes, and their bodies.

use serde::Deserialize;
use strum::VariantNames;
use ts_rs::TS;

use super::Voting;
use crate::room::{Refusal, Seat, Unchecked, one_of};

#[derive(Debug, Deserialize, VariantNames, TS)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum HalfwordMove {
    /// A player has read their card.
    Ready {},
    /// The speaker has given their clue, aloud or as `text`. With `skip`, a leader passes over that speaker.
    Clue {
        #[ts(optional)]
        text: Option<String>,
        #[ts(optional)]
        skip: Option<Unchecked>,
    },
    Vote(#[serde(deserialize_with = "one_of")] Ballot),
    /// A leader closes a secret vote with what is in.
    Score {},
    /// A caught Mr. White guesses the civilians' word.
    Guess {
        word: String,
    },
}

#[derive(Debug, Deserialize, VariantNames, TS)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[ts(untagged)]
pub enum Ballot {
    /// A secret vote, a decision, or the result of a vote.
    Target {
        target: Unchecked,
    },
    Hands {
        hands: Vec<Hands>,
    },
    /// The result of a vote, if it is a tie.
    Tied {
        tied: Vec<Unchecked>,
    },
}

/// The hands that were raised against a seat.
#[derive(Debug, Clone, Copy, Deserialize, TS)]
pub struct Hands {
    pub seat: Unchecked,
    pub count: Unchecked,
}

#[derive(Debug, Deserialize, VariantNames, TS)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[ts(untagged)]
pub enum HalfwordControl {
    /// Switches the way to vote, in the lobby or in a game.
    Voting {
        #[ts(as = "Voting")]
        voting: String,
    },
    /// Once the game is over, counts this seat's guess as right.
    AcceptGuess { accept_guess: Unchecked, turn: Unchecked },
}

pub(super) fn option(options: &[Seat], choice: Unchecked) -> Result<Seat, Refusal> {
    let seat = options.iter().copied().find(|seat| Unchecked::from(seat.0) == choice);
    seat.ok_or(Refusal::BadChoice("That seat cannot be named now."))
}
