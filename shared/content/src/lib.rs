//! What games are dealt from: the built-in content, the owner's questions, and files of them.

mod bank;
mod built_in;
mod halfword;
mod pictures;
mod scio;
pub mod sheet;
mod wording;

use parlour_rules::Catalogue;

pub use bank::{Bank, QuestionFault, own_id};
pub use halfword::packs;
pub use pictures::default_searches;
pub use wording::Draft;

/// The built-in pictures and words, with this bank's questions.
#[allow(clippy::needless_update, reason = "a game that is dealt nothing needs no line here")]
pub fn catalogue(bank: Bank) -> Catalogue {
    let scio = scio::by_category(bank.into_entries());
    Catalogue { pictures: pictures::deck(), scio, halfword: packs(), ..Catalogue::default() }
}
