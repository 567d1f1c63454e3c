//! The words for columns and categories, in every language.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use strum::IntoEnumIterator;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::language::{HEADINGS, Language};
use crate::pictures::Category;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Category,
    /// Headed "question", in the language given.
    Question(Language),
    /// Headed by a language's code or name.
    In(Language),
}

/// No heading and no category's name has more letters.
const LONGEST: usize = 48;

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Column(Column),
    Category(Category),
    And,
}

static MEANINGS: LazyLock<BTreeMap<String, Meaning>> = LazyLock::new(|| {
    let mut meanings = BTreeMap::new();
    for (&language, headings) in &*HEADINGS {
        let categories = Category::iter()
            .filter_map(|it| Some((Meaning::Category(it), headings.categories.get(it.into_str())?)));
        let others = [
            (Meaning::Column(Column::Question(language)), &headings.question),
            (Meaning::Column(Column::In(language)), &headings.language),
            (Meaning::Column(Column::Category), &headings.category),
            (Meaning::And, &headings.and),
        ];
        for (meaning, listed) in categories.chain(others) {
            // A word that two languages share keeps its meaning in the earlier one.
            listed.iter().flat_map(words).for_each(|word| _ = meanings.entry(word).or_insert(meaning));
        }
    }
    meanings
});

/// In lower case, without accents, and split at whatever is no letter or digit.
fn words(text: &str) -> Vec<String> {
    let plain: String = text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect();
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Of each word, if every one has one.
fn meanings(text: &str) -> Option<Vec<Meaning>> {
    let text = Some(text.trim()).filter(|text| text.nfkd().nth(LONGEST).is_none())?;
    words(text).iter().map(|word| MEANINGS.get(word).copied()).collect()
}

/// "Frage", "de" and "Question (de)" all head a column of questions.
pub fn column(heading: &str) -> Option<Column> {
    match meanings(heading)?[..] {
        [Meaning::Column(column)]
        | [Meaning::Column(Column::Question(_)), Meaning::Column(column @ Column::In(_))] => Some(column),
        _ => None,
    }
}

/// "food", "Essen und Trinken" and "Food & drink" all name one.
pub fn category(cell: &str) -> Option<Category> {
    let mut named = meanings(cell)?.into_iter().filter(|&meaning| meaning != Meaning::And);
    let first @ Meaning::Category(category) = named.next()? else { return None };
    named.all(|other| other == first).then_some(category)
}
