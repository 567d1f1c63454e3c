//! The lines and cells of a list as people copy it out of a chat, a spreadsheet or a web page.

pub(crate) mod json;

use serde::Serialize;
use ts_rs::TS;

use crate::room::Refusal;
use crate::typed::{single_spaced, unmarked};

/// Of a line that is passed over, as much is given back as shows which it is.
const SHOWN_CHARACTERS: usize = 80;
/// Lines that are passed over beyond these are only counted.
const SHOWN_LINES: usize = 200;
const MAX_LINES: usize = 30_000;
/// What comes after so many cells of a line is one more.
const MOST_CELLS: usize = 64;
/// Of quotes, brackets and emphasis round one another. Taking one off means looking at all that is inside.
const MOST_WRAPPINGS: usize = 8;
const QUOTES: [(char, char); 6] = [('"', '"'), ('“', '”'), ('„', '“'), ('«', '»'), ('»', '«'), ('「', '」')];

/// A line of a list, or a part of one, that is not used.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Skipped {
    /// The line's number, from 1.
    pub row: usize,
    pub text: String,
    pub why: WhySkipped,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum WhySkipped {
    /// A title, a table's header, a comment or a sentence round the list.
    Heading,
    Repeat,
    /// Further columns of a line that is used.
    Extra,
}

impl Skipped {
    pub(crate) fn new(row: usize, text: &str, why: WhySkipped) -> Self {
        Self { row, text: single_spaced(text).chars().take(SHOWN_CHARACTERS).collect(), why }
    }
}

#[derive(Debug)]
pub(crate) struct Line {
    pub(crate) row: usize,
    /// Without its bullet or number, and without a chat's time and sender. Tabs at its ends stay.
    pub(crate) text: String,
    pub(crate) had_a_bullet: bool,
    pub(crate) follows_a_gap: bool,
}

impl Line {
    pub(crate) fn is_comment(&self) -> bool {
        let text = self.text.trim();
        text.starts_with("//") || text.strip_prefix('#').is_some_and(|rest| rest.starts_with(['#', ' ']))
    }

    pub(crate) fn skipped(&self, why: WhySkipped) -> Skipped {
        Skipped::new(self.row, &self.text, why)
    }
}

/// A line that is meant as an entry of the list, or an element of a list in JSON.
pub(crate) struct Entry {
    pub(crate) row: usize,
    pub(crate) cells: Vec<String>,
}

/// Puts them in order and keeps the first. Returns how many there were.
pub(crate) fn cap(skipped: &mut Vec<Skipped>) -> usize {
    let count = skipped.len();
    skipped.sort_by_key(|skipped| skipped.row);
    skipped.truncate(SHOWN_LINES);
    count
}

/// A kind of list, and how long it may be. At that length it takes a few hundredths of a second to read.
pub(crate) struct Limit {
    pub(crate) list: &'static str,
    pub(crate) most_bytes: usize,
    pub(crate) in_words: &'static str,
}

/// Refuses a list that is too long to be read at all, by the first line or entry that is past the limit.
pub(crate) fn check_length(limit: &Limit, lines: impl Iterator<Item = usize>) -> Result<(), Refusal> {
    let mut bytes = 0;
    let is_past = |&(line, length): &(usize, usize)| {
        bytes += length;
        line > MAX_LINES || bytes > limit.most_bytes
    };
    let &Limit { list, in_words: why, .. } = limit;
    (1..)
        .zip(lines)
        .find(is_past)
        .map_or(Ok(()), |(line, _)| Err(Refusal::BadLine { list, line, cause: "list_length", why }))
}

/// With one kind of line end, and no unseen marks.
pub(crate) fn plain(limit: &Limit, pasted: &str) -> Result<String, Refusal> {
    let text = unmarked(pasted).replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    check_length(limit, text.trim_end().split_inclusive('\n').map(str::len)).map(|()| text)
}

/// The lines of a [`plain`] text that say something: no blank ones, rules or code fences.
pub(crate) fn lines(text: &str) -> Vec<Line> {
    let is_filler = |line: &str| {
        line.trim().starts_with("```")
            || line.chars().all(|c| c.is_whitespace() || ",;|-–—_=:*[]{}\"".contains(c))
    };
    let (mut lines, mut follows_a_gap) = (vec![], false);
    for (row, line) in (1..).zip(text.split('\n')) {
        let line = without_sender(line);
        let text = without_bullet(line);
        if !is_filler(text) {
            lines.push(Line { row, text: text.to_owned(), had_a_bullet: text != line, follows_a_gap });
        }
        follows_a_gap = is_filler(text);
    }
    lines
}

/// `[26.12.26, 19:02] Ada: ` or `26/12/2026, 7:02 pm - Ada: `.
fn without_sender(line: &str) -> &str {
    let is_time = |stamp: &str| {
        let (digits, letters) =
            (stamp.matches(char::is_numeric).count(), stamp.matches(char::is_alphabetic).count());
        stamp.contains(':') && digits >= 3 && letters <= 2
    };
    let bracketed = line.trim_start().strip_prefix('[').and_then(|rest| rest.split_once("] "));
    let stamped = bracketed.or_else(|| line.split_once(" - ")).filter(|(stamp, _)| is_time(stamp));
    stamped.and_then(|(_, rest)| rest.split_once(": ")).map_or(line, |(_, message)| message)
}

fn without_bullet(line: &str) -> &str {
    let start = line.trim_start();
    let after_digits = start.trim_start_matches('(').trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = start.trim_start_matches('(').len() > after_digits.len();
    let rest = (after_digits
        .strip_prefix(['.', ')', '、'])
        .or(after_digits.strip_prefix("\u{fe0f}\u{20e3}")))
    .filter(|rest| is_numbered && !rest.starts_with(char::is_numeric))
    .or(start
        .strip_prefix(['•', '◦', '▪', '▫', '●', '○', '■', '·', '‣', '⁃', '➤', '►', '☐', '✓', '\u{f0b7}']))
    .or(start.strip_prefix(['-', '–', '—', '*', '+', '>']).filter(|rest| {
        rest.starts_with(char::is_whitespace)
            || start.starts_with('-') && rest.starts_with(char::is_alphabetic)
    }));
    rest.map_or(line, |rest| {
        let rest = rest.trim_start();
        rest.strip_prefix("[ ] ").or(rest.strip_prefix("[x] ")).unwrap_or(rest)
    })
}

/// Splits at `separator`, but not within the quotes round a cell. Empty cells are kept.
pub(crate) fn cells<'a>(line: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut cells, mut rest, mut start) = (vec![], line, line);
    // The next cell does not look again for a quote that is never closed, nor through the same spaces.
    let mut quotes = QUOTES.map(Some);
    while cells.len() < MOST_CELLS {
        start = rest[rest.len().saturating_sub(start.len())..].trim_start_matches(' ');
        let first = start.chars().next();
        let closed = |quote: &mut Option<(char, char)>| {
            let (open, close) = quote.filter(|&(open, _)| Some(open) == first)?;
            let after = start[open.len_utf8()..].split_once(close).map(|(_, after)| after);
            *quote = after.and(*quote);
            after
        };
        let unquoted = quotes.iter_mut().find_map(closed).unwrap_or(rest);
        let Some((_, after)) = unquoted.split_once(separator) else { break };
        cells.push(&rest[..rest.len() - after.len() - separator.len()]);
        rest = after;
    }
    cells.push(rest);
    cells
}

/// Without the quotes, brackets or emphasis round it.
pub(crate) fn unwrapped(text: &str) -> &str {
    const OTHERS: [(char, char); 7] =
        [('\'', '\''), ('‘', '’'), ('*', '*'), ('_', '_'), ('`', '`'), ('[', ']'), ('(', ')')];
    let mut text = text.trim();
    for _ in 0..MOST_WRAPPINGS {
        let inside = |&(open, close): &(char, char)| {
            let inside = text.strip_prefix(open)?.strip_suffix(close)?;
            // In `"coffee", "tea"` the first mark does not belong to the last.
            (!inside.trim_matches([open, close]).contains(close)).then_some(inside)
        };
        let first = text.chars().next();
        match QUOTES.iter().chain(&OTHERS).filter(|&&(open, _)| Some(open) == first).find_map(inside) {
            Some(inside) => text = inside.trim(),
            None => break,
        }
    }
    text
}
