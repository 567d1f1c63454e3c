//! From questions to a file that a spreadsheet opens rightly.

use parlour_rules::Language;
use parlour_rules::scio::Entry;
use strum::IntoEnumIterator;

use super::formula::guard;

/// `delimiter` should be a semicolon where decimals have a comma, because Excel expects one there.
pub fn write(entries: &[Entry], delimiter: u8) -> Result<Vec<u8>, csv::Error> {
    // Without a byte-order mark Excel takes UTF-8 for a Windows code page.
    let mut file = Vec::from("\u{feff}");
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut file);
    let languages = Language::iter().map(|language| language.into_str());
    writer.write_record(["category"].into_iter().chain(languages).chain(["family", "id"]))?;
    for entry in entries {
        let texts = Language::iter().map(|language| entry.text.get(&language).map(|text| guard(text)));
        // A spreadsheet would round an id that reads as a number.
        let id = if entry.id.parse::<f64>().is_ok() { format!("'{}", entry.id) } else { entry.id.clone() };
        let family = if entry.family == Some(true) { "yes" } else { "no" }.to_owned();
        let category = entry.category.into_str().to_owned();
        writer.write_record(
            [category].into_iter().chain(texts.map(Option::unwrap_or_default)).chain([family, id]),
        )?;
    }
    writer.flush()?;
    drop(writer);
    Ok(file)
}
