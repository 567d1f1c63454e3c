//! What everybody may know of a game of Halfword, and what one player may.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Cast, Cause, Clue, Decision, Halfword, Holder, Lot, Out, Restart, Role, Special, Stage, Voting, Winner,
};
use crate::room::{Seat, Table, Time};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct HalfwordView {
    /// The turn of the deal. A card fetched before it is of an earlier game.
    pub dealt_in: u32,
    pub round: u32,
    pub cast: Cast,
    pub playing: Vec<Seat>,
    /// In `clues`, in the order they speak.
    pub speakers: Vec<Seat>,
    /// Whose clue it is. `None` once all have spoken.
    pub speaker: Option<Seat>,
    /// When their hourglass was turned.
    pub speaker_began: Option<Time>,
    /// Those that were typed in this game.
    pub clues: Vec<Clue>,
    pub mime: Option<Seat>,
    pub goddess: Option<Seat>,
    /// Once the vote has shown them.
    pub boomerang: Option<Seat>,
    pub voting: Voting,
    pub runoff: bool,
    /// In a vote that has started again.
    pub restart: Option<Restart>,
    pub voters: Vec<Seat>,
    pub options: Vec<Seat>,
    /// Whether so many ballots are in that a leader may close the vote without waiting for the patience.
    pub closable: bool,
    pub actor: Option<Seat>,
    pub decision: Option<Decision>,
    /// While the Boomerang decides: whether the vote, the lot or the Goddess picked them.
    pub picked_by: Option<Cause>,
    /// The latest draw of this round.
    pub lot: Option<Lot>,
    pub out: Vec<OutView>,
    pub result: Option<Ending>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct OutView {
    pub seat: Seat,
    pub role: Role,
    pub special: Option<Special>,
    pub round: u32,
    pub cause: Cause,
    /// The Goddess, Boomerang, Revenger or Lover who was the cause. By then everybody knows who they are.
    pub by: Option<Seat>,
    /// What they guessed is shown only at the end: it may be the undercover's word.
    pub guessed: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Ending {
    /// `None` if the host ended the game.
    pub winner: Option<Winner>,
    pub why: WhyOver,
    /// Its id, for `seen`.
    pub pair: String,
    pub civilian_word: String,
    pub undercover_word: String,
    /// Of everybody who was dealt in.
    pub points: Vec<Unmasked>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum WhyOver {
    EndedByHost,
    /// Somebody's leaving decided the game before the first clue, and it pays nobody.
    LeftInDeal,
    HuntedOut,
    /// The last of the hunted went out together with the last of the table.
    NobodyLeft,
    TooFewOfTable,
    RightGuess,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Unmasked {
    pub seat: Seat,
    pub points: i32,
    /// The part of `points` that comes from their special role.
    pub special_points: i32,
    pub role: Role,
    pub special: Option<Special>,
    pub guess: Option<String>,
}

/// It has no role on it: the undercover do not know what they are.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Card {
    /// `None` for Mr. White.
    pub word: Option<String>,
    pub special: Option<Special>,
    pub partner: Option<Seat>,
}

impl Halfword {
    pub(super) fn card(&self, seat: Seat) -> Option<Card> {
        let holder = self.holder(seat)?;
        let word = match holder.role {
            Role::Civilian => Some(self.words.0.clone()),
            Role::Undercover => Some(self.words.1.clone()),
            Role::MrWhite => None,
        };
        Some(Card { word, special: holder.special, partner: self.partner(seat) })
    }

    pub(super) fn show(&self, table: &Table) -> HalfwordView {
        let count = |role| self.holders.iter().filter(|holder| holder.role == role).count() as u32;
        let mut view = HalfwordView {
            dealt_in: self.dealt_in,
            round: self.round,
            cast: Cast { undercover: count(Role::Undercover), mr_white: count(Role::MrWhite) },
            playing: self.playing(),
            speakers: vec![],
            speaker: self.speaker(),
            speaker_began: self.speaker().map(|_| self.speaker_began),
            clues: self.clues.clone(),
            mime: self.mime.filter(|&mime| self.is_playing(mime)),
            goddess: self.goddess(table),
            boomerang: self.boomerang,
            voting: self.rules.voting,
            runoff: matches!(self.stage, Stage::Vote { runoff: true, .. }),
            restart: None,
            voters: vec![],
            options: vec![],
            closable: self.most_have_voted(table),
            actor: None,
            decision: None,
            picked_by: None,
            lot: self.lot.clone(),
            out: self.shown_out(),
            result: self.ending(),
        };
        match &self.stage {
            Stage::Clues => view.speakers = self.speakers(),
            Stage::Vote { options, restart, .. } => {
                (view.voters, view.options, view.restart) = (self.voters(table), options.clone(), *restart)
            }
            Stage::Decide { actor, decision, options } => {
                (view.actor, view.decision, view.options) = (Some(*actor), Some(*decision), options.clone());
                view.picked_by = self.boomerang_picked_by.filter(|_| *decision == Decision::Boomerang);
            }
            Stage::Guess { actor } => view.actor = Some(*actor),
            Stage::Deal { .. } | Stage::Verdict | Stage::Over { .. } => {}
        }
        view
    }

    fn shown_out(&self) -> Vec<OutView> {
        let shown = self.out.iter().filter_map(|&Out { seat, round, cause }| {
            let &Holder { role, special, .. } = self.holder(seat)?;
            let special = special.filter(|_| cause != Cause::Leaving);
            let by = match cause {
                Cause::Goddess => self.holding(Special::Goddess).next(),
                Cause::Boomerang => self.boomerang,
                Cause::Revenger => self.holding(Special::Revenger).next(),
                Cause::Love => self.partner(seat),
                Cause::Vote | Cause::Lot | Cause::Leaving => None,
            };
            let guessed = self.guesses.contains_key(&seat);
            Some(OutView { seat, role, special, round, cause, by, guessed })
        });
        shown.collect()
    }

    fn ending(&self) -> Option<Ending> {
        let Stage::Over { winner, paid, points } = &self.stage else { return None };
        let why = match winner {
            None => WhyOver::EndedByHost,
            Some(_) if points.is_empty() => WhyOver::LeftInDeal,
            Some(Winner::Table) if paid.is_empty() => WhyOver::NobodyLeft,
            Some(Winner::Table) => WhyOver::HuntedOut,
            Some(Winner::Hunted) => WhyOver::TooFewOfTable,
            Some(Winner::MrWhite) => WhyOver::RightGuess,
        };
        let points = self.holders.iter().map(|holder| Unmasked {
            seat: holder.seat,
            points: points.get(&holder.seat).copied().unwrap_or(0),
            special_points: if points.is_empty() { 0 } else { self.special_points(holder.seat) },
            role: holder.role,
            special: holder.special,
            guess: self.guesses.get(&holder.seat).cloned(),
        });
        let (civilian_word, undercover_word) = (self.words.0.clone(), self.words.1.clone());
        let pair = self.key.as_ref().map_or_else(|| self.words.own_id(), |key| key.pair_id.clone());
        Some(Ending { winner: *winner, why, pair, civilian_word, undercover_word, points: points.collect() })
    }
}
