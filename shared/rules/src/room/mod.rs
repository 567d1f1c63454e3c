//! What all games share: a room, and the one way to change it. Nothing here names a game.

mod access;
mod action;
mod applying;
mod call;
mod claim;
mod clock;
mod code;
mod dealer;
mod fields;
mod game;
mod host;
mod lists;
mod name;
mod record;
mod refusal;
mod sequence;
mod settings;
mod table;
mod view;

use std::cell::Cell;

use serde::{Deserialize, Serialize};

pub use access::RoomAccess;
pub use action::{Action, Control, Move, Unchecked};
use applying::Applying;
pub use call::{Call, Verb, read_control};
use claim::Claims;
pub use claim::{ClaimStep, ClaimView};
pub use clock::{Clock, Time};
pub use code::Code;
pub use dealer::Dealer;
pub use fields::{Fields, exactly_one, one_of, read_fields};
pub use game::{Game, GameList, Nothing, Progress, Secrets, Status, Stored};
pub use host::HostRequest;
pub use lists::{ListKind, ListTexts, Lists, MAX_SEEN, NewSettings, OwnLists, Row};
pub use name::Name;
pub(crate) use name::leaves_ink;
use record::Record;
pub use record::{Departed, Standing};
pub use refusal::{Refusal, require};
use sequence::Sequences;
pub use settings::{bad_settings, named, within};
pub use table::{Key, MAX_PLAYERS, Player, Seat, Table};
pub use view::{Me, PlayerView, View, ViewOf};

/// Everything about a room, secrets included. It is serialised for the store and never for a client.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Room<G: GameList> {
    code: Code,
    version: u32,
    settings: G::Settings,
    /// Of the other games that have been chosen in this room, for when the table comes back to one.
    #[serde(default)]
    set_aside: Vec<G::Settings>,
    #[serde(default)]
    lists: OwnLists,
    table: Table,
    #[serde(default)]
    claims: Claims,
    dealer: Dealer,
    /// `None` in the lobby.
    game: Option<G>,
    #[serde(default)]
    record: Record,
    #[serde(default, skip_serializing_if = "Sequences::is_empty")]
    sequences: Sequences,
}

impl<G: GameList> Room<G> {
    /// An empty room. `seed` decides all that it will deal, so it must be random and stay secret.
    pub fn new(code: Code, chosen: NewSettings<G>, seed: u64, now: Time) -> Self {
        let (table, dealer) = (Table::new(now), Dealer::new(seed));
        let (claims, record, sequences) = Default::default();
        let (settings, lists) = (chosen.settings, OwnLists::new(chosen.lists));
        Self {
            code,
            version: 0,
            settings,
            set_aside: vec![],
            lists,
            table,
            claims,
            dealer,
            game: None,
            record,
            sequences,
        }
    }

    pub fn code(&self) -> &Code {
        &self.code
    }

    /// Rises with every applying.
    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn lists(&self) -> &OwnLists {
        &self.lists
    }

    /// Gives a room that was read from the store the rows that were kept beside it.
    pub fn attach(&mut self, rows: Lists) {
        self.lists.attach(rows);
    }

    /// The room after the player with `key` has acted, or why they may not.
    ///
    /// A vote raises the version even if it repeats the one before: otherwise the version would
    /// tell everybody whether a player had changed their mind.
    pub fn apply(
        &self,
        key: &Key,
        action: &Action<G>,
        clock: Clock,
        catalogue: &G::Catalogue,
    ) -> Result<Self, Refusal> {
        let seat = self.table.seat_of(key);
        let (mut next, lists_were_read) = (self.clone(), &Cell::new(false));
        let Self { settings, set_aside, lists, table, claims, dealer, game, record, .. } = &mut next;
        record.update(game.as_ref(), table);
        claims.drop_lapsed(clock);
        let pictures = G::pictures(catalogue);
        let room = RoomAccess {
            table,
            dealer,
            clock,
            catalogue,
            pictures,
            record,
            lists: &self.lists,
            lists_were_read,
        };
        let mut applying = Applying { settings, set_aside, lists, game, room };
        let outcome = match action {
            Action::Join { .. } if seat.is_ok() => return Ok(self.clone()),
            Action::Join { name } => applying.room.table.sit(key, name, clock.now),
            Action::Leave => seat.map(|seat| applying.part_with(seat)),
            Action::Rename { name } => applying.room.table.rename(seat?, name).map(drop),
            Action::Plays(plays) => applying.set_playing(seat?, *plays),
            Action::Sharing(players) => applying.room.table.set_sharing(seat?, *players),
            Action::Looked => applying.note_look(seat?),
            Action::Host(control) => applying.control(seat?, control),
            Action::Claim(step) => claims.step(key, *step, applying.room.table, clock),
            Action::Play { turn, play } => applying.play(seat?, *turn, play),
        };
        require(!(lists_were_read.get() && self.lists.are_missing()), Refusal::ListsMissing).and(outcome)?;
        next.claims.keep_open_ones(&next.table);
        next.record.update(next.game.as_ref(), &next.table);
        if !action.repeats_quietly() || next != *self {
            next.version += 1;
        }
        Ok(next)
    }
}
