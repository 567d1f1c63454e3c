//! An order of four pictures, and what a guess at one is worth.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::room::{Refusal, Unchecked};

/// Which of a round's five pictures, from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Position(u8);

impl Position {
    pub(super) const LAST: Self = Self(4);

    pub fn parse(choice: Unchecked) -> Result<Self, Refusal> {
        let position = u8::try_from(choice).ok().filter(|&position| position < 5);
        position.map(Self).ok_or(Refusal::BadChoice("A picture is a number from 0 to 4."))
    }
}

/// The four pictures that were not discarded, each once, the top answer first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Ranking([Position; 4]);

impl Ranking {
    pub fn parse(order: &[Unchecked], discarded: Position) -> Result<Self, Refusal> {
        const BAD: Refusal = Refusal::BadChoice("An order names each of the four remaining pictures once.");
        let positions: Result<Vec<_>, _> = order.iter().copied().map(Position::parse).collect();
        let positions: [Position; 4] = positions?.try_into().map_err(|_| BAD)?;
        let mut remaining = (0..5).map(Position).filter(|&position| position != discarded);
        if remaining.all(|position| positions.contains(&position)) { Ok(Self(positions)) } else { Err(BAD) }
    }

    /// How far each picture of `self` stands from its place in `answer`.
    fn distances(self, answer: Self) -> impl Iterator<Item = i32> {
        let places = (0_i32..).zip(self.0);
        places.filter_map(move |(place, picture)| {
            (0..).zip(answer.0).find(|&(_, right)| right == picture).map(|(right, _)| (place - right).abs())
        })
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    /// 12 for a perfect guess. Otherwise 3 a picture less its distance, and 4 off the sum.
    #[default]
    Closeness,
    /// One point for each picture in the right place.
    Classic,
}

impl Scoring {
    /// ```
    /// use parlour_rules::scio::{Position, Ranking, Scoring};
    ///
    /// let discarded = Position::parse(4)?;
    /// let answer = Ranking::parse(&[0, 1, 2, 3], discarded)?;
    /// let guess = Ranking::parse(&[1, 0, 2, 3], discarded)?;
    /// assert_eq!(Scoring::Closeness.points(guess, answer), 6);
    /// assert_eq!(Scoring::Classic.points(guess, answer), 2);
    /// # Ok::<(), parlour_rules::Refusal>(())
    /// ```
    pub fn points(self, guess: Ranking, answer: Ranking) -> i32 {
        let distances = guess.distances(answer);
        match self {
            Self::Classic => distances.map(|distance| i32::from(distance == 0)).sum(),
            Self::Closeness if guess == answer => 12,
            Self::Closeness => distances.map(|distance| 3 - distance).sum::<i32>() - 4,
        }
    }
}
