//! What any game may deal, drawn or photographed.

mod picture;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter, EnumString, IntoStaticStr};
use ts_rs::TS;

pub use picture::{Credit, Picture};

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

/// One category's pictures.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Shelf {
    /// The built-in ones, which are drawn.
    pub deck: Vec<Picture>,
    /// If there are any, they are dealt in place of the deck.
    pub photos: Vec<Picture>,
    /// The ids of the deck's pictures that a family is not dealt.
    pub not_for_children: BTreeSet<String>,
}

pub type Shelves = BTreeMap<Category, Shelf>;

impl Shelf {
    /// Nobody has looked at the photos, so a family gets none.
    pub fn pictures(&self, family: bool) -> impl Iterator<Item = &Picture> + Clone {
        let pictures = if family || self.photos.is_empty() { &self.deck } else { &self.photos };
        pictures.iter().filter(move |picture| !family || !self.not_for_children.contains(&picture.id))
    }
}
