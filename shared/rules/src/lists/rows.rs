//! What every format is parsed into.

use super::headings::{Heading, heading};

#[derive(Debug, Default)]
pub struct Parsed {
    pub format: Format,
    /// The names of the columns, in their own order, if the list gives any.
    pub fields: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Format {
    /// Markdown or plain text. Only a table's rows have been split into cells.
    #[default]
    Lines,
    Csv,
    /// JSON, YAML or a program's literals, whose texts are meant as they stand.
    Data,
}

#[derive(Debug, Clone, Default)]
pub struct Row {
    /// In the text, from 1.
    pub line: usize,
    /// As a spreadsheet counts, to which a cell's line breaks are none.
    pub number: usize,
    pub cells: Vec<String>,
    /// As it was parsed. A host's choices go by it.
    pub(crate) source: String,
    /// Greater for a row that is nested in the one above.
    pub(crate) depth: usize,
    pub(crate) marker: Option<Marker>,
    pub(crate) follows_a_gap: bool,
    /// The text in bold that it begins with. All of a heading counts as that.
    pub(crate) bold: String,
    /// A rule of dashes stands under it.
    pub(crate) heads_a_table: bool,
    /// A title, a comment or a note: no entry, unless the host says so.
    pub(crate) is_title: bool,
    /// The texts of the nested rows that have turned out to be parts of this one.
    pub(crate) below: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Marker {
    Bullet,
    Picture,
    Number,
    Letter,
}

impl Row {
    pub fn new(line: usize, cells: Vec<String>) -> Self {
        let source =
            Vec::from_iter(cells.iter().map(|cell| cell.trim()).filter(|it| !it.is_empty())).join(", ");
        Self { line, number: line, cells, source, ..Self::default() }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub(super) fn replace_first(&mut self, text: String) {
        self.cells[0] = text;
        self.source = Self::new(self.line, self.cells.clone()).source;
    }

    pub(crate) fn is_wide(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        (0..self.cells.len()).map(|column| (column, self.cell(column))).filter(|(_, cell)| !cell.is_empty())
    }
}

impl Parsed {
    /// As a sheet has them: for data, its fields' names and then its records, without the keys of their groups.
    pub fn into_table(self) -> Vec<Row> {
        if self.format != Format::Data {
            return self.rows;
        }
        let is_a_key = |at: usize| {
            self.rows[at].cells.len() == 1
                && self.rows.get(at + 1).is_some_and(|next| next.depth > self.rows[at].depth)
        };
        let records = self.rows.iter().enumerate().filter(|&(at, row)| !row.is_title && !is_a_key(at));
        [Row::new(1, self.fields.clone())].into_iter().chain(records.map(|(_, row)| row.clone())).collect()
    }

    /// The rows that may be entries. A list's shape is decided from these: several times as many as it may have.
    pub(crate) fn sample(&self) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().filter(|row| !row.is_title).take(1000)
    }

    /// Whether that holds for at least half of them.
    pub(crate) fn mostly(&self, holds: impl Fn(&Row) -> bool) -> bool {
        2 * self.sample().filter(|row| holds(row)).count() >= self.sample().count().max(1)
    }

    pub(crate) fn heading_of(&self, column: usize) -> Option<Heading> {
        heading(self.fields.get(column)?)
    }

    /// Those that hold anything but the rows' numbers.
    pub(crate) fn columns(&self) -> Vec<usize> {
        let is_number = |cell: &str| cell.chars().all(|c| c.is_ascii_digit() || c == '.');
        let width = self.sample().map(|row| row.cells.len()).max().unwrap_or(0);
        let counts = |&column: &usize| {
            let is_a_rows_number =
                column == 0 && width > 2 && self.sample().all(|row| is_number(row.cell(0)));
            !is_a_rows_number && self.sample().any(|row| !row.cell(column).is_empty())
        };
        (0..width).filter(counts).collect()
    }
}

/// The row that these named cells make, with any new names added to the `fields`.
pub(super) fn record(line: usize, named: Vec<(String, String)>, fields: &mut Vec<String>) -> Row {
    let mut cells = vec![];
    for (name, text) in named {
        if !fields.contains(&name) && fields.len() < super::MOST_CELLS {
            fields.push(name.clone());
        }
        let column = fields.iter().position(|field| *field == name).unwrap_or(super::MOST_CELLS);
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
    }
    Row::new(line, cells)
}
