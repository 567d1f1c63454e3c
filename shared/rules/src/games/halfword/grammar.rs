//! The little words and endings by which guesses and clues are judged, from each language's `spelling.json`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use strum::IntoEnumIterator;

use super::words::Edition;
use crate::language::{Language, Words, parse_built_in};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    /// A room's own words can be in any language, whichever its settings name.
    in_any_room: Rules,
    /// Those that would join different words of another language.
    #[serde(default)]
    when_chosen: Rules,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Rules {
    pub(super) articles: Words,
    /// What may stand before an apostrophe, as in `l'avion`.
    pub(super) elisions: Words,
    pub(super) and: Words,
    pub(super) plurals: Vec<Plural>,
    /// For a language with cases: those that any noun takes.
    pub(super) noun_endings: Words,
    /// A word that ends in one of these also takes the next ones. So Китай is no form of кит.
    pub(super) vowels: Words,
    pub(super) endings_after_a_vowel: Words,
    /// A word that ends so takes all of those, and the next ones too. So левый is no form of лев.
    pub(super) adjectives_end_in: Words,
    pub(super) adjective_endings: Words,
    pub(super) stem_changes: Vec<StemChange>,
    /// Letters that stand for each other anywhere in a stem, as `ў>в`.
    pub(super) same_in_a_stem: Words,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Plural {
    pub(super) plural: String,
    pub(super) singular: String,
    /// What the singular must end in. Without that, `hates` is the plural of `hat`.
    pub(super) after: Option<Words>,
}

/// How the end of a stem is written before some endings, and how otherwise: парасольці, of парасолька, is `ц>к`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StemChange {
    /// A dash stands for no ending.
    pub(super) before: Words,
    pub(super) changes: Words,
}

static FILES: LazyLock<BTreeMap<Language, File>> = LazyLock::new(|| {
    Language::iter()
        .map(|language| (language, parse_built_in(locale_file!(language, "spelling.json"))))
        .collect()
});

/// Those whose rules count in a game that does not list them.
pub(super) fn first_languages() -> Vec<Language> {
    vec![Language::En, Language::De, Language::Es, Language::Ru, Language::Be, Language::Uk]
}

/// All the rules that count in one game.
#[derive(Debug)]
pub(super) struct Grammar {
    pub(super) edition: Edition,
    pub(super) chosen: Language,
    pub(super) in_any_room: Vec<&'static Rules>,
    pub(super) when_chosen: &'static Rules,
}

impl Grammar {
    pub(super) fn new(edition: Edition, languages: &[Language], chosen: Language) -> Self {
        let in_any_room = languages.iter().map(|language| &FILES[language].in_any_room).collect();
        Self { edition, chosen, in_any_room, when_chosen: &FILES[&chosen].when_chosen }
    }

    pub(super) fn rules(&self) -> impl Iterator<Item = &'static Rules> + Clone {
        self.in_any_room.iter().copied().chain([self.when_chosen])
    }

    /// Of one kind, from all those rules.
    pub(super) fn words(&self, kind: fn(&Rules) -> &Words) -> impl Iterator<Item = &'static str> + Clone {
        self.rules().flat_map(move |rules| kind(rules).iter())
    }

    pub(super) fn has(&self, kind: fn(&Rules) -> &Words, word: &str) -> bool {
        self.words(kind).any(|other| other == word)
    }
}
