//! The built-in words. They come in families, of which any two words are a pair unless they are vetoed.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString};
use ts_rs::TS;

use super::words::{fingerprint, pair_id};
use crate::language::Language;
use crate::room::Dealer;

/// Of a family of eight words.
const MOST_PAIRS: u64 = 28;

pub type Packs = BTreeMap<Language, Pack>;

/// A language's file of families, as docs/halfword.md describes it. It is read only when a pair is
/// dealt, so that no function pays for every language when it starts.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pack(pub Cow<'static, str>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[derive(EnumIter, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    Food,
    Animals,
    Nature,
    Home,
    Things,
    Places,
    Jobs,
    Sport,
    Travel,
    Culture,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, TS)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    #[default]
    Any,
    Easy,
    Hard,
}

#[derive(Debug)]
pub struct Family<'a> {
    pub theme: Theme,
    pub level: Level,
    pub words: Vec<Word<'a>>,
    pub vetoes: Vec<(&'a str, &'a str)>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Word<'a> {
    pub text: &'a str,
    also: &'a str,
    forms: &'a str,
}

impl Pack {
    /// A test counts them, so a line that is none cannot go unnoticed.
    pub fn families(&self) -> Vec<Family<'_>> {
        let (mut families, mut theme) = (vec![], None);
        for line in self.0.lines() {
            match line.strip_prefix('[') {
                Some(heading) => theme = heading.trim_end_matches(']').parse().ok(),
                None => families.extend(theme.and_then(|theme| Family::parse(theme, line))),
            }
        }
        families
    }
}

impl<'a> Family<'a> {
    fn parse(theme: Theme, line: &'a str) -> Option<Self> {
        let (level, rest) = line.split_once(':')?;
        let (words, vetoes) = rest.split_once('|').unwrap_or((rest, ""));
        let word = |entry: &'a str| {
            let (entry, forms) = entry.split_once('[').unwrap_or((entry, ""));
            let (text, also) = entry.split_once('(').unwrap_or((entry, ""));
            Word {
                text: text.trim(),
                also: also.trim().trim_end_matches(')'),
                forms: forms.trim().trim_end_matches(']'),
            }
        };
        Some(Self {
            theme,
            level: level.parse().ok()?,
            words: words.split(',').map(word).collect(),
            vetoes: vetoes.split(',').filter_map(|veto| veto.trim().split_once('/')).collect(),
        })
    }

    pub fn pairs(&self) -> impl Iterator<Item = [Word<'a>; 2]> {
        let later = |(place, &one): (usize, &Word<'a>)| {
            self.words[place + 1..].iter().map(move |&other| [one, other])
        };
        let is_vetoed = |one: &str, other: &str| {
            self.vetoes.iter().any(|&veto| veto == (one, other) || veto == (other, one))
        };
        self.words
            .iter()
            .enumerate()
            .flat_map(later)
            .filter(move |[one, other]| !is_vetoed(one.text, other.text))
    }
}

impl<'a> Word<'a> {
    /// One that no family has.
    pub fn plain(text: &'a str) -> Self {
        Self { text, also: "", forms: "" }
    }

    /// A room's own word, with the forms of the first of the `known` ones that is spelt as it is.
    pub(super) fn own(text: &'a str, mut known: impl Iterator<Item = &'a Word<'a>>) -> Self {
        let lower = text.to_lowercase();
        let twin = known.find(|word| !word.forms.is_empty() && word.text.to_lowercase() == lower);
        Self { forms: twin.map_or("", |twin| twin.forms), ..Self::plain(text) }
    }

    /// Those of its forms that no rule derives, such as `mice`.
    pub fn forms(self) -> impl Iterator<Item = &'a str> {
        self.forms.split('/').filter(|form| !form.is_empty())
    }

    /// The other words that are right as a guess for it.
    pub fn also_right(self) -> impl Iterator<Item = &'a str> {
        self.also.split('/').filter(|guess| !guess.is_empty())
    }
}

/// The next pair and its id. Every family gives one pair before any gives a second, and those that are
/// `seen` come after all others. It is the families that are put in order, and not their pairs, so that a
/// family does not come again when the pair that it gave is added to `seen`.
pub(super) fn deal<'a, 'b>(
    families: impl Iterator<Item = &'b Family<'a>>,
    language: Language,
    seen: impl Iterator<Item = &'b str>,
    dealer: &mut Dealer,
) -> Option<(String, [Word<'a>; 2])>
where
    'a: 'b,
{
    let language = language.into_str();
    let number = |id: &str| u64::from_str_radix(id.strip_prefix(language)?.strip_prefix('-')?, 16).ok();
    let (seen, sort_key) = (BTreeSet::from_iter(seen.filter_map(number)), dealer.sort_key());
    let in_order = |family: &Family<'a>| {
        let mut pairs =
            Vec::from_iter(family.pairs().map(|pair| (fingerprint(pair[0].text, pair[1].text), pair)));
        pairs.sort_unstable_by_key(|&(number, _)| sort_key(number));
        pairs
    };
    let families = Vec::from_iter(families.map(in_order));
    let part = |part: u64| {
        let (are_seen, place, seen) = (part >= MOST_PAIRS, (part % MOST_PAIRS) as usize, &seen);
        families.iter().filter_map(move |pairs| {
            let pair = pairs.iter().filter(|(number, _)| seen.contains(number) == are_seen).nth(place)?;
            // A pair is in one family only, so the first one can stand for it.
            Some((format!("{part}/{}", pairs[0].0), *pair))
        })
    };
    let pool = format!("f/{language}");
    let (_, (number, pair)) =
        dealer.deal_in_parts(&pool, 2 * MOST_PAIRS, part, |(family, _)| family.clone())?;
    Some((pair_id(language, number), pair))
}
