//! From a file's rows to its questions.

use std::collections::BTreeMap;

use parlour_rules::lists::headings::{self, Heading, meanings};
use parlour_rules::lists::{self, HEADER_WITHIN, Row};
use parlour_rules::{HEADINGS, Headings, Language, Words, tidy};

use super::file::decode;
use super::formula::unguard;
use super::workbook;
use crate::{Draft, QuestionFault};

const WORKBOOK_BYTES: usize = 32 * 1024 * 1024;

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

/// Every question of a workbook or a text file, or the first row that is bad.
///
/// `language` is that of a column headed "question". Without it the heading's own language counts.
pub fn read(file: &[u8], language: Option<Language>) -> Result<Sheet, BadRow> {
    let at = |row| move |fault| BadRow { row, fault };
    let (sheets, may_have_gaps) = if workbook::is_one(file) {
        (workbook::sheets(file, WORKBOOK_BYTES).map_err(at(1))?, false)
    } else {
        let (text, encoding) = decode(file, language);
        let unreadable =
            |cause| if cause == "open_quote" { QuestionFault::OpenQuote } else { QuestionFault::NoHeader };
        let list = lists::parse(&text).map_err(|(row, cause, _)| at(row)(unreadable(cause)))?;
        // In Unicode every letter can be saved, so there a question mark is meant.
        (vec![list.into_table()], encoding.is_single_byte() || file.is_ascii())
    };
    let mut tables = sheets
        .iter()
        .filter_map(|rows| rows[rows.iter().take(HEADER_WITHIN).position(is_header)?..].split_first());
    let (header, rows) = tables.next().ok_or(at(1)(QuestionFault::NoHeader))?;
    if tables.next().is_some() {
        return Err(at(1)(QuestionFault::SeveralSheets));
    }
    let layout = Layout::of(header, language).map_err(at(header.number))?;
    // Two files pasted together repeat the header.
    let rows = rows.iter().filter(|row| row.cells != header.cells);
    let lines = rows.map(|row| layout.line(row, may_have_gaps).map_err(at(row.number)));
    Ok(Sheet { lines: lines.collect::<Result<_, _>>()?, other_columns: layout.others })
}

/// "Frage", "de" and "Question (de)" all head a column of questions.
fn column(heading: &str) -> Option<Heading> {
    match meanings(heading)[..] {
        _ if heading.contains(char::is_numeric) => None,
        [Some(Heading::Question(_)), it @ Some(Heading::In(_))] => it,
        [it] => it.filter(|it| matches!(it, Heading::Category | Heading::Question(_) | Heading::In(_))),
        _ => None,
    }
}

fn is_header(row: &Row) -> bool {
    let is_category = |cell: &String| column(cell) == Some(Heading::Category);
    let is_text = |cell: &String| !is_category(cell) && (column(cell).is_some() || is_a_country(cell));
    row.cells.iter().any(is_category) && row.cells.iter().any(is_text)
}

/// A country's code is often written for its language's, but "by" may as well head the authors.
fn is_a_country(heading: &str) -> bool {
    HEADINGS.values().any(|it| it.country.eq_ignore_ascii_case(heading.trim()))
}

/// What Cyrillic comes to in a code page that lacks it.
fn has_lost_letters(text: &str) -> bool {
    text.starts_with("??") || text.contains("?? ?")
}

/// What an umlaut or a `¿` comes to in a code page that lacks it.
fn has_a_gap(text: &str) -> bool {
    text.starts_with('?') || text.split('?').skip(1).any(|after| after.starts_with(char::is_lowercase))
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
}

impl<'a> Layout<'a> {
    fn of(header: &'a Row, asked: Option<Language>) -> Result<Self, QuestionFault> {
        let (mut category, mut id, mut texts, mut others) = (None, None, BTreeMap::new(), vec![]);
        let mut family = None;
        for (at, heading) in
            header.cells.iter().map(|it| it.trim()).enumerate().filter(|(_, heading)| !heading.is_empty())
        {
            let earlier = match column(heading) {
                Some(Heading::Category) => category.replace(at),
                Some(Heading::Question(own)) => texts.insert(asked.unwrap_or(own), at),
                Some(Heading::In(language)) => texts.insert(language, at),
                _ if heading.eq_ignore_ascii_case("id") => id.replace(at),
                _ if heading.eq_ignore_ascii_case("family") => family.replace(at),
                _ if is_a_country(heading) => return Err(QuestionFault::CountryForLanguage),
                _ => {
                    others.push(tidy(heading));
                    None
                }
            };
            if earlier.is_some() {
                return Err(QuestionFault::RepeatedColumn);
            }
        }
        let category = category.ok_or(QuestionFault::NoHeader)?;
        Ok(Self { headings: &header.cells, category, id, family, texts, others })
    }

    fn line(&self, row: &Row, may_have_gaps: bool) -> Result<Line, QuestionFault> {
        let cell = |column| row.cell(column);
        let is_headed =
            |column: usize| self.headings.get(column).is_some_and(|heading| !heading.trim().is_empty());
        let is_stray = |column: usize| !is_headed(column) && !cell(column).is_empty();
        // As the rest of a sentence does after a comma.
        let may_be_cut =
            row.cells.iter().skip(1).any(|cell| cell.starts_with(' ') && !cell.trim().is_empty());
        let texts = self.texts.iter().map(|(&language, &at)| (language, unguard(cell(at))));
        if may_be_cut && row.cells.len() > self.headings.len() {
            Err(QuestionFault::StrayCell)
        } else if texts.clone().any(|(_, text)| is_error_value(text)) {
            Err(QuestionFault::ErrorValue)
        } else if texts.clone().any(|(_, text)| has_lost_letters(text) || (may_have_gaps && has_a_gap(text)))
        {
            Err(QuestionFault::LostLetters)
        } else {
            let category = headings::category(cell(self.category)).ok_or(QuestionFault::UnknownCategory)?;
            if (self.category..row.cells.len()).any(is_stray) {
                return Err(QuestionFault::StrayCell);
            }
            let id = self.id.map_or("", cell).trim_start_matches('\'').to_lowercase();
            let draft = Draft::new(category, texts)?.marked(yes_or_no(self.family.map_or("", cell))?);
            Ok(Line { row: row.number, id, draft })
        }
    }
}
