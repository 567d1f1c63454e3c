//! What leaves a room. None of these types has a field for another player's secret.

use std::time::Duration;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{
    ClaimView, Code, Departed, Game, GameList, Key, ListTexts, Name, Player, Progress, Refusal, Room, Seat,
    Secrets, Standing, Status, Time,
};

/// The room as anybody with its code sees it. The site adds the fields that differ from game to game.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "RoomView", concrete(Settings = (), GameViews = ()))]
pub struct View<Settings, GameViews> {
    pub code: Code,
    #[ts(skip)]
    pub game: &'static str,
    #[ts(skip)]
    pub settings: Settings,
    /// Of the other games that have been chosen in this room.
    #[ts(skip)]
    pub other_settings: Vec<Settings>,
    /// The fewest players with which these settings can start.
    pub min_players: usize,
    pub version: u32,
    pub turn: u32,
    pub turn_began: Time,
    /// From when any player may move this turn on.
    pub patience_ends: Time,
    /// `lobby`, or one of the game's.
    #[ts(skip)]
    pub phase: &'static str,
    /// The turn in which the game's cards were dealt, if it has any. A `me` from before it is out of date.
    pub dealt_in: Option<u32>,
    pub host: Option<Seat>,
    pub locked: bool,
    pub players: Vec<PlayerView>,
    /// Those who have left and whom the game still speaks of.
    pub departed: Vec<Departed>,
    /// The seats that the table is waiting for.
    pub awaited: Vec<Seat>,
    pub claims: Vec<ClaimView>,
    pub winners: Vec<Seat>,
    /// Once the game is over: the players as they were when it ended.
    pub standings: Option<Vec<Standing>>,
    #[serde(flatten)]
    #[ts(skip)]
    pub games: GameViews,
}

pub type ViewOf<G> = View<<G as Game>::SettingsView, <G as Game>::View>;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PlayerView {
    pub seat: Seat,
    pub name: Name,
    /// False for somebody who sits the games out.
    pub plays: bool,
    pub score: i32,
    /// Has voted, or is ready, in this turn.
    pub done: bool,
    /// How often the seat has gone to another token. A phone learns from it that its own is void.
    pub claimed: u32,
    /// How many players take turns with this seat's phone, if it has said that several do.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub sharing: Option<u32>,
    /// How often a shared phone has shown this seat's secrets again, if it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub looked: Option<u32>,
}

/// What only one player sees.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "RoomMe")]
pub struct Me {
    pub seat: Seat,
    /// As in [`PlayerView`].
    pub claimed: u32,
    /// The room's, so that a client can tell which of two replies is the later.
    pub version: u32,
    /// The turn that `vote` belongs to.
    pub turn: u32,
    #[ts(skip)]
    pub vote: Option<Value>,
    #[ts(skip)]
    pub card: Option<Value>,
    /// For a host who has asked for them in the lobby.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub lists: Option<ListTexts>,
}

impl<G: GameList> Room<G> {
    pub fn view(&self, patience: Duration) -> ViewOf<G> {
        let Self { settings, lists, table, .. } = self;
        let (game, playing) = (self.game.as_ref(), table.playing().count());
        let in_lobby = Progress { phase: "lobby", winners: None, dealt_in: None };
        let Progress { phase, winners, dealt_in } = game.map_or(in_lobby, G::progress);
        let (mut players, mut awaited) = (vec![], vec![]);
        for player @ &Player { seat, claimed, sharing, looked, .. } in &table.players {
            let points = G::running_total_of(settings).map_or(0, |name| player.total(name));
            let status =
                game.map_or(Status { points, ..Status::default() }, |it| it.status_of(player, table));
            let (name, plays, score, done) =
                (player.name.clone(), !player.sits_out, status.points, status.done);
            players.push(PlayerView { seat, name, plays, score, done, claimed, sharing, looked });
            awaited.extend(status.awaited.then_some(seat));
        }
        View {
            code: self.code.clone(),
            game: G::name_of(settings),
            settings: G::show_settings(settings, lists, playing),
            other_settings: self.set_aside.iter().map(|it| G::show_settings(it, lists, playing)).collect(),
            min_players: G::min_players(settings),
            version: self.version,
            turn: table.turn,
            turn_began: table.turn_began,
            patience_ends: table.patience_ends(patience),
            phase,
            dealt_in,
            host: table.host,
            locked: table.locked,
            players,
            departed: self.record.departed.clone(),
            awaited,
            claims: self.claims.view(table, patience),
            winners: winners.unwrap_or_default(),
            standings: self.record.standings(game, table),
            games: game.map(|game| game.view(table)).unwrap_or_default(),
        }
    }

    pub fn me(&self, key: &Key) -> Result<Me, Refusal> {
        let &Player { seat, claimed, .. } = self.table.player(key)?;
        let none = Secrets { vote: None, card: None };
        let Secrets { vote, card } = self.game.as_ref().map_or(none, |game| game.secrets_of(seat));
        Ok(Me { seat, claimed, version: self.version, turn: self.table.turn, vote, card, lists: None })
    }

    /// Only the host gets the lists, and only in the lobby: in a game they would give its secrets away.
    pub fn me_with_lists(&self, key: &Key) -> Result<Me, Refusal> {
        let me = self.me(key)?;
        let may_read = self.game.is_none() && self.table.host == Some(me.seat);
        let games = self.set_aside.iter().chain([&self.settings]);
        let lists = may_read.then(|| games.filter_map(|it| G::write_list(it, &self.lists)).collect());
        Ok(Me { lists, ..me })
    }

    /// The number of the claim that `key` has open.
    pub fn claim_of(&self, key: &Key) -> Option<u32> {
        self.claims.number_of(key)
    }
}
