//! From a file's rows to its questions.

use std::collections::BTreeMap;

use parlour_rules::pictures::Category;
use parlour_rules::scio::vocabulary::{self, Column};
use parlour_rules::{HEADINGS, Headings, Language, Words};

use super::formula::unguard;
use super::row::{Row, is_a_country};
use super::{delimited, workbook};
use crate::{Draft, QuestionFault};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("Row {row}: {fault}. Nothing was added.")]
pub struct BadRow {
    /// As a spreadsheet numbers it.
    pub row: usize,
    pub fault: QuestionFault,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Sheet {
    pub lines: Vec<Line>,
    /// The headings of columns that were passed over, such as notes.
    pub other_columns: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    pub row: usize,
    /// Empty if it has none.
    pub id: String,
    pub draft: Draft,
}

/// Every question of a CSV file or a workbook, or the first row that is bad.
///
/// `language` is that of a column headed "question". Without it the heading's own language counts.
pub fn read(file: &[u8], language: Option<Language>) -> Result<Sheet, BadRow> {
    let rows = if workbook::is_one(file) { workbook::rows(file) } else { delimited::rows(file, language) };
    let mut rows = rows.map_err(|fault| BadRow { row: 1, fault })?.into_iter();
    let header = rows.next().unwrap_or_default();
    let mut layout = Layout::of(&header, language).map_err(|fault| BadRow { row: header.number, fault })?;
    // Two files pasted together repeat the header.
    let filled =
        rows.filter(|row| row.cells != header.cells && row.cells.iter().any(|cell| !cell.is_empty()));
    let may_have_gaps = !is_surely_unicode(file);
    let lines =
        filled.map(|row| layout.line(&row, may_have_gaps).map_err(|fault| BadRow { row: row.number, fault }));
    Ok(Sheet { lines: lines.collect::<Result<_, _>>()?, other_columns: layout.others })
}

/// What Cyrillic comes to in a code page that lacks it.
fn has_lost_letters(text: &str) -> bool {
    text.starts_with("??") || text.contains("?? ?")
}

/// What an umlaut or a `¿` comes to in a code page that lacks it.
fn has_a_gap(text: &str) -> bool {
    text.starts_with('?') || text.split('?').skip(1).any(|after| after.starts_with(char::is_lowercase))
}

/// Such a file can hold every letter, so a question mark in it is meant.
fn is_surely_unicode(file: &[u8]) -> bool {
    let is_utf_16 = file.starts_with(b"\xff\xfe") || file.starts_with(b"\xfe\xff");
    workbook::is_one(file) || is_utf_16 || (!file.is_ascii() && str::from_utf8(file).is_ok())
}

/// Such as `#N/A`, `#DIV/0!`, `#ЗНАЧ!` or `Err:502`.
fn is_error_value(text: &str) -> bool {
    let is_code = |code: &str| {
        let is_shouted = code.chars().all(|c| c.is_uppercase() || "/0!?¡¿_".contains(c));
        is_shouted && (code.ends_with(['!', '?']) || code.contains('/') || code == "NV")
    };
    text.strip_prefix('#').is_some_and(is_code)
        || text.strip_prefix("Err:").is_some_and(|it| it.parse::<u16>().is_ok())
}

/// `None` for an empty cell.
fn yes_or_no(cell: &str) -> Result<Option<bool>, QuestionFault> {
    let is_among = |signs: &[&str], words: fn(&Headings) -> &Words| {
        let cell = cell.to_lowercase();
        signs.contains(&&*cell) || HEADINGS.values().any(|it| words(it).has(&cell))
    };
    match (is_among(&["x", "1", "✓"], |it| &it.yes), is_among(&["0", "-"], |it| &it.no)) {
        (false, false) if cell.is_empty() => Ok(None),
        (false, false) => Err(QuestionFault::NotYesOrNo),
        (is_yes, _) => Ok(Some(is_yes)),
    }
}

/// Which column holds what.
struct Layout<'a> {
    headings: &'a [String],
    category: usize,
    id: Option<usize>,
    family: Option<usize>,
    texts: BTreeMap<Language, usize>,
    others: Vec<String>,
    /// What each spelling of a category has turned out to be.
    named: BTreeMap<String, Option<Category>>,
}

impl<'a> Layout<'a> {
    fn of(header: &'a Row, asked: Option<Language>) -> Result<Self, QuestionFault> {
        let (mut category, mut id, mut texts, mut others) = (None, None, BTreeMap::new(), vec![]);
        let mut family = None;
        for (at, heading) in header.cells.iter().enumerate().filter(|(_, heading)| !heading.is_empty()) {
            let earlier = match vocabulary::column(heading) {
                Some(Column::Category) => category.replace(at),
                Some(Column::Question(own)) => texts.insert(asked.unwrap_or(own), at),
                Some(Column::In(language)) => texts.insert(language, at),
                None if heading.eq_ignore_ascii_case("id") => id.replace(at),
                None if heading.eq_ignore_ascii_case("family") => family.replace(at),
                None if is_a_country(heading) => return Err(QuestionFault::CountryForLanguage),
                None => {
                    others.push(heading.clone());
                    None
                }
            };
            if earlier.is_some() {
                return Err(QuestionFault::RepeatedColumn);
            }
        }
        let category = category.ok_or(QuestionFault::NoHeader)?;
        Ok(Self { headings: &header.cells, category, id, family, texts, others, named: BTreeMap::new() })
    }

    fn line(&mut self, row: &Row, may_have_gaps: bool) -> Result<Line, QuestionFault> {
        let cell = |column: usize| row.cells.get(column).map_or("", String::as_str);
        let is_headed = |column: usize| self.headings.get(column).is_some_and(|heading| !heading.is_empty());
        let is_stray = |column: usize| !is_headed(column) && !cell(column).is_empty();
        let named = cell(self.category);
        let category = *self.named.entry(named.to_owned()).or_insert_with(|| vocabulary::category(named));
        let texts = self.texts.iter().map(|(&language, &at)| (language, unguard(cell(at))));
        if row.has_open_quote {
            Err(QuestionFault::OpenQuote)
        } else if row.may_be_cut && row.cells.len() > self.headings.len() {
            Err(QuestionFault::StrayCell)
        } else if texts.clone().any(|(_, text)| is_error_value(text)) {
            Err(QuestionFault::ErrorValue)
        } else if texts.clone().any(|(_, text)| has_lost_letters(text) || (may_have_gaps && has_a_gap(text)))
        {
            Err(QuestionFault::LostLetters)
        } else {
            let category = category.ok_or(QuestionFault::UnknownCategory)?;
            if (self.category..row.cells.len()).any(is_stray) {
                return Err(QuestionFault::StrayCell);
            }
            let id = self.id.map_or("", cell).trim_start_matches('\'').to_lowercase();
            let draft = Draft::new(category, texts)?.marked(yes_or_no(self.family.map_or("", cell))?);
            Ok(Line { row: row.number, id, draft })
        }
    }
}
