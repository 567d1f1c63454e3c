//! What people save, as the reader of lists takes it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use parlour_rules::{HEADINGS, Language};

use super::workbook;
use crate::QuestionFault;

/// Anybody may send one, and a workbook of 500 pairs unpacks to a tenth of this.
const HOSTS_WORKBOOK_BYTES: usize = 1024 * 1024;

/// The language tells the detector which code pages are likely, as a country's domain would.
pub(super) fn decode(file: &[u8], language: Option<Language>) -> (String, &'static Encoding) {
    let country = language.map(|language| HEADINGS[&language].country.as_bytes());
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    let (text, encoding, _) = detector.guess(country, Utf8Detection::Allow).decode(file);
    (text.into_owned(), encoding)
}

/// A host's file, for the field in which they edit their list. A workbook's cells get tabs between them.
pub fn as_text(file: &[u8], language: Option<Language>) -> Result<String, QuestionFault> {
    if !workbook::is_one(file) {
        return Ok(decode(file, language).0);
    }
    let mut text = csv::WriterBuilder::new().delimiter(b'\t').flexible(true).from_writer(vec![]);
    for row in workbook::sheets(file, HOSTS_WORKBOOK_BYTES)?.into_iter().flatten() {
        text.write_record(row.cells).map_err(|_| QuestionFault::BadWorkbook)?;
    }
    Ok(String::from_utf8_lossy(&text.into_inner().unwrap_or_default()).into_owned())
}
