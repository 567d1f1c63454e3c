//! Who sits in a room, who hosts it, and which turn it is. Every game shares this.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::refusal::require;
use crate::{Choice, Context, Name, Refusal, Time};

pub(crate) const MAX_PLAYERS: usize = 20;

/// A player's number: given in joining order from 0, and never given again in that room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Seat(pub u32);

/// What a room knows a player by: the hash of their token.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(String);

impl Key {
    pub fn new(hash: impl Into<String>) -> Self {
        Self(hash.into())
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) seat: Seat,
    pub(crate) name: Name,
    key: Key,
    /// Points from all games of Halfword in this room.
    #[serde(default)]
    pub(crate) evening: i32,
    /// How often the seat has gone to another key.
    #[serde(default)]
    pub(crate) claimed: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    /// In seat order.
    pub(crate) players: Vec<Player>,
    pub(crate) host: Option<Seat>,
    pub(crate) locked: bool,
    pub(crate) turn: u32,
    pub(crate) turn_began: Time,
    next_seat: u32,
}

impl Table {
    pub(crate) fn new(now: Time) -> Self {
        Self { players: vec![], host: None, locked: false, turn: 0, turn_began: now, next_seat: 0 }
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + Clone {
        self.players.iter().map(|player| player.seat)
    }

    pub(crate) fn player(&self, key: &Key) -> Result<&Player, Refusal> {
        self.players.iter().find(|player| player.key == *key).ok_or(Refusal::NoSeat)
    }

    pub(crate) fn seat_of(&self, key: &Key) -> Result<Seat, Refusal> {
        self.player(key).map(|player| player.seat)
    }

    pub(crate) fn chosen(&self, choice: Choice) -> Result<Seat, Refusal> {
        let seat = self.seats().find(|seat| Choice::from(seat.0) == choice);
        seat.ok_or(Refusal::BadChoice("Nobody sits in that seat."))
    }

    pub(crate) fn sit(&mut self, key: &Key, name: &str, now: Time) -> Result<Seat, Refusal> {
        require(!self.locked, Refusal::RoomLocked)?;
        require(self.players.len() < MAX_PLAYERS, Refusal::RoomFull)?;
        let name = Name::parse(name)?;
        require(!self.players.iter().any(|other| other.name.reads_like(&name)), Refusal::NameTaken)?;

        let seat = Seat(self.next_seat);
        self.next_seat += 1;
        self.players.push(Player { seat, name, key: key.clone(), evening: 0, claimed: 0 });
        if self.host.is_none() {
            self.host = Some(seat);
            // A big screen may show an empty room for an hour. That is not the host's dawdling.
            self.turn_began = now;
        }
        Ok(seat)
    }

    pub(crate) fn give_seat(&mut self, seat: Seat, key: &Key) {
        if let Some(player) = self.players.iter_mut().find(|player| player.seat == seat) {
            player.key = key.clone();
            player.claimed += 1;
        }
    }

    pub(crate) fn vacate(&mut self, seat: Seat) {
        self.players.retain(|player| player.seat != seat);
        if self.host == Some(seat) {
            self.host = self.players.first().map(|player| player.seat);
        }
        self.locked &= !self.players.is_empty();
    }

    pub(crate) fn begin_turn(&mut self, now: Time) {
        self.turn += 1;
        self.turn_began = now;
    }

    pub(crate) fn require_host(&self, seat: Seat) -> Result<(), Refusal> {
        require(self.host == Some(seat), Refusal::NotAllowed("Only the host can do that."))
    }

    pub(crate) fn is_overdue(&self, context: &Context) -> bool {
        context.now >= self.turn_began.after(context.patience)
    }

    /// The host may move the game on, and so may anybody once the patience has run out.
    pub(crate) fn require_leader(&self, seat: Seat, context: &Context) -> Result<(), Refusal> {
        let refusal = Refusal::NotAllowed("It is not for you to move the game on yet.");
        require(self.host == Some(seat) || self.is_overdue(context), refusal)
    }
}
