//! The rules, as the players would tell them.
#![allow(clippy::unwrap_used, clippy::panic)]

mod claims;
mod coming_and_going;
mod finished_games;
mod halfword;
mod lists;
mod moves;
mod names;
mod own_questions;
mod party;
mod rooms;
mod scio;
mod scio_settings;
mod scoring;
mod secrecy;
mod shared_phones;
mod simulation;
mod sitting_out;
