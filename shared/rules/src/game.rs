//! The game under way, whichever it is.

use serde::{Deserialize, Serialize};

use crate::dealer::Dealer;
use crate::halfword::Halfword;
use crate::scio::Scio;
use crate::table::Table;
use crate::{Context, Move, Phase, Refusal, Seat, Settings};

/// What a game may touch of the room it is played in.
pub(crate) struct Scene<'a> {
    pub(crate) table: &'a mut Table,
    pub(crate) dealer: &'a mut Dealer,
    pub(crate) context: &'a Context<'a>,
}

impl Scene<'_> {
    pub(crate) fn begin_turn(&mut self) {
        self.table.begin_turn(self.context.now);
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Game {
    Scio(Scio),
    Halfword(Halfword),
}

impl Game {
    pub(crate) fn start(settings: &Settings, scene: &mut Scene) -> Result<Self, Refusal> {
        match settings {
            Settings::Scio(settings) => Scio::start(settings, scene).map(Self::Scio),
            Settings::Halfword(settings) => Halfword::start(settings, scene).map(Self::Halfword),
        }
    }

    pub(crate) fn phase(&self) -> Phase {
        match self {
            Self::Scio(scio) => scio.phase(),
            Self::Halfword(halfword) => halfword.phase(),
        }
    }

    pub(crate) fn play(&mut self, seat: Seat, play: &Move, scene: &mut Scene) -> Result<(), Refusal> {
        match self {
            Self::Scio(scio) => scio.play(seat, play, scene),
            Self::Halfword(halfword) => halfword.play(seat, play, scene),
        }
    }

    pub(crate) fn welcome(&mut self, seat: Seat) {
        match self {
            Self::Scio(scio) => scio.welcome(seat),
            // They watch, and are dealt into the next game.
            Self::Halfword(_) => {}
        }
    }

    /// Called once `seat` has left the table.
    pub(crate) fn go_on_without(&mut self, seat: Seat, scene: &mut Scene) {
        match self {
            Self::Scio(scio) => scio.go_on_without(seat, scene),
            Self::Halfword(halfword) => halfword.go_on_without(seat, scene),
        }
    }
}
