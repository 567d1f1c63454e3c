//! Creating, reading and changing rooms.

use std::sync::Arc;
use std::time::Duration;

use parlour_rules::room::Lists;
use parlour_rules::{Code, NewSettings, Refusal, Room};
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use crate::client::within_deadline;
use crate::lists_item::{self, ListsItem};
use crate::room_item::{RoomItem, SORT_KEY, WriteId, partition_key};
use crate::{Errand, Store, StoreError, Watch, now, random};

const REREAD_EVERY: Duration = Duration::from_millis(200);
/// Digits in the code, attempt by attempt: five taken codes in a row mean that codes run short.
const CODE_LENGTHS: [u32; 10] = [6, 6, 6, 6, 6, 7, 7, 8, 8, 9];

/// A room on either side of a change. If a rival wrote before the change was known to have been
/// stored, `after` includes the rival's.
#[derive(Debug)]
pub struct Written {
    pub before: Room,
    pub after: Room,
    /// Whether it is for this caller to tell the screens: something has changed, and no rival wrote it for them.
    pub is_news: bool,
}

/// The rooms in a store.
#[derive(Debug, Clone)]
pub struct Rooms {
    store: Store,
    watch: Watch,
}

impl Rooms {
    pub fn new(store: Store, watch: Watch) -> Self {
        Self { store, watch }
    }

    pub async fn create(&self, settings: &NewSettings) -> Result<Code, StoreError> {
        within_deadline(async {
            for digits in CODE_LENGTHS {
                let lowest = 10_u32.pow(digits - 1);
                let code = Code::new(lowest + random()? as u32 % (9 * lowest));
                let room = Room::new(code.clone(), settings.clone(), random()?, now());
                let id = random()? as WriteId;
                let item = RoomItem::new(&room, &[id], &[], now())?;
                // The last clause lets the SDK's retry of this very write succeed.
                let vacant = "attribute_not_exists(pk) OR expires <= :now OR writes[0] = :id";
                let values = [(":now", now().as_secs()), (":id", id.into())];
                if self.put_if(item, room.lists().all(), &code, vacant, &values).await? {
                    return Ok(code);
                }
            }
            Err(StoreError::Unavailable("every code that was tried is taken".into()))
        })
        .await
    }

    pub async fn read(&self, code: &Code) -> Result<Room, StoreError> {
        within_deadline(self.get(code)).await?.room()
    }

    pub async fn read_with_lists(&self, code: &Code) -> Result<Room, StoreError> {
        within_deadline(async { self.with_lists(&self.get(code).await?).await }).await
    }

    /// The room as soon as its version is not `seen`, or `None` if it still is after `hold`.
    pub async fn read_after(
        &self,
        code: &Code,
        seen: u32,
        hold: Duration,
    ) -> Result<Option<Arc<Room>>, StoreError> {
        let end = Instant::now() + hold;
        // Listening starts before the read, so that no write can fall between the two.
        let mut listener = self.watch.listen(code);
        loop {
            let again = Instant::now() + REREAD_EVERY;
            if !listener.as_ref().is_some_and(|listener| listener.has_just_heard_of(seen)) {
                // Most polls find nothing new, and need not unpack the room.
                let item = within_deadline(self.get(code)).await?;
                if item.version != seen {
                    return Ok(Some(Arc::new(item.room()?)));
                }
            }
            match &mut listener {
                Some(listener) => return Ok(timeout_at(end, listener.newer_than(seen)).await.ok().flatten()),
                None if again > end => return Ok(None),
                None => sleep_until(again).await,
            }
        }
    }

    /// Reads the room, has `rules` apply the errand, and writes the result unless somebody else wrote first.
    /// In that case it starts again, so `rules` may run several times, but the move is stored once.
    pub async fn change(
        &self,
        code: &Code,
        errand: &Errand,
        rules: impl Fn(&Room, &Errand) -> Result<Room, Refusal>,
    ) -> Result<Written, StoreError> {
        let change = within_deadline(self.write_once(code, errand, rules)).await?;
        self.watch.announce(&change.after);
        Ok(change)
    }

    async fn write_once(
        &self,
        code: &Code,
        own: &Errand,
        rules: impl Fn(&Room, &Errand) -> Result<Room, Refusal>,
    ) -> Result<Written, StoreError> {
        let id = random()? as WriteId;
        let mut item = self.get(code).await?;
        let mut longest_pause_ms = 100;
        loop {
            let renews_lists = item.must_write_its_lists(now());
            let mut before = item.room()?;
            let mut outcome = rules(&before, own);
            if renews_lists || outcome == Err(Refusal::ListsMissing) {
                // If a rival has replaced them since the room was read, the write below fails.
                before = self.with_lists(&item).await?;
                outcome = rules(&before, own);
            }
            let alone = outcome?;
            if alone.version() == item.version {
                return Ok(Written { before, after: alone, is_news: false });
            }
            let (after, ids) = with_errands(&item, &before, (id, own), &rules).unwrap_or((alone, vec![id]));
            let mut next = RoomItem::new(&after, &ids, &item.writes, now())?;
            next.lists_expire =
                item.lists_expire.filter(|_| after.lists().are_missing() || after.lists().all().is_some());
            let lists =
                after.lists().all().filter(|&lists| renews_lists || Some(lists) != before.lists().all());
            if self.put_if(next, lists, code, "version = :read", &[(":read", item.version.into())]).await? {
                return Ok(Written { before, after, is_news: true });
            }

            // Rivals pause for different times, and then read afresh: the item that a failed write
            // can return would be stale by then, and takes twice the attempts.
            let left = match own.can_be_left() {
                true => self.store.leave_errand(code, id, own).await.ok().flatten(),
                false => None,
            };
            sleep(left.unwrap_or(Duration::from_millis(random()? % longest_pause_ms))).await;
            longest_pause_ms = 200;
            item = self.get(code).await?;
            // A rival has run the errand. Or the reply to our write was lost, and the SDK's retry collided with it.
            if item.writes.contains(&id) {
                return Ok(Written { before, after: item.room()?, is_news: left.is_none() });
            }
        }
    }

    async fn put_if(
        &self,
        mut room: RoomItem,
        lists: Option<&Lists>,
        code: &Code,
        condition: &str,
        values: &[(&str, u64)],
    ) -> Result<bool, StoreError> {
        let Some(lists) = lists else {
            return self.store.put_if(serde_dynamo::to_item(room)?, condition, values).await;
        };
        let lists = ListsItem::new(code, lists, now())?;
        room.lists_expire = Some(lists.expires);
        self.store
            .put_both_if([serde_dynamo::to_item(room)?, serde_dynamo::to_item(lists)?], condition, values)
            .await
    }

    async fn with_lists(&self, item: &RoomItem) -> Result<Room, StoreError> {
        let (mut room, held_itself) = item.open()?;
        if room.lists().are_missing() {
            let beside: Option<ListsItem> =
                self.store.item(&partition_key(room.code()), lists_item::SORT_KEY).await?;
            let mut lists = beside.map(|item| item.lists()).transpose()?.unwrap_or_default();
            lists.extend(held_itself);
            if lists.is_empty() {
                return Err(StoreError::Unreadable("a room's lists are gone".into()));
            }
            room.attach(lists);
        }
        Ok(room)
    }

    async fn get(&self, code: &Code) -> Result<RoomItem, StoreError> {
        let item: Option<RoomItem> = self.store.item(&partition_key(code), SORT_KEY).await?;
        item.filter(|item| !item.has_expired(now())).ok_or(StoreError::RoomNotFound)
    }
}

/// The room after the item's errands and then the caller's own, and whose moves those were. `None` if there are
/// none, or if the caller's would then be refused: a refusal must rest on what is stored.
fn with_errands(
    item: &RoomItem,
    before: &Room,
    (id, own): (WriteId, &Errand),
    rules: impl Fn(&Room, &Errand) -> Result<Room, Refusal>,
) -> Option<(Room, Vec<WriteId>)> {
    let (mut room, mut ids) = (None, vec![id]);
    for (other, errand) in Errand::open(item.errands(), &item.writes) {
        if other != id
            && let Ok(after) = rules(room.as_ref().unwrap_or(before), &errand)
        {
            room = Some(after);
            ids.push(other);
        }
    }
    Some((rules(&room?, own).ok()?, ids))
}
