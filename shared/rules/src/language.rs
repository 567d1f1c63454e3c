//! The one list of languages, and reading their files. All that a language has is in `locales/CODE`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rust_stemmers::{Algorithm, Stemmer};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};
use ts_rs::TS;

macro_rules! languages {
    ($($Name:ident: $code:literal $(stemmed as $Snowball:ident)?,)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
        #[derive(EnumIter, IntoStaticStr)]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase", const_into_str)]
        pub enum Language { $($Name,)+ }

        impl Language {
            /// Named here and not in a file, so that one phone does not download all the others.
            pub(crate) fn stemmer(self) -> Option<Stemmer> {
                $($(if self == Self::$Name { return Some(Stemmer::create(Algorithm::$Snowball)); })?)+
                None
            }
        }

        /// The text of that language's file of this name, compiled into the crate that asks.
        #[macro_export]
        macro_rules! locale_file {
            ($language:expr, $file:literal) => {
                match $language {
                    $($crate::Language::$Name => {
                        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales/", $code, "/", $file))
                    })+
                }
            };
        }
    };
}

// In the order of the site's menu. A stemmer is named only where it keeps different words apart: Snowball's
// Spanish would join `puerto` and `puerta`.
languages! {
    En: "en",
    De: "de" stemmed as German,
    Es: "es",
    Ru: "ru",
    Be: "be",
    Uk: "uk",
}

/// One text in the languages it has been written in.
pub type Text = BTreeMap<Language, String>;

#[expect(clippy::expect_used, reason = "the files are compiled in, and the tests read them all")]
pub fn parse_built_in<T: DeserializeOwned>(file: &str) -> T {
    serde_json::from_str(file).expect("a well-formed data file")
}

/// A list that a file has as one text, with spaces between its words.
#[derive(Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Words(String);

impl Words {
    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.split_ascii_whitespace()
    }

    pub fn has(&self, word: &str) -> bool {
        self.iter().any(|other| other == word)
    }
}

/// What people write in lists and sheets: a language's `headings.json`, in lower case.
#[derive(Debug, Deserialize)]
pub struct Headings {
    /// Its code and its names.
    pub language: Words,
    /// The domain of a country that speaks it, which tells what code page a file may be in.
    pub country: String,
    pub question: Words,
    pub category: Words,
    /// For a column of Halfword's words.
    pub word: Words,
    pub hint: Words,
    pub answer: Words,
    /// For the columns that no game has a use for.
    pub other: Words,
    pub and: Words,
    pub or: Words,
    pub yes: Words,
    pub no: Words,
    /// Those that a list's items are lettered with.
    pub list_letters: Words,
    /// By the id of the category that they name.
    #[serde(flatten)]
    pub categories: BTreeMap<String, Words>,
}

pub static HEADINGS: LazyLock<BTreeMap<Language, Headings>> = LazyLock::new(|| {
    Language::iter()
        .map(|language| (language, parse_built_in(locale_file!(language, "headings.json"))))
        .collect()
});
