//! The scores, and how well each player has guessed each other.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::room::Seat;

/// A square table with a row and a column for each seated player, in seat order. Columns go by
/// position because 380 seat numbers would take a tenth of a room's size limit.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tally(Vec<Row>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Row {
    seat: Seat,
    /// Includes what was won from candidates who have left.
    score: i32,
    /// Points and guesses, for each candidate.
    won: Vec<(i32, u32)>,
}

/// How well `guesser` knows `candidate`: `points` from so many `guesses`.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Bond {
    pub guesser: Seat,
    pub candidate: Seat,
    pub points: i32,
    pub guesses: u32,
}

impl Tally {
    pub(super) fn include(&mut self, seat: Seat) {
        if self.place_of(seat).is_some() {
            return;
        }
        self.0.push(Row { seat, score: 0, won: vec![] });
        let size = self.0.len();
        self.0.iter_mut().for_each(|row| row.won.resize(size, (0, 0)));
    }

    pub(super) fn remove(&mut self, seat: Seat) {
        let Some(place) = self.place_of(seat) else { return };
        self.0.remove(place);
        for row in &mut self.0 {
            row.won.remove(place);
        }
    }

    pub(super) fn award(&mut self, guesser: Seat, candidate: Seat, points: i32) {
        let (Some(row), Some(column)) = (self.place_of(guesser), self.place_of(candidate)) else {
            return;
        };
        let row = &mut self.0[row];
        row.score += points;
        row.won[column].0 += points;
        row.won[column].1 += 1;
    }

    pub(super) fn award_candidate(&mut self, seat: Seat, points: i32) {
        if let Some(place) = self.place_of(seat) {
            self.0[place].score += points;
        }
    }

    pub(super) fn score_of(&self, seat: Seat) -> i32 {
        self.place_of(seat).map_or(0, |place| self.0[place].score)
    }

    /// Nobody, if nobody has scored.
    pub(super) fn best(&self) -> Vec<Seat> {
        let top = self.0.iter().map(|row| row.score).max().filter(|&top| top > 0);
        self.0.iter().filter(|row| Some(row.score) == top).map(|row| row.seat).collect()
    }

    pub(super) fn bonds(&self) -> Vec<Bond> {
        let cells = self.0.iter().flat_map(|row| {
            self.0.iter().zip(&row.won).map(|(column, &(points, guesses))| Bond {
                guesser: row.seat,
                candidate: column.seat,
                points,
                guesses,
            })
        });
        cells.filter(|bond| bond.guesses > 0).collect()
    }

    fn place_of(&self, seat: Seat) -> Option<usize> {
        self.0.iter().position(|row| row.seat == seat)
    }
}
