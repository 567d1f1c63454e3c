//! A list as JSON, which a chat assistant gives with a sentence before it and a code fence round it.

use serde_json::value::RawValue;
use serde_json::{Deserializer, Map, Value};

use super::{Entry, MAX_LINES, Skipped, WhySkipped, lines};

/// Gives the cells of an object in the order in which its list wants them.
pub(crate) type FromObject = fn(&Map<String, Value>) -> Vec<String>;

/// `None` unless the text holds a list whose first element begins with one of `openers`.
pub(crate) fn entries(
    text: &str,
    openers: &[char],
    from_object: FromObject,
    skipped: &mut Vec<Skipped>,
) -> Option<Vec<Entry>> {
    let opens_list = |&(at, _): &(usize, &str)| text[at + 1..].trim_start().starts_with(openers);
    let (start, _) = text.match_indices('[').find(opens_list)?;
    let mut values = Deserializer::from_str(&text[start..]).into_iter::<Vec<&RawValue>>();
    let list = values.next()?.ok()?;
    let row_at = |offset: usize| 1 + text[..offset].matches('\n').count();
    let (first, last) = (row_at(start), row_at(start + values.byte_offset()));

    let (mut counted_to, mut row) = (start, first);
    let entry = |written: &&RawValue| {
        let value: Value = serde_json::from_str(written.get()).ok()?;
        let cells = value.as_object().map_or_else(|| cells(&value), from_object);
        // Its line is where its first cell stands.
        let within = cells.first().and_then(|cell| written.get().find(&format!("\"{cell}\""))).unwrap_or(0);
        let at = written.get().as_ptr().addr() - text.as_ptr().addr() + within;
        (counted_to, row) = (at, row + text[counted_to..at].matches('\n').count());
        Some(Entry { row, cells })
    };
    let entries = list.iter().take(MAX_LINES + 1).map(entry).collect::<Option<_>>()?;
    let around = lines(text).into_iter().filter(|line| !(first..=last).contains(&line.row));
    skipped.extend(around.map(|line| line.skipped(WhySkipped::Heading)));
    Some(entries)
}

/// All the texts and numbers in it.
pub(crate) fn cells(value: &Value) -> Vec<String> {
    match value {
        Value::Array(values) => values.iter().flat_map(cells).collect(),
        Value::Object(fields) => fields.values().flat_map(cells).collect(),
        Value::String(text) => vec![text.clone()],
        Value::Number(number) => vec![number.to_string()],
        Value::Null | Value::Bool(_) => vec![],
    }
}
