//! The smallest game there is: everybody secretly bids a number, and the highest that nobody else
//! has bid wins. It is the example for docs/development.md, and no part of the product.

use std::collections::BTreeMap;

use parlour_rules::room::{
    Game, Nothing, Player, Refusal, RoomAccess, Seat, Table, Unchecked, bad_settings, require,
};
use serde::{Deserialize, Serialize};
use strum::AsRefStr;
use ts_rs::TS;

const MIN_PLAYERS: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Highest {
    settings: HighestSettings,
    bids: BTreeMap<Seat, Unchecked>,
    phase: HighestPhase,
}

#[derive(Debug, Clone, Deserialize, TS)]
pub struct HighestRequest {
    top: Option<Unchecked>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct HighestSettings {
    top: Unchecked,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, AsRefStr)]
#[serde(rename_all = "snake_case")]
pub enum HighestMove {
    Bid(Unchecked),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum HighestPhase {
    Bid,
    Over,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct HighestView {
    /// Once the game is over.
    bids: Option<BTreeMap<Seat, Unchecked>>,
}

impl Game for Highest {
    type SettingsRequest = HighestRequest;
    type Settings = HighestSettings;
    type SettingsView = HighestSettings;
    type Catalogue = ();
    type Move = HighestMove;
    type Control = Nothing;
    type Phase = HighestPhase;
    type View = HighestView;
    type Vote = Unchecked;
    type Card = Nothing;

    fn check(request: &HighestRequest) -> Result<HighestSettings, Refusal> {
        let top = request.top.unwrap_or(10);
        require(top > 1, bad_settings("`top` must be 2 or more.")).map(|()| HighestSettings { top })
    }

    fn show_settings(
        &settings: &HighestSettings,
        _: &parlour_rules::room::OwnLists,
        _: usize,
    ) -> HighestSettings {
        settings
    }

    fn min_players(_: &HighestSettings) -> usize {
        MIN_PLAYERS
    }

    fn start(&settings: &HighestSettings, room: &mut RoomAccess<Self>) -> Result<Self, Refusal> {
        require(room.table.seats().count() >= MIN_PLAYERS, Refusal::TooFewPlayers(MIN_PLAYERS))?;
        room.begin_turn();
        Ok(Self { settings, bids: BTreeMap::new(), phase: HighestPhase::Bid })
    }

    fn play(
        &mut self,
        seat: Seat,
        &HighestMove::Bid(bid): &HighestMove,
        room: &mut RoomAccess<Self>,
    ) -> Result<(), Refusal> {
        require((1..=self.settings.top).contains(&bid), Refusal::BadChoice("That bid is out of range."))?;
        self.bids.insert(seat, bid);
        self.end_if_all_have_bid(room);
        Ok(())
    }

    fn move_on(&mut self, seat: Seat, room: &mut RoomAccess<Self>) -> Result<(), Refusal> {
        room.require_leader(seat).map(|()| self.end(room))
    }

    fn end(&mut self, room: &mut RoomAccess<Self>) {
        self.phase = HighestPhase::Over;
        room.begin_turn();
    }

    fn go_on_without(&mut self, player: &Player, room: &mut RoomAccess<Self>) {
        self.bids.remove(&player.seat);
        self.end_if_all_have_bid(room);
    }

    fn phase(&self) -> HighestPhase {
        self.phase
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        let is_alone = |bid: &Unchecked| self.bids.values().filter(|&other| other == bid).count() == 1;
        let best = self.bids.iter().filter(|(_, bid)| is_alone(bid)).max_by_key(|(_, bid)| **bid);
        (self.phase == HighestPhase::Over).then(|| Vec::from_iter(best.map(|(&seat, _)| seat)))
    }

    fn awaits(&self, seat: Seat, _: &Table) -> bool {
        self.phase == HighestPhase::Bid && !self.is_done(seat)
    }

    fn points(&self, player: &Player) -> i32 {
        self.winners().is_some_and(|winners| winners.contains(&player.seat)).into()
    }

    fn view(&self, _: &Table) -> HighestView {
        HighestView { bids: (self.phase == HighestPhase::Over).then(|| self.bids.clone()) }
    }

    fn vote_of(&self, seat: Seat) -> Option<Unchecked> {
        self.bids.get(&seat).copied()
    }
}

impl Highest {
    fn end_if_all_have_bid(&mut self, room: &mut RoomAccess<Self>) {
        if room.table.seats().all(|seat| self.is_done(seat)) {
            self.end(room);
        }
    }
}
