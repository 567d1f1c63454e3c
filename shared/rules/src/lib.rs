//! Parlour's rooms and games as pure functions: no I/O, no clock, no randomness of their own.
//!
//! [`Room::apply`] is the only way to change a room. [`Room::view`] is what everybody may see, and
//! [`Room::me`] what one player may.
//!
//! ```
//! use parlour_rules::{Action, Catalogue, Code, Context, Key, Refusal, Room, Settings, Time};
//! use std::time::Duration;
//!
//! let context = Context {
//!     now: Time::from_millis(0),
//!     patience: Duration::from_secs(120),
//!     catalogue: &Catalogue::default(),
//! };
//! let join = |name: &str| Action::Join { name: name.into() };
//! let empty = Room::new(Code::new(482_913), Settings::default(), 7, context.now);
//!
//! let room = empty.apply(&Key::new("ada's key"), &join("Ada"), &context)?;
//! assert_eq!(room.view(context.patience).players[0].name.as_str(), "Ada");
//!
//! let twin = room.apply(&Key::new("another key"), &join("ADA "), &context);
//! assert_eq!(twin, Err(Refusal::NameTaken));
//! # Ok::<(), Refusal>(())
//! ```

mod action;
mod catalogue;
mod claim;
mod code;
mod dealer;
mod game;
pub mod halfword;
mod name;
mod random;
mod refusal;
mod room;
pub mod scio;
mod settings;
mod table;
mod typed;
mod view;

pub use action::{Action, Choice, Context, Control, Move, Time};
pub use catalogue::{Catalogue, Category, Credit, Entry, Language, Picture, Question, Shelf, Text};
pub use claim::{ClaimStep, ClaimView};
pub use code::Code;
pub use dealer::Dealer;
pub use name::Name;
pub use random::Random;
pub use refusal::Refusal;
pub use room::Room;
pub use settings::{Settings, SettingsRequest, SettingsView};
pub use table::{Key, Seat};
pub use typed::tidy;
pub use view::{GameKind, Me, Phase, PlayerView, View, Vote};
