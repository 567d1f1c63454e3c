//! A move of a game's own on its way to the game: the name of an action, and a body that the room does not read.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use super::fields::{asks_for, read_variant};
use super::{Fields, Refusal};

/// The actions that games share. Each game gives those that it takes a body and a meaning of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Verb {
    /// Says something in public. A repeat that changes nothing does not raise the room's version.
    Clue,
    Discard,
    Guess,
    Ready,
    /// Closes a vote with what is in.
    Score,
    /// Asks for something else to be dealt. It is the only verb that finds the catalogue filled.
    Swap,
    /// Makes a secret choice, which a later one in the same turn replaces.
    Vote,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Call(pub Verb, pub Fields);

impl Call {
    /// As one of a game's moves. A verb that the game does not take belongs to none of its phases.
    pub fn read<Move: DeserializeOwned + VariantNames>(self) -> Result<Move, Refusal> {
        let verb = Move::VARIANTS.iter().find(|&&verb| verb == <&str>::from(self.0));
        read_variant(verb.ok_or(Refusal::WrongPhase)?, self.1)
    }
}

/// A body for `host` as one of a game's controls. Another game's belongs to none of its phases.
pub fn read_control<Control: DeserializeOwned + VariantNames>(body: Fields) -> Result<Control, Refusal> {
    let field = Control::VARIANTS.iter().find(|field| asks_for(&body, field));
    read_variant(field.ok_or(Refusal::WrongPhase)?, body)
}
