//! The built-in deck, which the site's build draws from Noto Emoji, and where photos are looked for.

use std::collections::BTreeMap;

use parlour_rules::pictures::{Category, Picture, Shelf, Shelves};
use parlour_rules::{locale_file, parse_built_in};

use crate::built_in::{BuiltIn, with_texts};

pub(crate) fn deck() -> Shelves {
    let all =
        with_texts(include_str!("../data/deck.json"), |language| locale_file!(language, "pictures.json"));
    all.into_iter().map(|(category, cards)| (category, shelf(cards))).collect()
}

fn shelf(cards: Vec<BuiltIn>) -> Shelf {
    let not_for_children = cards.iter().filter(|card| card.adult).map(|card| card.id.clone()).collect();
    let picture = |BuiltIn { id, text, .. }| Picture {
        url: format!("/deck/{id}.svg"),
        id,
        alt: text,
        ..Picture::default()
    };
    Shelf { deck: cards.into_iter().map(picture).collect(), photos: vec![], not_for_children }
}

/// What a refresh asks Unsplash for until the owner says otherwise. Neighbours are unlike each other,
/// because one refresh takes the next six. There is no topic among them: topics have no content filter.
pub fn default_searches(category: Category) -> Vec<String> {
    let mut searches: BTreeMap<Category, Vec<String>> = parse_built_in(include_str!("../data/searches.json"));
    searches.remove(&category).unwrap_or_default()
}
