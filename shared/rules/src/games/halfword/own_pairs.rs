//! A room's own pairs, read from whatever form its host has them in.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::pair_table;
use super::words::{BadPair, Edition, Pair, alike, fold};
use crate::pasted::{self, Entry, Limit, Skipped, WhySkipped, json};
use crate::room::{ListKind, Refusal, read_fields};

pub(super) const PAIRS: &str = "pairs";
pub(super) const LIST: ListKind<PairsRead> = ListKind {
    field: PAIRS,
    read: |body| {
        #[derive(Deserialize)]
        struct Sent {
            pairs: Pairs,
        }
        read_fields::<Sent>(body)?.pairs.read()
    },
    write: |rows| Pairs::write(&Vec::from_iter(rows.iter().filter_map(Pair::from_row))),
};
const MAX_PAIRS: usize = 500;
/// The longest 500 pairs have 160 KB.
const LIMIT: Limit =
    Limit { list: PAIRS, most_bytes: 256 * 1024, in_words: "a list can have 256 KB and 30,000 lines" };

/// A room's own words as a client sends them.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(untagged, expecting = "a list of pairs of words, or a text with one pair to a line")]
pub enum Pairs {
    Listed(Vec<Vec<String>>),
    Pasted(String),
}

/// What a room makes of a list.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct PairsRead {
    pub pairs: Vec<Pair>,
    /// The first 200.
    pub skipped: Vec<Skipped>,
    pub skipped_count: usize,
}

impl Pairs {
    /// ```
    /// use parlour_rules::halfword::Pairs;
    ///
    /// let read = Pairs::Pasted("Drinks:\n1. coffee – tea".into()).read()?;
    /// assert_eq!((read.pairs[0].words(), read.skipped[0].row), (["coffee", "tea"], 1));
    /// # Ok::<(), parlour_rules::Refusal>(())
    /// ```
    pub fn read(&self) -> Result<PairsRead, Refusal> {
        let mut read = PairsRead::default();
        let entries = match self {
            Self::Listed(pairs) => {
                pasted::check_length(
                    &LIMIT,
                    pairs.iter().map(|cells| cells.iter().map(|cell| 1 + cell.len()).sum()),
                )?;
                (1..).zip(pairs).map(|(row, cells)| Entry { row, cells: cells.clone() }).collect()
            }
            Self::Pasted(text) => {
                let text = pasted::plain(&LIMIT, text)?;
                match json::entries(&text, &['[', '{'], words_in, &mut read.skipped) {
                    Some(entries) if entries.iter().all(|entry| entry.cells.len() == 2) => entries,
                    entries => {
                        let entries =
                            entries.unwrap_or_else(|| pair_table::entries(&text, &mut read.skipped));
                        pair_table::choose_columns(entries, &mut read.skipped)
                    }
                }
            }
        };
        pasted::check_length(&LIMIT, entries.iter().map(|_| 0))?;
        let mut known = Known::default();
        for entry in &entries {
            let pair = pair_in(entry)?;
            if !known.insert(&pair) {
                read.skipped.push(Skipped::new(entry.row, &pair.words().join(", "), WhySkipped::Repeat));
            } else if read.pairs.len() == MAX_PAIRS {
                return Err(bad_line(entry.row, "too_many_pairs", "a room can have 500 pairs"));
            } else {
                read.pairs.push(pair);
            }
        }
        read.skipped_count = pasted::cap(&mut read.skipped);
        match read.skipped.first() {
            Some(first) if read.pairs.is_empty() => Err(not_two_words(first.row)),
            _ => Ok(read),
        }
    }

    /// The plainest text that reads back as these pairs.
    pub fn write(pairs: &[Pair]) -> String {
        let with =
            |separator| Vec::from_iter(pairs.iter().map(|pair| pair.words().join(separator))).join("\n");
        let reads_back =
            |text: &String| Self::Pasted(text.clone()).read().is_ok_and(|read| read.pairs == pairs);
        let plain = [", ", "; ", "\t"].into_iter().map(with).find(reads_back);
        plain.unwrap_or_else(|| serde_json::json!(pairs).to_string().replace("\"],[\"", "\"],\n[\""))
    }
}

/// The pairs read so far, filed under what all their spellings have in common.
#[derive(Default)]
struct Known(BTreeMap<[String; 2], Vec<[Vec<char>; 2]>>);

impl Known {
    /// No list that anybody would play has more pairs that differ only in umlauts and the letter e.
    const MOST_COMPARED: usize = 8;

    /// Whether the pair is new, in either order.
    fn insert(&mut self, pair: &Pair) -> bool {
        let [one, other] = pair.words().map(|word| fold(word, Edition::Second));
        let mut key = [&one, &other].map(|word| {
            String::from_iter(word).replace('e', "").replace('ä', "a").replace('ö', "o").replace('ü', "u")
        });
        key.sort();
        let similar = self.0.entry(key).or_default();
        let is_it = |[a, b]: &[Vec<char>; 2]| {
            (alike(a, &one) && alike(b, &other)) || (alike(a, &other) && alike(b, &one))
        };
        let is_new = !similar.iter().rev().take(Self::MOST_COMPARED).any(is_it);
        similar.extend(is_new.then_some([one, other]));
        is_new
    }
}

fn words_in(fields: &Map<String, Value>) -> Vec<String> {
    let named = fields.iter().filter(|(name, _)| pair_table::names_a_word_column(name));
    let words = Vec::from_iter(named.flat_map(|(_, word)| json::cells(word)));
    if words.len() == 2 { words } else { fields.values().flat_map(json::cells).collect() }
}

fn pair_in(entry: &Entry) -> Result<Pair, Refusal> {
    if entry.cells.iter().any(|cell| cell.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(bad_line(entry.row, "encoding", "it has unreadable letters; save the file as UTF-8"));
    }
    let [one, other] = &entry.cells[..] else { return Err(not_two_words(entry.row)) };
    Pair::new(one, other).map_err(|fault| match fault {
        BadPair::Length => bad_line(entry.row, "word_length", "a word has 1 to 30 characters"),
        BadPair::Same => bad_line(entry.row, "same_words", "the two words are the same"),
    })
}

fn not_two_words(line: usize) -> Refusal {
    bad_line(line, "not_two_words", "a line has two words, with a comma between them")
}

fn bad_line(line: usize, cause: &'static str, why: &'static str) -> Refusal {
    Refusal::BadLine { list: PAIRS, line, cause, why }
}
