//! Going out, all that the special roles make of it, and the end of the game.

use std::collections::BTreeMap;

use super::{Cause, Decision, EVENING, Halfword, Lot, Out, Role, Side, Special, Stage, Winner, points};
use crate::room::{RoomAccess, Seat};

impl Halfword {
    /// The vote has picked `seat`. A lot or the Goddess's pick counts as the vote.
    pub(super) fn vote_out(&mut self, seat: Seat, cause: Cause, room: &mut RoomAccess<Self>) {
        if self.holds(seat, Special::Boomerang) && self.boomerang.is_none() {
            (self.boomerang, self.boomerang_picked_by) = (Some(seat), Some(cause));
            let options = self.playing().into_iter().filter(|&other| other != seat).collect();
            self.enter(Stage::Decide { actor: seat, decision: Decision::Boomerang, options }, room);
        } else {
            self.put_out(seat, cause);
            self.revenge_or_verdict(room);
        }
    }

    pub(super) fn decide(&mut self, decision: Decision, seat: Seat, room: &mut RoomAccess<Self>) {
        match decision {
            Decision::Goddess => return self.vote_out(seat, Cause::Goddess, room),
            Decision::Boomerang => self.put_out(seat, Cause::Boomerang),
            Decision::Revenger => self.put_out(seat, Cause::Revenger),
        }
        self.revenge_or_verdict(room);
    }

    pub(super) fn decide_by_lot(
        &mut self,
        decision: Decision,
        options: &[Seat],
        room: &mut RoomAccess<Self>,
    ) {
        let drawn = self.random.pick(options);
        self.lot = drawn.map(|fell_on| Lot { decision, among: options.to_vec(), fell_on });
        match (drawn, decision) {
            (Some(seat), Decision::Goddess) => self.vote_out(seat, Cause::Lot, room),
            (Some(seat), _) => self.decide(decision, seat, room),
            (None, _) => self.revenge_or_verdict(room),
        }
    }

    fn put_out(&mut self, seat: Seat, cause: Cause) {
        self.out.push(Out { seat, round: self.round, cause });
        if self.holder(seat).is_some_and(|holder| holder.role == Role::MrWhite) {
            self.guessers.push(seat);
        }
        if self.holds(seat, Special::Revenger) {
            self.revenge = Some(seat);
        }
        if self.holds(seat, Special::Lovers)
            && let Some(lover) = self.partner(seat).filter(|&it| self.is_playing(it))
        {
            self.put_out(lover, Cause::Love);
        }
    }

    pub(super) fn revenge_or_verdict(&mut self, room: &mut RoomAccess<Self>) {
        let options = self.playing();
        match self.revenge.take().filter(|_| !options.is_empty()) {
            Some(actor) => self.enter(Stage::Decide { actor, decision: Decision::Revenger, options }, room),
            None => self.enter(Stage::Verdict, room),
        }
    }

    pub(super) fn next_guess_or_check(&mut self, room: &mut RoomAccess<Self>) {
        if !self.guessers.is_empty() {
            let actor = self.guessers.remove(0);
            self.enter(Stage::Guess { actor }, room);
        } else if !self.end_if_decided(room) {
            self.round += 1;
            self.open_clues(room);
        }
    }

    pub(super) fn winner(&self) -> Option<Winner> {
        if self.playing_for(Side::Hunted).is_empty() {
            Some(Winner::Table)
        } else {
            (self.playing_for(Side::Table).len() <= 1).then_some(Winner::Hunted)
        }
    }

    pub(super) fn end_if_decided(&mut self, room: &mut RoomAccess<Self>) -> bool {
        let Some(winner) = self.winner() else { return false };
        let side = if winner == Winner::Table { Side::Table } else { Side::Hunted };
        self.pay(winner, self.playing_for(side), room);
        true
    }

    pub(super) fn pay(&mut self, winner: Winner, paid: Vec<Seat>, room: &mut RoomAccess<Self>) {
        let players = self.holders.len() as u32;
        let table =
            self.holders.iter().filter(|holder| self.rules.side_of(holder.role) == Side::Table).count();
        let lost = (table - self.playing_for(Side::Table).len()) as u32;
        let prize =
            if winner == Winner::Table { points::share(players, lost) } else { points::stake(players, lost) };
        let won = |seat| if paid.contains(&seat) { prize } else { 0 } + self.special_points(seat);
        let points: BTreeMap<_, _> =
            BTreeMap::from_iter(self.holders.iter().map(|holder| (holder.seat, won(holder.seat))));
        room.table.award(EVENING, &points);
        self.enter(Stage::Over { winner: Some(winner), paid, points }, room);
    }

    pub(super) fn end_without_points(&mut self, winner: Option<Winner>, room: &mut RoomAccess<Self>) {
        self.enter(Stage::Over { winner, paid: vec![], points: BTreeMap::new() }, room);
    }

    pub(super) fn special_points(&self, seat: Seat) -> i32 {
        if self.holds(seat, Special::Duelists) {
            // A duel that ends with somebody leaving is off.
            let first = self.out.iter().find(|out| self.holds(out.seat, Special::Duelists));
            let first = first.filter(|out| out.cause != Cause::Leaving);
            return first.map_or(0, |out| if out.seat == seat { -points::DUEL } else { points::DUEL });
        }
        let by_first_vote = |out: &Out| {
            out.seat == seat
                && out.round == 1
                && matches!(out.cause, Cause::Vote | Cause::Lot | Cause::Goddess)
        };
        if self.holds(seat, Special::JoyFool) && self.out.iter().any(by_first_vote) {
            points::JOY_FOOL
        } else {
            0
        }
    }
}
