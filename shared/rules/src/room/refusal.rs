use strum::IntoStaticStr;
use thiserror::Error;

/// Why a room said no. A refusal changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    #[error("This token has no seat in the room.")]
    #[strum(serialize = "unauthorized")]
    NoSeat,
    #[error("{0}")]
    NotAllowed(&'static str),
    #[error("That move was meant for another turn.")]
    StaleTurn,
    #[error("That move does not belong to this phase of the game.")]
    WrongPhase,
    #[error("Someone in the room already has that name.")]
    NameTaken,
    #[error("All 20 seats are taken.")]
    RoomFull,
    #[error("The host has locked the room.")]
    RoomLocked,
    #[error("Another claim is in the way. It must be answered first.")]
    ClaimOpen,
    #[error("That claim is no longer open.")]
    #[strum(serialize = "stale_turn")]
    ClaimOver,
    #[error("This game needs at least {0} players.")]
    TooFewPlayers(usize),
    #[error("{0}")]
    NothingToScore(&'static str),
    #[error("{0}")]
    BadName(&'static str),
    #[error("{0}")]
    BadSettings(String),
    /// Settings that a player can choose on the site. It has words for each `cause`.
    #[error("{why}")]
    #[strum(serialize = "bad_settings")]
    Unplayable { cause: &'static str, why: &'static str },
    /// Of a list that was pasted into the settings.
    #[error("Line {line} of the {list}: {why}.")]
    #[strum(serialize = "bad_settings")]
    BadLine { list: &'static str, line: usize, cause: &'static str, why: &'static str },
    /// A choice that a player can make on the site. It has words for each `cause`.
    #[error("{why}")]
    #[strum(serialize = "bad_choice")]
    AgainstTheRules { cause: &'static str, why: &'static str },
    #[error("{0}")]
    BadRequest(String),
    #[error("{0}")]
    BadChoice(&'static str),
    /// The store answers this by fetching them and applying the action again.
    #[error("The room was read without its lists.")]
    #[strum(serialize = "try_again")]
    ListsMissing,
}

impl Refusal {
    /// Its name in the API.
    pub fn code(&self) -> &'static str {
        self.into()
    }

    pub fn cause(&self) -> Option<&'static str> {
        match self {
            Self::Unplayable { cause, .. }
            | Self::BadLine { cause, .. }
            | Self::AgainstTheRules { cause, .. } => Some(cause),
            _ => None,
        }
    }

    /// Of a pasted list, if one is the cause.
    pub fn line(&self) -> Option<usize> {
        if let Self::BadLine { line, .. } = self { Some(*line) } else { None }
    }
}

/// `Ok` if `holds`, so that a rule reads as one line.
pub fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
