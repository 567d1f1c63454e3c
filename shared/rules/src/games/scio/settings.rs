use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;
use ts_rs::TS;

use super::own_questions::QUESTIONS;
use super::{OwnQuestion, QuestionsRead, Scoring};
use crate::lists::SentList;
use crate::pictures::Category;
use crate::room::{Lists, Refusal, Unchecked, bad_settings, named, within};

pub(super) const MOST_ROUNDS: u32 = 100;

#[derive(Debug, Clone, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct ScioSettingsRequest {
    rounds: Option<Unchecked>,
    #[ts(as = "Option<Scoring>")]
    scoring: Option<String>,
    #[ts(as = "Option<Vec<Category>>")]
    categories: Option<Vec<String>>,
    questions: Option<SentList>,
    own_only: Option<bool>,
    total_rounds: Option<Unchecked>,
    timer: Option<Unchecked>,
    family: Option<bool>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ScioSettings {
    /// How often each player is candidate.
    pub(super) rounds: u32,
    pub(super) scoring: Scoring,
    pub(super) categories: BTreeSet<Category>,
    #[serde(default)]
    pub(super) own_only: bool,
    /// It takes the place of `rounds`. Not everybody is then candidate equally often, so a candidate scores too.
    #[serde(default)]
    pub(super) total_rounds: Option<u32>,
    /// Seconds for a vote, or 0.
    #[serde(default)]
    pub(super) timer: u32,
    #[serde(default)]
    pub(super) family: bool,
}

/// A room's own questions are not in it.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ScioSettingsView {
    #[serde(flatten)]
    pub(super) settings: ScioSettings,
    pub(super) own_questions: usize,
}

impl Default for ScioSettings {
    fn default() -> Self {
        Self {
            rounds: 2,
            scoring: Scoring::default(),
            categories: Category::iter().collect(),
            own_only: false,
            total_rounds: None,
            timer: 0,
            family: false,
        }
    }
}

impl ScioSettings {
    pub(super) fn check(request: &ScioSettingsRequest) -> Result<Self, Refusal> {
        let mut settings = Self::default();
        settings.rounds = within(1..=10, request.rounds, "rounds")?.unwrap_or(settings.rounds);
        if let Some(scoring) = &request.scoring {
            settings.scoring = named(scoring, "scoring")?;
        }
        if let Some(ids) = &request.categories {
            let chosen: Option<BTreeSet<_>> = ids.iter().map(|id| id.parse().ok()).collect();
            settings.categories = chosen.filter(|chosen| !chosen.is_empty()).ok_or(bad_settings(
                "`categories` must list one or more of nature, sport, work, home, holidays and food.",
            ))?;
        }
        settings.total_rounds = within(1..=MOST_ROUNDS, request.total_rounds, "total_rounds")?;
        settings.timer =
            within(15..=120, request.timer.filter(|&seconds| seconds != 0), "timer")?.unwrap_or(0);
        settings.own_only = request.own_only.unwrap_or(false);
        settings.family = request.family.unwrap_or(false);
        Ok(settings)
    }
}

impl ScioSettingsRequest {
    pub(super) fn lists(&self) -> Result<Lists, Refusal> {
        let Some(list) = &self.questions else { return Ok(Lists::new()) };
        let rows = QuestionsRead::of(list)?.questions.iter().map(OwnQuestion::row).collect();
        Ok([(QUESTIONS.to_owned(), rows)].into())
    }
}
