//! Halfword's built-in words.

use parlour_rules::halfword::{Pack, Packs};
use parlour_rules::{Language, locale_file};
use strum::IntoEnumIterator;

pub fn packs() -> Packs {
    Language::iter().map(|language| (language, Pack(locale_file!(language, "families.txt").into()))).collect()
}
