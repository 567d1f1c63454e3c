//! What a file does to a site's questions.

use std::collections::{BTreeMap, BTreeSet};

use parlour_rules::scio::Entry;

use super::report::{ImportedRow, Report, RowOutcome};
use super::similar::Lookalikes;
use super::{BadRow, Line, Sheet};
use crate::bank::is_own_id;
use crate::{Bank, Draft, QuestionFault};

#[derive(Debug, Default)]
pub struct Import {
    /// To be stored, by id.
    pub entries: BTreeMap<String, Entry>,
    pub report: Report,
}

/// What the owner has decided of rows that are nearly a question of the site's, by the rows' numbers.
#[derive(Debug, Default)]
pub struct Decisions {
    /// The row takes that question's place.
    pub replace: BTreeSet<usize>,
    /// The question stays, and the row is skipped.
    pub keep: BTreeSet<usize>,
}

impl Import {
    /// A row with a known id changes that question. One that has a question's text in one language gives it the
    /// languages that it lacks. Any other is added under a `new_id`.
    pub fn of(
        sheet: Sheet,
        bank: &mut Bank,
        decisions: &Decisions,
        new_id: impl Fn(usize) -> String,
    ) -> Result<Self, BadRow> {
        let (mut similar, absent) = compare(&sheet.lines, bank);
        let mut import = Self { entries: BTreeMap::new(), report: Report::new(sheet.other_columns, absent) };
        let mut met: BTreeMap<String, Draft> = BTreeMap::new();
        for line in sheet.lines {
            let (row, id) = (line.row, &line.id);
            let bad = |fault| BadRow { row, fault };
            // Somebody who copies a row to write a new question copies its id too.
            if bank.get(id).is_some()
                && met.insert(id.clone(), line.draft.clone()).is_some_and(|it| it != line.draft)
            {
                return Err(bad(QuestionFault::RepeatedId));
            }
            let imported = judge(line, bank, similar.remove(&row), decisions).map_err(bad)?;
            if imported.outcome != RowOutcome::Skipped {
                let id = imported.changes.clone().unwrap_or_else(|| new_id(row));
                import.entries.insert(id.clone(), bank.put(id, imported.question.clone()).map_err(bad)?);
            }
            import.report.note(imported);
        }
        Ok(import)
    }
}

/// By row, the question that it nearly is. And how many questions a file that was an export now lacks.
fn compare(lines: &[Line], bank: &Bank) -> (BTreeMap<usize, Entry>, usize) {
    let named = |line: &Line| bank.get(&line.id).or_else(|| bank.twins(&line.draft).next());
    let in_file = BTreeSet::from_iter(lines.iter().filter_map(named).map(|entry| &entry.id));
    let others = || bank.entries().filter(|entry| !in_file.contains(&entry.id));
    let (lookalikes, mut taken) = (Lookalikes::among(others()), BTreeSet::new());
    let new = lines.iter().filter(|line| named(line).is_none());
    let similar = new.filter_map(|line| Some((line.row, lookalikes.find(&line.draft)?.clone())));
    let similar = BTreeMap::from_iter(similar.filter(|(_, entry)| taken.insert(entry.id.clone())));
    let was_an_export = lines.iter().any(|line| bank.get(&line.id).is_some());
    (similar, if was_an_export { others().count() - taken.len() } else { 0 })
}

fn judge(
    Line { row, id, draft }: Line,
    bank: &Bank,
    similar: Option<Entry>,
    decisions: &Decisions,
) -> Result<ImportedRow, QuestionFault> {
    if let Some(known) = bank.get(&id) {
        return Ok(ImportedRow::changing(row, known, draft.over(known)?));
    }
    let twins = Vec::from_iter(bank.twins(&draft));
    let similar = match twins[..] {
        [] => similar,
        [twin, ref others @ ..] if others.iter().all(|other| other.id == twin.id) => {
            let differs =
                |(language, line): (_, &String)| twin.text.get(language).is_some_and(|own| own != line);
            if !draft.text.iter().any(differs) {
                return Ok(ImportedRow::changing(row, twin, draft.over(twin)?));
            }
            Some(twin.clone())
        }
        _ => None,
    };
    let mut imported = match &similar {
        Some(old) if decisions.replace.contains(&row) => ImportedRow::changing(row, old, draft.over(old)?),
        Some(_) if decisions.keep.contains(&row) => ImportedRow::new(row, RowOutcome::Skipped, draft),
        _ if twins.is_empty() => ImportedRow::new(row, RowOutcome::Added, draft),
        _ => ImportedRow::new(row, RowOutcome::Skipped, draft),
    };
    imported.was_deleted = twins.is_empty() && (bank.is_built_in(&id) || is_own_id(&id));
    imported.similar = similar;
    Ok(imported)
}
