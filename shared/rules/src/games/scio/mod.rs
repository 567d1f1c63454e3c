//! Scio: the candidate ranks four pictures, and the others guess the ranking.

mod deal;
mod game;
mod own_questions;
mod question_lines;
mod question_parts;
mod questions;
mod ranking;
mod rounds;
mod settings;
mod tally;
mod view;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, IntoStaticStr};
use ts_rs::TS;

pub use own_questions::{OwnQuestion, QuestionsRead};
pub use questions::{Entry, Question, Questions};
pub use ranking::{Position, Ranking, Scoring};
pub use settings::{ScioSettings, ScioSettingsRequest, ScioSettingsView};
pub use tally::Bond;
pub use view::{Guess, QuestionView, Reveal, ScioView};

use crate::room::{Key, Seat};
use deal::{Hand, Stock};
use tally::Tally;

/// The name of the total that counts a player's turns as candidate, in games of so many rounds.
const TURNS: &str = "asked";

/// A game under way, or just over.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Scio {
    /// `rounds` drops to the current lap when the host calls the last one.
    settings: ScioSettings,
    /// The turn of its first round.
    #[serde(default)]
    started_in: u32,
    /// In one lap everybody is candidate once. Laps and rounds count from 1.
    lap: u32,
    round: u32,
    candidate: Seat,
    hand: Hand,
    stage: Stage,
    tally: Tally,
    /// Of the last players who left after their turn in this lap. Joining again gives them no second one.
    #[serde(default)]
    had_their_turn: Vec<Key>,
    #[serde(default)]
    interruption: Option<Interruption>,
}

/// Why the last round or the game did not run its course. It stands until the next vote.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Interruption {
    /// This candidate's round was dropped.
    Skipped(Seat),
    EndedByHost,
    TooFewPlayers,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, EnumDiscriminants)]
#[serde(rename_all = "lowercase")]
#[strum_discriminants(name(ScioPhase), vis(pub), derive(IntoStaticStr, TS))]
#[strum_discriminants(strum(serialize_all = "lowercase"), ts(rename_all = "lowercase"))]
enum Stage {
    Discard { swapped: bool },
    Vote { discarded: Position, rankings: BTreeMap<Seat, Ranking> },
    Reveal { discarded: Position, answer: Ranking, guesses: BTreeMap<Seat, Ranking> },
    Over,
}
