//! What everybody may know of a game of Scio. Rankings get out through `Stage::Reveal` alone.

use serde::Serialize;
use ts_rs::TS;

use super::deal::PICTURES;
use super::{Bond, Interruption, Position, Question, Ranking, Scio, Stage};
use crate::language::Text;
use crate::pictures::{Category, Picture};
use crate::room::{Seat, Table};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ScioView {
    /// The turn of the first round, which tells this game from the room's others.
    pub started_in: u32,
    pub round: u32,
    /// The game's total, with the players who are here now.
    pub rounds: u32,
    pub last_lap: bool,
    /// May have left, in `reveal` and `over`.
    pub candidate: Seat,
    pub question: QuestionView,
    pub can_swap: bool,
    pub pictures: Vec<Picture>,
    /// `None` also in a round of four written answers.
    pub discarded: Option<Position>,
    pub result: Option<Reveal>,
    pub interruption: Option<Interruption>,
    /// Who knows whom best, in `over`.
    pub bonds: Vec<Bond>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct QuestionView {
    /// For `seen`.
    pub id: String,
    /// `None` in a round of written answers.
    pub category: Option<Category>,
    pub text: Text,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Reveal {
    pub answer: Ranking,
    pub guesses: Vec<Guess>,
    /// The mean of the guesses, in a game of `total_rounds`.
    pub candidate_points: Option<i32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Guess {
    pub seat: Seat,
    pub order: Ranking,
    pub points: i32,
}

impl Scio {
    pub(super) fn show(&self, table: &Table) -> ScioView {
        let over = self.stage == Stage::Over;
        let most = self.settings.total_rounds.unwrap_or(u32::MAX);
        let by_the_laps_end = self.round + self.still_to_come_in_this_lap(table).count() as u32;
        let in_later_laps = (self.settings.rounds - self.lap) * table.playing().count() as u32;
        let Question { id, text } = self.hand.question.clone();
        ScioView {
            started_in: self.started_in,
            round: self.round,
            rounds: if over { self.round } else { most.min(by_the_laps_end + in_later_laps) },
            last_lap: self.lap == self.settings.rounds || most <= by_the_laps_end,
            candidate: self.candidate,
            question: QuestionView { id, category: self.hand.category, text },
            can_swap: self.stage == Stage::Discard { swapped: false },
            pictures: self.hand.pictures.clone(),
            discarded: match self.stage {
                Stage::Vote { discarded, .. } | Stage::Reveal { discarded, .. } => {
                    Some(discarded).filter(|_| self.hand.pictures.len() == PICTURES)
                }
                Stage::Discard { .. } | Stage::Over => None,
            },
            result: self.result(),
            interruption: self.interruption,
            bonds: if over { self.tally.bonds() } else { vec![] },
        }
    }

    pub(super) fn result(&self) -> Option<Reveal> {
        let Stage::Reveal { answer, guesses, .. } = &self.stage else { return None };
        let guesses = guesses.iter().map(|(&seat, &order)| Guess {
            seat,
            order,
            points: self.settings.scoring.points(order, *answer),
        });
        let guesses = Vec::from_iter(guesses);
        let (sum, count) =
            (guesses.iter().map(|guess| guess.points).sum::<i32>(), guesses.len().max(1) as i32);
        let candidate_points = self.settings.total_rounds.map(|_| (2 * sum + count) / (2 * count));
        Some(Reveal { answer: *answer, guesses, candidate_points })
    }
}
