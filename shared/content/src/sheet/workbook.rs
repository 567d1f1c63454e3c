//! The rows of Excel's and LibreOffice's own files, which are ZIP archives.

use std::collections::BTreeMap;
use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx};
use parlour_rules::lists::{MOST_CELLS, Row};
use parlour_rules::tidy;
use quick_xml::events::Event;
use zip::ZipArchive;

use crate::QuestionFault::{self, BadWorkbook, HugeWorkbook};

pub(super) fn is_one(file: &[u8]) -> bool {
    // The second is how Excel's older files begin, and those with a password.
    file.starts_with(b"PK\x03\x04") || file.starts_with(b"\xd0\xcf\x11\xe0")
}

/// `most_bytes` holds for the archive's files, and again for the text of its cells, which can repeat theirs.
pub(super) fn sheets(file: &[u8], most_bytes: usize) -> Result<Vec<Vec<Row>>, QuestionFault> {
    check_size(file, most_bytes)?;
    let mut grid = Grid { sheets: BTreeMap::new(), bytes_left: most_bytes };
    if let Ok(mut book) = Xlsx::new(Cursor::new(file)) {
        for (sheet, name) in book.sheet_names().iter().enumerate() {
            // A sheet may be a chart, which has no cells.
            let Ok(mut cells) = book.worksheet_cells_reader(name) else { continue };
            while let Some(cell) = cells.next_cell().map_err(|_| BadWorkbook)? {
                let (row, column) = cell.get_position();
                grid.set(sheet, row as usize, column as usize, &cell.get_value().clone().into())?;
            }
        }
    } else {
        check_repeats(file, most_bytes)?;
        let mut book = Ods::new(Cursor::new(file)).map_err(|_| BadWorkbook)?;
        for (sheet, (_, range)) in book.worksheets().iter().enumerate() {
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                grid.set(sheet, top as usize + row, left as usize + column, value)?;
            }
        }
    }
    let rows =
        |sheet: BTreeMap<usize, _>| sheet.into_iter().map(|(at, cells)| Row::new(at + 1, cells)).collect();
    Ok(grid.sheets.into_values().map(rows).collect())
}

/// By unpacking it, since the sizes that an archive gives may lie.
fn check_size(file: &[u8], most_bytes: usize) -> Result<(), QuestionFault> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(|_| BadWorkbook)?;
    let mut left = most_bytes as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| BadWorkbook)?;
        let unpacked = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(|_| BadWorkbook)?;
        left = left.checked_sub(unpacked).ok_or(HugeWorkbook)?;
    }
    Ok(())
}

/// LibreOffice's format can say that a cell is repeated a million times, and the library writes each one out,
/// with all the empty ones above it and to its left.
fn check_repeats(file: &[u8], most_bytes: usize) -> Result<(), QuestionFault> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(|_| BadWorkbook)?;
    let content = archive.by_name("content.xml").map_err(|_| BadWorkbook)?;
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(content)), vec![]);
    // Floats, which no number in a file can overflow.
    let (mut rows, mut columns, mut row_repeats, mut repeats, mut widest, mut text) =
        (0., 0., 1., 1., 0., 0.);
    let mut area = 0.;
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(|_| BadWorkbook)? {
            Event::Start(tag) | Event::Empty(tag) => {
                let attribute = |name| tag.try_get_attribute(name).ok().flatten();
                let number =
                    |name| attribute(name).and_then(|it| it.value.parse::<u32>().ok()).map_or(1., f64::from);
                if tag.name().0 == "table:table" {
                    (text, rows, widest, area) = (text + area * size_of::<Data>() as f64, 0., 0., 0.);
                } else if tag.name().0 == "table:table-row" {
                    (row_repeats, columns) = (number("table:number-rows-repeated"), 0.);
                    rows += row_repeats;
                } else if tag.name().0.ends_with("table-cell") {
                    repeats = number("table:number-columns-repeated");
                    columns += repeats;
                    if tag.contains("value") || tag.contains("formula") {
                        widest = f64::max(widest, columns);
                        (area, text) = (rows * widest, text + row_repeats * repeats * tag.len() as f64);
                    }
                }
            }
            Event::Text(words) => text += row_repeats * repeats * words.len() as f64,
            Event::Eof => return Ok(()),
            _ => {}
        }
        if area * size_of::<Data>() as f64 + text > most_bytes as f64 {
            return Err(HugeWorkbook);
        }
    }
}

/// The cells that are not empty, by sheet and row.
struct Grid {
    sheets: BTreeMap<usize, BTreeMap<usize, Vec<String>>>,
    bytes_left: usize,
}

impl Grid {
    fn set(&mut self, sheet: usize, row: usize, column: usize, value: &Data) -> Result<(), QuestionFault> {
        let text = value.to_string();
        if text.is_empty() || column >= MOST_CELLS {
            return Ok(());
        }
        let cells = self.sheets.entry(sheet).or_default().entry(row).or_default();
        let added = (column + 1).saturating_sub(cells.len());
        let bytes = text.len() + added * size_of::<String>();
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or(HugeWorkbook)?;
        cells.resize(cells.len() + added, String::new());
        cells[column] = tidy(&text);
        Ok(())
    }
}
