//! What leaves a room. None of these types has a field for another player's secret.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::Game;
use crate::halfword::{Card, HalfwordView};
use crate::scio::{Ranking, ScioView};
use crate::table::Player;
use crate::{ClaimView, Code, Key, Name, Refusal, Room, Seat, SettingsView, Time};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum GameKind {
    Scio,
    Halfword,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Phase {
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

/// The room as anybody with its code sees it.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct View {
    pub code: Code,
    pub game: GameKind,
    pub settings: SettingsView,
    pub version: u32,
    pub turn: u32,
    pub turn_began: Time,
    /// From when any player may move this turn on.
    pub patience_ends: Time,
    pub phase: Phase,
    pub host: Option<Seat>,
    pub locked: bool,
    pub players: Vec<PlayerView>,
    pub claims: Vec<ClaimView>,
    pub winners: Vec<Seat>,
    pub scio: Option<ScioView>,
    pub halfword: Option<HalfwordView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct PlayerView {
    pub seat: Seat,
    pub name: Name,
    pub score: i32,
    /// Has voted, or is ready, in this turn.
    pub done: bool,
    /// How often the seat has gone to another token. A phone learns from it that its own is void.
    pub claimed: u32,
}

/// What only one player sees.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Me {
    pub seat: Seat,
    /// As in [`PlayerView`].
    pub claimed: u32,
    /// The turn that `vote` belongs to.
    pub turn: u32,
    pub vote: Option<Vote>,
    pub card: Option<Card>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(untagged)]
pub enum Vote {
    Order(Ranking),
    Target(Seat),
}

impl Room {
    pub fn view(&self, patience: Duration) -> View {
        let table = &self.table;
        let players = table.players.iter().map(|&Player { seat, ref name, evening, claimed, .. }| {
            let (score, done) = match &self.game {
                Some(Game::Scio(scio)) => (scio.score_of(seat), scio.vote_of(seat).is_some()),
                Some(Game::Halfword(halfword)) => (evening, halfword.is_done(seat)),
                None => (if self.settings.kind() == GameKind::Halfword { evening } else { 0 }, false),
            };
            PlayerView { seat, name: name.clone(), score, done, claimed }
        });
        let (winners, scio, halfword) = match &self.game {
            Some(Game::Scio(scio)) => (scio.winners(), Some(scio.view(table)), None),
            Some(Game::Halfword(halfword)) => (halfword.winners(), None, Some(halfword.view(table))),
            None => (vec![], None, None),
        };
        View {
            code: self.code.clone(),
            game: self.settings.kind(),
            settings: self.settings.view(table.players.len()),
            version: self.version,
            turn: table.turn,
            turn_began: table.turn_began,
            patience_ends: table.turn_began.after(patience),
            phase: self.phase(),
            host: table.host,
            locked: table.locked,
            players: players.collect(),
            claims: self.claims.view(table),
            winners,
            scio,
            halfword,
        }
    }

    pub fn me(&self, key: &Key) -> Result<Me, Refusal> {
        let &Player { seat, claimed, .. } = self.table.player(key)?;
        let (vote, card) = match &self.game {
            Some(Game::Scio(scio)) => (scio.vote_of(seat).map(Vote::Order), None),
            Some(Game::Halfword(halfword)) => {
                (halfword.ballot_of(seat).map(Vote::Target), halfword.card(seat))
            }
            None => (None, None),
        };
        Ok(Me { seat, claimed, turn: self.table.turn, vote, card })
    }

    /// The number of the claim that `key` has open.
    pub fn claim_of(&self, key: &Key) -> Option<u32> {
        self.claims.number_of(key)
    }
}
