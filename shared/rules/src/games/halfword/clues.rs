//! Whose turn it is to give a clue, and the clues that are typed.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_segmentation::UnicodeSegmentation;

use super::grammar::{Grammar, first_languages};
use super::moves::option;
use super::spelling::Spelling;
use super::words::Edition;
use super::{Halfword, Role, Special, Stage};
use crate::room::{Refusal, RoomAccess, Seat, Unchecked, leaves_ink, require};
use crate::typed::tidy;

const MAX_CHARACTERS: usize = 40;
const MAX_BYTES: usize = 160;
/// Of all a game's clues, to bound the size of a room. Beyond it the oldest are dropped.
const KEPT_BYTES: usize = 9000;

const BAD_LENGTH: Refusal =
    Refusal::AgainstTheRules { cause: "clue_length", why: "A clue has 1 to 40 characters." };
const OWN_WORD: Refusal =
    Refusal::AgainstTheRules { cause: "own_word", why: "A clue cannot hold your own word." };

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum ClueMode {
    #[default]
    Spoken,
    Typed,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Clue {
    pub round: u32,
    pub seat: Seat,
    pub text: String,
}

impl Halfword {
    pub(super) fn open_clues(&mut self, room: &mut RoomAccess<Self>) {
        let playing = self.playing();
        let is_spared = |seat: Seat| {
            !self.rules.mr_white_first
                && self.round == 1
                && self.holder(seat).is_some_and(|it| it.role == Role::MrWhite)
        };
        let starters = Vec::from_iter(playing.iter().copied().filter(|&seat| !is_spared(seat)));
        self.first_speaker = self.random.pick(&starters).unwrap_or(self.first_speaker);
        self.mime =
            if self.rules.specials.contains(&Special::MrMeme) { self.random.pick(&playing) } else { None };
        self.lot = None;
        self.spoken.clear();
        self.enter(Stage::Clues, room);
        self.call_speaker(room);
    }

    /// In the order they speak.
    pub(super) fn speakers(&self) -> Vec<Seat> {
        let mut speakers = self.playing();
        let before_the_first = speakers.partition_point(|&seat| seat < self.first_speaker);
        speakers.rotate_left(before_the_first);
        speakers
    }

    pub(super) fn speaker(&self) -> Option<Seat> {
        self.speakers().into_iter().find(|seat| self.stage == Stage::Clues && !self.spoken.contains(seat))
    }

    /// While clues keep coming the table is not stuck, so the patience starts again with each.
    pub(super) fn call_speaker(&mut self, room: &mut RoomAccess<Self>) {
        let to_come = self.playing().iter().filter(|seat| !self.spoken.contains(seat)).count();
        self.speaker_began = room.clock.now;
        room.allow_seconds(self.rules.hourglass.saturating_mul(to_come as u32));
    }

    /// A clue that was still being typed when its speaker was skipped counts all the same.
    pub(super) fn give_clue(
        &mut self,
        seat: Seat,
        text: Option<&str>,
        room: &mut RoomAccess<Self>,
    ) -> Result<(), Refusal> {
        let may_speak =
            self.speaker() == Some(seat) || (self.spoken.contains(&seat) && self.is_playing(seat));
        require(may_speak, Refusal::NotAllowed("It is not your turn to give a clue."))?;
        let has_typed = self.clues.iter().any(|clue| (clue.round, clue.seat) == (self.round, seat));
        if self.rules.clues == ClueMode::Typed && !has_typed {
            let text = self.check_clue(seat, text.unwrap_or_default())?;
            self.clues.push(Clue { round: self.round, seat, text });
            while self.clues.iter().map(|clue| clue.text.len()).sum::<usize>() > KEPT_BYTES {
                self.clues.remove(0);
            }
        }
        self.pass_on(seat, room);
        Ok(())
    }

    /// It names the speaker, so that a repeat does not skip the next one too.
    pub(super) fn skip(
        &mut self,
        seat: Seat,
        speaker: Unchecked,
        room: &mut RoomAccess<Self>,
    ) -> Result<(), Refusal> {
        let passed = Vec::from_iter(self.spoken.iter().copied().chain(self.speaker()));
        let speaker = option(&passed, speaker);
        // Skipping restarts the patience, so the repeat of a skip may come from one who leads no more.
        if !speaker.as_ref().is_ok_and(|speaker| self.spoken.contains(speaker)) {
            room.require_leader(seat)?;
        }
        speaker.map(|speaker| self.pass_on(speaker, room))
    }

    fn pass_on(&mut self, speaker: Seat, room: &mut RoomAccess<Self>) {
        if self.spoken.insert(speaker) {
            self.call_speaker(room);
        }
    }

    /// It looks at the speaker's own card alone, so a refusal says nothing of the other word.
    fn check_clue(&self, seat: Seat, typed: &str) -> Result<String, Refusal> {
        let text = tidy(typed);
        let fits = text.graphemes(true).count() <= MAX_CHARACTERS && text.len() <= MAX_BYTES;
        require(fits && text.chars().any(leaves_ink) && !text.contains(char::is_control), BAD_LENGTH)?;
        let word = self.card(seat).and_then(|card| card.word);
        let is_in_it = word.is_some_and(|word| match &self.key {
            Some(key) => key.gives_away(&text, &word, self.rules.words),
            None => {
                let grammar = &Grammar::new(Edition::First, &first_languages(), self.rules.words);
                Spelling::of(&text, grammar).holds(&Spelling::of(&word, grammar), grammar)
            }
        });
        require(!is_in_it, OWN_WORD).map(|()| text)
    }
}
