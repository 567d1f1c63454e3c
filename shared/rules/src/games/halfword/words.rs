//! Pairs of words, and when two spellings are of one word.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_normalization::char::is_combining_mark;

use crate::random::{Random, hash};
use crate::room::{Name, Row};
use crate::typed::{COMPOSED, DECOMPOSED, single_spaced};

/// Two words that no guess could confuse.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Pair(pub(super) String, pub(super) String);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BadPair {
    /// A word is held to the same as a name: 1 to 30 characters, and visible.
    Length,
    Same,
}

impl Pair {
    pub fn new(one: &str, other: &str) -> Result<Self, BadPair> {
        let word = |typed| Name::parse(typed).map(|word| word.as_str().to_owned()).or(Err(BadPair::Length));
        let (one, other) = (word(one)?, word(other)?);
        if same_word(&one, &other) { Err(BadPair::Same) } else { Ok(Self(one, other)) }
    }

    pub fn words(&self) -> [&str; 2] {
        [&self.0, &self.1]
    }

    pub(super) fn from_row(row: &Row) -> Option<Self> {
        let [one, other] = &row[..] else { return None };
        Some(Self(one.clone(), other.clone()))
    }

    /// Its id as one of a room's own.
    pub(super) fn own_id(&self) -> String {
        pair_id("own", fingerprint(&self.0, &self.1))
    }
}

/// The same for two words in either order. Browsers keep the ids made of it, so it must never change.
pub(super) fn fingerprint(one: &str, other: &str) -> u64 {
    Random::new(hash(0, one).wrapping_add(hash(0, other))).draw() >> 24
}

pub(super) fn pair_id(list: &str, fingerprint: u64) -> String {
    format!("{list}-{fingerprint:010x}")
}

/// Whether two spellings are of one word, whatever their case, spacing and accents.
///
/// ```
/// use parlour_rules::halfword::same_word;
///
/// assert!(same_word("Käse", " KAESE ") && same_word("Käse", "kase"));
/// assert!(!same_word("poet", "pot") && !same_word("año", "ano"));
/// ```
pub fn same_word(one: &str, other: &str) -> bool {
    alike(&fold(one, Edition::Second), &fold(other, Edition::Second))
}

/// The rules of spelling that a game was dealt under. A save is replayed, so each guess in it must be
/// judged as it was when it was made.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Edition {
    /// Of saves up to format 2.
    #[default]
    First,
    Second,
}

/// In these scripts a mark makes another letter or syllable: those of India and South-East Asia, and kana.
fn is_no_accent(mark: char) -> bool {
    matches!(mark, '\u{900}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3099}' | '\u{309a}')
}

/// Keeps `ä`, `ö` and `ü`, which have two plain spellings, and the letters of their own.
pub(super) fn fold(word: &str, edition: Edition) -> Vec<char> {
    let (mut letters, is_second) = (vec![], edition == Edition::Second);
    let stays = |&part: &char| !is_combining_mark(part) || (is_second && is_no_accent(part));
    for letter in COMPOSED.normalize(&single_spaced(word).to_lowercase()).chars() {
        match letter {
            'ä' | 'ö' | 'ü' | 'й' | 'ї' | 'ў' | 'ñ' => letters.push(letter),
            'ß' => letters.extend(['s', 's']),
            'œ' if is_second => letters.extend(['o', 'e']),
            'æ' if is_second => letters.extend(['a', 'e']),
            '’' | '‘' | 'ʼ' | '`' | '´' | '′' => letters.push('\''),
            _ => letters.extend(DECOMPOSED.normalize_iter([letter].into_iter()).filter(stays)),
        }
    }
    letters
}

pub(super) fn same_letters(one: &str, other: &str) -> bool {
    alike(&Vec::from_iter(one.chars()), &Vec::from_iter(other.chars()))
}

pub(super) fn alike(one: &[char], other: &[char]) -> bool {
    let spelt_plainly = |umlauted: &[char], plain: &[char]| match (umlauted, plain) {
        (['ä', rest @ ..], ['a', after @ ..])
        | (['ö', rest @ ..], ['o', after @ ..])
        | (['ü', rest @ ..], ['u', after @ ..]) => {
            alike(rest, after) || after.strip_prefix(&['e']).is_some_and(|after| alike(rest, after))
        }
        _ => false,
    };
    match (one, other) {
        ([], []) => true,
        ([a, rest @ ..], [b, after @ ..]) if a == b => alike(rest, after),
        _ => spelt_plainly(one, other) || spelt_plainly(other, one),
    }
}
