//! Creating, reading and changing rooms.

use std::time::Duration;

use parlour_rules::{Code, Refusal, Room, Settings};

use crate::client::within_deadline;
use crate::room_item::{RoomItem, SORT_KEY, WriteId, partition_key};
use crate::{Store, StoreError, now, random};

/// Digits in the code, attempt by attempt: five taken codes in a row mean that codes run short.
const CODE_LENGTHS: [u32; 10] = [6, 6, 6, 6, 6, 7, 7, 8, 8, 9];

/// A room on either side of a change. If a rival wrote before the change was known to have been
/// stored, `after` includes the rival's.
#[derive(Debug)]
pub struct Change {
    pub before: Room,
    pub after: Room,
}

impl Store {
    pub async fn create_room(&self, settings: &Settings) -> Result<Code, StoreError> {
        within_deadline(async {
            for digits in CODE_LENGTHS {
                let lowest = 10_u32.pow(digits - 1);
                let code = Code::new(lowest + random()? as u32 % (9 * lowest));
                let room = Room::new(code.clone(), settings.clone(), random()?, now());
                let id = random()? as WriteId;
                let item = RoomItem::new(&room, id, &[], now())?;
                // The last clause lets the SDK's retry of this very write succeed.
                let vacant = "attribute_not_exists(pk) OR expires <= :now OR writes[0] = :id";
                if self
                    .put_if(
                        serde_dynamo::to_item(item)?,
                        vacant,
                        &[(":now", now().as_secs()), (":id", id.into())],
                    )
                    .await?
                {
                    return Ok(code);
                }
            }
            Err(StoreError::Unavailable("every code that was tried is taken".into()))
        })
        .await
    }

    pub async fn room(&self, code: &Code) -> Result<Room, StoreError> {
        within_deadline(self.get(code)).await?.room()
    }

    /// Reads the room, applies `change`, and writes the result unless somebody else wrote first.
    /// In that case it starts again, so `change` may run several times but is stored once.
    pub async fn change_room(
        &self,
        code: &Code,
        change: impl Fn(&Room) -> Result<Room, Refusal>,
    ) -> Result<Change, StoreError> {
        let change = within_deadline(self.write_once(code, change)).await?;
        self.watch.announce(&change.after);
        Ok(change)
    }

    async fn write_once(
        &self,
        code: &Code,
        change: impl Fn(&Room) -> Result<Room, Refusal>,
    ) -> Result<Change, StoreError> {
        let id = random()? as WriteId;
        let mut item = self.get(code).await?;
        let mut longest_pause_ms = 100;
        loop {
            let before = item.room()?;
            let after = change(&before)?;
            let next = RoomItem::new(&after, id, &item.writes, now())?;
            if next.version == item.version
                || self
                    .put_if(
                        serde_dynamo::to_item(next)?,
                        "version = :read",
                        &[(":read", item.version.into())],
                    )
                    .await?
            {
                return Ok(Change { before, after });
            }

            // Rivals pause for different times, and then read afresh: the item that a failed write
            // can return would be stale by then, and takes twice the attempts.
            tokio::time::sleep(Duration::from_millis(random()? % longest_pause_ms)).await;
            longest_pause_ms = 200;
            item = self.get(code).await?;
            // If the reply to our write was lost, the SDK's retry collided with that write itself.
            if item.writes.contains(&id) {
                return Ok(Change { before, after: item.room()? });
            }
        }
    }

    pub(crate) async fn get(&self, code: &Code) -> Result<RoomItem, StoreError> {
        let item: Option<RoomItem> = self.item(&partition_key(code), SORT_KEY).await?;
        item.filter(|item| !item.has_expired(now())).ok_or(StoreError::RoomNotFound)
    }
}
