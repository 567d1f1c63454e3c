use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Cast, Pair, Role, Side, Special};
use crate::refusal::require;
use crate::settings::{bad_settings, named};
use crate::table::MAX_PLAYERS;
use crate::{Choice, Language, Refusal, SettingsRequest};

pub(super) const MIN_PLAYERS: usize = 4;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct HalfwordSettings {
    pub(crate) rules: TableRules,
    /// The room's own words, as secret as a pack's. In new settings `None` keeps those there are.
    pub(crate) pairs: Option<Vec<Pair>>,
}

/// The settings that everybody may see.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct TableRules {
    pub(super) words: Language,
    /// `None` for the usual number.
    undercover: Option<u32>,
    mr_white: Option<u32>,
    undercover_side: Side,
    pub(super) specials: BTreeSet<Special>,
    pub(crate) voting: Voting,
    /// Seconds for each clue, or 0. It only runs on the screens, and ends nothing.
    hourglass: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Voting {
    #[default]
    Secret,
    Hands,
    Result,
}

impl Voting {
    pub fn parse(name: &str) -> Result<Self, Refusal> {
        named(name, "voting")
    }
}

impl HalfwordSettings {
    pub(crate) fn check(request: &SettingsRequest) -> Result<Self, Refusal> {
        let up_to = |most: u32, field: &str, number: Option<Choice>| {
            let checked = number.map(|number| u32::try_from(number).ok().filter(|&number| number <= most));
            checked
                .map(|number| number.ok_or(bad_settings(&format!("`{field}` must be from 0 to {most}."))))
                .transpose()
        };
        let rules = TableRules {
            words: named(request.words.as_deref().unwrap_or("en"), "words")?,
            undercover: up_to(9, "undercover", request.undercover)?,
            mr_white: up_to(9, "mr_white", request.mr_white)?,
            undercover_side: named(
                request.undercover_side.as_deref().unwrap_or("hunted"),
                "undercover_side",
            )?,
            specials: request
                .specials
                .iter()
                .flatten()
                .map(|name| named(name, "specials"))
                .collect::<Result<_, _>>()?,
            voting: Voting::parse(request.voting.as_deref().unwrap_or("secret"))?,
            hourglass: up_to(300, "hourglass", request.hourglass)?.unwrap_or(0),
        };
        // What fits no table at all need not wait for the start to be refused.
        if !(MIN_PLAYERS..MAX_PLAYERS).any(|players| rules.cast(players).is_ok()) {
            rules.cast(MAX_PLAYERS)?;
        }
        Ok(Self { rules, pairs: request.pairs.as_ref().map(super::Pairs::check).transpose()? })
    }
}

impl TableRules {
    pub(super) fn side_of(&self, role: Role) -> Side {
        match role {
            Role::Civilian => Side::Table,
            Role::Undercover => self.undercover_side,
            Role::MrWhite => Side::Hunted,
        }
    }

    /// What so many players would be dealt, or why these rules do not fit them.
    pub(crate) fn cast(&self, players: usize) -> Result<Cast, Refusal> {
        let usual = Cast::usual(players as u32);
        let cast = Cast {
            undercover: self.undercover.unwrap_or(usual.undercover),
            mr_white: self.mr_white.unwrap_or(usual.mr_white),
        };
        let most = players.saturating_sub(1) / 2;
        let too_many = format!("With {players} players, the undercover and Mr. White can be {most} at most.");
        require(cast.undercover.saturating_add(cast.mr_white) as usize <= most, bad_settings(&too_many))?;
        let hunted = cast.mr_white > 0 || (cast.undercover > 0 && self.undercover_side == Side::Hunted);
        require(hunted, bad_settings("Somebody must be hunted."))?;

        let seats: usize = self.specials.iter().map(|special| special.seats()).sum();
        let fits =
            seats <= players && (players >= 5 || !self.specials.iter().any(|it| it.needs_five_players()));
        require(fits, bad_settings("These special roles need more players."))?;
        Ok(cast)
    }
}
