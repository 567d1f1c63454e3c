//! Questions one to a line: what separates their cells, which lines are none, and which are answers.

use std::sync::LazyLock;

use super::vocabulary::{self, Column};
use crate::language::HEADINGS;
use crate::pasted::{self, Entry, Line, Skipped, WhySkipped, cells, unwrapped};

pub(super) const ANSWERS: usize = 5;
/// A line that has one of these is split there, whatever that gives.
const STRONG: [&str; 3] = ["\t", "|", "｜"];
/// These are in sentences too, so they count only where they give a category or five answers.
const WEAK: [&str; 4] = [";", ",", "，", "/"];
const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];

pub(super) fn entries(text: &str, skipped: &mut Vec<Skipped>) -> Vec<Entry> {
    let (comments, lines): (Vec<_>, Vec<_>) = pasted::lines(text).into_iter().partition(Line::is_comment);
    skipped.extend(comments.iter().map(|line| line.skipped(WhySkipped::Heading)));
    let has_bullets = lines.iter().any(|line| line.had_a_bullet);
    let (mut entries, mut rest) = (vec![], &lines[..]);
    while let Some((line, after)) = rest.split_first() {
        let mut cells = split(&line.text);
        let answers = if cells.len() == 1 { answers_below(line, after) } else { vec![] };
        rest = &after[answers.len()..];
        cells.extend(answers);
        let stands_above =
            entries.is_empty() && after.first().is_some_and(|next| next.follows_a_gap && asks(next));
        let is_set_apart = (has_bullets && !line.had_a_bullet)
            || stands_above
            || line.text.trim().starts_with("**")
            || unwrapped(&line.text).ends_with([':', '：', '[']);
        if !asks(line) && (is_header(&line.text) || (cells.len() == 1 && is_set_apart)) {
            skipped.push(line.skipped(WhySkipped::Heading));
        } else {
            entries.push(Entry { row: line.row, cells });
        }
    }
    entries
}

fn asks(line: &Line) -> bool {
    line.text.contains(QUESTION_MARKS)
}

/// Such as `question,category`, `Nr. | Frage | A | B | C | D | E` or Excel's `sep=;`.
fn is_header(line: &str) -> bool {
    let names_questions = |cell: &str| matches!(vocabulary::column(cell), Some(Column::Question(_)));
    let mut separators = STRONG.iter().chain(&WEAK).filter(|separator| line.contains(*separator));
    line.starts_with("sep=")
        || names_questions(line)
        || separators.any(|separator| line.split(separator).take(3).any(names_questions))
}

/// Lines under a question that are its answers: any that are lettered, or five that ask nothing.
fn answers_below(question: &Line, below: &[Line]) -> Vec<String> {
    let lettered = Vec::from_iter(below.iter().map_while(|line| after_letter(&line.text)).map(cell));
    if !asks(question) || !lettered.is_empty() {
        return lettered;
    }
    let is_answer = |&(place, line): &(usize, &Line)| {
        !asks(line) && split(&line.text).len() == 1 && (place == 0 || !line.follows_a_gap)
    };
    let plain = below.iter().enumerate().take(ANSWERS + 1).take_while(is_answer);
    let plain = Vec::from_iter(plain.map(|(_, line)| cell(&line.text)));
    if plain.len() == ANSWERS { plain } else { vec![] }
}

fn is_a_lists_letter(letter: char) -> bool {
    static LETTERS: LazyLock<String> = LazyLock::new(|| {
        let small = String::from_iter(HEADINGS.values().flat_map(|it| it.list_letters.iter()));
        small.to_uppercase() + &small
    });
    LETTERS.contains(letter)
}

/// Of `a) Paris`, `(B) Rome` or `В. Осло`.
fn after_letter(line: &str) -> Option<&str> {
    let rest = line.trim().trim_start_matches('(').strip_prefix(is_a_lists_letter)?;
    rest.strip_prefix(") ").or(rest.strip_prefix(". ")).filter(|answer| !answer.contains(QUESTION_MARKS))
}

fn split(line: &str) -> Vec<String> {
    let line = line.trim_matches(|c: char| c == ' ' || ",;".contains(c));
    let by = |text: &str, separator: &str| {
        Vec::from_iter(cells(text, separator).into_iter().map(cell).filter(|cell| !cell.is_empty()))
    };
    let is_whole = |cells: &Vec<String>| match &cells[..] {
        [_, category] => vocabulary::category(category).is_some(),
        _ => cells.len() == 1 + ANSWERS,
    };
    // As in `Where to, Sam? Paris, Rome, Oslo, Lima, Cairo`, whose first comma separates nothing.
    let after_the_mark = |separator: &str| {
        let rest = line.rsplit(QUESTION_MARKS).next().filter(|rest| rest.len() < line.len())?;
        let question = cell(&line[..line.len() - rest.len()]);
        let rest = rest.trim_start_matches([' ', '-', '–', '—', ':']).trim_end_matches('.');
        Some([vec![question], by(unwrapped(rest), separator)].concat())
    };
    // A sentence with five commas is no question with five answers.
    let is_table_row = |separator: &str| {
        let cells = by(line, separator);
        let has_a_question = cells.iter().take(2).any(|cell| cell.ends_with(QUESTION_MARKS));
        Some(arranged(cells)).filter(|_| has_a_question || separator == ";" || line.starts_with('"'))
    };
    let is_there = |separator: &&str| separator.chars().all(|c| line.contains(c));
    if let Some(separator) = STRONG.into_iter().filter(is_there).find(|it| cells(line, it).len() > 1) {
        return arranged(by(line, separator));
    }
    let weak = Vec::from_iter(WEAK.into_iter().filter(is_there));
    // A category after the question mark needs no separator.
    let after = weak.iter().copied().chain([WEAK[0]]).filter_map(after_the_mark);
    let mut readings = weak.iter().copied().filter_map(is_table_row).chain(after);
    readings.find(is_whole).unwrap_or_else(|| vec![cell(line)])
}

/// Without a column of numbers, and with the category after the question, or dropped if there are answers.
fn arranged(mut cells: Vec<String>) -> Vec<String> {
    let is_category = |cell: &String| vocabulary::category(cell).is_some();
    if cells.len() > 1 && cells[0].chars().all(|c| c.is_ascii_digit() || c == '.') {
        cells.remove(0);
    }
    if [2, 2 + ANSWERS].contains(&cells.len()) && is_category(&cells[0]) && !is_category(&cells[1]) {
        cells.swap(0, 1);
    }
    if cells.len() == 2 + ANSWERS && is_category(&cells[1]) {
        cells.remove(1);
    }
    cells
}

fn cell(text: &str) -> String {
    // A spreadsheet doubles the quotes within a cell.
    let text = text.trim();
    match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|it| it.contains("\"\"")) {
        Some(inside) => inside.replace("\"\"", "\""),
        None => unwrapped(text).to_owned(),
    }
}
