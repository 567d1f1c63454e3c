//! Pairs that are written as lines: what separates their words, and which lines are none.

use crate::language::HEADINGS;
use crate::lists::cells::{aside, split, unwrapped, without_pictures, word_count};
use crate::lists::headings::{Heading, heading};
use crate::lists::{Format, Parsed, Row};

/// The words may hold any of the others.
const STRONG: [&str; 4] = ["\t", ";", "；", "|"];
/// No word has one of these. Of two that fit a list equally well, the earlier one is taken.
const USUAL: [&str; 26] = [
    " vs. ", " vs ", " VS ", " Vs ", " Vs. ", " versus ", "<-->", "<->", "<=>", "==>", "-->", "↔", "=>",
    "->", "→", " / ", ",", "，", "、", "،", " - ", " – ", " — ", " = ", ": ", "：",
];
/// A few words have one.
const RARE: [&str; 4] = ["=", " & ", " + ", "  "];
/// Many words have one, so these count only as a whole list's separator.
const WEAK: [&str; 6] = ["/", "／", "-", "–", "—", ":"];
/// These set off a label before a pair, or a note after it.
const ROUND_A_PAIR: [&str; 4] = [": ", " - ", " – ", " — "];

pub(super) fn has_syntax(word: &str) -> bool {
    let count = |marks: &[char]| word.matches(marks).count();
    word.contains(['{', '}', '[', ']', '|', '`', '\t'])
        || ["**", "~~", " // ", " # "].iter().any(|mark| word.contains(mark))
        || count(&['<']) % 2 == 1
        || count(&['(']) != count(&[')'])
        || count(&['"', '“', '”', '„', '«', '»']) % 2 == 1
        || word.ends_with([':', '=', '*'])
        || word.starts_with(['>', '-', '–', ':', '*'])
}

/// A line in its parts.
struct Cut<'a> {
    label: &'a str,
    words: Vec<&'a str>,
    note: &'a str,
}

/// `None` unless the separator gives two words or more, and no other is left in them.
fn cut<'a>(line: &'a str, separator: &str, is_label: &dyn Fn(&str) -> bool) -> Option<Cut<'a>> {
    let line = Some(line).filter(|line| line.contains(separator))?;
    let line = if line.starts_with(['[', '(', '"']) { unwrapped(line.trim_end_matches(',')) } else { line };
    let unlabelled = |cell: &'a str| match cell.split_once(": ") {
        Some((label, word)) if is_label(label.trim()) => word.trim(),
        _ => cell.trim().trim_end_matches(','),
    };
    let mut cut =
        Cut { label: "", words: split(line, separator).into_iter().map(unlabelled).collect(), note: "" };
    // `cat - dog; tea - coffee` is no one pair.
    let are_pairs =
        USUAL.iter().any(|other| *other != "," && cut.words.iter().take(2).all(|word| word.contains(other)));
    let is_strong = STRONG.contains(&separator) && !are_pairs;
    if let ([first, .., last], false) = (&mut cut.words[..], STRONG.contains(&separator)) {
        (cut.label, *first) = set_off(first).unwrap_or(("", *first));
        (*last, cut.note) = set_off(last).unwrap_or((*last, ""));
    }
    let is_clean = |word: &&str| {
        let bare = aside(word).map_or(*word, |(word, _)| word);
        let is_quoted = unwrapped(word).len() < word.len();
        is_quoted || !bare.contains('\t') && (is_strong || !has_a_separator(bare))
    };
    (cut.words.iter().filter(|word| !word.is_empty()).take(2).filter(|word| is_clean(word)).count() == 2)
        .then_some(cut)
}

fn has_a_separator(text: &str) -> bool {
    STRONG.iter().chain(&USUAL).any(|separator| text.contains(separator))
}

/// At the first mark that sets off a label or a note.
fn set_off(cell: &str) -> Option<(&str, &str)> {
    let firsts = ROUND_A_PAIR.iter().map(|mark| (split(cell, mark)[0].len(), mark.len()));
    let (at, length) = firsts.filter(|&(at, _)| at < cell.len()).min()?;
    Some((&cell[..at], &cell[at + length..]))
}

pub(super) fn arrange(list: &mut Parsed) {
    list.join_records();
    // Two words that are nested in a title are a pair.
    list.adopt(|list, at| {
        let is_word = |row: &Row| !row.is_wide() && !has_a_separator(&row.source);
        let nested = list.nested_in(at);
        let has_a_word =
            list.rows[at].filled().any(|(column, _)| list.heading_of(column) == Some(Heading::Word));
        let is_a_title = if list.format == Format::Data { !has_a_word } else { is_word(&list.rows[at]) };
        let are_pairs = WEAK.iter().any(|weak| nested.iter().all(|row| row.source.contains(weak)));
        if nested.len() == 2 && is_a_title && nested.iter().all(is_word) && !are_pairs { 2 } else { 0 }
    });
    split_lines(list);
    list.find_header(|heading| heading == Heading::Word);
    let have_full_stops = list.mostly(|row| row.source.ends_with('.'));
    let is_prose = |row: &Row| row.marker.is_none() && is_sentence(row, have_full_stops);
    let fits = |row: &Row| (row.is_wide() || !row.below.is_empty()) && !is_prose(row);
    if list.format != Format::Data {
        let entries = Vec::from_iter(list.sample().filter(|row| fits(row)));
        // All above the first pair is a title. Below a table, it is the lines of the page that it was copied from.
        let (lines, top) = match list.rows.iter().rfind(|row| row.cells.len() > 1) {
            Some(last) if !list.fields.is_empty() => (0..=last.line, None),
            _ => (entries.first().map_or(0, |row| row.line)..=usize::MAX, unlike_the_rest(&entries)),
        };
        for row in list.rows.iter_mut().filter(|row| row.marker.is_none()) {
            row.is_title |= !lines.contains(&row.line) || is_prose(row) || Some(row.line) == top;
        }
    }
    list.find_titles(fits, |_| true);
}

/// The line of a title that looks like a pair: it stands apart at the top, and has a capital or more words.
fn unlike_the_rest(rows: &[&Row]) -> Option<usize> {
    let (top, rest) = rows.split_first()?;
    let has_capital = |row: &Row| row.source.starts_with(char::is_uppercase);
    let longest = |row: &Row| row.filled().map(|(_, cell)| word_count(cell)).max();
    let is_apart = rest.first()?.follows_a_gap && rest[1..].iter().any(|row| !row.follows_a_gap);
    let differs = |row: &&Row| (has_capital(top) && !has_capital(row)) || longest(top) > longest(row);
    (is_apart && rest.iter().all(differs)).then_some(top.line)
}

/// Such as `Sure, here are ten pairs:` or `Enjoy, everyone!` A full stop tells only if the pairs have none.
fn is_sentence(row: &Row, have_full_stops: bool) -> bool {
    let text = without_pictures(&row.source);
    let is_long = row.filled().take(2).any(|(_, cell)| word_count(cell) > 4);
    let is_abbreviated = text
        .rsplit(' ')
        .next()
        .is_some_and(|last| last.len() < 4 && word_count(text) < 4 || last.matches('.').count() > 1);
    match text.chars().next_back() {
        Some(':' | '：') => true,
        Some('!' | '?') => is_long || row.follows_a_gap,
        Some('.') => is_long || (!have_full_stops && !is_abbreviated && (row.follows_a_gap || row.line == 1)),
        _ => false,
    }
}

/// By the list's own separator. A line that lacks it may have another, unless that is in many words.
fn split_lines(list: &mut Parsed) {
    if list.format != Format::Lines && list.mostly(Row::is_wide) {
        // A phone has no key for a tab, so a pair that is added to pasted cells has a comma.
        for row in list.rows.iter_mut().filter(|row| row.cells.len() == 1 && list.format == Format::Csv) {
            row.cells = split(&row.source, ",").into_iter().map(str::to_owned).collect();
        }
        return;
    }
    let is_marked = list.mostly(|row| row.marker.is_some());
    let is_line = |row: &Row| !row.is_wide() && row.below.is_empty();
    let is_typical = |row: &Row| is_line(row) && (row.marker.is_some() || !is_marked);
    let lines = Vec::from_iter(list.sample().filter(|row| is_typical(row)).map(|row| row.source.clone()));
    let is_label = |label: &str| {
        let is_on_each = || lines.iter().take(3).all(|line| line.contains(&format!("{label}: ")));
        heading(label).is_some() || (lines.len() > 1 && is_on_each())
    };
    let cuts = |separator| Vec::from_iter(lines.iter().filter_map(|line| cut(line, separator, &is_label)));
    let others = STRONG.into_iter().chain(USUAL).chain(RARE);
    let joints =
        Vec::from_iter(HEADINGS.values().flat_map(|it| it.and.iter()).map(|word| format!(" {word} ")));
    let main = others
        .clone()
        .chain(WEAK)
        .chain(joints.iter().map(String::as_str))
        .rev()
        .max_by_key(|separator| cuts(separator).len())
        .unwrap_or(",");
    let usual = cuts(main);
    let most_have = |has: fn(&&Cut) -> bool| 2 * usual.iter().filter(has).count() >= usual.len().max(2);
    let (has_labels, has_notes) = (most_have(|it| !it.label.is_empty()), most_have(|it| !it.note.is_empty()));
    let fits = |it: &Cut| (has_labels || it.label.is_empty()) && (has_notes || it.note.is_empty());
    for row in list.rows.iter_mut().filter(|row| is_line(row)) {
        let may_differ = is_typical(row) && (!row.source.contains(main) || WEAK.contains(&main));
        let separators = [main].into_iter().chain(others.clone().filter(|_| may_differ));
        if let Some(Cut { label, words, note }) =
            separators.filter_map(|it| cut(&row.source, it, &is_label)).find(fits)
        {
            // The label comes last, so that the words are the first two columns in any list.
            let round = [note, label].into_iter().filter(|part| !part.is_empty());
            row.cells = words.into_iter().chain(round).map(str::to_owned).collect();
        }
    }
}
