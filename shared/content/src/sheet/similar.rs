//! Finding the question that a row is a slightly mended copy of, without comparing each row with every question.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use parlour_rules::Language;
use parlour_rules::scio::{Category, Entry};

use crate::Draft;

const MOST_SLIPS: usize = 2;
/// In a shorter text two slips make another question.
const LETTERS_FOR_A_SLIP: usize = 12;
/// Of questions that are the same but for one word.
const MOST_COMPARED: usize = 8;

/// Questions, each filed under its text and under that text less any one word.
pub(super) struct Lookalikes<'a>(HashMap<u64, Vec<&'a Entry>>);

impl<'a> Lookalikes<'a> {
    pub(super) fn among(entries: impl Iterator<Item = &'a Entry>) -> Self {
        let mut filed: HashMap<_, Vec<_>> = HashMap::new();
        for entry in entries {
            for (&language, text) in &entry.text {
                keys(entry.category, language, text)
                    .for_each(|key| filed.entry(key).or_default().push(entry));
            }
        }
        Self(filed)
    }

    /// One of its category that differs only in punctuation, or by a slip or two in one word.
    pub(super) fn find(&self, draft: &Draft) -> Option<&'a Entry> {
        draft.text.iter().find_map(|(&language, text)| {
            let filed = keys(draft.category, language, text).filter_map(|key| self.0.get(&key));
            let mut candidates = filed.flat_map(|entries| entries.iter().take(MOST_COMPARED)).copied();
            candidates.find(|entry| entry.text.get(&language).is_some_and(|other| is_near(text, other)))
        })
    }
}

fn words(text: &str) -> Vec<String> {
    let letters = |word: &str| word.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    text.split(' ').map(letters).filter(|word| !word.is_empty()).collect()
}

/// No key leaves a number out: "Round 2" is no slip for "Round 1".
fn keys(category: Category, language: Language, text: &str) -> impl Iterator<Item = u64> {
    let hash = move |word: &str| {
        let mut hasher = DefaultHasher::new();
        (category.into_str(), language.into_str(), word).hash(&mut hasher);
        hasher.finish()
    };
    let words = words(text);
    let whole = words.iter().fold(0_u64, |sum, word| sum.wrapping_add(hash(word)));
    let plain = words.into_iter().filter(|word| !word.contains(char::is_numeric));
    plain.map(move |word| whole.wrapping_sub(hash(&word))).chain([whole])
}

fn is_near(one: &str, other: &str) -> bool {
    let (mut one, mut other) = (words(one), words(other));
    let allowed = MOST_SLIPS.min(one.concat().chars().count() / LETTERS_FOR_A_SLIP);
    let same_at_start = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
    while one.len().min(other.len()) > same_at_start && one.last() == other.last() {
        (_, _) = (one.pop(), other.pop());
    }
    let [one, other] = [one, other].map(|words| words[same_at_start..].concat());
    one.chars().count().abs_diff(other.chars().count()) <= allowed
        && strsim::osa_distance(&one, &other) <= allowed
}
