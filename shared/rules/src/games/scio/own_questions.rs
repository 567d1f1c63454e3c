//! A room's own questions, and which cells of a row make one.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;
use unicode_segmentation::UnicodeSegmentation;

use super::question_lines;
use super::question_parts::Parts;
use crate::lists::headings::Heading;
use crate::lists::{Entry, Fault, Format, Parsed, Reading, Row, SentList};
use crate::pictures::Category;
use crate::random::{Random, hash};
use crate::room::{ListKind, Refusal, leaves_ink, read_fields};
use crate::typed::{tidy, without_controls};

pub(super) const QUESTIONS: &str = "questions";
pub(super) const LIST: ListKind<QuestionsRead> = ListKind {
    field: QUESTIONS,
    read: |body| {
        #[derive(Deserialize)]
        struct Sent {
            questions: SentList,
        }
        QuestionsRead::of(&read_fields::<Sent>(body)?.questions)
    },
    write: |rows| {
        OwnQuestion::write(&Vec::from_iter(rows.iter().filter_map(|row| OwnQuestion::from_row(row))))
    },
};
pub(super) const FEWEST_ANSWERS: usize = 4;
const MOST_ANSWERS: usize = 20;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct OwnQuestion {
    pub text: String,
    /// Whose pictures it is asked about. With neither this nor answers, any that the room has chosen.
    pub category: Option<Category>,
    /// From 4 to 20, or none.
    pub answers: Vec<String>,
}

/// What a room makes of a list.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct QuestionsRead {
    pub questions: Vec<OwnQuestion>,
    #[serde(flatten)]
    pub reading: Reading,
}

impl QuestionsRead {
    /// ```
    /// let read = parlour_rules::scio::QuestionsRead::of(&"For Sam:\n1. What would Sam cook? | Essen".into())?;
    /// assert_eq!(read.questions[0].category, Some(parlour_rules::pictures::Category::Food));
    /// # Ok::<(), parlour_rules::Refusal>(())
    /// ```
    pub fn of(list: &SentList) -> Result<Self, Refusal> {
        list.read().map(|(questions, reading)| Self { questions, reading })
    }
}

impl OwnQuestion {
    /// The plainest text that reads back as these questions.
    pub fn write(questions: &[Self]) -> String {
        let plain = Vec::from_iter(questions.iter().map(|it| it.row().join(" | "))).join("\n");
        if QuestionsRead::of(&plain.as_str().into()).is_ok_and(|read| read.questions == questions) {
            return plain;
        }
        let record = |it: &Self| {
            json!({"question": it.text, "category": it.category, "answers": it.answers}).to_string()
        };
        format!("[{}]", Vec::from_iter(questions.iter().map(record)).join(",\n"))
    }

    pub(super) fn from_row(row: &[String]) -> Option<Self> {
        let (text, rest) = row.split_first()?;
        let category = if let [named] = rest { named.parse().ok() } else { None };
        Some(Self {
            text: text.clone(),
            category,
            answers: if rest.len() > 1 { rest.to_vec() } else { vec![] },
        })
    }

    pub(super) fn row(&self) -> Vec<String> {
        let category = self.category.map(|category| category.into_str().to_owned());
        [self.text.clone()].into_iter().chain(category).chain(self.answers.clone()).collect()
    }

    /// Browsers keep it for `seen`, so it must never change.
    pub(super) fn id(&self) -> String {
        format!("own-{:010x}", Random::new(hash(0, &self.row().join("\n").to_lowercase())).draw() >> 24)
    }
}

pub(crate) struct Shape {
    pub(super) format: Format,
    pub(super) headings: Vec<Option<Heading>>,
    /// Whether most rows begin with a label, such as `Travel:`.
    pub(super) has_labels: bool,
}

impl Entry for OwnQuestion {
    const FIELD: &str = QUESTIONS;
    const MOST: usize = 200;
    /// The longest 200 questions have 400 KB.
    const MOST_BYTES: usize = 512 * 1024;
    const TOO_MANY: (&str, &str) = ("too_many_questions", "a room can have 200 questions");
    const TOO_LONG: &str = "a list can have 512 KB and 30,000 lines";
    const NONE: (&str, &str) = ("question_length", "a question has 1 to 200 characters");
    type Shape = Shape;

    fn arrange(list: &mut Parsed) -> (Shape, Vec<usize>) {
        question_lines::arrange(list);
        let headings = (0..list.fields.len()).map(|column| list.heading_of(column)).collect();
        let shape = Shape { format: list.format, headings, has_labels: question_lines::has_labels(list) };
        (shape, question_lines::columns(list))
    }

    fn read(row: &Row, shape: &Shape, taken: &[usize]) -> Result<Option<(Self, Vec<String>)>, Fault> {
        let Parts { text, category, answers, left } = Parts::of(row, shape, taken)?;
        let clean = |text: &str| tidy(&without_controls(text));
        let (text, answers) = (clean(&text), Vec::from_iter(answers.iter().map(|answer| clean(answer))));
        // A character as a reader counts it can be any number of bytes, and a round copies them into the room.
        let fits = |text: &str, most: usize| {
            text.len() <= 4 * most && text.graphemes(true).count() <= most && text.chars().any(leaves_ink)
        };
        let (cause, why) = if !fits(&text, 200) {
            Self::NONE
        } else if (1..FEWEST_ANSWERS).contains(&answers.len()) || answers.len() > MOST_ANSWERS {
            ("answer_count", "a question has 4 to 20 written answers, or none")
        } else if !answers.iter().all(|answer| fits(answer, 60)) || answers.concat().len() > 1200 {
            ("answer_length", "an answer has 1 to 60 characters, and a question's together 1,200 bytes")
        } else if BTreeSet::from_iter(answers.iter().map(|answer| answer.to_lowercase())).len()
            < answers.len()
        {
            ("same_answers", "two of its answers are the same")
        } else {
            return Ok(Some((
                Self { text, category: category.filter(|_| answers.is_empty()), answers },
                left,
            )));
        };
        Err((row.line, cause, why))
    }

    fn key(&self) -> String {
        self.id()
    }
}
