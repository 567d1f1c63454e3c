//! A room's own pairs: which two cells of a row are its words.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::pair_lines::{self, has_syntax};
use super::words::{BadPair, Edition, Pair, fold};
use crate::lists::cells::{aside, is_picture, unwrapped, word_count};
use crate::lists::headings::Heading;
use crate::lists::{Entry, Fault, Format, Parsed, Reading, Row, SentList};
use crate::room::{ListKind, Refusal, read_fields};
use crate::typed::without_controls;

pub(super) const PAIRS: &str = "pairs";
pub(super) const LIST: ListKind<PairsRead> = ListKind {
    field: PAIRS,
    read: |body| {
        #[derive(Deserialize)]
        struct Sent {
            pairs: SentList,
        }
        PairsRead::of(&read_fields::<Sent>(body)?.pairs)
    },
    write: |rows| Pair::write(&Vec::from_iter(rows.iter().filter_map(Pair::from_row))),
};

/// What a room makes of a list.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PairsRead {
    pub pairs: Vec<Pair>,
    #[serde(flatten)]
    pub reading: Reading,
}

impl PairsRead {
    /// ```
    /// let read = parlour_rules::halfword::PairsRead::of(&"Drinks:\n1. coffee – tea".into())?;
    /// assert_eq!((read.pairs[0].words(), read.reading.skipped[0].row), (["coffee", "tea"], 1));
    /// # Ok::<(), parlour_rules::Refusal>(())
    /// ```
    pub fn of(list: &SentList) -> Result<Self, Refusal> {
        list.read().map(|(pairs, reading)| Self { pairs, reading })
    }
}

impl Pair {
    /// The plainest text that reads back as these pairs.
    pub fn write(pairs: &[Pair]) -> String {
        let with =
            |separator| Vec::from_iter(pairs.iter().map(|pair| pair.words().join(separator))).join("\n");
        let reads_back =
            |text: &String| PairsRead::of(&text.as_str().into()).is_ok_and(|it| it.pairs == pairs);
        let plain = [", ", "; ", "\t"].into_iter().map(with).find(reads_back);
        plain.unwrap_or_else(|| serde_json::json!(pairs).to_string().replace("\"],[\"", "\"],\n[\""))
    }
}

pub(crate) struct Shape {
    format: Format,
    /// Only then may a row have more than two cells.
    is_table: bool,
    /// Whether what ends a word in brackets is a note, because the list has that on most rows.
    has_asides: bool,
}

impl Entry for Pair {
    const FIELD: &str = PAIRS;
    const MOST: usize = 500;
    /// The longest 500 pairs have 160 KB.
    const MOST_BYTES: usize = 256 * 1024;
    const TOO_MANY: (&str, &str) = ("too_many_pairs", "a room can have 500 pairs");
    const TOO_LONG: &str = "a list can have 256 KB and 30,000 lines";
    const NONE: (&str, &str) = ("not_two_words", "a line has two words, with a comma between them");
    type Shape = Shape;

    fn arrange(list: &mut Parsed) -> (Shape, Vec<usize>) {
        pair_lines::arrange(list);
        let columns = list.columns();
        let has_aside = |row: &Row| row.filled().any(|(_, cell)| aside(cell).is_some());
        let has_asides = list.sample().filter(|row| has_aside(row)).count() > 1 && list.mostly(has_aside);
        let is_table = !list.fields.is_empty()
            || (list.sample().count() > 1 && !list.mostly(|row| row.cells.len() <= 2));
        let shape = Shape { format: list.format, is_table, has_asides };
        if list.sample().all(|row| row.filled().count() + row.below.len() <= 2) {
            return (shape, (0..=columns.last().copied().unwrap_or(1)).collect());
        }
        let variety = |column| BTreeSet::from_iter(list.sample().map(|row| row.cell(column))).len();
        let most_varied = columns.iter().map(|&column| variety(column)).max().unwrap_or(0);
        let rank = |&column: &usize| match list.heading_of(column) {
            Some(Heading::Word) => 0,
            Some(Heading::Hint) => 2,
            Some(_) => 4,
            // A category shows by repeating itself, and a note by its length.
            None if 3 * variety(column) <= 2 * most_varied => 3,
            None if list.mostly(|row| word_count(row.cell(column)) > 3) => 3,
            None => 1,
        };
        let ranks = Vec::from_iter(columns.iter().map(|column| (rank(column), *column)));
        let ranked =
            Vec::from_iter((0..=4).flat_map(|rank| ranks.iter().copied().filter(move |it| it.0 == rank)));
        // Records of several kinds each have two of the columns that are named for words.
        let count =
            |row: &Row| ranked.iter().filter(|&&(rank, it)| rank == 0 && !row.cell(it).is_empty()).count();
        let named = ranked.iter().filter(|(rank, _)| *rank == 0).count();
        let taken = if list.sample().all(|row| count(row) == 2) { named } else { 2 };
        (shape, ranked.iter().take(taken).map(|&(_, column)| column).collect())
    }

    fn read(row: &Row, shape: &Shape, taken: &[usize]) -> Result<Option<(Self, Vec<String>)>, Fault> {
        let syntax = (
            row.line,
            "syntax",
            "a word would keep a mark of its list; write two words with a comma between them",
        );
        let is_taken = |column| row.below.is_empty() && taken.contains(&column);
        let (words, left): (Vec<_>, Vec<_>) = row.filled().partition(|&(column, _)| is_taken(column));
        let mut left = Vec::from_iter(left.into_iter().map(|(_, cell)| cell.to_owned()));
        let words = Vec::from_iter(
            words.into_iter().map(|(_, cell)| cell).chain(row.below.iter().map(String::as_str)),
        );
        let (&[one, other], true) = (&words[..], shape.is_table || row.filled().count() <= 2) else {
            let is_uncut = !row.is_wide() && row.source.matches(',').count() == 1;
            return Err(if is_uncut { syntax } else { (row.line, Self::NONE.0, Self::NONE.1) });
        };
        let [one, other] = [one, other].map(|cell| {
            let note = aside(cell).filter(|(_, note)| shape.has_asides || word_count(note) > 2);
            let note = note.filter(|_| shape.format == Format::Lines);
            left.extend(note.map(|(_, note)| note.to_owned()));
            if shape.format == Format::Data { cell } else { word(note.map_or(cell, |(word, _)| word)) }
        });
        if shape.format != Format::Data && [one, other].into_iter().any(has_syntax) {
            return Err(syntax);
        }
        match Pair::new(&without_controls(one), &without_controls(other)) {
            Ok(pair) => Ok(Some((pair, left))),
            Err(BadPair::Same) => Ok(None),
            Err(BadPair::Length) => Err((row.line, "word_length", "a word has 1 to 30 characters")),
        }
    }

    fn key(&self) -> String {
        let spelt_out = |word| {
            String::from_iter(fold(word, Edition::Second))
                .replace('ä', "ae")
                .replace('ö', "oe")
                .replace('ü', "ue")
        };
        let [one, other] = self.words().map(spelt_out);
        if one < other { format!("{one}\n{other}") } else { format!("{other}\n{one}") }
    }
}

/// Without quotes, an emoji beside it, or the full stop that ends the line. That of `Jr.` or `D.C.` stays.
fn word(cell: &str) -> &str {
    let bare = cell.trim_matches(|c: char| c.is_whitespace() || ",;".contains(c) || is_picture(c));
    let word = unwrapped(if bare.is_empty() { cell } else { bare });
    let is_whole =
        |rest: &&str| !rest.contains('.') && rest.rsplit(' ').next().is_some_and(|it| it.chars().count() > 2);
    unwrapped(word.strip_suffix('.').filter(is_whole).unwrap_or(word))
}
