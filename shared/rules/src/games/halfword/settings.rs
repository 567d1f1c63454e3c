use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::own_pairs::PAIRS;
use super::{Cast, ClueMode, Dealt, Level, Pair, PairsRead, Role, Side, Special, Theme};
use crate::language::Language;
use crate::lists::SentList;
use crate::room::{Lists, MAX_PLAYERS, Refusal, Unchecked, named, require, within};

const MIN_PLAYERS: usize = 3;
/// A smaller table that its rules do not fit is told that it has too few players, and a larger one what does not fit.
pub(super) const USUAL_FEWEST: usize = 4;

const TOO_MANY_HUNTED: Refusal = Refusal::Unplayable {
    cause: "too_many_hunted",
    why: "The undercover and Mr. White together must be fewer than half the players.",
};
const NOBODY_HUNTED: Refusal =
    Refusal::Unplayable { cause: "nobody_hunted", why: "Somebody must be hunted." };
const TOO_MANY_SPECIALS: Refusal =
    Refusal::Unplayable { cause: "too_many_specials", why: "These special roles need more players." };

#[derive(Debug, Clone, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct HalfwordSettingsRequest {
    #[ts(as = "Option<Language>")]
    words: Option<String>,
    undercover: Option<Unchecked>,
    mr_white: Option<Unchecked>,
    #[ts(as = "Option<Side>")]
    undercover_side: Option<String>,
    #[ts(as = "Option<Vec<Special>>")]
    specials: Option<Vec<String>>,
    #[ts(as = "Option<Voting>")]
    voting: Option<String>,
    hourglass: Option<Unchecked>,
    pairs: Option<SentList>,
    #[ts(as = "Option<Vec<Theme>>")]
    themes: Option<Vec<String>>,
    #[ts(as = "Option<Level>")]
    level: Option<String>,
    #[ts(as = "Option<ClueMode>")]
    clues: Option<String>,
    mr_white_first: Option<bool>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct HalfwordSettings {
    pub(super) rules: TableRules,
    /// A saved game is dealt the pair that it had.
    #[serde(skip)]
    pub(super) saved: Option<Box<Dealt>>,
}

/// A room's own words are not in it.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct HalfwordSettingsView {
    #[serde(flatten)]
    pub(super) rules: TableRules,
    pub(super) all_themes: Vec<Theme>,
    pub(super) own_pairs: usize,
    /// What those now seated would be dealt, or `None` if the rules do not fit them.
    pub(super) cast: Option<Cast>,
    pub(super) misfit: Option<Misfit>,
}

/// Why the rules do not fit those now seated. Fewer than three are taken as three.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Misfit {
    /// As in a refusal: `too_many_hunted`, `nobody_hunted` or `too_many_specials`.
    cause: &'static str,
    /// The next larger table that they fit, if there is one.
    needs: Option<usize>,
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
    pub(super) voting: Voting,
    /// Seconds for each clue, or 0. It ends nothing, but the patience starts after it.
    pub(super) hourglass: u32,
    /// None stands for all.
    #[serde(default)]
    pub(super) themes: BTreeSet<Theme>,
    #[serde(default)]
    pub(super) level: Level,
    #[serde(default)]
    pub(super) clues: ClueMode,
    /// Whether he may be the first speaker of the first round.
    #[serde(default = "allowed")]
    pub(super) mr_white_first: bool,
}

fn allowed() -> bool {
    true
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Voting {
    #[default]
    Secret,
    Hands,
    Result,
}

impl HalfwordSettings {
    pub fn language(&self) -> Language {
        self.rules.words
    }

    pub(super) fn check(request: &HalfwordSettingsRequest) -> Result<Self, Refusal> {
        let specials = request.specials.iter().flatten().map(|name| named::<Special>(name, "specials"));
        let themes = request.themes.iter().flatten().map(|name| named::<Theme>(name, "themes"));
        let rules = TableRules {
            words: named(request.words.as_deref().unwrap_or("en"), "words")?,
            undercover: within(0..=9, request.undercover, "undercover")?,
            mr_white: within(0..=9, request.mr_white, "mr_white")?,
            undercover_side: named(
                request.undercover_side.as_deref().unwrap_or("hunted"),
                "undercover_side",
            )?,
            specials: specials.collect::<Result<_, _>>()?,
            voting: named(request.voting.as_deref().unwrap_or("secret"), "voting")?,
            hourglass: within(0..=300, request.hourglass, "hourglass")?.unwrap_or(0),
            themes: themes.collect::<Result<_, _>>()?,
            level: named(request.level.as_deref().unwrap_or("any"), "level")?,
            clues: named(request.clues.as_deref().unwrap_or("spoken"), "clues")?,
            mr_white_first: request.mr_white_first.unwrap_or_else(allowed),
        };
        // What fits no table at all need not wait for the start to be refused.
        rules.cast(rules.min_players())?;
        Ok(Self { rules, saved: None })
    }
}

impl HalfwordSettingsRequest {
    pub(super) fn lists(&self) -> Result<Lists, Refusal> {
        let Some(pairs) = &self.pairs else { return Ok(Lists::new()) };
        let rows = PairsRead::of(pairs)?.pairs.into_iter().map(|Pair(one, other)| vec![one, other]);
        Ok([(PAIRS.to_owned(), rows.collect())].into())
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

    /// For rules that fit no table at all, the most that a room seats.
    pub(super) fn min_players(&self) -> usize {
        self.smallest_table(MIN_PLAYERS).unwrap_or(MAX_PLAYERS)
    }

    fn smallest_table(&self, at_least: usize) -> Option<usize> {
        (at_least..=MAX_PLAYERS).find(|&players| self.cast(players).is_ok())
    }

    pub(super) fn misfit(&self, players: usize) -> Option<Misfit> {
        let players = players.max(MIN_PLAYERS);
        let cause = self.cast(players).err()?.cause()?;
        Some(Misfit { cause, needs: self.smallest_table(players) })
    }

    /// What so many players would be dealt, or why these rules do not fit them.
    pub(super) fn cast(&self, players: usize) -> Result<Cast, Refusal> {
        let usual = Cast::usual(players as u32);
        let cast = Cast {
            undercover: self.undercover.unwrap_or(usual.undercover),
            mr_white: self.mr_white.unwrap_or(usual.mr_white),
        };
        let most = players.saturating_sub(1) / 2;
        require(cast.undercover.saturating_add(cast.mr_white) as usize <= most, TOO_MANY_HUNTED)?;
        let hunted = cast.mr_white > 0 || (cast.undercover > 0 && self.undercover_side == Side::Hunted);
        require(hunted, NOBODY_HUNTED)?;

        let seats: usize = self.specials.iter().map(|special| special.seats()).sum();
        let fits =
            seats <= players && (players >= 5 || !self.specials.iter().any(|it| it.needs_five_players()));
        require(fits, TOO_MANY_SPECIALS)?;
        Ok(cast)
    }
}
