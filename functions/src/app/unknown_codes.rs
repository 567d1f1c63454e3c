//! The limit on unknown codes, which keeps one address from trying them all.
//!
//! Each process counts in its own memory, so that a poll stays a read and costs nothing more.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::http::StatusCode;
use parlour_rules::Code;
use parlour_store::now;

const HOUR_S: u64 = 60 * 60;
const UNKNOWN_CODES_PER_HOUR: u32 = 300;
/// With these two, the memory stays within about ten megabytes.
const MAX_VISITORS: usize = 20_000;
const MAX_FOUND: usize = 8;

#[derive(Debug, Clone, Default)]
pub(crate) struct UnknownCodes(Arc<Mutex<Ledger>>);

#[derive(Debug, Default)]
struct Ledger {
    hour: u64,
    visitors: HashMap<String, Record>,
}

#[derive(Debug, Default)]
struct Record {
    misses: u32,
    /// These stay open past the limit: a party may share its address with whoever is guessing.
    found: Vec<Code>,
}

/// Since 1970. All counts start again with each.
pub(crate) fn hour() -> u64 {
    now().as_secs() / HOUR_S
}

/// Until the counts start again.
pub(crate) fn seconds_left() -> u64 {
    HOUR_S - now().as_secs() % HOUR_S
}

impl UnknownCodes {
    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        let mut ledger = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if ledger.hour != hour() || ledger.visitors.len() > MAX_VISITORS {
            *ledger = Ledger { hour: hour(), visitors: HashMap::new() };
        }
        ledger
    }

    /// Past the limit a right guess fails too, or guessing could go on regardless.
    pub(crate) fn permit(&self, who: &str, code: &Code) -> bool {
        let is_within = |it: &Record| it.misses < UNKNOWN_CODES_PER_HOUR || it.found.contains(code);
        self.ledger().visitors.get(who).is_none_or(is_within)
    }

    pub(crate) fn note(&self, who: String, code: Code, status: StatusCode) {
        let mut ledger = self.ledger();
        let record = ledger.visitors.entry(who).or_default();
        if status == StatusCode::NOT_FOUND {
            record.misses += 1;
        } else if status.is_success() && !record.found.contains(&code) {
            record.found.insert(0, code);
            record.found.truncate(MAX_FOUND);
        }
    }
}
