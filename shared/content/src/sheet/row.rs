//! A row of a file in any format, and which of them is the header.

use parlour_rules::HEADINGS;
use parlour_rules::scio::vocabulary::{self, Column};

/// How far down the header may be, under titles and notes.
const HEADER_WITHIN: usize = 50;

#[derive(Default)]
pub(super) struct Row {
    pub(super) number: usize,
    pub(super) cells: Vec<String>,
    pub(super) has_open_quote: bool,
    /// A cell begins with a space, as the rest of a sentence does after a comma.
    pub(super) may_be_cut: bool,
}

/// The rows from the header on, if there is one.
pub(super) fn header_in(mut rows: impl Iterator<Item = Row>) -> Option<impl Iterator<Item = Row>> {
    let is_header = |row: &Row| {
        let columns = Vec::from_iter(row.cells.iter().filter_map(|heading| vocabulary::column(heading)));
        columns.contains(&Column::Category)
            && (columns.iter().any(|&column| column != Column::Category)
                || row.cells.iter().any(|it| is_a_country(it)))
    };
    let header = rows.by_ref().take(HEADER_WITHIN).find(is_header)?;
    Some([header].into_iter().chain(rows))
}

/// A country's code is often written for its language's, but "by" may as well head the authors.
pub(super) fn is_a_country(heading: &str) -> bool {
    HEADINGS.values().any(|it| it.country.eq_ignore_ascii_case(heading))
}
