//! How a room's own lists are stored: in one item beside the room's, written in one transaction with it.

use std::time::Duration;

use parlour_rules::room::Lists;
use parlour_rules::{Code, Time};
use serde::{Deserialize, Serialize};

use crate::StoreError;
use crate::document::Packed;
use crate::room_item::{LIFETIME, partition_key};

const FORMAT: u32 = 1;
/// A write that would let the room outlive its lists renews them, which is once a day at most.
const LISTS_LIFETIME: Duration = LIFETIME.saturating_mul(2);

pub(crate) const SORT_KEY: &str = "lists";

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ListsItem {
    pk: String,
    sk: String,
    format: u32,
    pub(crate) expires: u64,
    lists: Packed,
}

impl ListsItem {
    pub(crate) fn new(code: &Code, lists: &Lists, now: Time) -> Result<Self, StoreError> {
        let (pk, sk, expires) =
            (partition_key(code), SORT_KEY.to_owned(), now.after(LISTS_LIFETIME).as_secs());
        Ok(Self { pk, sk, format: FORMAT, expires, lists: Packed::new(lists)? })
    }

    pub(crate) fn lists(&self) -> Result<Lists, StoreError> {
        match self.format {
            FORMAT => self.lists.open(),
            newer => Err(StoreError::Unreadable(format!("lists format {newer} is from a later release"))),
        }
    }
}
