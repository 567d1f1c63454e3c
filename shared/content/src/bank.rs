//! A site's questions: the built-in ones, with the owner's changes laid over them.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use parlour_rules::pictures::Category;
use parlour_rules::scio::Entry;
use parlour_rules::{Language, Text};
use serde::Serialize;
use ts_rs::TS;

use crate::{Draft, scio};

const MAX_QUESTIONS: usize = 5000;

/// What is wrong with a question, or with a file's row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum QuestionFault {
    #[error("there is no question")]
    Empty,
    #[error("the question is longer than 200 characters")]
    TooLong,
    #[error("the question has characters that cannot be read")]
    Garbled,
    #[error("the category already has this question")]
    Duplicate,
    #[error("a site can have at most 5,000 questions")]
    TooMany,
    #[error("the last question cannot be deleted")]
    Last,
    #[error("the category is not one of nature, sport, work, home, holidays and food")]
    UnknownCategory,
    #[error(
        "no header was found: it needs a column `category`, and `question` or language codes such as `en`"
    )]
    NoHeader,
    #[error("two columns are for the same thing")]
    RepeatedColumn,
    #[error("there is text under no heading: a question with a comma in it needs quotes round it")]
    StrayCell,
    #[error("a quote is opened and never closed")]
    OpenQuote,
    #[error("its letters were saved as question marks: save the file as UTF-8 or as a workbook")]
    LostLetters,
    #[error("a cell holds a spreadsheet's error, such as #N/A, in place of a question")]
    ErrorValue,
    #[error("the cell under `family` must be yes, no or empty")]
    NotYesOrNo,
    #[error("a column headed `ua` or `by` must be headed `uk` or `be`, or by a word that names no language")]
    CountryForLanguage,
    #[error("an earlier row has the same id: empty this one's to add it as a new question")]
    RepeatedId,
    #[error("the workbook is damaged, protected by a password, or of a kind that cannot be read")]
    BadWorkbook,
    #[error("the workbook unpacks to more than 32 MB, or for a room's list 1 MB")]
    HugeWorkbook,
    #[error("more than one of the workbook's sheets has questions")]
    SeveralSheets,
    #[error("somebody has changed the question, or for a file any question, since it was read")]
    ChangedMeanwhile,
}

#[derive(Debug)]
pub struct Bank {
    entries: BTreeMap<String, Entry>,
    built_in: BTreeSet<String>,
    /// With the id of the question that has each. Dealing and listing never need them.
    wordings: OnceCell<BTreeMap<Wording, String>>,
}

/// Two questions that share one of these are duplicates.
type Wording = (Category, Language, String);

fn wordings(category: Category, text: &Text) -> impl Iterator<Item = Wording> {
    text.iter().map(move |(&language, line)| (category, language, line.to_lowercase().replace('’', "'")))
}

impl Bank {
    /// An override of `None` hides the built-in question with that id.
    pub fn new(overrides: &BTreeMap<String, Option<Entry>>) -> Self {
        let mut entries: BTreeMap<_, _> = scio::built_in().map(|entry| (entry.id.clone(), entry)).collect();
        let built_in = entries.keys().cloned().collect();
        for (id, entry) in overrides {
            match entry {
                Some(entry) => {
                    let family = entry.family.or_else(|| entries.get(id)?.family).or(Some(false));
                    entries.insert(id.clone(), Entry { family, ..entry.clone() })
                }
                None => entries.remove(id),
            };
        }
        Self { entries, built_in, wordings: OnceCell::new() }
    }

    /// By category, the owner's own before the built-in ones.
    pub fn into_entries(self) -> Vec<Entry> {
        let mut entries: Vec<_> = self.entries.into_values().collect();
        entries.sort_by_key(|entry| (entry.category, self.built_in.contains(&entry.id)));
        entries
    }

    pub fn get(&self, id: &str) -> Option<&Entry> {
        self.entries.get(id)
    }

    pub fn is_built_in(&self, id: &str) -> bool {
        self.built_in.contains(id)
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values()
    }

    /// The questions that have one of its wordings, once for each.
    pub(crate) fn twins(&self, draft: &Draft) -> impl Iterator<Item = &Entry> {
        let owned = |entry: &Entry| {
            Vec::from_iter(wordings(entry.category, &entry.text).map(|it| (it, entry.id.clone())))
        };
        let known = self.wordings.get_or_init(|| self.entries.values().flat_map(owned).collect());
        wordings(draft.category, &draft.text).filter_map(|wording| self.get(known.get(&wording)?))
    }

    /// Adds the question, or replaces the one with that id.
    pub fn put(&mut self, id: String, draft: Draft) -> Result<Entry, QuestionFault> {
        if self.twins(&draft).any(|twin| twin.id != id) {
            return Err(QuestionFault::Duplicate);
        }
        let old = self.take(&id);
        if old.is_none() && self.entries.len() >= MAX_QUESTIONS {
            return Err(QuestionFault::TooMany);
        }
        let Draft { category, text, family } = draft;
        if let Some(known) = self.wordings.get_mut() {
            known.extend(wordings(category, &text).map(|wording| (wording, id.clone())));
        }
        let entry =
            Entry { id: id.clone(), category, text, family: family.or_else(|| old?.family).or(Some(false)) };
        self.entries.insert(id, entry.clone());
        Ok(entry)
    }

    /// The question, if it was there. Scio needs one in order to be playable.
    pub fn remove(&mut self, id: &str) -> Result<Option<Entry>, QuestionFault> {
        let removed = self.take(id);
        if self.entries.is_empty() { Err(QuestionFault::Last) } else { Ok(removed) }
    }

    fn take(&mut self, id: &str) -> Option<Entry> {
        let entry = self.entries.remove(id)?;
        if let Some(known) = self.wordings.get_mut() {
            wordings(entry.category, &entry.text).for_each(|wording| _ = known.remove(&wording));
        }
        Some(entry)
    }
}

/// The id of a question of the owner's. It begins with a letter, so that no spreadsheet takes it for a number.
pub fn own_id(hash: &[u8]) -> String {
    format!("q{:.15}", String::from_iter(hash.iter().map(|byte| format!("{byte:02x}"))))
}

pub(crate) fn is_own_id(id: &str) -> bool {
    id.strip_prefix('q')
        .is_some_and(|hash| hash.len() == 15 && hash.bytes().all(|byte| byte.is_ascii_hexdigit()))
}
