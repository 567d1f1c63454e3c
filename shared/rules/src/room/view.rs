//! What leaves a room. None of these types has a field for another player's secret.

use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

use super::{
    ClaimView, Code, Departed, Game, GameList, Key, ListTexts, Name, Player, Refusal, Room, Seat, Standing,
    Time,
};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Phase<OfGame> {
    Lobby,
    #[serde(untagged)]
    Game(OfGame),
}

/// The room as anybody with its code sees it.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct View<Kind, Settings, GamePhase, GameViews> {
    pub code: Code,
    pub game: Kind,
    pub settings: Settings,
    /// Of the other games that have been chosen in this room.
    pub other_settings: Vec<Settings>,
    /// The fewest players with which these settings can start.
    pub min_players: usize,
    pub version: u32,
    pub turn: u32,
    pub turn_began: Time,
    /// From when any player may move this turn on.
    pub patience_ends: Time,
    pub phase: Phase<GamePhase>,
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
    pub games: GameViews,
}

pub type ViewOf<G> =
    View<<G as GameList>::Kind, <G as Game>::SettingsView, <G as Game>::Phase, <G as Game>::View>;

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
pub struct Me<Vote, Card> {
    pub seat: Seat,
    /// As in [`PlayerView`].
    pub claimed: u32,
    /// The room's, so that a client can tell which of two replies is the later.
    pub version: u32,
    /// The turn that `vote` belongs to.
    pub turn: u32,
    pub vote: Option<Vote>,
    pub card: Option<Card>,
    /// For a host who has asked for them in the lobby.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub lists: Option<ListTexts>,
}

pub type MeOf<G> = Me<<G as Game>::Vote, <G as Game>::Card>;

impl<G: GameList> Room<G> {
    pub fn view(&self, patience: Duration) -> ViewOf<G> {
        let Self { settings, lists, table, .. } = self;
        let (game, playing) = (self.game.as_ref(), table.playing().count());
        let players = table.players.iter().map(|player @ &Player { seat, claimed, .. }| PlayerView {
            seat,
            name: player.name.clone(),
            plays: !player.sits_out,
            score: game.map_or_else(|| G::points_in_lobby(settings, player), |game| game.points(player)),
            done: game.is_some_and(|game| game.is_done(seat)),
            claimed,
            sharing: player.sharing,
            looked: player.looked,
        });
        View {
            code: self.code.clone(),
            game: G::kind_of_settings(settings),
            settings: G::show_settings(settings, lists, playing),
            other_settings: self.set_aside.iter().map(|it| G::show_settings(it, lists, playing)).collect(),
            min_players: G::min_players(settings),
            version: self.version,
            turn: table.turn,
            turn_began: table.turn_began,
            patience_ends: table.patience_ends(patience),
            phase: game.map_or(Phase::Lobby, |game| Phase::Game(game.phase())),
            host: table.host,
            locked: table.locked,
            players: players.collect(),
            departed: self.record.departed.clone(),
            awaited: table
                .seats()
                .filter(|&seat| game.is_some_and(|game| game.awaits(seat, table)))
                .collect(),
            claims: self.claims.view(table, patience),
            winners: game.and_then(G::winners).unwrap_or_default(),
            standings: self.record.standings(game, table),
            games: game.map(|game| game.view(table)).unwrap_or_default(),
        }
    }

    pub fn me(&self, key: &Key) -> Result<MeOf<G>, Refusal> {
        let &Player { seat, claimed, .. } = self.table.player(key)?;
        let game = self.game.as_ref();
        let (vote, card) = (game.and_then(|it| it.vote_of(seat)), game.and_then(|it| it.card_of(seat)));
        Ok(Me { seat, claimed, version: self.version, turn: self.table.turn, vote, card, lists: None })
    }

    /// Only the host gets the lists, and only in the lobby: in a game they would give its secrets away.
    pub fn me_with_lists(&self, key: &Key) -> Result<MeOf<G>, Refusal> {
        let me = self.me(key)?;
        let may_read = self.game.is_none() && self.table.host == Some(me.seat);
        let games = self.set_aside.iter().chain([&self.settings]);
        let lists = may_read.then(|| games.flat_map(|it| G::write_lists(it, &self.lists)).collect());
        Ok(Me { lists, ..me })
    }

    /// The number of the claim that `key` has open.
    pub fn claim_of(&self, key: &Key) -> Option<u32> {
        self.claims.number_of(key)
    }
}
