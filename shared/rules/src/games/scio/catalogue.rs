//! The questions and pictures that rounds are dealt from.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter, EnumString, IntoStaticStr};
use ts_rs::TS;

use crate::language::Text;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[derive(EnumCount, EnumIter, EnumString, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Category {
    Nature,
    Sport,
    Work,
    Home,
    Holidays,
    Food,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub id: String,
    pub text: Text,
}

/// A question as the site's owner sees it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Entry {
    pub id: String,
    pub category: Category,
    pub text: Text,
    /// Whether it is dealt under the setting `family`. Only one that was stored before it could be marked has none.
    #[ts(as = "bool")]
    pub family: Option<bool>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Picture {
    pub id: String,
    /// Absolute, or a path on the site. A written answer has none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[ts(as = "Option<String>", optional)]
    pub url: String,
    /// A written answer, which stands in a picture's place.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub text: Option<String>,
    pub alt: Text,
    pub credit: Option<Credit>,
    /// A photo's main colour, as `#rrggbb`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub color: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub blur_hash: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Credit {
    pub name: String,
    pub url: String,
}

/// All that one category has to offer.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Shelf {
    pub questions: Vec<Question>,
    pub pictures: Vec<Picture>,
    /// If there are any, they are dealt in place of the pictures.
    pub photos: Vec<Picture>,
    /// The ids of the questions and pictures that a family is not dealt.
    pub not_for_children: BTreeSet<String>,
}

impl Shelf {
    pub(super) fn questions(&self, family: bool) -> impl Iterator<Item = &Question> + Clone {
        self.questions.iter().filter(move |question| !family || !self.not_for_children.contains(&question.id))
    }

    /// Nobody has looked at the photos, so a family gets none.
    pub(super) fn pictures(&self, family: bool) -> impl Iterator<Item = &Picture> + Clone {
        let pictures = if family || self.photos.is_empty() { &self.pictures } else { &self.photos };
        pictures.iter().filter(move |picture| !family || !self.not_for_children.contains(&picture.id))
    }
}

pub type Shelves = BTreeMap<Category, Shelf>;
