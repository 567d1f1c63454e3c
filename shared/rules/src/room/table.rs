//! Who sits in a room, who hosts it, and which turn it is. Every game shares this.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Name, Refusal, Time, Unchecked, require};

pub const MAX_PLAYERS: usize = 20;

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
pub struct Player {
    pub seat: Seat,
    pub(super) name: Name,
    key: Key,
    /// How often the seat has gone to another key.
    #[serde(default)]
    pub(super) claimed: u32,
    /// They keep their seat and any host's role, but are in no game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) sits_out: bool,
    /// How many players take turns with their phone, if more than one does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) sharing: Option<u32>,
    /// How often their secrets have been opened again, if they have.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) looked: Option<u32>,
    /// Points that outlast one game. Each game keeps its own, under a name that it chooses.
    #[serde(flatten)]
    totals: BTreeMap<String, i32>,
}

impl Player {
    pub fn key(&self) -> &Key {
        &self.key
    }

    pub fn total(&self, name: &str) -> i32 {
        self.totals.get(name).copied().unwrap_or(0)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// In seat order.
    pub(super) players: Vec<Player>,
    pub(super) host: Option<Seat>,
    pub(super) locked: bool,
    pub(super) turn: u32,
    pub(super) turn_began: Time,
    /// Seconds that this turn is meant to take. The patience starts after them.
    #[serde(default)]
    turn_lasts: u32,
    /// Seconds that take the place of the patience in this turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) timer: Option<u32>,
    next_seat: u32,
}

impl Table {
    pub(super) fn new(now: Time) -> Self {
        Self {
            players: vec![],
            host: None,
            locked: false,
            turn: 0,
            turn_began: now,
            turn_lasts: 0,
            timer: None,
            next_seat: 0,
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone {
        self.players.iter().map(|player| player.seat)
    }

    /// Those who take part in games.
    pub fn playing(&self) -> impl Iterator<Item = &Player> + Clone {
        self.players.iter().filter(|player| !player.sits_out)
    }

    pub fn playing_seats(&self) -> impl Iterator<Item = Seat> + Clone {
        self.playing().map(|player| player.seat)
    }

    pub fn plays(&self, seat: Seat) -> bool {
        self.playing_seats().any(|other| other == seat)
    }

    pub fn host(&self) -> Option<Seat> {
        self.host
    }

    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub(super) fn player(&self, key: &Key) -> Result<&Player, Refusal> {
        self.players.iter().find(|player| player.key == *key).ok_or(Refusal::NoSeat)
    }

    pub(super) fn seat_of(&self, key: &Key) -> Result<Seat, Refusal> {
        self.player(key).map(|player| player.seat)
    }

    pub fn chosen(&self, choice: Unchecked) -> Result<Seat, Refusal> {
        let seat = self.seats().find(|seat| Unchecked::from(seat.0) == choice);
        seat.ok_or(Refusal::BadChoice("Nobody sits in that seat."))
    }

    pub(super) fn sit(&mut self, key: &Key, name: &str, now: Time) -> Result<(), Refusal> {
        require(!self.locked, Refusal::RoomLocked)?;
        require(self.players.len() < MAX_PLAYERS, Refusal::RoomFull)?;
        let seat = Seat(self.next_seat);
        let name = self.free_name(name, seat)?;
        self.next_seat += 1;
        let (key, totals) = (key.clone(), BTreeMap::new());
        self.players.push(Player {
            seat,
            name,
            key,
            claimed: 0,
            sits_out: false,
            sharing: None,
            looked: None,
            totals,
        });
        if self.host.is_none() {
            self.host = Some(seat);
            // A big screen may show an empty room for an hour. That is not the host's dawdling.
            self.turn_began = now;
        }
        Ok(())
    }

    pub(super) fn rename(&mut self, seat: Seat, name: &str) -> Result<Name, Refusal> {
        let name = self.free_name(name, seat)?;
        if let Some(player) = self.player_at(seat) {
            player.name = name.clone();
        }
        Ok(name)
    }

    pub(super) fn set_playing(&mut self, seat: Seat, plays: bool) {
        if let Some(player) = self.player_at(seat) {
            player.sits_out = !plays;
        }
    }

    pub(super) fn set_sharing(&mut self, seat: Seat, players: Unchecked) -> Result<(), Refusal> {
        let players =
            u32::try_from(players).ok().filter(|&players| (1..=MAX_PLAYERS).contains(&(players as usize)));
        let players = players.ok_or(Refusal::BadChoice("A phone has 1 to 20 players."))?;
        if let Some(player) = self.player_at(seat) {
            player.sharing = (players > 1).then_some(players);
        }
        Ok(())
    }

    /// The most players who take turns with any one phone.
    pub(super) fn longest_queue(&self) -> u32 {
        let most = self.players.iter().filter_map(|player| player.sharing).max().unwrap_or(1);
        most.min(self.playing().count() as u32).max(1)
    }

    pub(super) fn note_look(&mut self, seat: Seat) {
        if let Some(player) = self.player_at(seat) {
            player.looked = Some(player.looked.unwrap_or(0).saturating_add(1));
        }
    }

    /// For when the secrets that were looked at have stopped mattering.
    pub fn forget_looks(&mut self) {
        self.players.iter_mut().for_each(|player| player.looked = None);
    }

    fn player_at(&mut self, seat: Seat) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.seat == seat)
    }

    fn free_name(&self, typed: &str, seat: Seat) -> Result<Name, Refusal> {
        let name = Name::parse(typed)?;
        let is_taken = self.players.iter().any(|other| other.seat != seat && other.name.reads_like(&name));
        require(!is_taken, Refusal::NameTaken).map(|()| name)
    }

    pub(super) fn was_claimed(&self, seat: Seat) -> bool {
        self.players.iter().any(|player| player.seat == seat && player.claimed > 0)
    }

    pub(super) fn give_seat(&mut self, seat: Seat, key: &Key) {
        if let Some(player) = self.player_at(seat) {
            player.key = key.clone();
            player.claimed += 1;
            player.sharing = None;
        }
    }

    /// Adds to each player's [total](Player::total) of that name.
    pub fn award(&mut self, name: &str, points: &BTreeMap<Seat, i32>) {
        for player in &mut self.players {
            *player.totals.entry(name.to_owned()).or_default() += points.get(&player.seat).unwrap_or(&0);
        }
    }

    pub(super) fn vacate(&mut self, seat: Seat) -> Option<Player> {
        let player = self.players.remove(self.players.iter().position(|player| player.seat == seat)?);
        if self.host == Some(seat) {
            self.host = self.players.first().map(|player| player.seat);
        }
        self.locked &= !self.players.is_empty();
        Some(player)
    }

    pub(super) fn begin_turn(&mut self, now: Time) {
        self.turn += 1;
        (self.turn_began, self.turn_lasts, self.timer) = (now, 0, None);
    }

    pub(super) fn allow_until(&mut self, end: Time) {
        self.turn_lasts =
            end.as_secs().saturating_sub(self.turn_began.as_secs()).try_into().unwrap_or(u32::MAX);
    }

    pub(super) fn require_turn(&self, named: Unchecked) -> Result<(), Refusal> {
        require(named == Unchecked::from(self.turn), Refusal::StaleTurn)
    }

    pub fn require_host(&self, seat: Seat) -> Result<(), Refusal> {
        require(self.host == Some(seat), Refusal::NotAllowed("Only the host can do that."))
    }

    pub(super) fn patience_ends(&self, patience: Duration) -> Time {
        let patience = self.timer.map_or(patience, |seconds| Duration::from_secs(seconds.into()));
        self.turn_began.after(Duration::from_secs(self.turn_lasts.into()) + patience)
    }
}
