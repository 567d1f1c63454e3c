//! The built-in questions, picture deck and word packs, compiled in from `data/`.

use std::collections::BTreeMap;

use parlour_rules::halfword::{Pack, Packs};
use parlour_rules::pictures::{Category, Picture, Shelf};
use parlour_rules::scio::{Entry, Questions};
use parlour_rules::{Catalogue, Language, Text};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use strum::IntoEnumIterator;

/// One picture of the deck. The site's build draws it from Noto Emoji.
#[derive(Deserialize)]
struct Card {
    /// Its code points.
    id: String,
    alt: Text,
    #[serde(default)]
    adult: bool,
}

#[derive(Deserialize)]
struct WrittenQuestion {
    id: String,
    text: Text,
    /// About alcohol, romance, money or office life.
    #[serde(default)]
    adult: bool,
}

struct Files {
    questions: &'static str,
    deck: &'static str,
}

fn files(category: Category) -> Files {
    macro_rules! of {
        ($category:literal) => {
            Files {
                questions: include_str!(concat!("../data/questions/", $category, ".json")),
                deck: include_str!(concat!("../data/deck/", $category, ".json")),
            }
        };
    }
    match category {
        Category::Nature => of!("nature"),
        Category::Sport => of!("sport"),
        Category::Work => of!("work"),
        Category::Home => of!("home"),
        Category::Holidays => of!("holidays"),
        Category::Food => of!("food"),
    }
}

/// The built-in pictures and words, with these questions.
pub fn catalogue(questions: Vec<Entry>) -> Catalogue {
    let pictures = Category::iter().map(|category| (category, with_deck(category))).collect();
    let mut scio = Questions::new();
    questions.into_iter().for_each(|entry| scio.entry(entry.category).or_default().push(entry));
    Catalogue { pictures, scio, halfword: packs() }
}

pub fn packs() -> Packs {
    BTreeMap::from_iter(Language::iter().map(|language| (language, pack(language))))
}

pub(crate) fn questions() -> impl Iterator<Item = Entry> {
    Category::iter().flat_map(|category| {
        let entry =
            move |WrittenQuestion { id, text, adult }| Entry { id, category, text, family: Some(!adult) };
        parse::<Vec<_>>(files(category).questions).into_iter().map(entry)
    })
}

fn pack(language: Language) -> Pack {
    let file = match language {
        Language::En => include_str!("../data/families/en.txt"),
        Language::De => include_str!("../data/families/de.txt"),
        Language::Es => include_str!("../data/families/es.txt"),
        Language::Ru => include_str!("../data/families/ru.txt"),
        Language::Be => include_str!("../data/families/be.txt"),
        Language::Uk => include_str!("../data/families/uk.txt"),
    };
    Pack(file.into())
}

/// What a refresh asks Unsplash for until the owner says otherwise. Neighbours are unlike each other,
/// because one refresh takes the next six. There is no topic among them: topics have no content filter.
pub fn default_searches(category: Category) -> Vec<String> {
    let mut searches: BTreeMap<Category, Vec<String>> = parse(include_str!("../data/searches.json"));
    searches.remove(&category).unwrap_or_default()
}

#[expect(clippy::expect_used, reason = "the files are compiled in, and the tests read them all")]
fn parse<T: DeserializeOwned>(file: &str) -> T {
    serde_json::from_str(file).expect("a well-formed data file")
}

fn with_deck(category: Category) -> Shelf {
    let deck: Vec<Card> = parse(files(category).deck);
    let not_for_children = deck.iter().filter(|card| card.adult).map(|card| card.id.clone()).collect();
    let picture =
        |Card { id, alt, .. }| Picture { url: format!("/deck/{id}.svg"), id, alt, ..Picture::default() };
    Shelf { deck: deck.into_iter().map(picture).collect(), not_for_children, ..Shelf::default() }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn built_in() -> Catalogue {
        catalogue(questions().collect())
    }

    #[test]
    fn every_category_has_60_questions_and_40_pictures_and_most_suit_children() {
        let Catalogue { scio, pictures, .. } = built_in();
        for (category, shelf) in pictures {
            assert!(scio[&category].len() == 60 && shelf.deck.len() >= 40, "{category:?}");
            let for_adults = scio[&category].iter().filter(|it| it.family == Some(false)).count();
            assert!((1..=15).contains(&(for_adults + shelf.not_for_children.len())), "{category:?}");
            assert!(default_searches(category).len() >= 12, "{category:?}");
        }
    }

    #[test]
    fn every_text_is_in_six_languages_and_short_enough_for_a_phone() {
        let Catalogue { scio, pictures, .. } = built_in();
        for (category, shelf) in &pictures {
            let labels = shelf.deck.iter().map(|picture| &picture.alt);
            for text in scio[category].iter().map(|question| &question.text).chain(labels) {
                assert!(text.keys().copied().eq(Language::iter()), "{text:?}");
                assert!(text.values().all(|line| (1..=100).contains(&line.chars().count())), "{text:?}");
            }
        }
    }

    #[test]
    fn nothing_is_there_twice() {
        let mut seen = BTreeSet::new();
        let Catalogue { scio, pictures, .. } = built_in();
        for (questions, shelf) in scio.into_values().zip(pictures.into_values()) {
            let pictures = shelf.deck.into_iter().map(|picture| picture.id);
            let questions = questions.into_iter().flat_map(|question| {
                let texts = question.text.into_iter().map(|(language, text)| format!("{language:?} {text}"));
                texts.chain([question.id])
            });
            for entry in pictures.chain(questions) {
                assert!(seen.insert(entry.clone()), "{entry}");
            }
        }
    }
}
