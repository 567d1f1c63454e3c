//! What a player can ask of a room. Saved games hold these as JSON, so their encoding stays.

use serde::{Deserialize, Serialize};

use super::{ClaimStep, Game, NewSettings};

/// A number as the player sent it: a turn, a seat or a picture.
///
/// It stays unchecked until [`Room::apply`](super::Room::apply), because a stale or forbidden move
/// is refused as such even when its choice is also bad.
pub type Unchecked = i64;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", bound = "")]
pub enum Action<G: Game> {
    Join {
        name: String,
    },
    Leave,
    Rename {
        name: String,
    },
    /// In the lobby: whether the caller takes part in games.
    Plays(bool),
    /// How many players take turns with the caller's phone.
    Sharing(Unchecked),
    /// On a shared phone, somebody has opened the caller's secrets again.
    Looked,
    Host(Control<G>),
    Claim(ClaimStep),
    /// A move meant for one turn and refused in any other, so that a retry never acts twice.
    Play {
        turn: Unchecked,
        play: Move<G::Move>,
    },
}

/// Something only the host may do, in whichever turn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", bound = "")]
pub enum Control<G: Game> {
    Remove(Unchecked),
    Lock(bool),
    HandOver(Unchecked),
    Rename {
        seat: Unchecked,
        name: String,
    },
    Configure(NewSettings<G>),
    #[serde(untagged)]
    Game(G::Control),
}

/// The moves that every game has, and a game's own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move<Own> {
    Start,
    /// Closes a vote with what is in.
    Score,
    Next,
    /// The host ends the game at once.
    End,
    #[serde(untagged)]
    Game(Own),
}

impl<Own> From<Own> for Move<Own> {
    fn from(own: Own) -> Self {
        Self::Game(own)
    }
}

impl<G: Game> Action<G> {
    /// Whether a repeat that changes nothing costs no write, and wakes no screen.
    pub(super) fn repeats_quietly(&self) -> bool {
        match self {
            Self::Play { play: Move::Game(own), .. } => G::repeats_quietly(own),
            _ => matches!(self, Self::Claim(_) | Self::Rename { .. } | Self::Plays(_) | Self::Sharing(_)),
        }
    }

    /// Whether this action can deal a round. Any other may be applied with an empty catalogue.
    pub fn may_deal(&self) -> bool {
        match self {
            Self::Play { play: Move::Game(own), .. } => G::may_deal(own),
            Self::Play { play, .. } => matches!(play, Move::Start | Move::Next),
            _ => matches!(self, Self::Leave | Self::Host(Control::Remove(_))),
        }
    }
}
