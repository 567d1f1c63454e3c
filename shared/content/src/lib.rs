//! What games are dealt from: the built-in content, the owner's questions, and files of them.

mod bank;
mod built_in;
#[cfg(not(target_family = "wasm"))]
pub mod sheet;
mod wording;

pub use bank::{Bank, QuestionFault, own_id};
pub use built_in::{catalogue, default_searches, packs};
pub use wording::Draft;
