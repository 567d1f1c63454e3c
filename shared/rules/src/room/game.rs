//! What a game must provide, and what it may touch of the room.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::refusal::require;
use super::{Clock, Dealer, Lists, OwnLists, Player, Refusal, Seat, Table};

/// What is kept in a room or a save.
pub trait Stored: Debug + Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Debug + Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Stored for T {}

/// For a game that has no `Control`, `Vote` or `Card`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub enum Nothing {}

/// A room's own lists as a host edits them: each as the text of its field in the settings.
pub type ListTexts = BTreeMap<&'static str, String>;

/// A game under way, or just over.
///
/// The room has checked the seat and the turn before it calls, and once the game is over it only calls
/// [`Game::amend`]. A method may change things and then refuse, since a refusal drops the whole room.
pub trait Game: Stored {
    /// Settings as a client sends them: of the right types, with values still to be checked.
    type SettingsRequest: DeserializeOwned;
    type Settings: Stored;
    /// Settings as everybody may see them.
    type SettingsView;
    /// What the game is dealt from.
    type Catalogue: Default;
    /// The game's own moves, each with a name.
    type Move: Stored + AsRef<str>;
    /// What the host may switch at any time.
    type Control: Stored;
    type Phase;
    /// What everybody may know of the game.
    type View;
    /// What one player has secretly chosen in this turn.
    type Vote;
    /// What one player was secretly dealt.
    type Card;

    fn check(request: &Self::SettingsRequest) -> Result<Self::Settings, Refusal>;
    /// Those of the game's own lists that the request has.
    fn read_lists(_request: &Self::SettingsRequest) -> Result<Lists, Refusal> {
        Ok(Lists::new())
    }
    /// Takes from the `old` settings what a client cannot send again, because no view shows it.
    fn carry_over(_old: &Self::Settings, _new: &mut Self::Settings) {}
    fn write_lists(_settings: &Self::Settings, _lists: &OwnLists) -> ListTexts {
        ListTexts::new()
    }
    fn show_settings(settings: &Self::Settings, lists: &OwnLists, players: usize) -> Self::SettingsView;
    /// The fewest players with which these settings can start.
    fn min_players(settings: &Self::Settings) -> usize;

    fn start(settings: &Self::Settings, room: &mut RoomAccess<Self>) -> Result<Self, Refusal>;
    fn play(&mut self, seat: Seat, play: &Self::Move, room: &mut RoomAccess<Self>) -> Result<(), Refusal>;
    /// Whether the move reads the catalogue. Starting, moving on and leaving always may.
    fn may_deal(_play: &Self::Move) -> bool {
        false
    }
    /// Whether anything is still to be dealt in this game, and so needs the room's own lists.
    fn deals_again(&self) -> bool {
        false
    }
    /// Whether everybody may know that this move was a repeat. Then it does not raise the version.
    fn repeats_quietly(_play: &Self::Move) -> bool {
        false
    }
    /// A move that corrects the result of a game that is over. Returns what each seat gains by it.
    fn amend(
        &mut self,
        _seat: Seat,
        _play: &Self::Move,
        _room: &mut RoomAccess<Self>,
    ) -> Result<BTreeMap<Seat, i32>, Refusal> {
        Err(Refusal::WrongPhase)
    }
    /// The answer to another game's move, which this one knows by its name alone.
    fn refuse_foreign(&self, _name: &str) -> Refusal {
        Refusal::WrongPhase
    }
    /// Closes a vote with what is in.
    fn close_vote(&mut self, _seat: Seat, _room: &mut RoomAccess<Self>) -> Result<(), Refusal> {
        Err(Refusal::WrongPhase)
    }
    fn move_on(&mut self, seat: Seat, room: &mut RoomAccess<Self>) -> Result<(), Refusal>;
    /// The host has ended the game.
    fn end(&mut self, room: &mut RoomAccess<Self>);
    /// `game` is `None` in the lobby.
    fn control(
        _control: &Self::Control,
        _settings: &mut Self::Settings,
        _game: Option<&mut Self>,
        _room: &mut RoomAccess<Self>,
    ) {
    }
    /// Called once `seat` has joined the table.
    fn welcome(&mut self, _seat: Seat) {}
    /// Called once a player who takes part has left the table.
    fn go_on_without(&mut self, player: &Player, room: &mut RoomAccess<Self>);

    fn phase(&self) -> Self::Phase;
    /// `None` until the game is over.
    fn winners(&self) -> Option<Vec<Seat>>;
    fn is_over(&self) -> bool {
        self.winners().is_some()
    }
    /// Whether the view still needs the name of this seat, which has left.
    fn speaks_of(&self, _seat: Seat) -> bool {
        false
    }
    /// Whether the table is waiting for this seat.
    fn awaits(&self, seat: Seat, table: &Table) -> bool;
    /// Whether this seat has voted, or is ready, in this turn.
    fn is_done(&self, seat: Seat) -> bool {
        self.vote_of(seat).is_some()
    }
    fn points(&self, player: &Player) -> i32;
    fn points_in_lobby(_settings: &Self::Settings, _player: &Player) -> i32 {
        0
    }
    fn view(&self, table: &Table) -> Self::View;
    fn vote_of(&self, _seat: Seat) -> Option<Self::Vote> {
        None
    }
    fn card_of(&self, _seat: Seat) -> Option<Self::Card> {
        None
    }
}

/// Several games as one, which is what a room plays. [`list_games!`](crate::list_games) writes it.
pub trait GameList: Game<View: Default> {
    /// Says which of the games.
    type Kind: PartialEq;

    fn kind_of_settings(settings: &Self::Settings) -> Self::Kind;
    fn kind_of_control(control: &Self::Control) -> Self::Kind;
}

/// What a game may touch of the room that it is played in.
#[derive(Debug)]
pub struct RoomAccess<'a, G: Game> {
    pub table: &'a mut Table,
    pub dealer: &'a mut Dealer,
    pub lists: &'a mut OwnLists,
    pub clock: Clock,
    pub catalogue: &'a G::Catalogue,
}

impl<G: Game> RoomAccess<'_, G> {
    /// Moves that were meant for the turn before are refused from now on, and the patience starts again.
    pub fn begin_turn(&mut self) {
        self.table.begin_turn(self.clock.now);
    }

    /// Holds the patience back for that long from now.
    pub fn allow_seconds(&mut self, seconds: u32) {
        self.table.allow_until(self.clock.now.after(Duration::from_secs(seconds.into())));
    }

    /// Gives each player so many seconds in place of the patience. Those who share a phone take them in turn.
    pub fn set_timer(&mut self, seconds: u32) {
        const TO_PASS_A_PHONE: u32 = 5;
        self.table.timer = Some(seconds + (self.table.longest_queue() - 1) * (TO_PASS_A_PHONE + seconds));
    }

    pub fn is_overdue(&self) -> bool {
        self.clock.now >= self.table.patience_ends(self.clock.patience)
    }

    /// The host may move the game on, and so may anybody once the patience has run out.
    pub fn require_leader(&self, seat: Seat) -> Result<(), Refusal> {
        let refusal = Refusal::NotAllowed("It is not for you to move the game on yet.");
        require(self.table.host == Some(seat) || self.is_overdue(), refusal)
    }

    /// The same room, for one game of a list.
    pub fn narrow<'a, One: Game>(&'a mut self, catalogue: &'a One::Catalogue) -> RoomAccess<'a, One> {
        RoomAccess { table: self.table, dealer: self.dealer, lists: self.lists, clock: self.clock, catalogue }
    }
}
