//! What a game may touch of the room that it is played in.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::time::Duration;

use super::{Clock, Dealer, Game, OwnLists, Record, Refusal, Seat, Table, require};
use crate::pictures::Shelves;

#[derive(Debug)]
pub struct RoomAccess<'a, G: Game> {
    pub table: &'a mut Table,
    pub dealer: &'a mut Dealer,
    pub clock: Clock,
    /// This and the pictures are empty unless the action [may deal](super::Action::may_deal).
    pub catalogue: &'a G::Catalogue,
    pub pictures: &'a Shelves,
    pub(super) record: &'a mut Record,
    pub(super) lists: &'a OwnLists,
    pub(super) lists_were_read: &'a Cell<bool>,
}

impl<'a, G: Game> RoomAccess<'a, G> {
    /// The table's own lists. If the room was read without them, the action is applied again once they are fetched.
    pub fn lists(&self) -> &'a OwnLists {
        self.lists_were_read.set(true);
        self.lists
    }

    /// Moves that were meant for the turn before are refused from now on, and the patience starts again.
    pub fn begin_turn(&mut self) {
        self.table.begin_turn(self.clock.now);
    }

    /// Holds the patience back for that long from now.
    pub fn allow_seconds(&mut self, seconds: u32) {
        self.table.allow_until(self.clock.now.after(Duration::from_secs(seconds.into())));
    }

    /// Gives each player so many seconds in place of the patience. Those who share a phone take them in turn.
    pub fn set_timer(&mut self, seconds: u32) {
        const TO_PASS_A_PHONE: u32 = 5;
        self.table.timer = Some(seconds + (self.table.longest_queue() - 1) * (TO_PASS_A_PHONE + seconds));
    }

    pub fn is_overdue(&self) -> bool {
        self.clock.now >= self.table.patience_ends(self.clock.patience)
    }

    /// The host may move the game on, and so may anybody once the patience has run out.
    pub fn require_leader(&self, seat: Seat) -> Result<(), Refusal> {
        let refusal = Refusal::NotAllowed("It is not for you to move the game on yet.");
        require(self.table.host == Some(seat) || self.is_overdue(), refusal)
    }

    /// Adds to the scores with which a finished game's players are ranked.
    pub fn amend_standings(&mut self, gains: &BTreeMap<Seat, i32>) {
        self.record.amend(gains);
    }

    /// The same room, for one game of a list.
    pub fn narrow<'b, One: Game>(&'b mut self, catalogue: &'b One::Catalogue) -> RoomAccess<'b, One> {
        let &mut Self { clock, pictures, lists, lists_were_read, .. } = self;
        let (table, dealer, record) = (&mut *self.table, &mut *self.dealer, &mut *self.record);
        RoomAccess { table, dealer, clock, catalogue, pictures, record, lists, lists_were_read }
    }
}
