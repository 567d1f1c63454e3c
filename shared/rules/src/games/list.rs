//! Makes one game out of a list of them, so that the room needs to know none.

use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use crate::room::Game;

/// For the generator of the site's types, which names no game either.
pub trait GameVisitor {
    fn visit<G>(&mut self, name: &'static str)
    where
        G: Game<
                SettingsRequest: TS + DeserializeOwned,
                SettingsView: TS + Serialize,
                Advice: TS,
                ListRead: TS,
            >,
        G: Game<Move: TS, Control: TS, Phase: TS, View: TS, Vote: TS, Card: TS>;
}

/// Given `module: Type` for each game, declares `AnyGame`, which is whichever of them is being
/// played, and `Room`, `Action`, `View` and the like for a room that plays it.
///
/// A game's settings are sent as `{"game": "module", …}`, and its view is the field `module`.
#[macro_export]
macro_rules! list_games {
    ($($module:ident: $Game:ident,)+) => {
        use serde::{Deserialize, Serialize};
        use serde_json::{Value, json};
        use strum::VariantNames;
        use $crate::pictures::Shelves;
        use $crate::room::{
            self, Fields, Call, Game, GameList, Lists, OwnLists, Player, Progress, Refusal, RoomAccess, Seat, Secrets,
            Status, Table,
        };
        $(use $module::$Game;)+

        pub type Room = room::Room<AnyGame>;
        pub type Action = room::Action<AnyGame>;
        pub type Control = room::Control<AnyGame>;
        pub type NewSettings = room::NewSettings<AnyGame>;
        pub type View = room::ViewOf<AnyGame>;

        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[allow(clippy::large_enum_variant, reason = "a room holds only one")]
        pub enum AnyGame { $($Game($Game),)+ }

        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[serde(tag = "game", rename_all = "snake_case")]
        pub enum Settings { $($Game(<$Game as Game>::Settings),)+ }

        #[derive(Debug, Clone, PartialEq, Serialize)]
        #[serde(tag = "game", rename_all = "snake_case")]
        pub enum SettingsView { $($Game(<$Game as Game>::SettingsView),)+ }

        /// All that games are dealt from.
        #[derive(Debug, Clone, Default, PartialEq)]
        pub struct Catalogue { pub pictures: Shelves, $(pub $module: <$Game as Game>::Catalogue,)+ }

        /// Only the game that is under way or over has one.
        #[derive(Debug, Clone, Default, PartialEq, Serialize)]
        pub struct GameViews { $(pub $module: Option<<$Game as Game>::View>,)+ }

        pub fn visit_games(visitor: &mut impl $crate::games::GameVisitor) {
            $(visitor.visit::<$Game>(stringify!($module));)+
        }

        impl GameList for AnyGame {
            fn name_of(settings: &Settings) -> &'static str {
                match settings { $(Settings::$Game(_) => stringify!($module),)+ }
            }
            fn running_total_of(settings: &Settings) -> Option<&'static str> {
                match settings { $(Settings::$Game(_) => $Game::RUNNING_TOTAL,)+ }
            }
            fn write_list(settings: &Settings, lists: &OwnLists) -> Option<(&'static str, String)> {
                match settings { $(Settings::$Game(_) => $Game::LIST.map(|it| (it.field, (it.write)(lists.rows(it.field)))),)+ }
            }
            fn read_list(body: &Fields) -> Result<Value, Refusal> {
                let is_given = |field| body.get(field).is_some_and(|list| !list.is_null());
                let read = [$($Game::LIST.map(|it| (it.field, is_given(it.field).then(|| Ok(json!((it.read)(body)?)))))),+];
                room::exactly_one(read.into_iter().flatten())?
            }
            fn controls() -> impl Iterator<Item = &'static str> {
                [$(<$Game as Game>::Control::VARIANTS),+].into_iter().flatten().copied()
            }
            fn pictures(catalogue: &Catalogue) -> &Shelves { &catalogue.pictures }
        }

        /// Makes the call on whichever game is being played, with its own part of the catalogue.
        macro_rules! any {
            ($any:ident, $it:ident => $call:expr) => { match $any { $(AnyGame::$Game($it) => $call,)+ } };
            ($any:ident, $room:ident, $it:ident => $call:expr) => {
                match $any { $(AnyGame::$Game($it) => { let $room = &mut $room.narrow(&$room.catalogue.$module); $call })+ }
            };
        }

        #[allow(clippy::needless_update, reason = "a list may have one game")]
        impl Game for AnyGame {
            type SettingsRequest = Fields;
            type Settings = Settings;
            type SettingsView = SettingsView;
            type Catalogue = Catalogue;
            type Advice = Value;
            type ListRead = Value;
            type Move = Call;
            type Control = Fields;
            type Phase = &'static str;
            type View = GameViews;
            type Vote = Value;
            type Card = Value;

            fn read_settings(request: &Fields) -> Result<(Settings, Lists), Refusal> {
                #[derive(Deserialize)]
                #[serde(rename_all = "snake_case")]
                enum Name { $($Game,)+ }
                #[derive(Deserialize)]
                struct Named { game: String }
                match room::named(&room::read_fields::<Named>(request)?.game, "game")? {
                    $(Name::$Game => $Game::read_settings(&room::read_fields(request)?).map(|(it, lists)| (Settings::$Game(it), lists)),)+
                }
            }
            fn show_settings(settings: &Settings, lists: &OwnLists, players: usize) -> SettingsView {
                match settings { $(Settings::$Game(it) => SettingsView::$Game($Game::show_settings(it, lists, players)),)+ }
            }
            fn min_players(settings: &Settings) -> usize {
                match settings { $(Settings::$Game(it) => $Game::min_players(it),)+ }
            }
            fn advise(settings: &Settings, catalogue: &Catalogue) -> Option<Value> {
                match settings { $(Settings::$Game(it) => $Game::advise(it, &catalogue.$module).map(|advice| json!(advice)),)+ }
            }
            fn start(settings: &Settings, room: &mut RoomAccess<Self>) -> Result<Self, Refusal> {
                match settings {
                    $(Settings::$Game(it) => $Game::start(it, &mut room.narrow(&room.catalogue.$module)).map(Self::$Game),)+
                }
            }
            fn play(&mut self, seat: Seat, call: Call, room: &mut RoomAccess<Self>) -> Result<(), Refusal> {
                any!(self, room, it => it.play(seat, call.read()?, room))
            }
            fn move_on(&mut self, seat: Seat, room: &mut RoomAccess<Self>) -> Result<(), Refusal> {
                any!(self, room, it => it.move_on(seat, room))
            }
            fn control(game: Option<&mut Self>, settings: &mut Settings, seat: Seat, body: Fields, room: &mut RoomAccess<Self>) -> Result<(), Refusal> {
                match settings {
                    $(Settings::$Game(settings) => {
                        let game = if let Some(Self::$Game(it)) = game { Some(it) } else { None };
                        let room = &mut room.narrow(&room.catalogue.$module);
                        room::read_control(body).and_then(|control| $Game::control(game, settings, seat, control, room))
                    })+
                }
            }
            fn end(&mut self, room: &mut RoomAccess<Self>) { any!(self, room, it => it.end(room)) }
            fn go_on_without(&mut self, player: &Player, room: &mut RoomAccess<Self>) {
                any!(self, room, it => it.go_on_without(player, room))
            }
            fn progress(&self) -> Progress<&'static str> {
                any!(self, it => {
                    let Progress { phase, winners, dealt_in } = it.progress();
                    Progress { phase: phase.into(), winners, dealt_in }
                })
            }
            fn status_of(&self, player: &Player, table: &Table) -> Status { any!(self, it => it.status_of(player, table)) }
            fn view(&self, table: &Table) -> GameViews {
                match self { $(Self::$Game(it) => GameViews { $module: Some(it.view(table)), ..GameViews::default() },)+ }
            }
            fn secrets_of(&self, seat: Seat) -> Secrets<Value, Value> {
                any!(self, it => {
                    let Secrets { vote, card } = it.secrets_of(seat);
                    Secrets { vote: vote.map(|it| json!(it)), card: card.map(|it| json!(it)) }
                })
            }
            fn speaks_of(&self, seat: Seat) -> bool { any!(self, it => it.speaks_of(seat)) }
        }
    };
}
