//! Halfword's own moves. Saves hold them as JSON, so their encoding stays.
//!
//! A move also reads from the one field that makes it in a request to the API, which is how one
//! phone plays with the online game's screens.

use serde::{Deserialize, Serialize};
use strum::AsRefStr;
use ts_rs::TS;

use super::Voting;
use crate::room::{Refusal, Seat, Unchecked};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, AsRefStr)]
#[serde(rename_all = "snake_case")]
pub enum HalfwordMove {
    /// A player has read their card.
    Ready,
    /// The speaker has given their clue aloud.
    Clue,
    #[serde(alias = "text")]
    TypedClue(String),
    /// A leader passes over this speaker.
    Skip(Unchecked),
    /// A ballot, a decision, or the result of a vote.
    Target(Unchecked),
    Hands(Vec<Hands>),
    /// The result of a vote, if it is a tie.
    Tied(Vec<Unchecked>),
    #[serde(alias = "word")]
    Guess(String),
    /// Once the game is over, the host counts this seat's guess as right.
    AcceptGuess(Unchecked),
}

/// The hands that were raised against a seat. A save has them as `[seat, count]`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(into = "[Unchecked; 2]")]
pub struct Hands {
    pub seat: Unchecked,
    pub count: Unchecked,
}

impl From<Hands> for [Unchecked; 2] {
    fn from(Hands { seat, count }: Hands) -> Self {
        [seat, count]
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HalfwordControl {
    Voting(Voting),
}

pub(super) fn option(options: &[Seat], choice: Unchecked) -> Result<Seat, Refusal> {
    let seat = options.iter().copied().find(|seat| Unchecked::from(seat.0) == choice);
    seat.ok_or(Refusal::BadChoice("That seat cannot be named now."))
}
