//! A room's own lists, such as its words. They can be many times the size of the rest of the room, so
//! the store keeps their rows beside it, and fetches them only for an action that asks.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Fields, Game, GameList, Refusal, bad_settings, read_fields, require};

/// The ids of what this table has been dealt on earlier evenings, in any game.
const SEEN: &str = "seen";
pub const MAX_SEEN: usize = 500;
/// Any that is longer is unknown.
const LONGEST_ID: usize = 64;

/// One entry of a list. The game that reads it knows what its cells mean.
pub type Row = Vec<String>;

/// By their field in the settings.
pub type Lists = BTreeMap<String, Vec<Row>>;

/// A room's own lists as a host edits them: each as the text of its field in the settings.
pub type ListTexts = BTreeMap<&'static str, String>;

/// How a game reads and writes the list that a table can bring.
#[derive(Debug)]
pub struct ListKind<Read> {
    /// In the settings, and for `POST /api/lists`. No two games' lists have the same.
    pub field: &'static str,
    /// From a body that has that field.
    pub read: fn(&Fields) -> Result<Read, Refusal>,
    /// A text that reads back as these rows.
    pub write: fn(&[Row]) -> String,
}

/// Settings that a client has sent and the rules have checked. Lists that it has left out stay as they are.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct NewSettings<G: Game> {
    pub settings: G::Settings,
    #[serde(skip)]
    pub lists: Lists,
}

impl<G: GameList> NewSettings<G> {
    pub fn without_lists(settings: G::Settings) -> Self {
        Self { settings, lists: Lists::new() }
    }

    pub fn read(request: &Fields) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct ForAnyGame {
            seen: Option<Vec<String>>,
        }
        let ForAnyGame { seen } = read_fields(request)?;
        let (settings, mut lists) = G::read_settings(request)?;
        if let Some(seen) = seen {
            require(seen.len() <= MAX_SEEN, bad_settings("`seen` can have up to 500 ids."))?;
            let ids = seen.into_iter().filter(|id| id.len() <= LONGEST_ID);
            lists.insert(SEEN.to_owned(), ids.map(|id| vec![id]).collect());
        }
        Ok(Self { settings, lists })
    }

    /// What the view of a new room with so many players would say of them.
    pub fn preview(&self, players: usize) -> G::SettingsView {
        G::show_settings(&self.settings, &OwnLists::new(self.lists.clone()), players)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OwnLists {
    lengths: BTreeMap<String, usize>,
    /// `None` in a room that has been read without them.
    #[serde(skip)]
    rows: Option<Arc<Lists>>,
}

impl OwnLists {
    pub fn new(lists: Lists) -> Self {
        let lengths = BTreeMap::from_iter(lists.iter().map(|(name, rows)| (name.clone(), rows.len())));
        Self { rows: lengths.values().any(|&length| length > 0).then(|| lists.into()), lengths }
    }

    /// `None` if that list has never been sent.
    pub fn length(&self, name: &str) -> Option<usize> {
        self.lengths.get(name).copied()
    }

    pub fn rows(&self, name: &str) -> &[Row] {
        self.rows.as_ref().and_then(|lists| lists.get(name)).map_or(&[], Vec::as_slice)
    }

    pub fn seen(&self) -> impl Iterator<Item = &str> {
        self.rows(SEEN).iter().flatten().map(String::as_str)
    }

    /// All that the store has to keep beside the room, if it is at hand.
    pub fn all(&self) -> Option<&Lists> {
        self.rows.as_deref()
    }

    /// Whether there are rows that the room was read without.
    pub fn are_missing(&self) -> bool {
        self.rows.is_none() && self.lengths.values().any(|&length| length > 0)
    }

    pub(super) fn attach(&mut self, rows: Lists) {
        self.rows = Some(rows.into());
    }

    pub(super) fn replace(&mut self, sent: &Lists) -> Result<(), Refusal> {
        if !sent.is_empty() {
            require(!self.are_missing(), Refusal::ListsMissing)?;
            let kept = self.lengths.keys().map(|name| (name.clone(), self.rows(name).to_vec()));
            *self = Self::new(kept.chain(sent.clone()).collect());
        }
        Ok(())
    }
}
