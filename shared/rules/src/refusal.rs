use thiserror::Error;

/// Why a room said no. A refusal changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error("This token has no seat in the room.")]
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
    ClaimOver,
    #[error("This game needs at least {0} players.")]
    TooFewPlayers(usize),
    #[error("{0}")]
    NothingToScore(&'static str),
    #[error("{0}")]
    BadName(&'static str),
    #[error("{0}")]
    BadSettings(String),
    #[error("Line {line} of the pairs: {why}.")]
    BadPair { line: usize, why: &'static str },
    /// A vote that is meant for the other game.
    #[error("A vote in this game needs `{0}`.")]
    Missing(&'static str),
    #[error("{0}")]
    BadChoice(&'static str),
}

impl Refusal {
    /// Its name in the API.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NoSeat => "unauthorized",
            Self::NotAllowed(_) => "not_allowed",
            Self::StaleTurn | Self::ClaimOver => "stale_turn",
            Self::WrongPhase => "wrong_phase",
            Self::NameTaken => "name_taken",
            Self::RoomFull => "room_full",
            Self::RoomLocked => "room_locked",
            Self::ClaimOpen => "claim_open",
            Self::TooFewPlayers(_) => "too_few_players",
            Self::NothingToScore(_) => "nothing_to_score",
            Self::BadName(_) => "bad_name",
            Self::BadSettings(_) | Self::BadPair { .. } => "bad_settings",
            Self::Missing(_) => "bad_request",
            Self::BadChoice(_) => "bad_choice",
        }
    }

    /// Of pasted pairs, if one of them is the cause.
    pub fn line(&self) -> Option<usize> {
        if let Self::BadPair { line, .. } = self { Some(*line) } else { None }
    }
}

/// `Ok` if `holds`, so that a rule reads as one line.
pub(crate) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
