//! Beginning and ending rounds.

use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use super::deal::PICTURES;
use super::own_questions::QUESTIONS;
use super::settings::MOST_ROUNDS;
use super::{Guess, Interruption, Position, Scio, ScioSettings, Stage, Stock, TURNS, Tally};
use crate::pictures::Category;
use crate::room::{Player, Refusal, RoomAccess, Seat, Table};

const NO_QUESTIONS: Refusal =
    Refusal::Unplayable { cause: "no_questions", why: "These settings leave no question to ask." };

impl Scio {
    pub(super) fn first_round(
        mut settings: ScioSettings,
        room: &mut RoomAccess<Self>,
    ) -> Result<Self, Refusal> {
        // A game that is too short for everybody begins with those whom the last ones left out.
        let turns_had = |player: &&Player| settings.total_rounds.map(|_| player.total(TURNS));
        let candidate = room.table.playing().min_by_key(turns_had).ok_or(Refusal::WrongPhase)?.seat;
        let hand = Stock::new(&settings, room).deal().ok_or(NO_QUESTIONS)?;
        if settings.total_rounds.is_some() {
            settings.rounds = MOST_ROUNDS;
        }
        let mut game = Self {
            settings,
            started_in: 0,
            lap: 1,
            round: 1,
            candidate,
            hand,
            stage: Stage::Over,
            tally: Tally::default(),
            had_their_turn: vec![],
            interruption: None,
        };
        game.open_round(room);
        game.started_in = room.table.turn();
        Ok(game)
    }

    fn open_round(&mut self, room: &mut RoomAccess<Self>) {
        if self.settings.total_rounds.is_some() {
            room.table.award(TURNS, &[(self.candidate, 1)].into());
        }
        room.table.forget_looks();
        let is_the_only_question = self.settings.own_only && room.lists().length(QUESTIONS) == Some(1);
        self.offer_hand(is_the_only_question, room);
    }

    /// Of four written answers there is nothing to discard, so the missing fifth counts as discarded.
    pub(super) fn offer_hand(&mut self, swapped: bool, room: &mut RoomAccess<Self>) {
        match self.hand.pictures.len() {
            PICTURES => self.enter(Stage::Discard { swapped }, room),
            _ => self.open_vote(Position::LAST, room),
        }
    }

    pub(super) fn open_vote(&mut self, discarded: Position, room: &mut RoomAccess<Self>) {
        self.enter(Stage::Vote { discarded, rankings: BTreeMap::new() }, room);
        if self.settings.timer > 0 {
            room.set_timer(self.settings.timer);
        }
    }

    pub(super) fn reveal_if_all_voted(&mut self, room: &mut RoomAccess<Self>) {
        if room.table.playing_seats().all(|seat| self.vote_of(seat).is_some()) {
            self.reveal(room);
        }
    }

    pub(super) fn reveal(&mut self, room: &mut RoomAccess<Self>) {
        let Stage::Vote { discarded, rankings: mut guesses } = self.stage.clone() else { return };
        let Some(answer) = guesses.remove(&self.candidate) else { return };
        self.interruption = None;
        self.enter(Stage::Reveal { discarded, answer, guesses }, room);
        let Some(result) = self.result() else { return };
        for Guess { seat, points, .. } in result.guesses {
            self.tally.award(seat, self.candidate, points);
        }
        self.tally.award_candidate(self.candidate, result.candidate_points.unwrap_or(0));
    }

    /// The candidate is always the next seat up, so that joining and leaving skip and repeat nobody.
    pub(super) fn still_to_come_in_this_lap(&self, table: &Table) -> impl Iterator<Item = Seat> {
        let is_owed =
            |player: &&Player| player.seat > self.candidate && !self.had_their_turn.contains(player.key());
        table.playing().filter(is_owed).map(|player| player.seat)
    }

    pub(super) fn next_round(&mut self, room: &mut RoomAccess<Self>) {
        let is_dropped = !matches!(self.stage, Stage::Reveal { .. });
        self.interruption = is_dropped.then_some(Interruption::Skipped(self.candidate));
        let in_this_lap = self.still_to_come_in_this_lap(room.table).next();
        let next = in_this_lap
            .map(|seat| (self.lap, seat))
            .or(room.table.playing_seats().next().map(|seat| (self.lap + 1, seat)))
            .filter(|&(lap, _)| {
                lap <= self.settings.rounds && Some(self.round) != self.settings.total_rounds
            });
        // The site's owner may have emptied the chosen categories since the game began.
        let any_category = ScioSettings { categories: Category::iter().collect(), ..self.settings.clone() };
        if let Some((lap, candidate)) = next
            && let Some(hand) =
                [&self.settings, &any_category].iter().find_map(|it| Stock::new(it, room).deal())
        {
            if lap > self.lap {
                self.had_their_turn.clear();
            }
            (self.lap, self.candidate, self.hand) = (lap, candidate, hand);
            self.round += 1;
            self.open_round(room);
        } else {
            self.enter(Stage::Over, room);
        }
    }

    pub(super) fn cut_short(&mut self, why: Interruption, room: &mut RoomAccess<Self>) {
        self.interruption = Some(why);
        self.enter(Stage::Over, room);
    }

    pub(super) fn enter(&mut self, stage: Stage, room: &mut RoomAccess<Self>) {
        self.stage = stage;
        room.table.playing_seats().for_each(|seat| self.tally.include(seat));
        room.begin_turn();
    }
}
