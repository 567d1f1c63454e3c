//! How near a typed text comes to a word, as a table would judge it.

use unicode_normalization::char::is_combining_mark;

use super::grammar::Grammar;
use super::inflection::inflected;
use super::words::{Edition, alike, fold, same_letters};

const SHORTEST_WITH_A_SLIP: usize = 6;

/// The nearest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Nearness {
    Same,
    /// But for spaces, punctuation and an article.
    SameLetters,
    /// Its plural, its singular or another case.
    Inflected,
    /// One letter is missing, added, wrong, or swapped with the next.
    Slip,
    Far,
}

#[derive(Debug)]
pub(super) struct Spelling {
    whole: Vec<char>,
    /// What stands between its spaces and punctuation: first all of it, then without the little words.
    readings: Vec<Vec<String>>,
}

impl Spelling {
    pub(super) fn of(text: &str, grammar: &Grammar) -> Self {
        let whole = fold(text, grammar.edition);
        let parts = whole.split(|&c| !c.is_alphanumeric() && !is_combining_mark(c) && c != '\'');
        let parts = Vec::from_iter(parts.map(String::from_iter));
        let mut ways = vec![Vec::from_iter(parts.iter().map(String::as_str))];
        if grammar.edition == Edition::Second {
            // An `&` is punctuation, and so has been left out as these are.
            ways.push(
                parts
                    .iter()
                    .map(|part| without_elision(part, grammar))
                    .filter(|part| !grammar.has(|it| &it.and, part))
                    .collect(),
            );
        }
        let mut readings = vec![];
        for way in ways {
            let parts =
                Vec::from_iter(way.iter().map(|part| part.replace('\'', "")).filter(|part| !part.is_empty()));
            let bare = parts.split_first().filter(|(first, _)| grammar.has(|it| &it.articles, first));
            for reading in [&parts[..]].into_iter().chain(bare.map(|(_, rest)| rest)).map(<[String]>::to_vec)
            {
                if !reading.is_empty() && !readings.contains(&reading) {
                    readings.push(reading);
                }
            }
        }
        Self { whole, readings }
    }

    /// Each reading of this text with each of the word.
    fn beside<'a>(&'a self, word: &'a Self) -> impl Iterator<Item = (&'a [String], &'a [String])> {
        self.readings.iter().flat_map(|typed| word.readings.iter().map(move |word| (&typed[..], &word[..])))
    }

    pub(super) fn nearness(&self, word: &Self, grammar: &Grammar) -> Nearness {
        if alike(&self.whole, &word.whole) {
            return Nearness::Same;
        }
        let each = self.beside(word).map(|(typed, word)| compare(typed, word, grammar));
        each.min().unwrap_or(Nearness::Far)
    }

    /// How many slips lie between the two.
    pub(super) fn distance(&self, word: &Self) -> usize {
        self.beside(word)
            .map(|(typed, word)| slips(&typed.concat(), &word.concat()))
            .min()
            .unwrap_or(usize::MAX)
    }

    /// Whether the word stands anywhere in this text, or begins or ends a compound in it.
    pub(super) fn holds(&self, word: &Self, grammar: &Grammar) -> bool {
        let Some(letters) = word.readings.first().map(|parts| parts.concat()) else {
            return self.whole.windows(word.whole.len().max(1)).any(|run| run == word.whole);
        };
        let is_in = |part: &String| part.starts_with(&letters) || part.ends_with(&letters);
        let stands_in = |(typed, word): (&[String], &[String])| {
            let mut runs = (1..=typed.len()).flat_map(|length| typed.windows(length));
            runs.any(|run| compare(run, word, grammar) <= Nearness::Inflected)
        };
        self.beside(word).any(stands_in)
            || (letters.chars().count() >= SHORTEST_WITH_A_SLIP && self.readings.iter().flatten().any(is_in))
    }
}

/// `avion` for `l'avion`.
fn without_elision<'a>(part: &'a str, grammar: &Grammar) -> &'a str {
    part.split_once('\'')
        .filter(|(before, _)| grammar.has(|it| &it.elisions, before))
        .map_or(part, |(_, word)| word)
}

fn compare(typed: &[String], word: &[String], grammar: &Grammar) -> Nearness {
    let (typed_letters, letters) = (typed.concat(), word.concat());
    let are_forms = |one: &str, other: &str| same_letters(one, other) || inflected(one, other, grammar);
    if same_letters(&typed_letters, &letters) {
        Nearness::SameLetters
    } else if are_forms(&typed_letters, &letters)
        || (typed.len() == word.len() && typed.iter().zip(word).all(|(one, other)| are_forms(one, other)))
    {
        Nearness::Inflected
    } else if letters.chars().count() >= SHORTEST_WITH_A_SLIP && slips(&typed_letters, &letters) == 1 {
        Nearness::Slip
    } else {
        Nearness::Far
    }
}

/// An umlaut spelt out is no slip.
fn slips(one: &str, other: &str) -> usize {
    let spelt = |word: &str, [a, o, u]: [&str; 3]| word.replace('ä', a).replace('ö', o).replace('ü', u);
    let ways = [["a", "o", "u"], ["ae", "oe", "ue"]];
    ways.map(|way| strsim::osa_distance(&spelt(one, way), &spelt(other, way))).into_iter().min().unwrap_or(0)
}
