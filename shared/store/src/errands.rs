//! How twenty votes at once take a few writes of the room, and not twenty one after the other.
//!
//! A move that loses the race for the room leaves a note of itself in the room's item, an *errand*.
//! Whoever writes next makes those moves too, and their owners find their ids among the item's writes.
//! Every write clears the errands, so one that was passed over is simply tried again by its owner.

use std::time::Duration;

use aws_sdk_dynamodb::types::{AttributeValue, ReturnValue};
use parlour_rules::{Action, Code, Key};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::document::{WRITE_UNIT_BYTES, key, number};
use crate::room_item::{SORT_KEY, WriteId, partition_key};
use crate::{Store, StoreError, random};

/// A write's errands must not push each other out of the ids that the item remembers.
const MOST_IN_A_WRITE: usize = 20;
/// The first in line gives the others this long to leave theirs.
const GATHERING: Duration = Duration::from_millis(15);
/// The others give the first between this and twice this long to write.
const WAITING_MS: u64 = 50;

/// A move that any function can make for its owner.
#[derive(Debug, Serialize, Deserialize)]
pub struct Errand {
    pub key: Key,
    pub action: Action,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sequence: Option<u64>,
}

impl Errand {
    /// It must need no catalogue, and be bound to a turn, so that it can do no harm by coming late.
    /// Its body is as a client sent it, and one that is padded out must not swell the room's item.
    pub(crate) fn can_be_left(&self) -> bool {
        matches!(self.action, Action::Play { .. })
            && !self.action.may_deal()
            && serde_json::to_vec(self).is_ok_and(|note| note.len() <= WRITE_UNIT_BYTES)
    }

    /// Those of an item's `notes` that are not `done`. One that only a later release can read is left to its owner.
    pub(crate) fn open(notes: impl Iterator<Item = Value>, done: &[WriteId]) -> Vec<(WriteId, Self)> {
        let mut errands: Vec<(WriteId, Self)> = vec![];
        for (id, errand) in notes.filter_map(|note| serde_json::from_value(note).ok()) {
            if !done.contains(&id) && errands.iter().all(|&(other, _)| other != id) {
                errands.push((id, errand));
            }
        }
        errands.truncate(MOST_IN_A_WRITE);
        errands
    }
}

impl Store {
    /// How long to wait before looking again, or `None` if the move turns out to be stored already.
    pub(crate) async fn leave_errand(
        &self,
        code: &Code,
        id: WriteId,
        errand: &Errand,
    ) -> Result<Option<Duration>, StoreError> {
        let note = AttributeValue::S(serde_json::to_string(&(id, errand))?);
        let update = (self.client.update_item().set_key(key(&partition_key(code), SORT_KEY)))
            .update_expression("SET errands = list_append(if_not_exists(errands, :none), :note)")
            .condition_expression("attribute_exists(pk) AND NOT contains(writes, :id)")
            .expression_attribute_values(":none", AttributeValue::L(vec![]))
            .expression_attribute_values(":note", AttributeValue::L(vec![note]))
            .expression_attribute_values(":id", number(id.into()))
            .return_values(ReturnValue::UpdatedNew);
        let Some(updated) = self.update_if(update).await? else { return Ok(None) };
        let is_first = updated.get("errands").and_then(|it| it.as_l().ok()).is_some_and(|it| it.len() == 1);
        Ok(Some(if is_first {
            GATHERING
        } else {
            Duration::from_millis(WAITING_MS + random()? % WAITING_MS)
        }))
    }
}
