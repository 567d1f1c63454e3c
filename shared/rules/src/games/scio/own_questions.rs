//! A room's own questions, read from whatever form its host has them in.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;
use unicode_segmentation::UnicodeSegmentation;

use super::question_lines::{self, ANSWERS};
use super::vocabulary::{self, Column};
use crate::pasted::{self, Entry, Limit, Skipped, WhySkipped, json};
use crate::pictures::Category;
use crate::random::{Random, hash};
use crate::room::{ListKind, Refusal, Row, leaves_ink, read_fields};
use crate::typed::tidy;

pub(super) const QUESTIONS: &str = "questions";
pub(super) const LIST: ListKind<QuestionsRead> = ListKind {
    field: QUESTIONS,
    read: |body| {
        #[derive(Deserialize)]
        struct Sent {
            questions: String,
        }
        QuestionsRead::from_pasted(&read_fields::<Sent>(body)?.questions)
    },
    write: |rows| {
        OwnQuestion::write(&Vec::from_iter(rows.iter().filter_map(|row| OwnQuestion::from_row(row))))
    },
};
const MAX_QUESTIONS: usize = 200;
/// The longest 200 questions have 400 KB.
const LIMIT: Limit =
    Limit { list: QUESTIONS, most_bytes: 512 * 1024, in_words: "a list can have 512 KB and 30,000 lines" };
const LONGEST_QUESTION: usize = 200;
const LONGEST_ANSWER: usize = 60;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct OwnQuestion {
    pub text: String,
    /// Whose pictures it is asked about. With neither this nor answers, any that the room has chosen.
    pub category: Option<Category>,
    /// Five, or none.
    pub answers: Vec<String>,
}

/// What a room makes of a list.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct QuestionsRead {
    pub questions: Vec<OwnQuestion>,
    /// The first 200.
    pub skipped: Vec<Skipped>,
    pub skipped_count: usize,
}

impl QuestionsRead {
    /// ```
    /// use parlour_rules::scio::{QuestionsRead};
    /// use parlour_rules::pictures::Category;
    ///
    /// let read = QuestionsRead::from_pasted("For Sam:\n1. What would Sam cook? | Essen")?;
    /// assert_eq!((read.questions[0].category, read.skipped[0].row), (Some(Category::Food), 1));
    /// # Ok::<(), parlour_rules::Refusal>(())
    /// ```
    pub fn from_pasted(pasted: &str) -> Result<Self, Refusal> {
        let (text, mut read) = (pasted::plain(&LIMIT, pasted)?, Self::default());
        let entries = json::entries(&text, &['[', '{', '"'], cells_in, &mut read.skipped);
        let entries = entries.unwrap_or_else(|| question_lines::entries(&text, &mut read.skipped));
        pasted::check_length(&LIMIT, entries.iter().map(|_| 0))?;
        let mut known = BTreeSet::new();
        for entry in entries {
            let question = OwnQuestion::from_entry(&entry)?;
            if !known.insert(question.id()) {
                read.skipped.push(Skipped::new(entry.row, &question.text, WhySkipped::Repeat));
            } else if read.questions.len() == MAX_QUESTIONS {
                return Err(bad_line(entry.row, "too_many_questions", "a room can have 200 questions"));
            } else {
                read.questions.push(question);
            }
        }
        read.skipped_count = pasted::cap(&mut read.skipped);
        match read.skipped.first() {
            Some(first) if read.questions.is_empty() => Err(bad_length(first.row)),
            _ => Ok(read),
        }
    }
}

impl OwnQuestion {
    /// The plainest text that reads back as these questions.
    pub fn write(questions: &[Self]) -> String {
        let rows = Vec::from_iter(questions.iter().map(Self::row));
        let plain = Vec::from_iter(rows.iter().map(|row| row.join(" | "))).join("\n");
        if QuestionsRead::from_pasted(&plain).is_ok_and(|read| read.questions == questions) {
            return plain;
        }
        format!("[{}]", Vec::from_iter(rows.into_iter().map(|row| Value::from(row).to_string())).join(",\n"))
    }

    fn from_entry(&Entry { row, ref cells }: &Entry) -> Result<Self, Refusal> {
        let cells = Vec::from_iter(cells.iter().map(|cell| tidy(cell)));
        if cells
            .iter()
            .any(|cell| cell.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER))
        {
            return Err(bad_line(row, "encoding", "it has unreadable letters; save the file as UTF-8"));
        }
        let question = Self::from_row(&cells).ok_or_else(|| match cells.len() {
            0 => bad_length(row),
            2 => bad_line(row, "category", "the categories are nature, sport, work, home, holidays and food"),
            _ => bad_line(row, "answer_count", "a question has five written answers, or none"),
        })?;
        // A character as a reader counts it can be any number of bytes, and a round copies them into the room.
        let fits = |text: &str, most: usize| {
            text.graphemes(true).count() <= most && text.len() <= 4 * most && text.chars().any(leaves_ink)
        };
        let different = BTreeSet::from_iter(question.answers.iter().map(|answer| answer.to_lowercase()));
        if !fits(&question.text, LONGEST_QUESTION) {
            Err(bad_length(row))
        } else if !question.answers.iter().all(|answer| fits(answer, LONGEST_ANSWER)) {
            Err(bad_line(row, "answer_length", "an answer has 1 to 60 characters"))
        } else if different.len() < question.answers.len() {
            Err(bad_line(row, "same_answers", "two of its answers are the same"))
        } else {
            Ok(question)
        }
    }

    pub(super) fn from_row(row: &[String]) -> Option<Self> {
        let (category, answers) = match row.get(1..)? {
            [named] => (Some(named.parse().ok().or_else(|| vocabulary::category(named))?), vec![]),
            answers if [0, ANSWERS].contains(&answers.len()) => (None, answers.to_vec()),
            _ => return None,
        };
        Some(Self { text: row[0].clone(), category, answers })
    }

    pub(super) fn row(&self) -> Row {
        let category = self.category.map(|category| category.into_str().to_owned());
        [self.text.clone()].into_iter().chain(category).chain(self.answers.clone()).collect()
    }

    /// Browsers keep it for `seen`, so it must never change.
    pub(super) fn id(&self) -> String {
        format!("own-{:010x}", Random::new(hash(0, &self.row().join("\n").to_lowercase())).draw() >> 24)
    }
}

/// The question first, and then its answers or else its category.
fn cells_in(fields: &Map<String, Value>) -> Vec<String> {
    let field = |is_it: fn(&str, &Value) -> bool| {
        fields.iter().find(|(name, value)| is_it(name, value)).map(|(_, value)| json::cells(value))
    };
    let text =
        field(|name, _| name == "text" || matches!(vocabulary::column(name), Some(Column::Question(_))));
    let rest = field(|_, value| value.as_array().is_some_and(|answers| !answers.is_empty()))
        .or_else(|| field(|name, _| vocabulary::column(name) == Some(Column::Category)));
    text.map_or(vec![], |text| [text, rest.unwrap_or_default()].concat())
}

fn bad_length(line: usize) -> Refusal {
    bad_line(line, "question_length", "a question has 1 to 200 characters")
}

fn bad_line(line: usize, cause: &'static str, why: &'static str) -> Refusal {
    Refusal::BadLine { list: QUESTIONS, line, cause, why }
}
