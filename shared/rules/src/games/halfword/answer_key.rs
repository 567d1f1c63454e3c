//! What counts as a pair's word, in a guess and in a clue.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::grammar::{Grammar, first_languages};
use super::spelling::{Nearness, Spelling};
use super::words::{Edition, alike, fold};
use super::{Pair, Word};
use crate::language::Language;

/// What a game notes of its pair at the deal, so that judging a guess or a clue needs no pack.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct AnswerKey {
    pub(super) pair_id: String,
    #[serde(default)]
    edition: Edition,
    /// Those that there were at the deal. One that is added later must not change how a save is replayed.
    #[serde(default = "first_languages")]
    languages: Vec<Language>,
    /// By the word of the pair that they are right for.
    also_right: BTreeMap<String, Vec<String>>,
    /// By the word that they are forms of. They are right as a guess, and forbidden in a clue.
    #[serde(default)]
    forms: BTreeMap<String, Vec<String>>,
    /// Other words of the pack that would pass for one of the two.
    rivals: Vec<String>,
}

impl AnswerKey {
    pub fn new<'a>(
        pair_id: String,
        words: [Word; 2],
        pack: impl Iterator<Item = &'a str>,
        language: Language,
    ) -> Self {
        let languages = Vec::from_iter(Language::iter());
        let grammar = &Grammar::new(Edition::Second, &languages, language);
        let spelt = |text| Spelling::of(text, grammar);
        let right = words.iter().flat_map(|word| word.also_right().chain(word.forms()).chain([word.text]));
        let spellings = Vec::from_iter(right.map(|form| (Outline::of(form), spelt(form))));
        let is_rival = |word: &&str| {
            let outline = Outline::of(word);
            let similar = spellings.iter().filter(|(other, _)| outline.may_be_near(other));
            let nearest = similar.map(|(_, form)| Spelling::of(word, grammar).nearness(form, grammar)).min();
            matches!(nearest, Some(Nearness::Inflected | Nearness::Slip))
        };
        let by_word = |listed: fn(Word) -> Vec<String>| {
            BTreeMap::from_iter(words.map(|word| (word.text.to_owned(), listed(word))))
        };
        Self {
            pair_id,
            edition: Edition::Second,
            languages,
            also_right: by_word(|word| word.also_right().map(str::to_owned).collect()),
            forms: by_word(|word| word.forms().map(str::to_owned).collect()),
            rivals: pack.filter(is_rival).map(str::to_owned).collect(),
        }
    }

    /// For the first word of `pair`. A guess that is as near to any other word is wrong.
    pub fn accepts(&self, typed: &str, Pair(word, other): &Pair, language: Language) -> bool {
        let grammar = &Grammar::new(self.edition, &self.languages, language);
        let spelt = |text: &str| Spelling::of(text, grammar);
        let guess = spelt(typed);
        let guesses_for = |word: &String| {
            let listed = [&self.also_right, &self.forms].into_iter().filter_map(|lists| lists.get(word));
            Vec::from_iter(listed.flatten().chain([word]).map(|text| spelt(text)))
        };
        let (right, mut wrong) = (guesses_for(word), guesses_for(other));
        let nearest = |forms: &[Spelling]| forms.iter().map(|form| guess.nearness(form, grammar)).min();
        let distance = |forms: &[Spelling]| forms.iter().map(|form| guess.distance(form)).min();
        let is_nearer_the_other = distance(&wrong) < distance(&right);
        wrong.extend(self.rivals.iter().map(|rival| spelt(rival)));
        alike(&fold(typed, self.edition), &fold(word, self.edition))
            || (nearest(&right) < nearest(&wrong) && !is_nearer_the_other)
    }

    /// Whether a clue holds that word of the pair, in any form.
    pub fn gives_away(&self, clue: &str, word: &str, language: Language) -> bool {
        let grammar = &Grammar::new(self.edition, &self.languages, language);
        let clue = Spelling::of(clue, grammar);
        let mut forms = self.forms.get(word).into_iter().flatten().map(String::as_str).chain([word]);
        forms.any(|form| clue.holds(&Spelling::of(form, grammar), grammar))
    }
}

/// Enough of a word to rule out most of a pack quickly: a deal has a thousand words to look at.
struct Outline {
    length: usize,
    first: Option<char>,
    last: Option<char>,
}

impl Outline {
    fn of(word: &str) -> Self {
        let lower = |letter: Option<char>| letter.and_then(|letter| letter.to_lowercase().next());
        Self {
            length: word.chars().count(),
            first: lower(word.chars().next()),
            last: lower(word.chars().next_back()),
        }
    }

    fn may_be_near(&self, other: &Self) -> bool {
        let difference = self.length.abs_diff(other.length);
        (self.first == other.first && difference <= 3) || (self.last == other.last && difference <= 1)
    }
}
