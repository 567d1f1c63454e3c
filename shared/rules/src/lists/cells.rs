//! Cutting a line into cells, and telling a cell's text from the marks round it.

use super::{LONGEST_LINE, MOST_CELLS};

const QUOTES: [(char, char); 6] = [('"', '"'), ('“', '”'), ('„', '“'), ('«', '»'), ('»', '«'), ('「', '」')];

/// At `separator`, but not within brackets, or the quotes round a cell. Empty cells are kept.
pub(crate) fn split<'a>(line: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut cells, mut start, mut until) = (vec![], 0, None);
    let is_worth_it = line.len() <= LONGEST_LINE && line.contains(separator);
    let mut is_at_start = true;
    for (at, letter) in line.char_indices().take_while(|_| is_worth_it) {
        if until.is_some() || at < start {
            until = until.filter(|&close| close != letter);
        } else if line[at..].starts_with(separator) && cells.len() < MOST_CELLS {
            cells.push(&line[start..at]);
            (start, is_at_start) = (at + separator.len(), true);
        } else if letter != ' ' {
            let quote =
                QUOTES.iter().find(|&&(open, _)| is_at_start && open == letter).map(|&(_, close)| close);
            until = quote.or((letter == '(' && separator != "|").then_some(')'));
            is_at_start = false;
        }
    }
    cells.push(&line[start..]);
    cells
}

/// Without the quotes or brackets round it.
pub(crate) fn unwrapped(text: &str) -> &str {
    let inside = |text: &'_ str, (open, close): (char, char)| {
        // In `"coffee", "tea"` the first mark does not belong to the last.
        let inside = text.strip_prefix(open)?.strip_suffix(close)?;
        (!inside.contains(close)).then_some((open.len_utf8(), text.len() - close.len_utf8()))
    };
    let marks = [('[', ']'), ('(', ')')].into_iter().chain(QUOTES).chain([('\'', '\''), ('‘', '’')]);
    marks
        .fold(text.trim(), |text, marks| inside(text, marks).map_or(text, |(from, to)| text[from..to].trim()))
}

/// The text before the brackets that it ends with, and what is in them.
pub(crate) fn aside(text: &str) -> Option<(&str, &str)> {
    let (before, inside) = text.trim_end_matches(['.', ' ']).strip_suffix(')')?.rsplit_once('(')?;
    Some((before.trim(), inside)).filter(|(before, _)| !before.is_empty())
}

pub(crate) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

pub(crate) fn without_pictures(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_picture(c))
}

/// An emoji, or a bullet of any shape.
pub(crate) fn is_picture(c: char) -> bool {
    matches!(c, '\u{2300}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' | '\u{fe0f}' | '\u{200d}')
}
