//! What stands before the entries of a list: bullets, numbers, letters, and a chat's time and sender.

use std::collections::BTreeMap;

use super::cells::is_picture;
use super::rows::{Marker, Parsed, Row};
use crate::language::HEADINGS;

/// `[26.12.26, 19:02] Ada: ` or `26/12/2026, 7:02 pm - Ada: `.
pub(super) fn without_sender(line: &str) -> &str {
    let is_time = |stamp: &str| {
        let count = |kind: fn(char) -> bool| stamp.matches(kind).count();
        stamp.contains(':') && count(char::is_numeric) >= 3 && count(char::is_alphabetic) <= 2
    };
    let bracketed = line.trim_start().strip_prefix('[').and_then(|rest| rest.split_once("] "));
    let stamped = bracketed.or_else(|| line.split_once(" - ")).filter(|(stamp, _)| is_time(stamp));
    stamped.and_then(|(_, rest)| rest.split_once(": ")).map_or(line, |(_, message)| message)
}

/// Some chats give the sender a line of their own, which ends with the time: `Ada — Today at 7:41 PM`.
pub(super) fn is_a_sender(line: &str) -> bool {
    let bare = line.trim_end_matches(|c| "]: AMPamp\u{202f}".contains(c));
    let is_time = |(hours, minutes): (&str, &str)| {
        hours.ends_with(char::is_numeric) && minutes.len() == 2 && minutes.parse::<u8>().is_ok()
    };
    bare.rsplit_once(':').is_some_and(is_time) && line.contains(['—', '[']) && !super::asks(line)
}

/// For the markers that no entry begins with, so that one line is enough to tell.
pub(super) fn without_bullet(line: &str) -> (Option<Marker>, &str) {
    let digits = line.strip_prefix('(').unwrap_or(line);
    let after =
        Some(digits.trim_start_matches(|c: char| c.is_ascii_digit())).filter(|it| it.len() < digits.len());
    let numbered =
        after.and_then(|it| it.strip_prefix(['.', ')', '、']).or(it.strip_prefix("\u{fe0f}\u{20e3}")));
    let dashed = line.strip_prefix(['-', '–', '—', '*', '+']);
    let dashed = dashed.filter(|it| {
        it.starts_with(char::is_whitespace) || line.starts_with('-') && it.starts_with(char::is_alphabetic)
    });
    let pictured = Some(line.trim_start_matches(is_picture)).filter(|it| it.len() < line.len());
    let pictured = pictured
        .filter(|it| it.trim_start().starts_with(|c: char| c.is_alphanumeric() || "¿\"“„«".contains(c)));
    let marked = [
        (Marker::Number, numbered.filter(|rest| !rest.starts_with(char::is_numeric))),
        (Marker::Bullet, line.strip_prefix(['•', '·', '‣', '⁃', '\u{f0b7}']).or(dashed)),
        (Marker::Picture, pictured),
    ];
    let (marker, rest) =
        marked.into_iter().find_map(|(marker, rest)| Some((Some(marker), rest?))).unwrap_or((None, line));
    let rest = rest.trim_start();
    (marker, ["[ ] ", "[x] "].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest))
}

/// A spreadsheet's first column can have them too.
pub(super) fn strip_from_cells(list: &mut Parsed) {
    let bare = |row: &Row| {
        Some(without_bullet(without_sender(row.cell(0))).1.to_owned())
            .filter(|it| !it.is_empty() && it != row.cell(0))
    };
    if list.mostly(|row| bare(row).is_some()) {
        list.rows.iter_mut().for_each(|row| bare(row).into_iter().for_each(|text| row.replace_first(text)));
    }
    strip_numbering(&mut list.rows);
}

/// `Pair 1:`, `2 -` or `c)` could begin an entry too, so they are markers only where the list counts with them.
pub(super) fn strip_numbering(rows: &mut [Row]) {
    let counts = Vec::from_iter(
        rows.iter().map(|row| count_in(row.cell(0)).filter(|it| row.cells.len() == 1 || !it.rest.is_empty())),
    );
    let mut numbers = BTreeMap::<_, Vec<usize>>::new();
    counts.iter().flatten().for_each(|it| numbers.entry(&it.form).or_default().push(it.number));
    numbers.retain(|(label, sign), numbers| {
        let steps = || numbers.windows(2).map(|it| (it[0], it[1]));
        let counts_up = steps().all(|(last, next)| next == last + 1 || next == 1);
        match (label == LETTERS, sign) {
            // Two initials can follow each other by chance.
            (true, Some('.' | ':')) => counts_up && numbers.contains(&3),
            (true, _) => counts_up && numbers.contains(&2),
            (false, None) if label.is_empty() => {
                counts_up && numbers.contains(&2) && 2 * numbers.len() > rows.len().saturating_sub(3)
            }
            // Rows may have been deleted.
            (false, _) => {
                steps().any(|(last, next)| next > last)
                    && steps().all(|(last, next)| next > last || next == 1)
            }
        }
    });
    for (row, count) in rows.iter_mut().zip(&counts) {
        if let Some(Count { form, rest, .. }) = count.as_ref().filter(|it| numbers.contains_key(&it.form)) {
            row.marker = Some(if form.0 == LETTERS { Marker::Letter } else { Marker::Number });
            row.bold = row.bold.get(row.cell(0).len() - rest.len()..).unwrap_or("").to_owned();
            row.replace_first(rest.clone());
        }
    }
}

const LETTERS: &str = "abc";

struct Count {
    /// The label before the number, or [`LETTERS`], and the sign after it.
    form: (String, Option<char>),
    number: usize,
    rest: String,
}

fn count_in(line: &str) -> Option<Count> {
    if let Some((number, rest)) = lettered(line) {
        return Some(Count {
            form: (LETTERS.into(), line.chars().find(|c| ").:".contains(*c))),
            number,
            rest: rest.into(),
        });
    }
    let (label, digits) = line.split_at(line.find(|c: char| c.is_ascii_digit()).filter(|&at| at < 24)?);
    let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let sign = after.trim_start().chars().next().filter(|&c| ":.)-–—".contains(c));
    let rest = &after.trim_start()[sign.map_or(0, char::len_utf8)..];
    let is_bare = label.trim_matches(['#', '№', ' ']).is_empty() && after.starts_with(' ');
    let is_apart = rest.is_empty() || (sign.is_some() && rest.starts_with(' ')) || is_bare;
    let number = digits[..digits.len() - after.len()].parse().ok().filter(|_| is_apart)?;
    let label = Some(label).filter(|it| it.split_whitespace().count() <= 2 && !it.contains([',', '|']))?;
    Some(Count { form: (label.into(), sign), number, rest: rest.trim().into() })
}

/// The place and the rest of `a) Paris`, `(B) Rome` or `В. Осло`.
pub(crate) fn lettered(text: &str) -> Option<(usize, &str)> {
    let mut letters = text.strip_prefix('(').unwrap_or(text).chars();
    let (letter, rest) =
        (letters.next()?, letters.as_str().strip_prefix([')', '.', ':'])?.strip_prefix(' ')?);
    let letter = letter.to_lowercase().to_string();
    let place = HEADINGS.values().find_map(|it| it.list_letters.iter().position(|other| other == letter))?;
    Some((place + 1, rest))
}
