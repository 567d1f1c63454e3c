//! The rows of a text whose cells are separated by commas, semicolons or tabs.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use parlour_rules::{HEADINGS, Language, tidy};

use super::row::{Row, header_in};
use crate::QuestionFault;

const DELIMITERS: [u8; 3] = *b",;\t";
/// A line added to the file. If it does not come out as a row, an open quote has swallowed it.
const END: &str = "\u{10ffff}";

/// From the header on, if any delimiter gives one.
pub(super) fn rows(file: &[u8], language: Option<Language>) -> Result<Vec<Row>, QuestionFault> {
    let text = format!("{}\n{END}", decode(file, language).replace("\r\n", "\n").replace('\r', "\n"));
    // Excel reads such a line as an instruction, and does not count it.
    let text =
        text.split_once('\n').filter(|(first, _)| first.starts_with("sep=")).map_or(&*text, |(_, rest)| rest);
    let found = DELIMITERS.into_iter().find_map(|delimiter| header_in(split(text, delimiter)));
    Ok(found.ok_or(QuestionFault::NoHeader)?.filter(|row| row.cells[0] != END).collect())
}

/// The language tells the detector which code pages are likely, as a country's domain would.
fn decode(file: &[u8], language: Option<Language>) -> std::borrow::Cow<'_, str> {
    let country = language.map(|language| HEADINGS[&language].country.as_bytes());
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    detector.guess(country, Utf8Detection::Allow).decode(file).0
}

/// A spreadsheet counts empty lines, which the parser skips, but not the line breaks inside a cell.
fn split(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut number = 0;
    reader.into_records().map_while(Result::ok).map(move |record| {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        Row {
            number,
            cells: record.iter().map(tidy).collect(),
            has_open_quote: record.iter().any(|cell| cell.ends_with(END)),
            may_be_cut: record.iter().skip(1).any(|cell| cell.starts_with(' ') && !cell.trim().is_empty()),
        }
    })
}
