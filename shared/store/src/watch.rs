//! Holding a poll until its room changes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use parlour_rules::{Code, Room};
use tokio::sync::watch::{Receiver, Sender};
use tokio::time::{Instant, sleep};

/// A write that ran out of time may be stored and never announced, so no news is trusted for long.
const NEWS_FOR: Duration = Duration::from_secs(1);

type Channels = HashMap<Code, Sender<Option<News>>>;

#[derive(Debug)]
struct News {
    room: Arc<Room>,
    stale_at: Instant,
}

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

    /// Has every poll that is held now answered, as unchanged.
    pub fn release(&self) {
        self.channels().iter_mut().for_each(|channels| channels.clear());
    }

    fn channels(&self) -> Option<MutexGuard<'_, Channels>> {
        Some(self.0.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(crate) fn announce(&self, room: &Room) {
        let Some(channel) = self.channels().and_then(|channels| channels.get(room.code()).cloned()) else {
            return;
        };
        // It keeps the news for the polls that it wakes, which all come straight back.
        let keeper = self.listen(room.code());
        tokio::spawn(async {
            sleep(NEWS_FOR).await;
            drop(keeper);
        });
        // Two writes may be announced in the opposite order to that in which they were stored.
        channel.send_if_modified(|latest| {
            let newer = latest.as_ref().is_none_or(|news| news.room.version() < room.version());
            if newer {
                *latest = Some(News { room: Arc::new(room.clone()), stale_at: Instant::now() + NEWS_FOR });
            }
            newer
        });
    }

    pub(crate) fn listen(&self, code: &Code) -> Option<Listener> {
        let latest = self.channels()?.entry(code.clone()).or_default().subscribe();
        Some(Listener { watch: self.clone(), code: code.clone(), latest: Some(latest) })
    }
}

pub(crate) struct Listener {
    watch: Watch,
    code: Code,
    /// `None` only while it is dropped.
    latest: Option<Receiver<Option<News>>>,
}

impl Listener {
    pub(crate) fn has_just_heard_of(&self, version: u32) -> bool {
        let is_it = |news: &News| news.room.version() == version && Instant::now() < news.stale_at;
        self.latest.as_ref().is_some_and(|latest| latest.borrow().as_ref().is_some_and(is_it))
    }

    pub(crate) async fn newer_than(&mut self, version: u32) -> Option<Arc<Room>> {
        let is_newer = |news: &Option<News>| news.as_ref().is_some_and(|news| news.room.version() > version);
        Some(self.latest.as_mut()?.wait_for(is_newer).await.ok()?.as_ref()?.room.clone())
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let Some(mut channels) = self.watch.channels() else { return };
        // Under the lock, or two that end at once could each leave the channel to the other.
        drop(self.latest.take());
        if channels.get(&self.code).is_some_and(|channel| channel.receiver_count() == 0) {
            channels.remove(&self.code);
        }
    }
}
