//! Mr. White's guess: making it, and the host's accepting one that was not right.

use std::collections::BTreeMap;

use unicode_segmentation::UnicodeSegmentation;

use super::words::{Edition, alike, fold};
use super::{EVENING, Halfword, Stage, Winner};
use crate::room::{Refusal, RoomAccess, Seat, Unchecked};
use crate::typed::tidy;

impl Halfword {
    pub(super) fn guess(
        &mut self,
        seat: Seat,
        typed: &str,
        room: &mut RoomAccess<Self>,
    ) -> Result<(), Refusal> {
        let guess = tidy(typed);
        // Twice a word's length leaves room to spell every umlaut out.
        if !(1..=60).contains(&guess.graphemes(true).count()) || guess.len() > 320 {
            return Err(Refusal::BadChoice("A guess has 1 to 60 characters."));
        }
        let is_right = match &self.key {
            Some(key) => key.accepts(&guess, &self.words, self.rules.words),
            None => alike(&fold(&guess, Edition::First), &fold(&self.words.0, Edition::First)),
        };
        self.guesses.insert(seat, guess);
        self.out_at_guess.insert(seat, self.out.len());
        if is_right {
            self.pay(Winner::MrWhite, vec![seat], room)
        } else {
            self.next_guess_or_check(room)
        }
        Ok(())
    }

    /// Takes the game back to that guess, and ends it there.
    pub(super) fn accept_guess(
        &mut self,
        choice: Unchecked,
        room: &mut RoomAccess<Self>,
    ) -> Result<(), Refusal> {
        let guesser = self.guesses.keys().copied().find(|seat| Unchecked::from(seat.0) == choice);
        let guesser = guesser.ok_or(Refusal::BadChoice("That seat has made no guess."))?;
        let place = self.out.iter().position(|out| out.seat == guesser).unwrap_or(0);
        let had_guessed = Vec::from_iter(self.out.iter().take(place + 1).map(|out| out.seat));
        self.guesses.retain(|seat, _| had_guessed.contains(seat));
        self.out.truncate(self.out_at_guess.get(&guesser).copied().unwrap_or(usize::MAX));
        self.round = self.out.get(place).map_or(self.round, |out| out.round);

        let mut gains = self.points_paid();
        gains.values_mut().for_each(|points| *points = -*points);
        room.table.award(EVENING, &gains);
        self.pay(Winner::MrWhite, vec![guesser], room);
        room.amend_standings(&gains);
        room.amend_standings(&self.points_paid());
        Ok(())
    }

    fn points_paid(&self) -> BTreeMap<Seat, i32> {
        if let Stage::Over { points, .. } = &self.stage { points.clone() } else { BTreeMap::new() }
    }
}
