//! What the built-in questions and pictures have in common: an id in `data/`, and a text in each language's file.

use std::collections::{BTreeMap, HashMap};

use parlour_rules::pictures::Category;
use parlour_rules::{Language, Text, parse_built_in};
use serde::Deserialize;
use strum::IntoEnumIterator;

#[derive(Deserialize)]
pub(crate) struct BuiltIn {
    pub(crate) id: String,
    /// About alcohol, romance, money or office life.
    #[serde(default)]
    pub(crate) adult: bool,
    #[serde(skip)]
    pub(crate) text: Text,
}

/// All in the `index`, each with its text in the languages whose `file` has one.
pub(crate) fn with_texts(
    index: &str,
    file: fn(Language) -> &'static str,
) -> BTreeMap<Category, Vec<BuiltIn>> {
    let mut all: BTreeMap<_, Vec<BuiltIn>> = parse_built_in(index);
    for language in Language::iter() {
        let mut texts: HashMap<String, String> = parse_built_in(file(language));
        for entry in all.values_mut().flatten() {
            // A translator's tool saves what has not been translated as an empty text.
            let text = texts.remove(&entry.id).filter(|text| !text.is_empty());
            entry.text.extend(text.map(|text| (language, text)));
        }
    }
    all
}
