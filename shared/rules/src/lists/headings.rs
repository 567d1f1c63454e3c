//! The words that people write above a column, or for a category, in every language.

use std::collections::HashMap;
use std::sync::LazyLock;

use icu_normalizer::DecomposingNormalizerBorrowed;
use unicode_normalization::char::is_combining_mark;

use crate::language::{HEADINGS, Language};
use crate::pictures::Category;

/// No heading and no category's name has more bytes.
const LONGEST: usize = 96;

/// What a word of a heading means. In a heading of several words, the earliest of these decides.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    Other,
    Category,
    /// "Question", in that language.
    Question(Language),
    Answer,
    Word,
    Hint,
    /// A language's code or name.
    In(Language),
    Named(Category),
    And,
}

static MEANINGS: LazyLock<HashMap<String, Heading>> = LazyLock::new(|| {
    use Heading::*;
    let mut meanings = HashMap::new();
    // Backwards, so that a word which two languages share has its meaning in the earlier one.
    for (&language, it) in HEADINGS.iter().rev() {
        let named = it.categories.iter().filter_map(|(id, names)| Some((Named(id.parse().ok()?), names)));
        let headings = [Other, Category, Question(language), Answer, Word, Hint, In(language), And];
        let lists =
            [&it.other, &it.category, &it.question, &it.answer, &it.word, &it.hint, &it.language, &it.and];
        for (meaning, listed) in headings.into_iter().zip(lists).chain(named) {
            meanings.extend(listed.iter().map(|word| (plain(word), meaning)));
        }
    }
    meanings
});

/// In lower case and without accents, with a space for whatever is no letter and within `camelCase`.
fn plain(text: &str) -> String {
    let (mut plain, mut last) = (String::with_capacity(text.len()), ' ');
    for letter in DecomposingNormalizerBorrowed::new_nfd().normalize(text).chars() {
        if letter.is_ascii_lowercase() {
            plain.push(letter);
        } else if !is_combining_mark(letter) {
            plain.extend((last.is_lowercase() && letter.is_uppercase()).then_some(' '));
            plain.extend(if letter.is_alphabetic() { letter } else { ' ' }.to_lowercase());
        }
        last = letter;
    }
    plain
}

/// Of each of its words. A question has none, and nor has a text of over five words.
pub fn meanings(text: &str) -> Vec<Option<Heading>> {
    if text.len() > LONGEST || text.contains('?') || text.split_whitespace().nth(5).is_some() {
        return vec![];
    }
    plain(text).split_whitespace().map(|word| MEANINGS.get(word).copied()).collect()
}

/// What a column holds, if a word of its heading says so: `word1`, `civilianWord` and `Option B` all do.
pub fn heading(text: &str) -> Option<Heading> {
    let meanings = Some(meanings(text)).filter(|words| words.len() <= 3)?;
    match meanings.into_iter().flatten().min()? {
        // A column that is headed by a language's code has questions in it.
        Heading::In(language) if text.trim().len() == 2 => Some(Heading::Question(language)),
        other => Some(other).filter(|&it| it <= Heading::Hint),
    }
}

/// "food", "Essen und Trinken" and "Food & drink" all name one.
pub fn category(cell: &str) -> Option<Category> {
    let mut named = meanings(cell).into_iter().filter(|&meaning| meaning != Some(Heading::And));
    let first @ Some(Heading::Named(category)) = named.next()? else { return None };
    named.all(|other| other == first).then_some(category)
}
