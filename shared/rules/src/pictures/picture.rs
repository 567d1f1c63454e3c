use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::language::Text;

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
