//! The built-in questions and pictures, and that each language has all that it must.
#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet};

use parlour_content::{Bank, catalogue, default_searches};
use parlour_rules::pictures::Category;
use parlour_rules::{Catalogue, HEADINGS, Language, locale_file};
use strum::IntoEnumIterator;

fn built_in() -> Catalogue {
    catalogue(Bank::new(&Default::default()))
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
fn every_text_is_short_enough_for_a_phone() {
    let Catalogue { scio, pictures, .. } = built_in();
    for (category, shelf) in &pictures {
        let labels = shelf.deck.iter().map(|picture| &picture.alt);
        for text in scio[category].iter().map(|question| &question.text).chain(labels) {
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

#[test]
fn no_language_lacks_a_question_a_label_or_a_heading_or_has_one_too_many() {
    let Catalogue { scio, pictures, .. } = built_in();
    let questions = BTreeSet::from_iter(scio.into_values().flatten().map(|question| question.id));
    let labels = BTreeSet::from_iter(pictures.into_values().flat_map(|shelf| shelf.deck).map(|it| it.id));
    let keys = |file| {
        let texts: BTreeMap<String, String> = serde_json::from_str(file).unwrap();
        BTreeSet::from_iter(texts.into_iter().filter(|(_, text)| !text.is_empty()).map(|(key, _)| key))
    };
    let mut headings = keys(locale_file!(Language::En, "headings.json"));
    headings.extend(Category::iter().map(|category| category.into_str().to_owned()));
    let mut faults = vec![];
    for language in Language::iter() {
        for (name, file, wanted) in [
            ("questions", locale_file!(language, "questions.json"), &questions),
            ("pictures", locale_file!(language, "pictures.json"), &labels),
            ("headings", locale_file!(language, "headings.json"), &headings),
        ] {
            let (path, found) = (format!("locales/{}/{name}.json", language.into_str()), keys(file));
            faults.extend(wanted.difference(&found).map(|key| format!("{path} lacks {key}")));
            faults
                .extend(found.difference(wanted).map(|key| format!("{path} has {key}, which nothing uses")));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    assert!(HEADINGS.iter().all(|(language, headings)| headings.language.has(language.into_str())));
}

#[test]
fn every_folder_of_locales_is_a_listed_language() {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales")).unwrap();
    let folders = BTreeSet::from_iter(folders.map(|it| it.unwrap().file_name().into_string().unwrap()));
    assert_eq!(folders, Language::iter().map(|language| language.into_str().to_owned()).collect());
}

/// One phone's saves are replayed by these rules. Other rules need a new `Edition`, under which these still hold.
#[test]
fn the_rules_of_spelling_that_saves_rest_on_are_unchanged() {
    let released = [Language::En, Language::De, Language::Es, Language::Ru, Language::Be, Language::Uk];
    let rules = released
        .map(|it| serde_json::from_str::<serde_json::Value>(locale_file!(it, "spelling.json")).unwrap());
    let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    assert_eq!(
        serde_json::json!(rules).to_string().bytes().fold(0xcbf2_9ce4_8422_2325, fnv),
        9_289_826_203_586_694_649
    );
}
