//! The one list of games. Each implements [`room::Game`], which the room declares because it calls it.

pub mod halfword;
mod list;
pub mod scio;

pub use list::GameVisitor;

crate::list_games! {
    scio: Scio,
    halfword: Halfword,
}
