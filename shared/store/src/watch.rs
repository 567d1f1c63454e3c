//! Holding a poll until its room changes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use parlour_rules::{Code, Room};
use tokio::sync::watch::{Receiver, Sender};
use tokio::time::{Instant, sleep_until, timeout_at};

use crate::{Store, StoreError, within_deadline};

const REREAD_EVERY: Duration = Duration::from_millis(200);

type Channels = HashMap<Code, Sender<Option<Arc<Room>>>>;

/// How a held poll learns of a change.
#[derive(Debug, Clone)]
pub struct Watch(Option<Arc<Mutex<Channels>>>);

impl Watch {
    /// For Lambda, where other processes write: the poll reads the room again and again.
    pub fn by_rereading() -> Self {
        Self(None)
    }

    /// For a process that is the only writer: each write hands its room to the waiting polls.
    pub fn in_process() -> Self {
        Self(Some(Arc::default()))
    }

    fn channels(&self) -> Option<MutexGuard<'_, Channels>> {
        Some(self.0.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(crate) fn announce(&self, room: &Room) {
        if let Some(channel) = self.channels().and_then(|channels| channels.get(room.code()).cloned()) {
            // Two writes may be announced in the opposite order to that in which they were stored.
            channel.send_if_modified(|latest| {
                let newer = latest.as_ref().is_none_or(|latest| latest.version() < room.version());
                if newer {
                    *latest = Some(Arc::new(room.clone()));
                }
                newer
            });
        }
    }

    fn listen<'a>(&'a self, code: &'a Code) -> Option<Listener<'a>> {
        let latest = self.channels()?.entry(code.clone()).or_default().subscribe();
        Some(Listener { watch: self, code, latest })
    }
}

struct Listener<'a> {
    watch: &'a Watch,
    code: &'a Code,
    latest: Receiver<Option<Arc<Room>>>,
}

impl Listener<'_> {
    async fn newer_than(&mut self, version: u32) -> Option<Arc<Room>> {
        let is_newer = |room: &Option<Arc<Room>>| room.as_ref().is_some_and(|room| room.version() > version);
        self.latest.wait_for(is_newer).await.ok()?.clone()
    }
}

impl Drop for Listener<'_> {
    fn drop(&mut self) {
        if let Some(mut channels) = self.watch.channels()
            && channels.get(self.code).is_some_and(|channel| channel.receiver_count() == 1)
        {
            channels.remove(self.code);
        }
    }
}

impl Store {
    /// The room as soon as its version is not `seen`, or `None` if it still is after `hold`.
    pub async fn room_after(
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
            // Most polls find nothing new, and need not unpack the room.
            let item = within_deadline(self.get(code)).await?;
            if item.version != seen {
                return Ok(Some(Arc::new(item.room()?)));
            }
            match &mut listener {
                Some(listener) => return Ok(timeout_at(end, listener.newer_than(seen)).await.ok().flatten()),
                None if again > end => return Ok(None),
                None => sleep_until(again).await,
            }
        }
    }
}
