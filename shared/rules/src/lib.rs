//! Parlour's rooms and games as pure functions: no I/O, no clock, no randomness of their own.
//!
//! [`room`] is what all games share, and is generic over the games that it can play. [`games`]
//! lists Parlour's, and the types at the top of this crate are the room's with that list filled in.
//!
//! [`Room::apply`] is the only way to change a room. [`Room::view`] is what everybody may see, and
//! [`Room::me`] what one player may.
//!
//! ```
//! use parlour_rules::{Action, Catalogue, Clock, Code, Key, NewSettings, Refusal, Room, Settings, Time};
//! use std::time::Duration;
//!
//! let clock = Clock { now: Time::from_millis(0), patience: Duration::from_secs(120) };
//! let catalogue = Catalogue::default();
//! let join = |name: &str| Action::Join { name: name.into() };
//! let scio = NewSettings::without_lists(Settings::Scio(Default::default()));
//! let empty = Room::new(Code::new(482_913), scio, 7, clock.now);
//!
//! let room = empty.apply(&Key::new("ada's key"), &join("Ada"), clock, &catalogue)?;
//! assert_eq!(room.view(clock.patience).players[0].name.as_str(), "Ada");
//!
//! let twin = room.apply(&Key::new("another key"), &join("ADA "), clock, &catalogue);
//! assert_eq!(twin, Err(Refusal::NameTaken));
//! # Ok::<(), Refusal>(())
//! ```

#[macro_use]
mod language;

pub mod games;
pub mod lists;
pub mod migrations;
pub mod pictures;
mod random;
pub mod room;
mod typed;

pub use games::{Action, AnyGame, Catalogue, Control, NewSettings, Room, Settings, View, halfword, scio};
pub use language::{HEADINGS, Headings, Language, Text, Words, parse_built_in};
pub use random::Random;
pub use room::{
    Call, ClaimStep, Clock, Code, Dealer, Fields, Key, Me, Move, Name, Refusal, Seat, Time, Unchecked, Verb,
};
pub use typed::tidy;
