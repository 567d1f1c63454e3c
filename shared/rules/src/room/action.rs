//! What a player can ask of a room. Saved games hold these as JSON, so a new encoding needs a migration.

use serde::{Deserialize, Serialize};

use super::{Call, ClaimStep, Fields, Game, NewSettings, Refusal, Verb, read_fields};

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
        play: Move,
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
    /// One of the game's own, which the game reads.
    Game(Fields),
}

/// The moves that every game has, and a game's own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Start,
    Next,
    /// The host ends the game at once.
    End,
    Game(Call),
}

impl<G: Game> Action<G> {
    /// For the room's game, with all of the body but the turn.
    pub fn for_game(verb: Verb, mut body: Fields) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct InTurn {
            turn: Unchecked,
        }
        let InTurn { turn } = read_fields(&body)?;
        body.retain(|field, _| field != "turn" && field != "sequence");
        Ok(Self::Play { turn, play: Move::Game(Call(verb, body)) })
    }

    pub(super) fn verb(&self) -> Option<Verb> {
        if let Self::Play { play: Move::Game(Call(verb, _)), .. } = self { Some(*verb) } else { None }
    }

    /// Whether a repeat that changes nothing costs no write, and wakes no screen.
    pub(super) fn repeats_quietly(&self) -> bool {
        self.verb() == Some(Verb::Clue)
            || matches!(self, Self::Claim(_) | Self::Rename { .. } | Self::Plays(_) | Self::Sharing(_))
    }

    /// Whether this action can deal a round. Any other may be applied with an empty catalogue.
    pub fn may_deal(&self) -> bool {
        self.verb() == Some(Verb::Swap)
            || matches!(
                self,
                Self::Play { play: Move::Start | Move::Next, .. }
                    | Self::Leave
                    | Self::Host(Control::Remove(_))
            )
    }
}
