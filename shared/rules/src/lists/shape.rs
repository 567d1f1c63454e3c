//! What is decided once for a whole list, whichever game it is for: its records, its header and its nesting.

use super::headings::{Heading, heading};
use super::rows::{Format, Parsed, Row, record};
use super::{MOST_CELLS, asks};

impl Parsed {
    /// Joins lines such as `Civilian: coffee` and `Spy: tea` into one row, if the list is written so.
    pub(crate) fn join_records(&mut self) {
        fn labelled(row: &Row) -> Option<(String, String)> {
            let (label, text) =
                row.cell(0).split_once(": ").filter(|_| row.cells.len() == 1 && !row.is_title)?;
            let is_alone = !text.contains(": ");
            heading(label).filter(|_| is_alone).map(|_| (label.to_owned(), text.to_owned()))
        }
        let labels = Vec::from_iter(self.sample().filter_map(labelled).map(|(label, _)| label));
        let Some(first) = labels.first().filter(|_| self.format == Format::Lines).cloned() else { return };
        let is_an_entry =
            |label: &String| matches!(heading(label), Some(Heading::Word | Heading::Question(_)));
        let entries = labels.iter().filter(|label| is_an_entry(label)).count();
        let begun = labels.iter().filter(|label| **label == first).count();
        let repeats = begun > 1 || labels.len() == 2;
        if entries < begun || begun == labels.len() || !repeats || !self.mostly(|row| labelled(row).is_some())
        {
            return;
        }
        let mut rows = std::mem::take(&mut self.rows).into_iter().peekable();
        while let Some(row) = rows.next() {
            let Some(opening) = labelled(&row) else {
                self.rows.push(Row { is_title: true, ..row });
                continue;
            };
            let mut named = vec![opening];
            while let Some(next) =
                rows.peek().and_then(labelled).filter(|(it, _)| named.iter().all(|(other, _)| it != other))
            {
                named.extend(rows.next().filter(|_| named.len() < MOST_CELLS).map(|_| next));
            }
            self.rows.push(record(row.line, named, &mut self.fields));
        }
    }

    /// Takes one of the first rows of several cells for the header, if it names a `wanted` column.
    pub(crate) fn find_header(&mut self, wanted: fn(Heading) -> bool) {
        let is_header = |row: &Row| {
            let cells = Vec::from_iter(row.filled().map(|(_, cell)| cell));
            let known = Vec::from_iter(cells.iter().filter_map(|cell| heading(cell)));
            // `spy, detective` is a pair.
            let is_clear = known.len() == cells.len() || cells.len() > 2;
            row.heads_a_table
                || cells == ["A", "B"]
                || (is_clear && !asks(cells[0]) && known.into_iter().any(wanted))
        };
        let mut wide = Vec::from_iter(self.sample().filter(|row| row.is_wide()).take(2)).into_iter();
        // A title may have a comma in it.
        let header = match (wide.next(), wide.next()) {
            (Some(first), _) if is_header(first) => Some(first),
            (Some(first), Some(second))
                if second.follows_a_gap || second.filled().count() > first.filled().count() =>
            {
                Some(second).filter(|row| is_header(row))
            }
            _ => None,
        };
        let Some(header) = header.filter(|_| self.fields.is_empty() && self.format != Format::Data).cloned()
        else {
            return;
        };
        self.fields = header.cells.iter().map(|cell| cell.trim().to_owned()).collect();
        for row in &mut self.rows {
            row.is_title |= row.line <= header.line || row.heads_a_table || row.source == header.source;
        }
    }

    /// The rows after the one `at` that are nested in it.
    pub(crate) fn nested_in(&self, at: usize) -> &[Row] {
        let (row, after) = (&self.rows[at], &self.rows[at + 1..]);
        let marker = after.first().and_then(|first| first.marker).filter(|&it| Some(it) != row.marker);
        let is_nested = |it: &&Row| {
            !it.is_title
                && (it.depth > row.depth
                    || (it.depth == row.depth && marker.is_some() && it.marker == marker))
        };
        &after[..after.iter().take(MOST_CELLS).take_while(is_nested).count()]
    }

    /// Makes the so many rows that `count` gives for a row parts of it.
    pub(crate) fn adopt(&mut self, count: impl Fn(&Self, usize) -> usize) {
        let (mut counts, mut at) = (vec![], 0);
        while let Some(row) = self.rows.get(at) {
            counts.push(if row.is_title { 0 } else { count(self, at) });
            at += 1 + counts[counts.len() - 1];
        }
        let mut rows = std::mem::take(&mut self.rows).into_iter();
        for count in counts {
            let Some(mut row) = rows.next() else { break };
            row.below.extend(rows.by_ref().take(count).map(|part| part.source));
            row.below.iter().for_each(|part| row.source.extend([" · ", part]));
            self.rows.push(row);
        }
    }
}
