//! What may be a question.

use parlour_rules::pictures::Category;
use parlour_rules::scio::Entry;
use parlour_rules::{Language, Text, tidy};
use serde::Serialize;
use ts_rs::TS;
use unicode_segmentation::UnicodeSegmentation;

use crate::QuestionFault;

const MAX_CHARACTERS: usize = 200;
/// Of all languages together: enough for six in Cyrillic. A character as a reader counts it can be
/// any number of bytes, and a round copies its question into the room.
const MAX_BYTES: usize = 2400;

/// A question that is fit to be stored.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Draft {
    pub(crate) category: Category,
    pub(crate) text: Text,
    /// `None` leaves a question's mark as it is, and gives a new one none.
    pub(crate) family: Option<bool>,
}

impl Draft {
    /// Tidies the texts as they were typed, and drops the empty ones.
    pub fn new<'a>(
        category: Category,
        typed: impl IntoIterator<Item = (Language, &'a str)>,
    ) -> Result<Self, QuestionFault> {
        let text: Text = typed
            .into_iter()
            .map(|(language, typed)| (language, tidy(typed)))
            .filter(|(_, line)| !line.is_empty())
            .collect();
        let too_long = |line: &String| line.graphemes(true).count() > MAX_CHARACTERS;
        if text.is_empty() {
            Err(QuestionFault::Empty)
        } else if text.values().any(too_long) || text.values().map(String::len).sum::<usize>() > MAX_BYTES {
            Err(QuestionFault::TooLong)
        } else if text
            .values()
            .any(|line| line.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER))
        {
            Err(QuestionFault::Garbled)
        } else {
            Ok(Self { category, text, family: None })
        }
    }

    #[must_use]
    pub fn marked(self, family: Option<bool>) -> Self {
        Self { family, ..self }
    }

    pub fn is(&self, entry: &Entry) -> bool {
        (self.category, &self.text, self.family.or(entry.family))
            == (entry.category, &entry.text, entry.family)
    }

    /// With the languages of `entry` that it lacks.
    pub fn over(&self, entry: &Entry) -> Result<Self, QuestionFault> {
        let lines = entry.text.iter().chain(&self.text).map(|(&language, line)| (language, &**line));
        Self::new(self.category, lines).map(|draft| draft.marked(self.family))
    }
}
