//! Halfword: everyone gets the same word, almost.

mod answer_key;
mod clues;
mod deal;
mod families;
mod game;
mod going_out;
mod grammar;
mod guess;
mod inflection;
mod leaving;
mod moves;
mod own_pairs;
mod pair_lines;
pub mod points;
mod roles;
mod save;
mod settings;
mod spelling;
mod view;
mod vote;
mod words;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, IntoStaticStr};
use ts_rs::TS;

pub use answer_key::AnswerKey;
pub use clues::{Clue, ClueMode};
pub use deal::Dealt;
pub use families::{Family, Level, Pack, Packs, Theme, Word};
pub use own_pairs::PairsRead;
pub use roles::{Cast, Role, Side, Special};
pub use save::{Save, Setup, Step, saved_key, seating};
pub use settings::{
    HalfwordSettings, HalfwordSettingsRequest, HalfwordSettingsView, Misfit, TableRules, Voting,
};
pub use view::{Card, HalfwordView, WhyOver};
pub use words::{BadPair, Pair, same_word};

use crate::random::Random;
use crate::room::{Seat, Time};

/// The name of the total that runs over the room's evening. Stored rooms have it under this one.
const EVENING: &str = "evening";

/// A game under way, or just over.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Halfword {
    rules: TableRules,
    random: Random,
    /// The turn of the deal.
    dealt_in: u32,
    /// The civilians' word first.
    words: Pair,
    /// A game from the first release has none, and takes only the word itself as a right guess.
    #[serde(default)]
    key: Option<AnswerKey>,
    /// Everybody who was dealt in, in seat order, even if they have left since.
    holders: Vec<Holder>,
    /// In the order they went.
    out: Vec<Out>,
    round: u32,
    first_speaker: Seat,
    /// Those who have given their clue in this round, or were skipped.
    #[serde(default)]
    spoken: BTreeSet<Seat>,
    #[serde(default)]
    speaker_began: Time,
    #[serde(default)]
    clues: Vec<Clue>,
    mime: Option<Seat>,
    /// Once the vote has picked them, and so shown them.
    boomerang: Option<Seat>,
    /// How it picked them.
    #[serde(default)]
    boomerang_picked_by: Option<Cause>,
    /// The seat that is owed its revenge.
    revenge: Option<Seat>,
    /// The caught Mr. Whites who are owed a guess, in the order they went.
    guessers: Vec<Seat>,
    guesses: BTreeMap<Seat, String>,
    /// How many were out when each guess was made.
    #[serde(default)]
    out_at_guess: BTreeMap<Seat, usize>,
    /// The latest draw of this round.
    #[serde(default)]
    lot: Option<Lot>,
    stage: Stage,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Holder {
    seat: Seat,
    role: Role,
    special: Option<Special>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Out {
    seat: Seat,
    round: u32,
    cause: Cause,
}

/// A choice that was left to chance.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Lot {
    /// `goddess` for a tie, whether or not the game has a Goddess.
    pub decision: Decision,
    pub among: Vec<Seat>,
    pub fell_on: Seat,
}

/// Why the ballots of a vote were dropped.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Restart {
    /// By the host in this seat.
    Switched(Seat),
    Left(Seat),
}

/// Why a seat is out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    Vote,
    Lot,
    Goddess,
    Boomerang,
    Revenger,
    Love,
    Leaving,
}

/// By what right somebody names a seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Decision {
    Goddess,
    Boomerang,
    Revenger,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Winner {
    Table,
    Hunted,
    MrWhite,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, EnumDiscriminants)]
#[serde(rename_all = "lowercase")]
#[strum_discriminants(name(HalfwordPhase), vis(pub), derive(IntoStaticStr, TS))]
#[strum_discriminants(strum(serialize_all = "lowercase"), ts(rename_all = "lowercase"))]
enum Stage {
    Deal {
        ready: BTreeSet<Seat>,
    },
    Clues,
    Vote {
        options: Vec<Seat>,
        runoff: bool,
        ballots: BTreeMap<Seat, Seat>,
        #[serde(default)]
        restart: Option<Restart>,
    },
    Decide {
        actor: Seat,
        decision: Decision,
        options: Vec<Seat>,
    },
    Verdict,
    Guess {
        actor: Seat,
    },
    /// No winner if the host ended the game. `paid` are those who got the share or the stake.
    Over {
        winner: Option<Winner>,
        paid: Vec<Seat>,
        points: BTreeMap<Seat, i32>,
    },
}

impl Halfword {
    fn holder(&self, seat: Seat) -> Option<&Holder> {
        self.holders.iter().find(|holder| holder.seat == seat)
    }

    fn holding(&self, special: Special) -> impl Iterator<Item = Seat> {
        self.holders.iter().filter(move |holder| holder.special == Some(special)).map(|holder| holder.seat)
    }

    fn holds(&self, seat: Seat, special: Special) -> bool {
        self.holding(special).any(|holder| holder == seat)
    }

    /// The other Lover or Duelist.
    fn partner(&self, seat: Seat) -> Option<Seat> {
        self.holding(self.holder(seat)?.special?).find(|&other| other != seat)
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.holder(seat).is_some() && self.out.iter().all(|out| out.seat != seat)
    }

    fn playing(&self) -> Vec<Seat> {
        self.holders.iter().map(|holder| holder.seat).filter(|&seat| self.is_playing(seat)).collect()
    }

    /// Those of a side who are still in.
    fn playing_for(&self, side: Side) -> Vec<Seat> {
        let holders = self.holders.iter().filter(|holder| self.rules.side_of(holder.role) == side);
        holders.map(|holder| holder.seat).filter(|&seat| self.is_playing(seat)).collect()
    }
}
