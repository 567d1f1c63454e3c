//! The store, on the embedded DynamoDB engine.
#![allow(clippy::unwrap_used, clippy::panic)]

mod errands;
mod faulty_store;
mod own_lists;
mod storage;
