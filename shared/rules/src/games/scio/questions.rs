//! The site's questions, which rounds are dealt from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::language::Text;
use crate::pictures::Category;

/// A question as a round keeps it.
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

pub type Questions = BTreeMap<Category, Vec<Entry>>;
