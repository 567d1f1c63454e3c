//! What the owner is told of an import, before it and after.

use parlour_rules::Text;
use parlour_rules::pictures::Category;
use parlour_rules::scio::Entry;
use serde::Serialize;
use ts_rs::TS;

use crate::Draft;

/// Of each outcome, of the similar rows and of those that were deleted. The rest are only counted.
const SHOWN: usize = 100;

#[derive(Debug, Default, Serialize, TS)]
#[ts(rename = "ImportReport")]
pub struct Report {
    added: usize,
    changed: usize,
    skipped: usize,
    /// Of all those rows, how many are nearly a question of the site's.
    similar: usize,
    /// And how many have the id of one that has been deleted.
    deleted: usize,
    /// If the file was an export: how many of the site's questions are not in it. They stay.
    absent: usize,
    rows: Vec<ImportedRow>,
    other_columns: Vec<String>,
    /// Of the questions as they stood. It is what `previewed` takes.
    pub revision: u64,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct ImportedRow {
    row: usize,
    pub(super) outcome: RowOutcome,
    #[serde(flatten)]
    pub(super) question: Draft,
    /// The id of the question that is changed.
    pub(super) changes: Option<String>,
    /// Its text.
    before: Option<Text>,
    /// Its category and its mark, each only if it changes.
    category_before: Option<Category>,
    family_before: Option<bool>,
    /// The question that this row nearly is.
    pub(super) similar: Option<Entry>,
    pub(super) was_deleted: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(super) enum RowOutcome {
    Added,
    Changed,
    Skipped,
}

impl ImportedRow {
    pub(super) fn new(row: usize, outcome: RowOutcome, question: Draft) -> Self {
        let (changes, before, category_before, family_before, similar, was_deleted) = Default::default();
        Self { row, outcome, question, changes, before, category_before, family_before, similar, was_deleted }
    }

    /// It is skipped if it changes nothing.
    pub(super) fn changing(row: usize, old: &Entry, question: Draft) -> Self {
        if question.is(old) {
            return Self::new(row, RowOutcome::Skipped, question);
        }
        Self {
            changes: Some(old.id.clone()),
            before: Some(old.text.clone()),
            category_before: Some(old.category).filter(|&category| category != question.category),
            family_before: old.family.filter(|&family| question.family == Some(!family)),
            ..Self::new(row, RowOutcome::Changed, question)
        }
    }
}

impl Report {
    pub(super) fn new(other_columns: Vec<String>, absent: usize) -> Self {
        Self { other_columns, absent, ..Self::default() }
    }

    pub(super) fn note(&mut self, row: ImportedRow) {
        let of_its_outcome = match row.outcome {
            RowOutcome::Added => &mut self.added,
            RowOutcome::Changed => &mut self.changed,
            RowOutcome::Skipped => &mut self.skipped,
        };
        let counts = [
            (true, of_its_outcome),
            (row.similar.is_some(), &mut self.similar),
            (row.was_deleted, &mut self.deleted),
        ];
        let mut is_shown = false;
        for (_, count) in counts.into_iter().filter(|&(counts, _)| counts) {
            *count += 1;
            is_shown |= *count <= SHOWN;
        }
        self.rows.extend(is_shown.then_some(row));
    }
}
