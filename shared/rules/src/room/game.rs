//! What a game must provide.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::VariantNames;
use ts_rs::TS;

use super::{Call, Fields, ListKind, Lists, OwnLists, Player, Refusal, RoomAccess, Seat, Table};
use crate::pictures::Shelves;

/// What is kept in a room or a save.
pub trait Stored: Debug + Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Debug + Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Stored for T {}

/// For each of [`Game`]'s types that a game has no use for.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, VariantNames, TS)]
pub enum Nothing {}

/// A game under way, or just over. The functions without `self` are about its lobby.
///
/// The room has checked the seat and the turn before it calls, and once the game is over it passes on nothing but
/// the host's controls. A method may change things and then refuse, since a refusal drops the whole room.
pub trait Game: Stored {
    /// Settings as a client sends them: of the right types, with values still to be checked.
    type SettingsRequest;
    /// Settings as the room keeps them.
    type Settings: Stored;
    /// Settings as everybody may see them.
    type SettingsView;
    /// What the game is dealt from, apart from the pictures that all games share.
    type Catalogue: Default;
    /// What a host should know of the catalogue while choosing settings.
    type Advice;
    /// What the game makes of a table's own list.
    type ListRead;
    /// An enum with a variant for each [`Verb`](super::Verb) that the game takes. Its fields are the body.
    type Move;
    /// An enum of the game's own controls for the host. Each variant is named for the field that asks for it.
    type Control;
    /// An enum of the phases. The last is called `over`.
    type Phase;
    /// What everybody may know of the game.
    type View;
    /// What one player has secretly chosen in this turn.
    type Vote;
    /// What one player was secretly dealt.
    type Card;

    /// The list of its own that a table can bring, if any.
    const LIST: Option<ListKind<Self::ListRead>> = None;
    /// The name of the [total](Player::total) that a lobby shows as the score, if points run from game to game.
    const RUNNING_TOTAL: Option<&'static str> = None;

    /// Checks the values and fills in the defaults. The table's own list comes back apart, if the request has it.
    fn read_settings(request: &Self::SettingsRequest) -> Result<(Self::Settings, Lists), Refusal>;
    /// For a lobby in which so many would play. Of the `lists` it may know the lengths alone.
    fn show_settings(settings: &Self::Settings, lists: &OwnLists, players: usize) -> Self::SettingsView;
    /// The fewest players with which these settings can start.
    fn min_players(settings: &Self::Settings) -> usize;
    /// Its fields are added to the answer to a dry run of these settings.
    fn advise(_settings: &Self::Settings, _catalogue: &Self::Catalogue) -> Option<Self::Advice> {
        None
    }

    /// A leader has started the game. It must refuse a table that is too small.
    fn start(settings: &Self::Settings, room: &mut RoomAccess<Self>) -> Result<Self, Refusal>;
    /// A move of the game's own. It must check the phase, and that the move is this seat's to make.
    fn play(&mut self, seat: Seat, play: Self::Move, room: &mut RoomAccess<Self>) -> Result<(), Refusal>;
    /// This seat asks for the next phase. With `next` and `score`, no table may ever be stuck.
    fn move_on(&mut self, seat: Seat, room: &mut RoomAccess<Self>) -> Result<(), Refusal>;
    /// A control can come at any time, so this checks the phase and the host. The room checks a `turn` in it.
    /// `game` is `None` in the lobby.
    fn control(
        _game: Option<&mut Self>,
        _settings: &mut Self::Settings,
        _seat: Seat,
        _control: Self::Control,
        _room: &mut RoomAccess<Self>,
    ) -> Result<(), Refusal> {
        Err(Refusal::WrongPhase)
    }
    /// The host has ended the game, which must be over afterwards.
    fn end(&mut self, room: &mut RoomAccess<Self>);
    /// A player who took part has left the table.
    fn go_on_without(&mut self, player: &Player, room: &mut RoomAccess<Self>);

    /// What the room itself needs to know of the game.
    fn progress(&self) -> Progress<Self::Phase>;
    /// What everybody may know of a player, who may have come too late for this game.
    fn status_of(&self, player: &Player, table: &Table) -> Status;
    /// All else that everybody may know.
    fn view(&self, table: &Table) -> Self::View;
    /// What only this seat may know.
    fn secrets_of(&self, seat: Seat) -> Secrets<Self::Vote, Self::Card>;
    /// Whether the view still needs the name of this seat, which has left.
    fn speaks_of(&self, _seat: Seat) -> bool {
        false
    }
}

#[derive(Debug)]
pub struct Progress<Phase> {
    pub phase: Phase,
    /// `None` until the game is over.
    pub winners: Option<Vec<Seat>>,
    /// The turn in which the cards were dealt, if the game has any. A phone then fetches its own.
    pub dealt_in: Option<u32>,
}

#[derive(Debug, Default)]
pub struct Status {
    /// The table is waiting for them.
    pub awaited: bool,
    /// They have voted, or are ready, in this turn.
    pub done: bool,
    pub points: i32,
}

#[derive(Debug)]
pub struct Secrets<Vote, Card> {
    pub vote: Option<Vote>,
    pub card: Option<Card>,
}

/// Several games as one, which is what a room plays. It takes and gives JSON, which only the game that is being
/// played reads and writes. [`list_games!`](crate::list_games) writes it.
pub trait GameList:
    Game<
        SettingsRequest = Fields,
        Move = Call,
        Control = Fields,
        Phase = &'static str,
        View: Default,
        Vote = Value,
        Card = Value,
    >
{
    /// The name of the game that these are for.
    fn name_of(settings: &Self::Settings) -> &'static str;
    /// That game's [`Game::RUNNING_TOTAL`].
    fn running_total_of(settings: &Self::Settings) -> Option<&'static str>;
    /// The field of that game's [`Game::LIST`], and the list as a host edits it.
    fn write_list(settings: &Self::Settings, lists: &OwnLists) -> Option<(&'static str, String)>;
    /// What a room would make of the one list in this body, whichever game's it is.
    fn read_list(body: &Fields) -> Result<Value, Refusal>;
    /// The fields that ask for a control of any of the games.
    fn controls() -> impl Iterator<Item = &'static str>;
    /// The part of the catalogue that all games share.
    fn pictures(catalogue: &Self::Catalogue) -> &Shelves;

    fn is_over(&self) -> bool {
        self.progress().winners.is_some()
    }
}
