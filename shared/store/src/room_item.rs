//! How a room is stored.

use std::time::Duration;

use parlour_rules::migrations::{upgrade_action, upgrade_room};
use parlour_rules::room::Lists;
use parlour_rules::{Code, Room, Time};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::StoreError;
use crate::document::Packed;

/// Raised when a stored room can no longer be read as it is. The old format then needs a migration
/// in [`RoomItem::open`], and its sample in `tests/samples` stays.
const FORMAT: u32 = 2;
pub(crate) const LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);
const REMEMBERED_WRITES: usize = 32;

pub(crate) const SORT_KEY: &str = "room";

pub(crate) fn partition_key(code: &Code) -> String {
    format!("room#{code}")
}

/// Lets a write recognise itself in the item after its reply was lost.
pub(crate) type WriteId = u32;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct RoomItem {
    pk: String,
    sk: String,
    format: u32,
    /// The room's own, repeated here for the write's condition.
    pub(crate) version: u32,
    /// In seconds since 1970, as the table's time to live wants it.
    expires: u64,
    /// The same for the lists beside it, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) lists_expire: Option<u64>,
    /// The latest first.
    pub(crate) writes: Vec<WriteId>,
    /// Moves that wait for the next write, which clears them. See [`Errand`](crate::Errand).
    #[serde(default, skip_serializing)]
    errands: Vec<String>,
    room: Packed,
}

impl RoomItem {
    pub(crate) fn new(
        room: &Room,
        ids: &[WriteId],
        earlier: &[WriteId],
        now: Time,
    ) -> Result<Self, StoreError> {
        Ok(Self {
            pk: partition_key(room.code()),
            sk: SORT_KEY.to_owned(),
            format: FORMAT,
            version: room.version(),
            expires: now.after(LIFETIME).as_secs(),
            lists_expire: None,
            writes: ids.iter().chain(earlier).copied().take(REMEMBERED_WRITES).collect(),
            errands: vec![],
            room: Packed::new(room)?,
        })
    }

    /// Whether a write at that time would keep the room for longer than its lists, or drop one that it holds itself.
    pub(crate) fn must_write_its_lists(&self, now: Time) -> bool {
        self.format == 1 || self.lists_expire.is_some_and(|expire| expire < now.after(LIFETIME).as_secs())
    }

    /// DynamoDB may take days to delete an item whose time is up.
    pub(crate) fn has_expired(&self, now: Time) -> bool {
        self.expires <= now.as_secs()
    }

    pub(crate) fn room(&self) -> Result<Room, StoreError> {
        self.open().map(|(room, _)| room)
    }

    /// The room, and the lists that its format kept inside it.
    pub(crate) fn open(&self) -> Result<(Room, Lists), StoreError> {
        match self.format {
            FORMAT => Ok((self.room.open()?, Lists::new())),
            1 => {
                let mut room = self.room.open()?;
                let lists = upgrade_room(&mut room);
                Ok((serde_json::from_value(room)?, lists))
            }
            newer => Err(StoreError::Unreadable(format!("room format {newer} is from a later release"))),
        }
    }

    /// Each as the JSON of its id and its [`Errand`](crate::Errand).
    pub(crate) fn errands(&self) -> impl Iterator<Item = Value> {
        self.errands.iter().filter_map(|note| {
            let mut note: Value = serde_json::from_str(note).ok()?;
            if self.format == 1 {
                upgrade_action(note.pointer_mut("/1/action")?);
            }
            Some(note)
        })
    }
}
