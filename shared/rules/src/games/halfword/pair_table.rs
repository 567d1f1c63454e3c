//! Pairs one to a line: what separates the words, which lines are none, and which columns count.

use std::collections::BTreeSet;

use crate::language::HEADINGS;
use crate::pasted::{self, Entry, Line, Skipped, WhySkipped, cells, unwrapped};

/// A line that has one of these is split there, so that its words may hold any of the others.
const STRONG: [&str; 3] = ["\t", ";", "；"];
const USUAL: [&str; 25] = [
    "|", ",", "，", "、", "،", " - ", " – ", " — ", " / ", " vs. ", " vs ", " VS ", " Vs ", " Vs. ",
    " versus ", "<->", "↔", "->", "→", "=", ": ", "：", " & ", " + ", "  ",
];
/// These are in words too, so they count only if every line has one.
const WEAK: [&str; 6] = ["/", "-", "–", "—", ":", "／"];

pub(super) fn entries(text: &str, skipped: &mut Vec<Skipped>) -> Vec<Entry> {
    let (comments, lines): (Vec<_>, Vec<_>) = pasted::lines(text).into_iter().partition(Line::is_comment);
    skipped.extend(comments.iter().map(|line| line.skipped(WhySkipped::Heading)));
    let separators = separators(&lines);
    let split = Vec::from_iter(lines.iter().map(|line| split(&line.text, &separators)));
    let mut entries = vec![];
    for (place, (line, cells)) in lines.iter().zip(&split).enumerate() {
        let heads_a_group =
            line.follows_a_gap && lines.get(place + 1).is_some_and(|next| !next.follows_a_gap);
        let is_title = filled(cells) < 2 && (entries.is_empty() || heads_a_group);
        if is_title || is_prose(&line.text, cells) {
            skipped.push(line.skipped(WhySkipped::Heading));
        } else {
            entries.push(Entry { row: line.row, cells: cells.clone() });
        }
    }
    entries
}

/// In the order in which they are tried on each line: the list's commonest before the other usual ones.
fn separators(lines: &[Line]) -> Vec<&'static str> {
    let mut counts = USUAL.map(|separator| (separator, 0));
    for row in lines.iter().map(|line| row_in(&line.text)) {
        let cuts = cuts_of(row);
        counts.iter_mut().for_each(|(separator, count)| *count += usize::from(cuts(separator).is_some()));
    }
    let commonest = counts.iter().rev().max_by_key(|(_, count)| count).map(|&(separator, _)| separator);
    let mut separators = Vec::from_iter(STRONG.into_iter().chain(commonest).chain(USUAL));
    let mut body = vec![];
    for line in lines {
        match split(&line.text, &separators) {
            cells if is_prose(&line.text, &cells) => {}
            cells if filled(&cells) < 2 => body.push(&line.text),
            _ => return separators,
        }
    }
    // Below a title, that is.
    let is_on_every_line = |weak: &&str| {
        let first = body.iter().position(|line| line.contains(weak));
        first.is_some_and(|first| body[first..].iter().all(|line| line.contains(weak)))
    };
    separators.extend(WEAK.into_iter().find(is_on_every_line));
    separators
}

fn split(line: &str, separators: &[&str]) -> Vec<String> {
    let row = row_in(line);
    let cells = separators.iter().copied().find_map(cuts_of(row)).unwrap_or_else(|| vec![row]);
    cells.into_iter().map(|cell| word(cell).replace("\"\"", "\"")).collect()
}

/// Gives the row's cells for a separator, if two or more of them then have a word.
fn cuts_of<'a>(row: &'a str) -> impl Fn(&str) -> Option<Vec<&'a str>> {
    // Most separators are in few rows, and one look at a row's bytes rules them out.
    let mut has_byte = [false; 256];
    row.bytes().for_each(|byte| has_byte[usize::from(byte)] = true);
    move |separator| {
        let cells =
            separator.bytes().all(|byte| has_byte[usize::from(byte)]).then(|| cells(row, separator))?;
        let has_two = cells.len() > 1 && cells.iter().filter(|cell| !word(cell).is_empty()).nth(1).is_some();
        has_two.then_some(cells)
    }
}

/// Without what surrounds a row of a Markdown table, or of a list in some programming language.
fn row_in(line: &str) -> &str {
    let row = line.trim().strip_prefix('|').map_or(line, |row| row.trim_end_matches('|'));
    let bare = unwrapped(row.trim_end().trim_end_matches(','));
    if row.trim_start().starts_with(['[', '(', '*']) { bare } else { row }
}

fn word(cell: &str) -> &str {
    let word = unwrapped(cell.trim_matches(|c: char| c.is_whitespace() || ",;".contains(c)));
    // A full stop that ends the line, and not that of `Jr.` or `D.C.`.
    let sentence = word.strip_suffix('.').filter(|rest| {
        !rest.contains('.') && rest.rsplit(' ').next().is_some_and(|last| last.chars().count() > 2)
    });
    unwrapped(sentence.unwrap_or(word)).trim_matches('"')
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

/// Such as `Drinks:`, `**Drinks**`, `pairs = [` or `Sure, here are ten pairs for your game!`
fn is_prose(line: &str, cells: &[String]) -> bool {
    let bare = unwrapped(line);
    let is_sentence = bare.ends_with(['.', '!', '?']) && bare.split_whitespace().count() > 4;
    let is_pair = filled(cells) == 2 && cells.iter().all(|cell| cell.split_whitespace().count() <= 4);
    bare.ends_with([':', '：', '[', '{'])
        || (is_sentence && !is_pair)
        || (line.trim().starts_with("**") && filled(cells) < 2)
}

/// `word1`, `Word B`, `civilian_word` and the like.
pub(super) fn names_a_word_column(cell: &str) -> bool {
    let cell = cell.to_lowercase().replace("word", " word ");
    let parts =
        Vec::from_iter(cell.split(|c: char| !c.is_alphabetic()).filter(|part| part.chars().count() > 1));
    !parts.is_empty() && parts.iter().all(|part| HEADINGS.values().any(|it| it.word.has(part)))
}

/// Leaves two cells of each entry where a header or the shape of the whole list says which.
pub(super) fn choose_columns(mut entries: Vec<Entry>, skipped: &mut Vec<Skipped>) -> Vec<Entry> {
    let named = entries.first().map_or(vec![], |first| {
        Vec::from_iter((0..first.cells.len()).filter(|&column| names_a_word_column(&first.cells[column])))
    });
    let columns = if let [.., one, other] = named[..] {
        let header = entries.remove(0);
        skipped.push(Skipped::new(header.row, &header.cells.join(", "), WhySkipped::Heading));
        Some([one, other]).filter(|_| filled(&header.cells) > 2)
    } else {
        likely_columns(&entries)
    };
    for entry in &mut entries {
        let is_chosen = |column: usize| columns.is_none_or(|columns| columns.contains(&column));
        let filled =
            std::mem::take(&mut entry.cells).into_iter().enumerate().filter(|(_, cell)| !cell.is_empty());
        let (chosen, extra): (Vec<_>, Vec<_>) = filled.partition(|&(column, _)| is_chosen(column));
        entry.cells = chosen.into_iter().map(|(_, cell)| cell).collect();
        let extra = Vec::from_iter(extra.into_iter().map(|(_, cell)| cell));
        skipped.extend(
            (!extra.is_empty()).then(|| Skipped::new(entry.row, &extra.join(", "), WhySkipped::Extra)),
        );
    }
    entries
}

/// Of a list whose lines all have the same columns, more than two: the first two that are neither
/// numbers nor a category, which shows by repeating itself.
fn likely_columns(entries: &[Entry]) -> Option<[usize; 2]> {
    let width = entries.first()?.cells.len();
    let is_table = entries.len() > 1 && entries.iter().all(|entry| entry.cells.len() == width);
    if !is_table || entries.iter().all(|entry| filled(&entry.cells) <= 2) {
        return None;
    }
    let cells = |column: usize| entries.iter().map(move |entry| &entry.cells[column]);
    let has_words =
        |&column: &usize| cells(column).any(|cell| cell.chars().any(|c| !c.is_ascii_digit() && c != '.'));
    let variety = |column: usize| BTreeSet::from_iter(cells(column)).len();
    match Vec::from_iter((0..width).filter(has_words))[..] {
        [first, one, other, ..] if 3 * variety(first) <= 2 * variety(one).min(variety(other)) => {
            Some([one, other])
        }
        [one, other, ..] => Some([one, other]),
        _ => None,
    }
}
