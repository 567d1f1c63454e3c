//! Finding the question that a row is a slightly mended copy of, without comparing each row with every question.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use parlour_rules::Language;
use parlour_rules::pictures::Category;
use parlour_rules::scio::Entry;

use crate::Draft;

const MOST_SLIPS: usize = 2;
/// In a shorter text two slips make another question.
const LETTERS_FOR_A_SLIP: usize = 12;
/// Of the questions that are filed under one key.
const MOST_COMPARED: usize = 8;

/// Questions, each filed under the parts of its text that a slip or two may leave as they were.
pub(super) struct Lookalikes<'a>(HashMap<u64, Vec<&'a Entry>>);

impl<'a> Lookalikes<'a> {
    pub(super) fn among(entries: impl Iterator<Item = &'a Entry>) -> Self {
        let mut filed: HashMap<_, Vec<_>> = HashMap::new();
        for entry in entries {
            for (&language, text) in &entry.text {
                for key in keys(entry.category, language, text) {
                    filed.entry(key).or_default().push(entry);
                }
            }
        }
        Self(filed)
    }

    /// One of its category that differs only in punctuation and spaces, or by a slip or two.
    pub(super) fn find(&self, draft: &Draft) -> Option<&'a Entry> {
        draft.text.iter().find_map(|(&language, text)| {
            let own = words(text);
            let filed = keys(draft.category, language, text).into_iter().filter_map(|key| self.0.get(&key));
            let mut candidates = filed.flat_map(|entries| entries.iter().take(MOST_COMPARED)).copied();
            candidates
                .find(|entry| entry.text.get(&language).is_some_and(|other| is_near(&own, &words(other))))
        })
    }
}

fn words(text: &str) -> Vec<String> {
    let letters = |word: &str| word.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    text.split(' ').map(letters).filter(|word| !word.is_empty()).collect()
}

/// Every key holds the numbers: "Round 2" is no slip for "Round 1".
fn keys(category: Category, language: Language, text: &str) -> Vec<u64> {
    let (numbers, words): (Vec<_>, Vec<_>) =
        words(text).into_iter().partition(|word| word.contains(char::is_numeric));
    let shared = hash((category.into_str(), language.into_str(), numbers));
    let whole = words.iter().fold(shared, |sum, word| sum.wrapping_add(hash(word)));
    let less_a_word = words.iter().map(|word| whole.wrapping_sub(hash(word)));
    // Two slips leave one of three such selections as it was.
    let every_third = (0..=MOST_SLIPS).filter(|_| words.len() > MOST_SLIPS + 1).map(|first| {
        hash((shared, words.len(), first, Vec::from_iter(words[first..].iter().step_by(MOST_SLIPS + 1))))
    });
    [whole, hash((shared, words.concat()))].into_iter().chain(less_a_word).chain(every_third).collect()
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

fn is_near(one: &[String], other: &[String]) -> bool {
    let allowed = MOST_SLIPS.min(one.concat().chars().count() / LETTERS_FOR_A_SLIP);
    if one.len() == other.len() {
        let mut differing = one.iter().zip(other).filter(|(a, b)| a != b);
        let add = |sum, (a, b): (&String, &String)| Some(sum + slips(a, b, allowed - sum)?);
        return differing.try_fold(0, add).is_some();
    }
    let at_start = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    let [one, other] = [&one[at_start..], &other[at_start..]];
    let at_end = one.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count();
    let [one, other] = [one, other].map(|words| words[..words.len() - at_end].concat());
    slips(&one, &other, allowed).is_some()
}

/// `None` if there are more than `allowed`.
fn slips(one: &str, other: &str, allowed: usize) -> Option<usize> {
    let is_possible = one.chars().count().abs_diff(other.chars().count()) <= allowed;
    is_possible.then(|| strsim::osa_distance(one, other)).filter(|&slips| slips <= allowed)
}
