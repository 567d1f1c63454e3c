//! What a player can ask of a room, and what the room needs from outside to answer.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::halfword::Voting;
use crate::{Catalogue, ClaimStep, Settings};

/// A number as the player sent it: a turn, a seat or a picture.
///
/// It stays unchecked until [`Room::apply`](crate::Room::apply), because a stale or forbidden move
/// is refused as such even when its choice is also bad.
pub type Choice = i64;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Join {
        name: String,
    },
    Leave,
    /// Something only the host may do, in whichever turn.
    Host(Control),
    Claim(ClaimStep),
    /// A move meant for one turn and refused in any other, so that a retry never acts twice.
    Play {
        turn: Choice,
        play: Move,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Remove(Choice),
    Lock(bool),
    HandOver(Choice),
    Configure(Settings),
    /// Halfword's way to vote, at any time.
    Voting(Voting),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Start,
    /// The candidate asks for another question.
    Swap,
    Discard(Choice),
    Rank(Vec<Choice>),
    /// A Halfword player has read their card.
    Ready,
    /// A ballot, a decision, or the result of a vote.
    Target(Choice),
    /// Seats, each with the hands that were raised against it.
    Hands(Vec<(Choice, Choice)>),
    /// The result of a vote, if it is a tie.
    Tied(Vec<Choice>),
    Guess(String),
    Score,
    Next,
    /// The host ends the game at once.
    End,
    /// The host ends the game once everyone has been candidate in this lap.
    LastLap,
}

impl Action {
    /// Whether this action can deal a round. Any other may be applied with an empty catalogue.
    pub fn may_deal(&self) -> bool {
        matches!(
            self,
            Self::Leave
                | Self::Host(Control::Remove(_))
                | Self::Play { play: Move::Start | Move::Swap | Move::Next, .. }
        )
    }
}

/// The world outside a room.
#[derive(Debug, Clone, Copy)]
pub struct Context<'a> {
    pub now: Time,
    /// How long a turn lasts before any player may move it on.
    pub patience: Duration,
    pub catalogue: &'a Catalogue,
}

/// Milliseconds since 1970.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Time(#[ts(type = "number")] u64);

impl Time {
    pub const fn from_millis(millis: u64) -> Self {
        Self(millis)
    }

    pub const fn as_secs(self) -> u64 {
        self.0 / 1000
    }

    #[must_use]
    pub fn after(self, span: Duration) -> Self {
        Self(self.0.saturating_add(span.as_millis().try_into().unwrap_or(u64::MAX)))
    }
}
