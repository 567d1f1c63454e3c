//! The one reader of lists, as people copy them out of a chat, a spreadsheet, a web page or a program.
//!
//! [`parse`] has a library turn the text into rows of cells. The list's shape is then decided once, from all its
//! rows, and only then does a game say what one row means, through [`Entry`].

pub(crate) mod cells;
mod data;
pub mod headings;
pub(crate) mod markers;
mod parse;
mod rows;
mod shape;
mod titles;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use parse::{HEADER_WITHIN, parse};
pub(crate) use rows::Marker;
pub use rows::{Format, Parsed, Row};

use crate::random::hash;
use crate::room::Refusal;
use crate::typed::single_spaced;

const MOST_LINES: usize = 30_000;
pub const MOST_CELLS: usize = 64;
/// In bytes. A longer line is no entry, and is not looked into.
const LONGEST_LINE: usize = 2400;
/// Rows that are passed over beyond these are only counted.
const SHOWN_ROWS: usize = 200;

/// A line, the `cause` for which the site has words, and the same in English.
pub type Fault = (usize, &'static str, &'static str);

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(untagged, expecting = "a text, a list of rows of texts, or an object with a `text`")]
pub enum SentList {
    Text(String),
    Rows(Vec<Vec<String>>),
    Chosen(ChosenList),
}

/// A text, and what its host has chosen in the preview.
#[derive(Debug, Clone, Default, Deserialize, TS)]
#[ts(optional_fields)]
pub struct ChosenList {
    text: String,
    /// The places of those to take, among the preview's.
    columns: Option<Vec<usize>>,
    /// The ids of rows to leave out.
    struck: Option<BTreeSet<String>>,
    /// The ids of titles and notes that are entries after all.
    kept: Option<BTreeSet<String>>,
    /// Of a list that is over the limit, take as many as fit.
    first: Option<bool>,
}

/// How a list was read.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct Reading {
    /// One for each entry. It comes from the row's text, so it outlasts edits elsewhere in the list.
    pub ids: Vec<String>,
    /// The first 200, of which only the first 100 may be further columns.
    pub skipped: Vec<Skipped>,
    pub skipped_count: usize,
    /// None, unless the list has more than are needed.
    pub columns: Vec<Column>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Column {
    pub name: String,
    pub example: String,
    pub taken: bool,
}

/// A row, or a part of one, that is not used.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Skipped {
    /// The line's number, from 1.
    pub row: usize,
    pub text: String,
    pub why: WhySkipped,
    pub id: String,
    /// Whether it is a title or note that could be an entry.
    pub can_keep: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum WhySkipped {
    /// A title, a table's header, a comment or a note.
    Heading,
    Repeat,
    /// Further columns of a row that is used, or a note on it.
    Extra,
    SameWords,
    Struck,
    TooMany,
}

/// What one row of a game's list means.
pub(crate) trait Entry: Sized {
    const FIELD: &str;
    const MOST: usize;
    const MOST_BYTES: usize;
    /// For a list that is over each of those two, and for one with no entry.
    const TOO_MANY: (&str, &str);
    const TOO_LONG: &str;
    const NONE: (&str, &str);
    /// What is decided once for the whole list.
    type Shape;

    /// Splits the rows, finds the titles, and says which columns it would take.
    fn arrange(list: &mut Parsed) -> (Self::Shape, Vec<usize>);
    /// The entry, and the texts of the row that it leaves. `None` for two words that are the same.
    fn read(row: &Row, shape: &Self::Shape, taken: &[usize]) -> Result<Option<(Self, Vec<String>)>, Fault>;
    /// The same for two entries that repeat each other.
    fn key(&self) -> String;
}

pub(crate) fn asks(text: &str) -> bool {
    text.contains(QUESTION_MARKS)
}

pub(crate) const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];

impl From<&str> for SentList {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl SentList {
    pub(crate) fn read<E: Entry>(&self) -> Result<(Vec<E>, Reading), Refusal> {
        let of_text = |text: &str| {
            let text = parse::plain(text);
            check_length::<E>(text.trim_end().split_inclusive('\n').map(str::len))
                .and_then(|()| parse::parse_plain(text))
        };
        let (list, chosen) = match self {
            Self::Text(text) => (of_text(text), &ChosenList::default()),
            Self::Chosen(chosen) => (of_text(&chosen.text), chosen),
            Self::Rows(rows) => {
                let fits =
                    check_length::<E>(rows.iter().map(|cells| cells.iter().map(|it| 1 + it.len()).sum()));
                let rows = (1..).zip(rows).map(|(line, cells)| Row::new(line, cells.clone()));
                (
                    fits.map(|()| Parsed { format: Format::Data, fields: vec![], rows: rows.collect() }),
                    &ChosenList::default(),
                )
            }
        };
        let read = list.and_then(|list| {
            check_length::<E>(list.rows.iter().map(|_| 0)).and_then(|()| entries(list, chosen))
        });
        read.map_err(|(line, cause, why)| Refusal::BadLine { list: E::FIELD, line, cause, why })
    }
}

/// Refuses a list that is too long to be read at all, by the first line that is past the limit.
fn check_length<E: Entry>(lines: impl Iterator<Item = usize>) -> Result<(), Fault> {
    let mut bytes = 0;
    let is_past = |&(line, length): &(usize, usize)| {
        bytes += length;
        line > MOST_LINES || bytes > E::MOST_BYTES
    };
    (1..).zip(lines).find(is_past).map_or(Ok(()), |(line, _)| Err((line, "list_length", E::TOO_LONG)))
}

fn entries<E: Entry>(mut list: Parsed, chosen: &ChosenList) -> Result<(Vec<E>, Reading), Fault> {
    if list.format == Format::Csv {
        markers::strip_from_cells(&mut list);
    }
    let (shape, usual) = E::arrange(&mut list);
    let (columns, shown) =
        (list.columns(), |text: &str| String::from_iter(single_spaced(text).chars().take(80)));
    let has_spare = columns.iter().any(|column| !usual.contains(column));
    let taken = match chosen.columns.as_ref().filter(|_| has_spare) {
        Some(chosen) => (0..=MOST_CELLS).filter(|column| chosen.contains(column)).collect(),
        None => usual,
    };
    let (mut entries, mut reading, mut known) = (vec![], Reading::default(), BTreeSet::new());
    for column in (0..=columns.last().copied().unwrap_or(0)).filter(|_| has_spare) {
        let example = list.sample().map(|row| row.cell(column)).find(|cell| !cell.is_empty()).unwrap_or("");
        let name = shown(list.fields.get(column).map_or("", String::as_str));
        reading.columns.push(Column { name, example: shown(example), taken: taken.contains(&column) });
    }
    let mut read_before = BTreeSet::new();
    for row in &list.rows {
        let (id, read) = (format!("{:x}", hash(0, &row.source) >> 24), || E::read(row, &shape, &taken));
        let is_in = |ids: &Option<BTreeSet<String>>| ids.as_ref().is_some_and(|ids| ids.contains(&id));
        let (why, text) = match () {
            () if is_in(&chosen.struck) => {
                // Or a repeat of it would take its place.
                known.extend(read().ok().flatten().map(|(entry, _)| entry.key()));
                (WhySkipped::Struck, row.source.clone())
            }
            () if row.is_title && !is_in(&chosen.kept) => (WhySkipped::Heading, row.source.clone()),
            () if row.source.contains(char::REPLACEMENT_CHARACTER) => {
                return Err((row.line, "encoding", "it has unreadable letters; save the file as UTF-8"));
            }
            () if entries.len() == E::MOST && chosen.first == Some(true) => {
                (WhySkipped::TooMany, row.source.clone())
            }
            () if !read_before.insert(&row.source) => (WhySkipped::Repeat, row.source.clone()),
            () => match read()? {
                None => (WhySkipped::SameWords, row.source.clone()),
                Some((entry, _)) if !known.insert(entry.key()) => (WhySkipped::Repeat, row.source.clone()),
                Some(_) if entries.len() == E::MOST => return Err((row.line, E::TOO_MANY.0, E::TOO_MANY.1)),
                Some((entry, left)) => {
                    entries.push(entry);
                    reading.ids.push(id.clone());
                    (WhySkipped::Extra, left.join(", "))
                }
            },
        };
        reading.skipped_count += usize::from(!text.is_empty());
        // A spare column has a cell in every row, which must leave room for the rows that a host can bring back.
        let room = if why == WhySkipped::Extra { SHOWN_ROWS / 2 } else { SHOWN_ROWS };
        if !text.is_empty() && reading.skipped.len() < room {
            let can_keep = why == WhySkipped::Heading && matches!(read(), Ok(Some(_)));
            reading.skipped.push(Skipped { row: row.line, text: shown(&text), why, id, can_keep });
        }
    }
    let Some(last) = reading.skipped.iter().rfind(|_| entries.is_empty()) else {
        return Ok((entries, reading));
    };
    Err(match reading.skipped.iter().find(|it| it.why != WhySkipped::Heading) {
        Some(it) if it.why == WhySkipped::SameWords => (it.row, "same_words", "the two words are the same"),
        Some(_) => (last.row, "nothing_left", "every row has been struck"),
        None => (reading.skipped[0].row, E::NONE.0, E::NONE.1),
    })
}
